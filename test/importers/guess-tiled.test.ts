import { importFiles, importMap } from 'groundplan/importers';
import { describe, expect, test } from 'vitest';
import { refusal, tmx } from './samples.js';

const LAND = `<tileset firstgid="1" name="land"><tile id="0" type="grass"/><tile id="1" type="water"/></tileset>`;
const layer = (name, csv, more = '', inner = '') =>
  `<layer name="${name}" ${more}>${inner}<data encoding="csv">${csv}</data></layer>`;
const row = (body, tilesets = LAND, more = {}) => tmx(tilesets + body, { width: 3, height: 1, ...more });
const properties = (name, value, more = '') =>
  `<properties><property name="${name}" value="${value}" ${more}/></properties>`;

async function read(file, options = {}) {
  const { map, warnings, tiles } = await importMap(file, options);
  return { cells: map.rows.flat().join(' '), said: warnings.join('\n'), map, tiles };
}
const guess = (file, options = {}) => read(file, { guess: true, ...options });

describe('empty and layers', () => {
  const mask = row(layer('Collision', '9,0,0'));

  test('the floor of a mask is void with a warning, and can be named', async () => {
    expect(await read(mask)).toMatchObject({
      cells: 'land:8 void void',
      said: expect.stringContaining('"empty"'),
    });
    expect((await read(mask, { empty: 'sand', terrains: { '*': 'rock' } })).cells).toBe('rock sand sand');
    expect((await guess(mask)).cells).toBe('collision ground ground');
    expect((await guess(mask, { empty: 'void' })).cells).toBe('collision void void');
    expect((await guess(row(layer('Ground', '9,0,0')))).cells).toBe('ground void void');
  });

  test('the padding round a staggered map stays void', async () => {
    const { tiles, map } = await read(tmx('', { orientation: 'staggered', width: 2, height: 4 }), {
      empty: 'sand',
    });
    expect(tiles).toMatchObject([{ terrain: 'sand', count: 8 }]);
    expect(map.rows.flat()).toContain('void');
  });

  test('layers names or skips a layer, a group or shapes, below an id and above the rest', async () => {
    const file = row(`${layer('Ground', '1,1,1')}<group name="Wet">${layer('Pond', '0,1,9')}</group>
      <objectgroup name="Pits"><object x="0" y="0" width="16" height="16"/></objectgroup>`);
    expect((await read(file, { layers: { Wet: 'sea' }, terrains: { '*': 'any' } })).cells).toBe(
      'any sea sea',
    );
    expect((await read(file, { layers: { Wet: 'sea', Pond: null } })).cells).toBe('grass grass grass');
    expect(
      (await read(file, { layers: { Pond: 'sea', Pits: 'pit' }, terrains: { 'land:8': 'pad' } })).cells,
    ).toBe('pit sea pad');
    expect((await read(file, { layers: { Pitts: 'sea' } })).said).toContain('no layer "Pitts"; did you mean');
  });
});

