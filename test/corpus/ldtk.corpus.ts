import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { CORPUS, importFile, listFiles, readJson } from './corpus-files.js';

const paths = listFiles('ldtk', /\.ldtk$/);

function valuesOf(layer) {
  if (layer.intGridCsv) return layer.intGridCsv;
  const values = Array(layer.__cWid * layer.__cHei).fill(0);
  for (const { coordId, v } of layer.intGrid) values[coordId] = v + 1;
  return values;
}

test('the corpus is all there', () => {
  expect(paths.length).toBeGreaterThanOrEqual(12);
});

test.each(paths)('%s: every level opens, with every IntGrid cell', async (path) => {
  const file = join(CORPUS, 'ldtk', path);
  const project = readJson(file);
  const saved = [...project.levels, ...(project.worlds ?? []).flatMap((world) => world.levels)];
  const { levels } = await importFile(file);
  expect(levels).toHaveLength(saved.length);

  for (const [index, level] of levels.entries()) {
    const entry = saved[index];
    const { layerInstances } = entry.layerInstances
      ? entry
      : readJson(join(dirname(file), entry.externalRelPath));
    expect((await importFile(file, { level })).map.name).toBe(entry.identifier);
    for (const layer of layerInstances.filter(({ __type }) => __type === 'IntGrid')) {
      const { map } = await importFile(file, { level, layer: layer.__identifier, tileIds: true });
      expect(map.rows[0]).toHaveLength(layer.__cWid);
      expect(map.rows.flat()).toEqual(valuesOf(layer).map((value) => (value ? String(value) : 'void')));
    }
  }
});

test('values take their identifiers, in old projects too', async () => {
  for (const path of ['samples/Entities.ldtk', 'tests/oldVersions/0.5.0 demo.ldtk']) {
    const { tiles } = await importFile(join(CORPUS, 'ldtk', path));
    expect(tiles).toMatchObject([{ id: '1', terrain: 'walls' }]);
  }
});

test('an entity of an old project stands on its pivot', async () => {
  const { map } = await importFile(join(CORPUS, 'ldtk/tests/oldVersions/0.5.0 demo.ldtk'));
  expect(map.zones.Player).toEqual([{ x: 0, y: 12 }]);
});
