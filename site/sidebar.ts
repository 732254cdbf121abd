import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DefaultTheme } from 'vitepress';
import { entryPoints, referenceNameOf, root } from '../scripts/project.js';

export const GENRES: readonly string[] = [
  'tower-defence',
  'survival',
  'strategy',
  '4x',
  'colony',
  'city-builder',
];
const REFERENCE = ['index', 'catalog', 'rules', 'commands', ...entryPoints.map(referenceNameOf)];

/** Every page of docs/ but the front page, in reading order. */
export const GROUPS: Readonly<Record<string, readonly string[]>> = {
  Start: ['getting-started', 'playground'],
  Genres: GENRES.map((name) => `genres/${name}`),
  Basics: ['concepts', 'catalog', 'buildings', 'build-tool', 'ui', 'engines', 'undo-and-saves'],
  Mechanics: [
    'ways-to-build',
    'stock',
    'modifiers',
    'standing-rules',
    'houses',
    'yields-and-cities',
    'networks',
    'fog-and-capture',
    'routes',
    'blueprints',
    'features',
  ],
  'Around the game': ['autosave', 'multiplayer', 'importing', 'command-line', 'recipes', 'real-games'],
  'The library': ['performance', 'limits', 'architecture'],
  Reference: REFERENCE.map((name) => `reference/${name}`),
};

function itemsOf(page: string): DefaultTheme.SidebarItem[] {
  const file = join(root, 'docs', `${page}.md`);
  // A missing page must not stop the server. The tests catch it.
  if (!existsSync(file)) return [];
  const title = /^# (.+)$/m.exec(readFileSync(file, 'utf8'))?.[1] ?? page;
  return [{ text: title.replaceAll('`', ''), link: `/${page}` }];
}

export function sidebar(): DefaultTheme.SidebarItem[] {
  return Object.entries(GROUPS).map(([text, pages]) => ({
    text,
    items: pages.flatMap(itemsOf),
    collapsed: text === 'Reference',
  }));
}
