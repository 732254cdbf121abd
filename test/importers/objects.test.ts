import { importMap } from 'groundplan/importers';
import { describe, expect, test } from 'vitest';
import { mapProjection } from '../../src/space/map-projection.js';
import { layer, TILESET, tmx } from './samples.js';

const GROUND = layer(Array(64).fill(1).join(), { size: 'width="8" height="8"' });
const withObjects = (objects, options = {}, attributes = {}) =>
  importMap(
    tmx(`${TILESET}${GROUND}<objectgroup>${objects}</objectgroup>`, { width: 8, height: 8, ...attributes }),
    options,
  );
const point = (name, x, y, more = '') =>
  `<object name="${name}" x="${x * 16}" y="${y * 16}" ${more}><point/></object>`;
const cell = (x, y) => ({ x, y });

describe('routes', () => {
  test('spawns pair with the exits of their name, or else with any', async () => {
    const names = [
      'spawn_a',
      'Exit A',
      'spawn_b',
      'goal_c',
      'checkpoint_a_10',
      'checkpoint_a_2',
      'goalkeeper',
    ];
    const { map } = await withObjects(names.map((name, x) => point(name, x, 0)).join(''));
    expect(map.routes).toEqual({
      a: { from: [cell(0, 0)], via: [cell(5, 0), cell(4, 0)], to: [cell(1, 0)] },
      b: { from: [cell(2, 0)], to: [cell(1, 0), cell(3, 0)] },
    });
    expect(map.zones).toEqual({ goalkeeper: [cell(6, 0)] });
  });

  test('a class marks a route too, and an area gives all its cells', async () => {
    const { map } = await withObjects(
      `<object type="SpawnPoint" x="0" y="0" width="16" height="32"/>${point('exit', 7, 7)}`,
    );
    expect(map.routes).toEqual({ main: { from: [cell(0, 0), cell(0, 1)], to: [cell(7, 7)] } });
  });

  test('a spawn with no exit, and an object off the map, are reported', async () => {
    const { map, warnings } = await withObjects(point('spawn', 1, 1) + point('exit', 8, 1));
    expect(map.zones).toEqual({ spawn: [cell(1, 1)] });
    expect(warnings.join()).toMatch(/became zones: "spawn".*off the map and were left out: "exit"/);
  });
});

describe('zones', () => {
  test.each([
    ['a rectangle', 'x="16" y="16" width="32" height="48">', [{ x: 1, y: 1, width: 2, height: 3 }]],
    [
      'a turned rectangle',
      'x="48" y="0" width="32" height="16" rotation="90">',
      [{ x: 2, y: 0, width: 1, height: 2 }],
    ],
    ['a speck', 'x="17" y="17" width="2" height="2">', [cell(1, 1)]],
    ['a tile, anchored at its bottom', 'gid="1" x="16" y="16">', [cell(1, 0)]],
    [
      'a polygon',
      'x="0" y="0"><polygon points="0,0 40,0 0,40"/>',
      [{ x: 0, y: 0, width: 2, height: 1 }, cell(0, 1)],
    ],
    ['a line', 'x="8" y="8"><polyline points="0,0 16,0 16,16"/>', [cell(0, 0), cell(1, 0), cell(1, 1)]],
    [
      'an ellipse',
      'x="0" y="0" width="64" height="64"><ellipse/>',
      [
        { x: 1, y: 0, width: 2, height: 1 },
        { x: 0, y: 1, width: 4, height: 2 },
        { x: 1, y: 3, width: 2, height: 1 },
      ],
    ],
  ])('%s', async (_, shape, blocks) => {
    expect((await withObjects(`<object name="base" ${shape}</object>`)).map.zones).toEqual({ base: blocks });
  });

  test('group offsets nest, and count from the terrain', async () => {
    const objects = `<group offsetx="16"><objectgroup offsetx="32">${point('flag', 0, 0)}</objectgroup></group>`;
    const { map } = await importMap(
      tmx(`${TILESET}<group offsetx="64">${GROUND}${objects}</group>`, { width: 8, height: 8 }),
    );
    expect(map.zones).toEqual({ flag: [cell(3, 0)] });
  });

  test('isometric objects are measured in tile heights, and tiles stand on their bottom corner', async () => {
    const objects = `${point('flag', 3, 1)}<object name="tree" gid="1" x="48" y="32" width="32" height="80"/>`;
    const { map } = await withObjects(objects, {}, { orientation: 'isometric', tilewidth: 32 });
    expect(map.zones).toEqual({ flag: [cell(3, 1)], tree: [cell(2, 1)] });
  });

  const staggers = ['staggered', 'hexagonal'].flatMap((orientation) =>
    ['x', 'y'].flatMap((axis) => ['odd', 'even'].map((index) => [orientation, axis, index])),
  );
  test.each(staggers)(
    'on a %s %s %s map, objects lie where the projection picks',
    async (orientation, staggeraxis, staggerindex) => {
      const pixels = Array.from({ length: 60 }, (_, index) => ({
        x: 30.1 + index * 1.37,
        y: 20.3 + ((index * 7.9) % 40),
      }));
      const points = pixels.map(({ x, y }, index) => `<object name="p${index}" x="${x}" y="${y}"/>`);
      const area = '<object name="area" x="30.1" y="20.1" width="70" height="40"/>';
      const attributes = {
        orientation,
        staggeraxis,
        staggerindex,
        tilewidth: 32,
        tileheight: 28,
        hexsidelength: 14,
      };
      const { map } = await withObjects(points.join('') + area, {}, attributes);
      const projection = mapProjection(map);
      expect(pixels.map((_, index) => map.zones[`p${index}`][0])).toEqual(
        pixels.map((pixel) => projection.cellAt(pixel)),
      );
      for (const [y, row] of map.rows.entries()) {
        for (const x of row.keys()) {
          const center = projection.center({ x, y });
          const inside = map.zones.area.some(
            (b) => x >= b.x && x < b.x + (b.width ?? 1) && y >= b.y && y < b.y + (b.height ?? 1),
          );
          expect(inside).toBe(center.x > 30.1 && center.x < 100.1 && center.y > 20.1 && center.y < 60.1);
        }
      }
    },
  );
});

describe('buildings', () => {
  test('an object of class building keeps its owner, turn and properties', async () => {
    const properties = '<property name="player" value="red"/><property name="stock" type="int" value="5"/>';
    const object = `<object name="farm" class="building" x="64" y="16" width="32" height="48" rotation="90">`;
    const { map } = await withObjects(`${object}<properties>${properties}</properties></object>`);
    expect(map.buildings).toEqual([
      { kind: 'farm', at: cell(1, 1), rotation: 90, player: 'red', data: { stock: 5 } },
    ]);
  });

  test("a template's tile is found in the template's own tileset", async () => {
    const files = {
      't/hall.tx':
        '<template><tileset firstgid="1" source="town.tsx"/><object gid="2147483649" width="32" height="32"/></template>',
      't/town.tsx': '<tileset name="town"><tile id="0" type="Town_Hall"/></tileset>',
    };
    const options = { kinds: ['town-hall'], readFile: (path) => files[path] };
    const { map } = await withObjects('<object template="t/hall.tx" x="16" y="48"/>', options);
    expect(map.buildings).toEqual([{ kind: 'town-hall', at: cell(1, 1), mirrored: true }]);
  });
});
