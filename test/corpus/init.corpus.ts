import { join } from 'node:path';
import { createWorld, findLegalCells } from 'groundplan';
import { expect, test } from 'vitest';
import { folderWith, groundplan } from '../cli/groundplan.js';
import { CORPUS, importFile, listFiles, readJson } from './corpus-files.js';

const MAPS = /\.(tmx|tmj|json|ldtk|map)$/;
const paths = ['tiled/maps', 'ldtk', 'movingai'].flatMap((folder) =>
  listFiles(folder, MAPS).map((path) => join(folder, path)),
);

test.each(paths)('%s: init and check pass, and there is room to build', async (path) => {
  const folder = folderWith();
  const started = await groundplan('init', join(CORPUS, path), folder(), '--json');
  if (path.includes('oblique')) return expect(started.stdout).toContain('is not supported');

  const [catalogFile, settingsFile] = JSON.parse(started.stdout).files;
  expect((await groundplan('check', catalogFile, join(CORPUS, path))).code).toBe(0);
  const { map } = await importFile(settingsFile);
  const world = createWorld({
    catalog: readJson(catalogFile),
    map,
    players: { red: { resources: { wood: 5 } } },
  });
  const area = { x: 0, y: 0, width: map.rows[0].length, height: Math.min(map.rows.length, 128) };
  expect(findLegalCells(world, 'red', { kind: 'palisade' }, area).length).toBeGreaterThan(0);
});