describe('what covers the ground', () => {
  test.each([
    ['a lily pad', layer('Lilies', '0,0,9'), 'cover named ground in 1 cell'],
    ['a hidden layer', layer('Scratch', '2,1,1', 'visible="0"'), 'hidden layer "Scratch" covers 3 cells'],
    ['a hidden group', `<group name="Old" visible="0">${layer('A', '2,1,1')}</group>`, '"Old/A" covers'],
  ])('%s is warned of, and guess reads the ground', async (_, top, warning) => {
    const file = row(layer('Ground', '1,2,2') + top);
    expect((await read(file)).said).toContain(warning);
    expect(await guess(file)).toMatchObject({
      cells: 'grass water water',
      said: expect.stringContaining('Guessed'),
    });
  });

  test.each([
    [
      [
        ['Water', '9,9,9'],
        ['Island', '0,9,9'],
        ['Crates', '9,0,9'],
      ],
      'water island crates',
    ],
    [
      [
        ['Tile Layer 1', '9,9,9'],
        ['Agua 2', '9,0,0'],
        ['Tree tops', '9,9,0'],
      ],
      'agua ground ground',
    ],
    [
      [
        ['Collisions', '9,0,0', 'visible="0"'],
        ['Floor', '9,9,9'],
        ['noBuild', '0,9,0'],
      ],
      'collisions no-build floor',
    ],
    [
      [
        ['Water', '9,9,1'],
        ['Bridge', '0,9,0'],
      ],
      'water bridge grass',
    ],
    [
      [
        ['图块层 1', '9,9,9'],
        ['碰撞层', '9,0,0'],
      ],
      '碰撞层 ground ground',
    ],
  ])('layers name their nameless tiles: %j', async (layers, cells) => {
    expect((await guess(row(layers.map((each) => layer(...each)).join('')))).cells).toBe(cells);
  });

  test('an option always stands', async () => {
    const file = row(
      layer('Ground', '2,2,2') + layer('Decor', '9,8,0') + layer('Old', '0,0,7', 'visible="0"'),
    );
    const options = { terrains: { 'land:8': 'pad', water: 'sea' }, layers: { Old: 'ruin' } };
    expect((await guess(file, options)).cells).toBe('pad sea ruin');
    expect((await guess(file, { layer: 'Old', empty: 'sand' })).cells).toBe('sand sand old');
  });

  test('a layer or shape that would close the whole map is not taken at its name', async () => {
    const full = (name) => layer(name, Array(40).fill(9));
    const outline =
      '<objectgroup name="Boundary"><object x="0" y="0" width="640" height="16"/></objectgroup>';
    const { tiles, said } = await guess(
      row(full('Forest') + full('Collision') + outline, LAND, { width: 40 }),
    );
    expect(tiles.map(({ terrain, buildable }) => [terrain, buildable])).toEqual([['ground', undefined]]);
    expect(said).toMatch(
      /"Forest" fills the map.*"Collision" fills the map.*"Boundary" is the map's outline/s,
    );
  });

  test('a nameless island on named water is still ground', async () => {
    const island = [...Array(20).fill(9), ...Array(20).fill(0)];
    const file = row(layer('Sea', Array(40).fill(9)) + layer('Tile Layer 2', island), LAND, { width: 40 });
    expect((await guess(file)).tiles.map(({ terrain, count }) => [terrain, count])).toEqual([
      ['sea', 20],
      ['ground', 20],
    ]);
  });

  test.each([
    [{}, 'offsetx="16"', 'grass water grass'],
    [{}, 'offsetx="8"', 'water grass grass'],
    [{ orientation: 'isometric' }, 'offsetx="16" offsety="16"', 'grass grass water'],
    [
      { orientation: 'hexagonal', hexsidelength: 8, staggeraxis: 'x' },
      'offsetx="12" offsety="8"',
      'grass water grass',
    ],
  ])('a moved layer is read where it is drawn: %j %s', async (map, offset, cells) => {
    const file = row(layer('Ground', '1,1,1') + layer('Pond', '2,0,0', offset), LAND, map);
    expect((await guess(file)).cells).toBe(cells);
    const plain = await read(file);
    expect([plain.cells, plain.said.includes('offset')]).toEqual([
      'water grass grass',
      cells !== plain.cells,
    ]);
  });
});

