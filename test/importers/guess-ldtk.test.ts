import { importMap } from 'groundplan/importers';
import { expect, test } from 'vitest';
import { refusal } from './samples.js';

const SIZE = { __cWid: 3, __cHei: 1, __gridSize: 16 };
const values = (name, intGridCsv, more = {}) => ({
  __identifier: name,
  __type: 'IntGrid',
  ...SIZE,
  layerDefUid: name,
  intGridCsv,
  ...more,
});
const tiles = (name, ids, more = {}) => ({
  __identifier: name,
  __type: 'Tiles',
  ...SIZE,
  __tilesetDefUid: 9,
  gridTiles: ids.map((t, x) => ({ px: [x * 16, 0], src: [t * 16, 0], f: x === 1 ? 1 : 0, t })),
  ...more,
});
const defined = (uid, identifier = null) => ({ uid, intGridValues: [{ value: 1, identifier }] });
const TAGS = [
  { enumValueId: 'Grass', tileIds: [0, 1] },
  { enumValueId: 'Water', tileIds: [1] },
];
/** Layers come top first. */
const project = (...layerInstances) =>
  JSON.stringify({
    defs: {
      layers: [defined('Collisions', 'walls'), defined('Water'), defined('Grass')],
      tilesets: [{ uid: 9, identifier: 'Land', relPath: 'art/land.png', tileGridSize: 16, enumTags: TAGS }],
    },
    levels: [{ identifier: 'L', pxWid: 48, pxHei: 16, layerInstances }],
  });
async function read(file, options = {}) {
  const { map, warnings } = await importMap(file, options);
  return [map.rows.flat().join(' '), warnings.join('\n')];
}
const saying = (text) => expect.stringContaining(text);

test('the empty floor can be named, and guess takes it for ground', async () => {
  const file = project(values('Collisions', [1, 0, 0]));
  expect(await read(file)).toEqual(['walls void void', saying('"empty"')]);
  expect(await read(file, { empty: 'grass' })).toEqual(['walls grass grass', '']);
  expect(await read(file, { guess: true })).toEqual([
    'walls ground ground',
    saying('Guessed: 2 empty cells'),
  ]);
});

test('tile layers are read by their enum tags or names, and never cover a value', async () => {
  const file = project(tiles('Sand', [0, 1, 2]), values('Collisions', [1, 0, 0]));
  expect(await read(file)).toEqual(['walls void void', saying('"Sand"; the option "guess"')]);
  expect((await read(file, { guess: true }))[0]).toBe('walls Water sand');
  expect((await read(file, { layers: { Sand: 'dune', Collisions: null } }))[0]).toBe('dune dune dune');
  expect((await read(project(tiles('Sand', [0]))))[1]).not.toContain('has no tiles');
  expect(await refusal(project(tiles('Sand', [0.5])), { guess: true })).toContain(
    'other than a tile at position 1',
  );
});

test('an auto layer is decoration unless its name says more', async () => {
  const auto = (name) => tiles(name, [], { __type: 'AutoLayer', autoLayerTiles: tiles('', [5]).gridTiles });
  expect((await read(project(auto('Tufts'), tiles('Floor', [5, 5, 5])), { guess: true }))[0]).toBe(
    'floor floor floor',
  );
  expect((await read(project(auto('Lake'), tiles('Floor', [5, 5, 5])), { guess: true }))[0]).toBe(
    'lake floor floor',
  );
});

test('the nameless values of two layers are told apart, and the bare number still names both', async () => {
  const file = project(values('Water', [1, 0, 0]), values('Grass', [1, 1, 1]));
  expect((await read(file))[0]).toBe('Water:1 Grass:1 Grass:1');
  expect((await read(file, { terrains: { 1: 'both', 'Water:1': 'sea' } }))[0]).toBe('sea both both');
  expect((await read(file, { guess: true }))[0]).toBe('water grass grass');
});

test('guess reads a moved layer, and one of larger cells, where it is drawn', async () => {
  const top = values('Collisions', [0, 0, 0]);
  const moved = project(top, values('Water', [1, 0, 0], { __pxTotalOffsetX: 16 }));
  expect(await read(moved)).toEqual(['1 void void', saying('offset of the layer "Water"')]);
  expect((await read(moved, { guess: true }))[0]).toBe('ground water ground');
  const coarse = project(top, values('Water', [1, 0], { __gridSize: 32, __cWid: 2 }));
  expect(await read(coarse)).toEqual(['void void void', saying('"Water" was left out')]);
  expect((await read(coarse, { guess: true }))[0]).toBe('water water ground');
});

test("an entity's list of points is a route", async () => {
  const fieldInstances = [{ __identifier: 'path', __value: [{ cx: 2, cy: 0 }] }];
  const entityInstances = [{ __identifier: 'Creep', px: [0, 0], fieldInstances }];
  const file = project(
    { __identifier: 'Things', __type: 'Entities', ...SIZE, entityInstances },
    values('Grass', [1, 1, 1]),
  );
  expect((await importMap(file, { guess: true })).map.routes).toEqual({
    Creep: { from: [{ x: 0, y: 0 }], to: [{ x: 2, y: 0 }] },
  });
  expect((await read(file))[1]).toContain('These paths are no routes: "Creep"');
});

test('art has the tiles, flipped, and the colours of a layer without any', async () => {
  const file = project(values('Collisions', [0, 0, 1]), tiles('Sand', [0, 1]));
  const { stamps } = (await importMap(file, { art: true, file: 'maps/a.ldtk' })).art;
  expect(stamps.map(({ picture }) => picture.image ?? picture.color)).toEqual([
    'maps/art/land.png',
    'maps/art/land.png',
    '#808080',
  ]);
  expect(stamps[1].picture.frame).toEqual({ x: 16, y: 0, width: 16, height: 16 });
  expect(stamps[1].transform.map((value) => value + 0)).toEqual([-1 / 16, 0, 0, 1 / 16, 2, 0]);
});
