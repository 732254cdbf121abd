import { expect, test } from 'vitest';
import { folderWith, groundplan } from './groundplan.js';

const TERRAINS = { grass: {}, water: { buildable: false, walkable: false }, lava: {} };
const MAP = { legend: { '.': 'grass', '~': 'water' }, rows: ['...~.', '...~.'] };
const requires = (...kinds) => ({ rule: 'requires', kinds });

async function check(catalog, map = MAP, ...options) {
  const path = folderWith({ 'c.json': { terrains: TERRAINS, ...catalog }, 'm.json': map });
  const { code, stdout } = await groundplan('check', path('c.json'), path('m.json'), '--json', ...options);
  const { findings } = JSON.parse(stdout);
  for (const { file, line } of findings)
    expect([file, line]).toEqual([expect.any(String), expect.any(Number)]);
  return { code, found: findings.map(({ code, path }) => `${code} ${path}`) };
}

test('finds dangling names in the catalog and the map', async () => {
  expect(await check({ buildings: { a: { upgrades: ['b'] } } })).toEqual({
    code: 1,
    found: ['invalid buildings.a.upgrades[0]'],
  });
  expect((await check({ buildings: {} }, { rows: [['sand']] })).found).toEqual(['invalid rows[0][0]']);
});

test('an unknown zone or unchecked custom rule fails only under --strict', async () => {
  const catalog = {
    buildings: {
      a: {
        rules: [
          { rule: 'in-zone', zone: 'base' },
          { rule: 'game:windy', speed: 1 },
        ],
      },
    },
  };
  expect(await check(catalog)).toEqual({
    code: 0,
    found: ['unchecked-rule ', 'unknown-zone buildings.a.rules[0].zone'],
  });
  expect((await check(catalog, MAP, '--strict')).code).toBe(1);
});

test('finds a refund above the cost', async () => {
  const catalog = {
    buildings: { a: { demolishRefund: 101 } },
    settings: { demolishRefund: 100, cancelRefund: 150 },
  };
  expect((await check(catalog)).found).toEqual([
    'refund-above-cost settings.cancelRefund',
    'refund-above-cost buildings.a.demolishRefund',
  ]);
});

test('finds a tech tree with no way in, unless the map gives one', async () => {
  const buildings = {
    forge: { rules: [requires('mine')], upgrades: ['foundry'] },
    mine: { rules: [requires('forge')] },
    foundry: { placeable: false },
    ruin: { placeable: false },
    camp: { rules: [{ rule: 'any', rules: [requires('mine'), requires('ruin')] }] },
  };
  expect((await check({ buildings })).found).toEqual(
    ['forge', 'mine', 'foundry'].map((kind) => `no-way-in buildings.${kind}`),
  );
  const standing = [{ kind: 'mine', at: { x: 0, y: 0 }, player: 'red' }];
  expect((await check({ buildings }, { ...MAP, buildings: standing })).found).toEqual([]);
});

test('finds what fits nowhere, but not what only needs turning or a neighbour', async () => {
  const byHut = { rule: 'next-to', kinds: ['hut'] };
  const buildings = {
    hut: { size: [2, 3] },
    shed: { rules: [byHut] },
    pier: {
      size: [4, 1],
      rules: [{ rule: 'any', rules: [byHut, { rule: 'on-terrain', terrain: ['water'] }] }],
    },
    fixed: { size: [2, 3], rotatable: false },
    vent: { rules: [{ rule: 'next-to', terrain: ['lava'] }] },
  };
  expect((await check({ buildings })).found).toEqual([
    'fits-nowhere buildings.fixed',
    'fits-nowhere buildings.vent',
  ]);
});

test('finds a spawn that is cut off from the start', async () => {
  const routes = {
    creeps: {
      from: [
        { x: 4, y: 0 },
        { x: 0, y: 0 },
      ],
      to: [{ x: 4, y: 1 }],
    },
  };
  expect(await check({ buildings: {} }, { ...MAP, routes })).toEqual({
    code: 1,
    found: ['route-closed routes.creeps.from[1]'],
  });
});

test('a misspelt zone is named with its line, wherever the catalog names it', async () => {
  const catalog = {
    resources: ['gold'],
    buildings: {
      data: { rules: [{ rule: 'any', rules: [{ rule: 'near', zones: ['bse'], distance: 1 }] }] },
      farm: {
        adjacency: [{ from: { zones: ['base', 'bace'] }, yields: { gold: 1 } }],
        properties: { zone: 'mine' },
      },
    },
  };
  const path = folderWith({
    'catalog.json': catalog,
    'map.json': { rows: [['void']], zones: { base: [{ x: 0, y: 0 }] } },
  });
  const { findings } = JSON.parse(
    (await groundplan('check', path('catalog.json'), path('map.json'), '--json')).stdout,
  );
  const misspelt = (name) => ({
    severity: 'warning',
    line: expect.any(Number),
    message: `the map has no zone "${name}"; did you mean "base"?`,
  });
  expect(findings.filter(({ code }) => code === 'unknown-zone')).toMatchObject([
    misspelt('bse'),
    misspelt('bace'),
  ]);
});

test('judges kinds with what they inherit, and a refund where it is written', async () => {
  const catalog = {
    terrainGroups: { hot: ['lava'] },
    buildings: {
      base: { abstract: true, demolishRefund: 150, size: [9, 9] },
      volcanic: { abstract: true, rules: [{ rule: 'on-terrain', terrain: ['hot'] }] },
      late: { abstract: true, rules: [requires('lab')] },
      hut: { extends: 'base', size: [1, 1] },
      forge: { extends: ['hut', 'volcanic'] },
      lab: { extends: 'late' },
    },
  };
  expect((await check(catalog)).found).toEqual([
    'refund-above-cost buildings.base.demolishRefund',
    'no-way-in buildings.lab',
    'fits-nowhere buildings.forge',
  ]);
});

test('knows what kinds rest on, and the cities and enclosures that they need', async () => {
  const buildings = {
    dock: { layer: 'floor', rules: [{ rule: 'on-terrain', terrain: ['water'] }] },
    hut: { size: [5, 2], rules: [{ rule: 'on-building', kinds: ['dock'] }] },
    stack: { rules: [{ rule: 'on-building', kinds: ['stack'] }] },
    roof: { size: [5, 2], rules: [{ rule: 'supported', kinds: ['hut'] }] },
    tower: { storeys: 2 },
    bed: { rules: [{ rule: 'in-enclosure' }] },
    bank: { rules: [{ ...requires('dock'), scope: 'city' }] },
  };
  expect((await check({ buildings })).found).toEqual([
    ...['stack', 'roof', 'bed', 'bank'].map((kind) => `no-way-in buildings.${kind}`),
    ...['roof', 'tower'].map((kind) => `fits-nowhere buildings.${kind}`),
  ]);
  const more = { ...buildings, wall: { takes: 'edge', encloses: true }, town: { city: { radius: 1 } } };
  expect((await check({ buildings: more }, { ...MAP, storeys: 2 })).found).toEqual([
    'no-way-in buildings.stack',
  ]);
});

test('warns of a price that the cap on income puts out of reach', async () => {
  const buildings = { hut: { cost: { gold: 500 } }, palace: { cost: { gold: 501 } } };
  const catalog = { resources: ['gold'], settings: { caps: { gold: 500 } }, buildings };
  expect(await check(catalog)).toEqual({ code: 0, found: ['cost-above-cap buildings.palace'] });
  const silo = { capacity: { gold: 1 } };
  expect((await check({ ...catalog, buildings: { ...buildings, silo } })).found).toEqual([]);
});