describe('what names a tile', () => {
  const inTileset = (inner) =>
    row(layer('Tile Layer 1', '1,2,3'), `<tileset firstgid="1" name="t">${inner}</tileset>`);
  const wang = (colors, ids, type = '') =>
    `<wangsets><wangset name="Set" ${type}>${colors}${ids.map((id, at) => `<wangtile tileid="${at}" wangid="${id}"/>`).join('')}</wangset></wangsets>`;
  const json = (tileset) =>
    JSON.stringify({
      type: 'map',
      width: 3,
      height: 1,
      tilewidth: 8,
      tileheight: 8,
      tilesets: [{ firstgid: 1, name: 't', ...tileset }],
      layers: [{ type: 'tilelayer', name: '', data: [1, 2, 3] }],
    });
  const names = [{ name: 'grass' }, { name: 'water' }];

  test.each([
    inTileset(
      wang(
        '<wangcolor name="grass"/><wangcolor name="water"/>',
        ['0,1,0,1,0,1,0,2', '0,1,0,1,0,2,0,2', '0,2,0,0,0,0,0,0'],
        'type="corner"',
      ),
    ),
    inTileset(
      wang('<wangcornercolor name="grass"/><wangcornercolor name="water"/>', ['0x10101020', '0x20202010']),
    ),
    inTileset(
      '<terraintypes><terrain name="grass"/><terrain name="water"/></terraintypes><tile id="0" terrain="0,0,0,1"/><tile id="1" terrain="1,1,,"/><tile id="2" terrain=",,,1"/>',
    ),
    json({
      wangsets: [
        {
          type: 'edge',
          colors: names,
          wangtiles: [1, 2].map((color) => ({ tileid: color - 1, wangid: [color, 0, color, 0, 0, 0, 0, 0] })),
        },
      ],
    }),
    json({ terrains: names, tiles: { 0: { terrain: [0, 0, 0, 0] }, 1: { terrain: [1, 1, 1, -1] } } }),
  ])('terrain sets of every age give the terrain that takes most of it: %#', async (file) => {
    expect((await guess(file)).cells).toBe('grass water ground');
    expect(await read(file)).toMatchObject({
      cells: 't:0 t:1 t:2',
      said: expect.stringContaining('terrain sets'),
    });
  });

  test('a damaged terrain set is a fault only when it is read', async () => {
    const file = inTileset(wang('<wangcolor name="a"/>', ['1,x']));
    expect((await read(file)).cells).toBe('t:0 t:1 t:2');
    expect(await refusal(file, { guess: true })).toMatch(/\d+:\d+: wangid: expected whole numbers/);
  });

  test('collision closes a tile, and its own name stands', async () => {
    const shape = '<objectgroup><object width="4" height="4"/></objectgroup>';
    const { tiles } = await guess(
      inTileset(`<tile id="0">${shape}</tile><tile id="1" type="Cactus">${properties('collides', true, 'type="bool"')}</tile>
        <tile id="2">${properties('buildable', false)}</tile>`),
    );
    expect(tiles.map(({ terrain, buildable, walkable }) => [terrain, buildable, walkable])).toEqual([
      ['solid', false, false],
      ['Cactus', false, false],
      ['no-build', false, undefined],
    ]);
  });

  test('two tilesets of one name are told apart, unless they are one image', async () => {
    const set = (firstgid, image) =>
      `<tileset firstgid="${firstgid}" name="t"><image source="${image}"/></tileset>`;
    const file = (second) => row(layer('A', '1,1,9'), set(1, 'a.png') + set(9, second));
    expect((await read(file('b.png'))).cells).toBe('t:0 t:0 t (2):0');
    expect((await read(file('a.png'))).cells).toBe('t:0 t:0 t:0');
  });

  test('dropped tilesets of one file name are told apart by their folders', async () => {
    const sets = '<tileset firstgid="1" source="../a/t.tsx"/><tileset firstgid="9" source="../b/t.tsx"/>';
    const tsx = (folder) => new File([`<tileset name="${folder}"/>`], `game/${folder}/t.tsx`);
    const { map } = await importFiles([
      new File([row(layer('A', '1,1,9'), sets)], 'm.tmx'),
      tsx('b'),
      tsx('a'),
    ]);
    expect(map.rows).toEqual([['a:0', 'a:0', 'b:0']]);
  });
});

describe('a project', () => {
  const member = (name, value, propertyType) => ({ name, value, propertyType });
  const project = (...propertyTypes) => new File([JSON.stringify({ propertyTypes })], 'game.tiled-project');
  const TYPES = [
    { name: 'Soil', type: 'enum', storageType: 'int', values: ['clay', 'loam'] },
    { name: 'Stats', type: 'class', members: [member('range', 3), member('soil', 1, 'Soil')] },
    { name: 'Field', type: 'class', members: [member('terrain', 0, 'Soil')] },
    {
      name: 'Building',
      type: 'class',
      members: [member('kind', 'tower'), member('player', 'red'), member('stats', { range: 4 }, 'Stats')],
    },
  ];
  const map = new File(
    [
      row(
        `${layer('A', '1,2,2')}<objectgroup><object type="Building" x="0" y="0"/><object type="Building" x="16" y="0">${properties('kind', 'farm')}</object></objectgroup>`,
        `<tileset firstgid="1" name="t"><tile id="0" type="Field"/><tile id="1" type="Field">${properties('terrain', 1, 'type="int" propertytype="Soil"')}</tile></tileset>`,
      ),
    ],
    'm.tmx',
  );

  test('gives class defaults and the names of enums under guess, and is named without it', async () => {
    const guessed = await importFiles([map, project(...TYPES)], { guess: true });
    expect(guessed.map.rows).toEqual([['clay', 'loam', 'loam']]);
    expect(guessed.map.buildings).toMatchObject([
      { kind: 'tower', player: 'red', data: { stats: { range: 4, soil: 'loam' } } },
      { kind: 'farm', player: 'red' },
    ]);
    const plain = await importFiles([map, project(...TYPES)]);
    expect(plain.map).toEqual((await importFiles([map])).map);
    expect(plain.warnings.join()).toContain('class defaults in "game.tiled-project"');
  });

  test('classes that hold themselves, or multiply, are refused', async () => {
    const loop = { name: 'Building', type: 'class', members: [member('again', {}, 'Building')] };
    await expect(importFiles([map, project(loop)], { guess: true })).rejects.toThrow('holds itself');
    const nested = Array.from({ length: 30 }, (_, at) => ({
      name: at === 0 ? 'Building' : `C${at}`,
      type: 'class',
      members: ['a', 'b', 'c'].map((name) => member(name, {}, `C${at + 1}`)),
    }));
    await expect(importFiles([map, project(...nested)], { guess: true })).rejects.toThrow('more than');
  });
});

