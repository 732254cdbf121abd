import { parseXml } from '@rgrove/parse-xml';
import { createWorld } from 'groundplan';
import { expect, test } from 'vitest';
import { folderWith, groundplan } from './groundplan.js';

const NAME = '<script>"&\u0001';
const farm = {
  name: NAME,
  cost: { food: 9 },
  yields: { food: 1 },
  adjacency: [{ from: { terrain: ['water'] }, yields: { food: 2 } }],
  properties: { color: '"/><script>' },
};
const catalog = {
  resources: ['food'],
  terrains: { [NAME]: {}, water: { buildable: false } },
  buildings: { farm },
};
const map = {
  name: NAME,
  rows: [[NAME, NAME, NAME, 'water']],
  zones: { [NAME]: [{ x: 0, y: 0 }] },
  buildings: [{ kind: 'farm', at: { x: 0, y: 0 }, player: 'red' }],
};

test.each(['square', 'hex-odd-q'])('names stay text on a %s map', async (grid) => {
  const path = folderWith({ 'c.json': catalog, 'm.json': { ...map, grid } });
  for (const options of [[], ['--catalog', path('c.json'), '--kind', 'farm']]) {
    const { stdout } = await groundplan('render', path('m.json'), ...options);
    expect(stdout).not.toContain('<script');
    expect(parseXml(stdout).root.text).toContain('<script>"&');
  }
});

test('shows where a kind may stand in a save, and what it would yield', async () => {
  const path = folderWith({
    'c.json': catalog,
    's.json': createWorld({ catalog, map, players: { red: {} } }).save(),
  });
  const { stdout } = await groundplan(
    'render',
    path('s.json'),
    '--catalog',
    path('c.json'),
    '--kind',
    'farm',
    '--json',
  );
  const { spots, svg } = JSON.parse(stdout);
  expect(spots).toEqual([
    { at: { x: 1, y: 0 }, yields: { food: 1 } },
    { at: { x: 2, y: 0 }, yields: { food: 3 } },
  ]);
  expect(svg).toContain('2,0, 3 food');
  expect((await groundplan('render', path('s.json'))).stderr).toContain('a save needs --catalog');
});
