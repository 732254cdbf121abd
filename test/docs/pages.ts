import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { marked, type Token } from 'marked';
import { root } from '../../scripts/project.js';

export interface Sample {
  page: string;
  /** The line of the opening fence. */
  line: number;
  /** What follows the language on the fence. */
  mark: string;
  code: string;
}

export function manualPages(): string[] {
  const docs = join(root, 'docs');
  const files = existsSync(docs) ? readdirSync(docs, { recursive: true, encoding: 'utf8' }) : [];
  const pages = files.filter((file) => file.endsWith('.md')).map((file) => join('docs', file));
  return ['README.md', ...pages].filter((page) => existsSync(join(root, page)));
}

function tokensOf(markdown: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(markdown), (token) => void tokens.push(token));
  return tokens;
}

export function samplesOf(page: string): Sample[] {
  const markdown = readFileSync(join(root, page), 'utf8');
  const lines = markdown.split(/\r?\n/);
  let line = 0;
  return tokensOf(markdown).flatMap((token) => {
    if (token.type !== 'code' || !/^(ts|typescript)\b/.test(token.lang ?? '')) return [];
    line = lines.findIndex((text, index) => index >= line && /(```|~~~)\s*(ts|typescript)\b/.test(text)) + 1;
    return { page, line, mark: token.lang.replace(/^\w+\s*/, ''), code: token.text };
  });
}

/** The files that a page tells its reader to write: each block of code that follows a name, as in "`main.ts`:". */
function filesOf(page: string): Map<string, string> {
  const markdown = readFileSync(join(root, page), 'utf8').replaceAll('\r\n', '\n');
  const blocks = markdown.matchAll(/`([\w-]+\.\w+)`:\n\n```.*\n([\s\S]*?)^```/gm);
  return new Map([...blocks].map(([, name, text]) => [name, text]));
}

/** What lies beside a page's samples. A genre's page goes on in the folder of Getting started. */
export function projectOf(page: string): Map<string, string> {
  if (basename(dirname(page)) !== 'genres') return filesOf(page);
  const copied = linksOf(join(root, page))
    .filter((link) => /\/examples\/.*\.ts$/.test(link))
    .map((link) => [basename(link), readFileSync(join(root, dirname(page), link), 'utf8')] as const);
  return new Map([...filesOf('docs/getting-started.md'), ...copied, ...filesOf(page)]);
}

export function linksOf(file: string): string[] {
  return tokensOf(readFileSync(file, 'utf8')).flatMap((token) => {
    if (token.type === 'link' || token.type === 'image') return token.href;
    if (token.type !== 'html') return [];
    return [...token.text.matchAll(/(?:src|href)="([^"]+)"/g)].map((match) => match[1]);
  });
}

/** The anchors that GitHub gives to a page's headings. */
export function anchorsOf(file: string): string[] {
  return tokensOf(readFileSync(file, 'utf8')).flatMap((token) => {
    if (token.type !== 'heading') return [];
    const words = token.text.toLowerCase().replace(/[^\p{L}\p{N}_ -]/gu, '');
    return words.replaceAll(' ', '-');
  });
}
