import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { layer, tmx } from '../importers/samples.js';
import { folderWith, groundplan } from './groundplan.js';

const SET = '<tileset firstgid="1" name="t"/>';
const valley = (water = '0,0,2,0,0,2', more = '') =>
  tmx(SET + layer('1,1,1,1,1,1', { name: 'Ground' }) + layer(water, { name: 'Water' }) + more);
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

async function started(map = valley(), ...flags) {
  const path = folderWith({ 'maps/valley.tmx': map });
  const result = await groundplan('init', path('maps/valley.tmx'), path('game'), ...flags);
  const check = (file = 'game/valley.groundplan.json') =>
    groundplan('check', path('game/catalog.json'), path(file));
  return { ...result, path, check, catalog: readJson(path('game/catalog.json')) };
}

test('writes a catalog and settings that check passes, and says what it guessed', async () => {
  const { stdout, path, check, catalog } = await started();
  expect(stdout).toContain('Guessed: nothing is built on "water".');
  expect(catalog.terrains).toEqual({ ground: {}, water: { buildable: false, walkable: false } });
  expect(readJson(path('game/valley.groundplan.json'))).toMatchObject({
    map: '../maps/valley.tmx',
    guess: true,
  });
  expect((await check()).code).toBe(0);

  writeFileSync(path('maps/valley.tmx'), valley('0,0,7,0,0,0'));
  const again = await check('maps/valley.tmx');
  expect([again.code, again.stderr]).toEqual([0, expect.stringContaining('valley.groundplan.json says')]);
  expect((await groundplan('init', path('maps/valley.tmx'), path('game'))).stderr).toContain(
    'nothing was written',
  );
});

test('every command takes the settings file, and flags win over it', async () => {
  const { path } = await started(valley(), '--layer-terrain', 'Water=lava');
  const settings = path('game/valley.groundplan.json');
  const firstRow = async (...args) => JSON.parse((await groundplan('import', ...args)).stdout).rows[0];
  expect(await firstRow(settings)).toEqual(['ground', 'ground', 'lava']);
  expect(await firstRow(path('maps/valley.tmx'), '--settings', settings)).toEqual([
    'ground',
    'ground',
    'lava',
  ]);
  expect(await firstRow(settings, '--skip-layer', 'Ground', '--empty', 'sand')).toEqual([
    'sand',
    'sand',
    'lava',
  ]);
  expect((await groundplan('render', settings)).stdout).toContain('lava');

  const command = { type: 'place', kind: 'palisade', at: { x: 2, y: 0 } };
  const players = { red: { resources: { wood: 9 } } };
  const script = {
    catalog: 'catalog.json',
    map: 'valley.groundplan.json',
    players,
    steps: [{ command, expect: { issues: ['terrain'] } }],
  };
  writeFileSync(path('game/test.json'), JSON.stringify(script));
  expect((await groundplan('run', path('game/test.json'))).code).toBe(0);
});

test("the catalog suits the map's routes, buildings and object names", async () => {
  const objects = `<objectgroup name="Things"><object x="8" y="8"><polyline points="0,0 32,0"/></object>
    <object name="Farm" x="0" y="16"/><object name="Keep" type="building" x="0" y="16"/></objectgroup>`;
  const { catalog, check, stdout } = await started(valley('0,2,0,0,2,0', objects));
  expect(stdout).toContain('walkers cross "water"');
  expect(Object.keys(catalog.buildings)).toEqual(['palisade', 'watchtower', 'Keep']);
  expect((await check()).code).toBe(0);
});

test('the nearest Tiled project is found', async () => {
  const propertyTypes = [{ name: 'Bog', type: 'class', members: [{ name: 'terrain', value: 'swamp' }] }];
  const map = tmx(
    `<tileset firstgid="1" name="t"><tile id="0" type="Bog"/></tileset>${layer('1,1,1,1,1,1')}`,
  );
  const path = folderWith({ 'maps/a.tmx': map, 'game.tiled-project': { propertyTypes } });
  await groundplan('init', path('maps/a.tmx'), path());
  expect(readJson(path('catalog.json')).terrains).toEqual({ swamp: {} });
  expect(readJson(path('a.groundplan.json')).project).toBe('game.tiled-project');
});

test('a missing or bad map writes nothing', async () => {
  const path = folderWith({ 'bad.tmx': '<map' });
  expect((await groundplan('init', path('none.tmx'))).stderr).toContain('there is no such file');
  expect((await groundplan('init', path('bad.tmx'), path('game'))).code).toBe(1);
  expect([existsSync(path('none.tmx')), existsSync(path('game'))]).toEqual([false, false]);
});

test.each([
  [['--layer', 'Ground', '--layer', 'Water'], '--layer is given more than once'],
  [['--empty=a', '--empty=b'], '--empty is given more than once'],
  [['--terrain', 't:0=a', '--terrain', 't:0=b'], 'the tile "t:0" is given two meanings'],
  [['--skip-layer', 'Water', '--layer-terrain', 'Water=b'], 'the layer "Water" is given two meanings'],
])('no option is dropped: %j', async (flags, message) => {
  const { code, stderr } = await groundplan('import', folderWith({ 'a.tmx': valley() })('a.tmx'), ...flags);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
