// Gives a page to each file and folder of the checkout that the manual links to.
import { readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { defineRoutes } from 'vitepress';
import { root } from '../../scripts/project.js';
import { addressOf, contentsOf, linkedSources } from '../pages.js';

const HIGHLIGHTED = ['ts', 'tsx', 'js', 'json', 'jsonc', 'css', 'html'];
const FENCE = '`'.repeat(5);

function textOf(path: string): string {
  const link = (inner: string): string => addressOf({ sort: 'source', path: inner, suffix: '' });
  const list = contentsOf(path)?.map((inner) => `- [${basename(inner)}](${link(inner)})`);
  if (list) return list.join('\n');
  const language = HIGHLIGHTED.find((name) => extname(path) === `.${name}`) ?? 'txt';
  return `${FENCE}${language}\n${readFileSync(join(root, path), 'utf8').trimEnd()}\n${FENCE}`;
}

export default defineRoutes({
  watch: ['../../docs/**/*.md'],
  paths: () =>
    [...linkedSources()].map((path) => ({ params: { path }, content: `# ${path}\n\n${textOf(path)}` })),
});
