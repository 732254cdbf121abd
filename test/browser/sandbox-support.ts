import { expect } from 'vitest';
import { ownBuildings } from './play.js';

export const catalogWith = (buildings) =>
  `{\n  "resources": ["wood"], // typed by hand\n  "buildings": {\n    ${buildings},\n  }\n}`;
export const terrainAt = (page, cell) =>
  expect.poll(() => page.evaluate((at) => window.playground.world.terrainAt(at), cell));
export const kindsBuilt = (page) =>
  expect.poll(async () => (await ownBuildings(page)).map(({ kind }) => kind));

function level(identifier, value) {
  const layer = {
    __identifier: 'Land',
    __type: 'IntGrid',
    __cWid: 2,
    __cHei: 2,
    __gridSize: 16,
    layerDefUid: 1,
  };
  return { identifier, layerInstances: [{ ...layer, intGridCsv: [value, value, value, 0] }] };
}
const VALUES = [
  { value: 1, identifier: 'moss', color: '#336633' },
  { value: 2, identifier: 'lava', color: '#cc3300' },
];
export const LDTK = JSON.stringify({
  jsonVersion: '1.5.3',
  defs: { layers: [{ uid: 1, identifier: 'Land', intGridValues: VALUES }] },
  levels: [level('Cave', 1), level('Forge', 2)],
});
