// A feature carries the code that runs it, which fits only its own copy of the library.
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { createWorld, defineFeature, getState } from 'groundplan';
import { expect, test } from 'vitest';
import { folderWith, groundplan } from '../cli/groundplan.js';

const catalog = { terrains: { grass: {} }, buildings: { hut: {} } };
const map = { legend: { '.': 'grass' }, rows: ['..'] };

/** The module of ../cli/features.ts, with a copy of the library in it. */
function bundled(): string {
  const entryPoints = [fileURLToPath(new URL('../cli/features.ts', import.meta.url))];
  return buildSync({ entryPoints, bundle: true, format: 'esm', write: false }).outputFiles[0].text;
}

test('a feature from another copy is refused by name, but the command line takes it', async () => {
  const path = folderWith({
    'features.mjs': bundled(),
    'c.json': { ...catalog, resources: ['gold'], buildings: { hut: { 'game:toll': 3 } } },
    'm.json': map,
  });
  const { tolls } = await import(path('features.mjs'));
  expect(() => createWorld({ catalog, map, features: [tolls] })).toThrow(
    'The feature "game:tolls" comes from another copy of Groundplan',
  );
  const checked = await groundplan(
    'check',
    path('c.json'),
    path('m.json'),
    '--features',
    path('features.mjs'),
  );
  expect(checked).toMatchObject({ code: 0, stderr: '' });
});

test('a world with no features names the one that a query asks for', () => {
  const absent = defineFeature({ name: 'game:absent' });
  expect(() => getState(createWorld({ catalog, map }), absent)).toThrow('no feature "game:absent"');
});
