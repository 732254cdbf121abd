// Where each file of the checkout stands on the site.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { normalizePath } from 'vite';
import { root } from '../scripts/project.js';

/** The manual's folder on the site. The samples stand in the folder above it. */
export const MANUAL_FOLDER = 'manual';

/** The Markdown files outside docs/ that pages link to, and the page that each becomes. */
export const OUTER_PAGES: Readonly<Record<string, string>> = {
  'README.md': 'readme.md',
  'test/corpus/README.md': 'real-games-method.md',
};

/** The Markdown files that the site shows, as paths from the top of the checkout. */
export function markdownFiles(): string[] {
  const files = readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' });
  return [
    ...Object.keys(OUTER_PAGES),
    ...files.filter((file) => file.endsWith('.md')).map((file) => `docs/${normalizePath(file)}`),
  ];
}

/** The page that a Markdown file becomes, as a path from the top of the manual. */
export function pageOf(file: string): string {
  return OUTER_PAGES[file] ?? file.replace(/^(docs|site)\//, '');
}

/** What a relative link leads to. */
export interface Target {
  readonly sort: 'page' | 'sample' | 'source';
  /** From the top of the checkout. */
  readonly path: string;
  /** The link's query and anchor. */
  readonly suffix: string;
}

/** Follows a link in a file of the checkout. It gives nothing for an absolute link or an anchor alone. */
export function targetOf(file: string, link: string): Target | undefined {
  const [, relative, suffix = ''] = /^(?![a-z]+:|\/)([^?#]+)(.*)$/.exec(link) ?? [];
  if (relative === undefined) return undefined;
  const path = posix.join(posix.dirname(file), decodeURI(relative)).replace(/\/$/, '');
  if (path in OUTER_PAGES || /^docs\/.*\.md$/.test(path)) return { sort: 'page', path, suffix };
  const isSample = /^(playground|examples\/[^/]+)\/index\.html$/.test(path);
  return { sort: isSample ? 'sample' : 'source', path, suffix };
}

/** A target's address, from the top of the manual. */
export function addressOf({ sort, path, suffix }: Target): string {
  if (sort === 'page') return `/${pageOf(path)}${suffix}`;
  if (sort === 'sample') return `/../${path.replace(/^playground\//, '')}${suffix}`;
  return `/source/${path}.md`;
}

const TEXT_FILE = /(\.(tsx?|[cm]?js|jsonc?|css|html|csv|tm[jx]|ts[jx])|\/run|LICENSE)$/;

/** The text files and folders in a folder of the checkout, or `undefined` for a file. */
export function contentsOf(path: string): string[] | undefined {
  if (!statSync(join(root, path)).isDirectory()) return undefined;
  return readdirSync(join(root, path), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() || TEXT_FILE.test(entry.name))
    .map(({ name }) => `${path}/${name}`);
}

/** The files and folders that pages link to and that are no pages themselves, with all that those folders hold. */
export function linkedSources(): Set<string> {
  const paths = new Set<string>();
  for (const file of markdownFiles()) {
    const text = readFileSync(join(root, file), 'utf8').replace(/!\[[^\]]*\]\([^)]*\)/g, '');
    for (const [, link = ''] of text.matchAll(/\]\(([^)\s]+)\)/g)) {
      const target = targetOf(file, link);
      const exists = target && statSync(join(root, target.path), { throwIfNoEntry: false });
      if (exists && target.sort === 'source') paths.add(target.path);
    }
  }
  for (const path of paths) for (const inner of contentsOf(path) ?? []) paths.add(inner);
  return paths;
}
