import { importMap } from 'groundplan/importers';
import { expect, test } from 'vitest';
import { ldtk, ldtkLevel, refusal } from './samples.js';

const VALUES = [1, 2, 3, 0, 1, 1];
const ROWS = [
  ['grass', '2', 'water'],
  ['void', 'grass', 'grass'],
];

test('values are found by number, not by position', async () => {
  const project = ldtk({ levels: [ldtkLevel('One', VALUES)] });
  const { map, tiles, format } = await importMap(project);
  expect([format, map.rows]).toEqual(['ldtk', ROWS]);
  expect(tiles).toContainEqual({ id: '3', name: 'water', terrain: 'water', count: 1, color: '#0000FF' });
  expect((await importMap(project, { tileIds: true })).map.rows[0]).toEqual(['1', '2', '3']);
});

test('levels are chosen by world and name', async () => {
  const worlds = [
    { identifier: 'Up', levels: [ldtkLevel('One', Array(6).fill(1))] },
    { identifier: 'Down', levels: [ldtkLevel('One', VALUES), ldtkLevel('Two', VALUES)] },
  ];
  const project = ldtk({ worlds });
  expect((await importMap(project)).levels).toEqual(['Up/One', 'Down/One', 'Down/Two']);
  for (const level of ['Down/One', 'Two'])
    expect((await importMap(project, { level })).map.rows).toEqual(ROWS);
  expect(await refusal(project, { level: 'One' })).toContain('use one of "Up/One", "Down/One"');
});

test('an external level is read, or named when it is missing', async () => {
  const project = ldtk({
    levels: [{ identifier: 'One', layerInstances: null, externalRelPath: 'p/One.ldtkl' }],
  });
  const readFile = (path) =>
    path === 'maps/p/One.ldtkl' ? JSON.stringify(ldtkLevel('One', VALUES)) : undefined;
  expect((await importMap(project, { file: 'maps/p.ldtk', readFile })).map.rows).toEqual(ROWS);
  expect(await refusal(project, { readFile })).toContain('the level "p/One.ldtkl" is missing');
});

test('an old sparse layer counts its values from 0', async () => {
  const level = ldtkLevel('One', undefined);
  level.layerInstances[1].intGrid = [{ coordId: 4, v: 0 }];
  expect((await importMap(ldtk({ levels: [level] }))).map.rows[1]).toEqual(['void', 'grass', 'void']);
});

test('entities become routes and buildings, placed by their pivots', async () => {
  const entity = (__identifier, px, more) => ({
    __identifier,
    px,
    __pivot: [0.5, 1],
    width: 8,
    height: 8,
    ...more,
  });
  const fieldInstances = [{ __identifier: 'Player', __value: 'red' }];
  const entities = [
    entity('Spawn', [4, 8]),
    entity('Exit', [20, 16]),
    entity('Mill', [16, 8], { width: 16, __tags: ['building'], fieldInstances }),
  ];
  const { map } = await importMap(ldtk({ levels: [ldtkLevel('One', VALUES, entities)] }), {
    kinds: ['mill'],
  });
  expect(map.routes).toEqual({ main: { from: [{ x: 0, y: 0 }], to: [{ x: 2, y: 1 }] } });
  expect(map.buildings).toEqual([{ kind: 'mill', at: { x: 1, y: 0 }, player: 'red' }]);
});

test('a layer of the wrong size is located', async () => {
  expect(await refusal(ldtk({ levels: [ldtkLevel('One', [1])] }), { file: 'p.ldtk' })).toMatch(
    /p.ldtk:1:\d+: levels\[0\].layerInstances\[1\].intGridCsv: the layer "Land" holds 1 values/,
  );
});