describe('shapes and paths', () => {
  const field = (...groups) =>
    tmx(
      LAND +
        layer('Ground', Array(12).fill(1)) +
        groups.map(([name, objects]) => `<objectgroup name="${name}">${objects}</objectgroup>`).join(''),
      { width: 4, height: 3 },
    );
  const point = (x, y, name = '') =>
    `<object name="${name}" x="${x * 16 + 8}" y="${y * 16 + 8}"><point/></object>`;
  const line = (points, name = '') =>
    `<object name="${name}" x="8" y="8"><polyline points="${points}"/></object>`;
  const ROUTE = { from: [{ x: 0, y: 0 }], via: [{ x: 2, y: 0 }], to: [{ x: 2, y: 2 }] };

  test("nameless shapes take their layer's name, and collision shapes close the ground", async () => {
    const box = '<object x="0" y="0" width="32" height="16"/>';
    const file = field(['Garden', box], ['Collisions', box.replace('y="0"', 'y="16"')]);
    const { map } = await guess(file);
    expect(map.zones.Garden).toEqual([{ x: 0, y: 0, width: 2, height: 1 }]);
    expect(map.rows.map(([first]) => first)).toEqual(['grass', 'collisions', 'grass']);
    const plain = await read(file);
    expect([plain.map.zones, plain.said]).toEqual([
      undefined,
      expect.stringContaining('on the layer "Garden"'),
    ]);
  });

  test.each([
    [[['Creeps', line('-99,0 32,0 32,99')]], 'Creeps'],
    [[['Things', line('0,0 32,0 32,32', 'north')]], 'north'],
    [[['Waypoints', point(0, 0) + point(2, 0) + point(2, 2)]], 'Waypoints'],
    [[['Things', point(2, 2, 'wp10') + point(0, 0, 'Waypoint 1') + point(2, 0, 'wp2')]], 'Things'],
    [[['Path', point(2, 2, 'end') + point(2, 0, '1') + point(0, 0, 'start')]], 'Path'],
    [[['Things', point(0, 0, 'spawn') + point(2, 0, 'waypoint') + point(2, 2, 'exit')]], 'main'],
    [
      [
        ['Spawn', point(0, 0)],
        ['Base', point(2, 2)],
        ['Things', point(2, 0, 'checkpoint_1')],
      ],
      'main',
    ],
  ])('a line or a row of waypoints is a route: %#', async (groups, name) => {
    expect((await guess(field(...groups))).map.routes).toEqual({ [name]: ROUTE });
    expect((await read(field(...groups))).map.routes?.[name]).not.toEqual(ROUTE);
  });

  test('a path is warned of, never replaces a stated route, and is no route when it is a wall', async () => {
    const file = field(
      ['Things', point(0, 0, 'spawn') + point(3, 0, 'exit') + line('0,0 32,0 32,32', 'main')],
      ['Walls', line('48,16 48,32')],
    );
    expect((await read(file)).said).toContain('These paths are no routes: "main";');
    expect((await guess(file)).map.routes).toEqual({
      main: { from: ROUTE.from, to: [{ x: 3, y: 0 }] },
      'main (2)': ROUTE,
    });
  });

  test('a path of more points than a route takes is thinned', async () => {
    const { map, said } = await guess(field(['Path', line(Array(100).fill('0,0 32,0 32,32').join(' '))]));
    expect([map.routes.Path.via.length, said]).toEqual([
      62,
      expect.stringContaining('300 points, of which 64'),
    ]);
  });
});
