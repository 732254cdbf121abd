import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/project.js';
import { addressOf, markdownFiles, OUTER_PAGES, targetOf } from '../../site/pages.js';
import { GROUPS } from '../../site/sidebar.js';

const wordsIn = (file: string) => readFileSync(join(root, file), 'utf8').trim().split(/\s+/).length;

test('the sidebar lists every page once', () => {
  const listed = Object.values(GROUPS).flatMap((pages) => pages.map((page) => `docs/${page}.md`));
  expect([...Object.keys(OUTER_PAGES), 'docs/index.md', ...listed].sort()).toEqual(markdownFiles().sort());
});

test('the README stays short', () => {
  expect(wordsIn('README.md')).toBeLessThan(750);
});

test.each([
  ['../catalog.md#maps', '/catalog.md#maps'],
  ['../../README.md#limits', '/readme.md#limits'],
  ['../../playground/index.html?game=sandbox&genre=4x', '/../index.html?game=sandbox&genre=4x'],
  ['../../examples/three/index.html', '/../examples/three/index.html'],
  ['../../examples/three/main.ts', '/source/examples/three/main.ts.md'],
  ['../../examples/three/', '/source/examples/three.md'],
  ['#next', undefined],
  ['https://example.com/a.md', undefined],
])('on the site, a genre page’s link to %s leads to %s', (link, address) => {
  const target = targetOf('docs/genres/4x.md', link);
  expect(target && addressOf(target)).toBe(address);
});
