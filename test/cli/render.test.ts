import { parseXml } from '@rgrove/parse-xml';
import { createWorld } from 'groundplan';
import { expect, test } from 'vitest';
import { dragThrough } from '../tools/game.js';
import { fillAt, houseCatalog, newHouse } from '../tools/house.js';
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

function houseFiles(grid) {
  const { world, tool } = newHouse({ grid, size: 8 });
  tool.build('wall', { drag: 'outline' });
  dragThrough(tool, [2, 2], [3, 3]);
  tool.confirm();
  tool.setStorey(1);
  fillAt(tool, 2, 2);
  const path = folderWith({ 'c.json': houseCatalog, 's.json': world.save() });
  return (...options) => groundplan('render', path('s.json'), '--catalog', path('c.json'), ...options);
}

/** For each storey's picture: its heading, and how many of each kind it draws in full. */
function panelsOf(svg) {
  const panels = parseXml(svg).root.children.filter(({ attributes }) => attributes?.transform);
  return panels.map(({ children }) => {
    const kinds = children.flatMap(
      (child) => child.children?.find(({ name }) => name === 'title')?.text ?? [],
    );
    const count = (kind) => kinds.filter((title) => title.startsWith(kind)).length;
    return [children.find(({ name }) => name === 'text').text, count('wall'), count('floor')];
  });
}

test.each([
  ['square', 8],
  ['hex-odd-r', 14],
])('draws the storeys of a %s house side by side, or one alone', async (grid, walls) => {
  const render = houseFiles(grid);
  expect(panelsOf((await render()).stdout)).toEqual([
    ['Ground', walls, 0],
    ['Storey 1', 0, 4],
  ]);
  expect(panelsOf((await render('--storey', '1')).stdout)).toEqual([['Storey 1', 0, 4]]);
});

test('tries a kind on the storey that is drawn, and refuses one that the map lacks', async () => {
  const render = houseFiles('square');
  const { spots } = JSON.parse((await render('--storey', '1', '--kind', 'bed', '--json')).stdout);
  expect(spots.map(({ at }) => at)).toEqual([2, 3].map((x) => ({ x, y: 2, z: 1 })));
  for (const storey of ['3', '0.5', 'top']) {
    const { code, stderr } = await render('--storey', storey);
    expect([code, stderr]).toEqual([2, expect.stringContaining('--storey takes a number from 0 to 2')]);
  }
});
