import { getEnclosureAt, HOST } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { buildingsFeature } from '../../src/features/buildings/index.js';
import { rulesFeature } from '../../src/features/rules/index.js';
import { coreOf } from '../../src/kernel/handle.js';
import { Dice } from '../../src/testing/dice.js';
import { block, GRIDS, house, rimOf } from './game.js';

const ROOM = block(2, 2, 3, 2);
const INSIDE = { x: 3, y: 3 };

it('lists the cells, the contents and the boundary of a room', () => {
  const { world, grid, put } = house();
  const walls = rimOf(grid, ROOM).map(([cell, rotation]) => put('wall', cell, rotation));
  const contents = [put('bed', { x: 2, y: 2 }), put('painting', { x: 2, y: 2 }, 0), put('fence', INSIDE, 90)];
  put('painting', { x: 2, y: 1 }, 180);
  expect(getEnclosureAt(world, INSIDE)).toEqual({
    cells: ROOM,
    roofed: false,
    buildings: contents,
    boundary: walls,
  });
  for (const outside of [
    { x: 7, y: 7 },
    { ...INSIDE, z: 1 },
    { ...INSIDE, z: 9 },
    { x: -1, y: 0 },
    { x: 3.5, y: 3 },
  ])
    expect(getEnclosureAt(world, outside)).toBeUndefined();
  const roof = block(2, 2, 3, 2, 2).map((cell) => put('floor', cell));
  expect(getEnclosureAt(world, INSIDE).roofed).toBe(true);
  world.execute(HOST, { type: 'demolish', id: roof[0] });
  expect(getEnclosureAt(world, INSIDE).roofed).toBe(false);
});

it('closes when its last wall is finished, and again when a demolition is undone', () => {
  const { world, grid, put, command } = house();
  const [gap, ...rest] = rimOf(grid, ROOM);
  for (const side of rest) put('wall', ...side);
  const [id] = world.execute('red', command('slowWall', ...gap)).placed;
  expect(getEnclosureAt(world, INSIDE)).toBeUndefined();
  world.advance(2);
  expect(getEnclosureAt(world, INSIDE).cells).toEqual(ROOM);
  world.execute('red', { type: 'demolish', id });
  expect(getEnclosureAt(world, INSIDE)).toBeUndefined();
  world.execute('red', { type: 'undo' });
  expect(getEnclosureAt(world, INSIDE).cells).toEqual(ROOM);
});

it.each([
  [6, true],
  [5, false],
])('with a limit of %i, six cells are an enclosure: %s', (enclosureLimit, isEnclosed) => {
  const { world, grid, put } = house({ settings: { enclosureLimit } });
  for (const side of rimOf(grid, ROOM)) put('wall', ...side);
  expect(getEnclosureAt(world, INSIDE) !== undefined).toBe(isEnclosed);
});

it('judges in-enclosure by every cell, and by the roof when asked', () => {
  const buildings = {
    carpet: { size: [2, 1], walkable: true, rules: [{ rule: 'in-enclosure' }] },
    stove: { storeys: 2, rules: [{ rule: 'in-enclosure', roofed: true }] },
    pillar: { encloses: true, rules: [{ rule: 'in-enclosure' }] },
  };
  const { world, grid, put, codes, command } = house({ buildings });
  for (const side of rimOf(grid, ROOM)) put('wall', ...side);
  expect(codes('red', 'carpet', INSIDE)).toEqual([]);
  expect(codes('red', 'pillar', INSIDE)).toEqual([]);
  expect(world.preview('red', command('carpet', { x: 4, y: 3 })).issues[0].cells).toEqual([{ x: 5, y: 3 }]);
  const [last, ...others] = block(2, 2, 3, 2, 2).reverse();
  for (const cell of others) put('floor', cell);
  expect(codes('red', 'stove', { x: 4, y: 3 })).toEqual(['in-enclosure']);
  put('floor', last);
  expect(codes('red', 'stove', { x: 4, y: 3 })).toEqual([]);
});

it('does not tell of walls that fog hides', () => {
  const buildings = { carpet: { rules: [{ rule: 'in-enclosure' }] } };
  const { world, grid, put, codes } = house({ buildings, settings: { fog: true } });
  for (const side of rimOf(grid, ROOM)) put('wall', ...side);
  expect(getEnclosureAt(world, INSIDE)).toBeDefined();
  expect(codes('red', 'carpet', INSIDE)).toEqual([]);
  expect(codes('blue', 'carpet', INSIDE)).toEqual(['in-enclosure']);
});

const SIZE = 6;
const LIMIT = 9;
const keyOf = ({ x, y, z = 0 }) => `${x},${y},${z}`;

/** The cells of the enclosure at a cell, from the list of buildings alone. */
function plainFlood(world, grid, start) {
  const [blocks, edges] = [new Set(), new Set()];
  for (const { kind, cells, rotation, work } of world.buildings()) {
    for (const cell of work ? [] : cells) {
      const far = { ...grid.ahead(cell, rotation), z: cell.z };
      if (kind === 'block') blocks.add(keyOf(cell));
      else if (/wall/i.test(kind))
        edges.add(`${keyOf(cell)} ${keyOf(far)}`).add(`${keyOf(far)} ${keyOf(cell)}`);
    }
  }
  if (blocks.has(keyOf(start))) return undefined;
  const found = new Map([[keyOf(start), start]]);
  for (const cell of found.values()) {
    if (world.terrainAt(cell) === 'void' || found.size > LIMIT) return undefined;
    for (const step of grid.sides(cell)) {
      const next = { x: cell.x + step.x, y: cell.y + step.y, z: cell.z };
      if (!blocks.has(keyOf(next)) && !edges.has(`${keyOf(cell)} ${keyOf(next)}`))
        found.set(keyOf(next), next);
    }
  }
  return [...found.keys()].sort();
}

describe.each(GRIDS.slice(0, 4))('on %s', (type) => {
  it('equals a plain flood fill, and tells of every building whose enclosure changed', () => {
    const settings = { enclosureLimit: LIMIT };
    const { world, grid, put, command } = house({ grid: type, size: SIZE, storeys: 2, settings });
    const cells = [...block(0, 0, SIZE, SIZE), ...block(0, 0, SIZE, SIZE, 1)];
    const floors = cells.map((cell) => put('floor', cell));
    const core = coreOf(world);
    const regions = core.use(rulesFeature).regions.enclosure;
    const regionOf = (id) => regions.of(core.use(buildingsFeature).store.rows.get(id));
    const told = new Map();
    regions.track();
    regions.reactions.push((row, earlier) => told.has(row.id) || told.set(row.id, earlier));
    const dice = new Dice(7);
    for (const cell of cells) {
      for (let rotation = 0; rotation < 360; rotation += grid.turnStep)
        if (dice.chance(45)) world.execute(HOST, command('wall', cell, rotation));
    }
    let changes = 0;
    for (let turn = 0; turn < 200; turn++) {
      const at = dice.pick(cells);
      const rotation = dice.below(360 / grid.turnStep) * grid.turnStep;
      const id = dice.pick(world.buildings().slice(floors.length))?.id ?? 0;
      const place = (kind) => [at.z ? HOST : 'red', command(kind, at, rotation)];
      const move = dice.pick([
        ...['wall', 'wall', 'wall', 'wall', 'wall', 'tallWall', 'tallWall', 'slowWall', 'block'].map(place),
        ...Array(3).fill([HOST, { type: 'demolish', id }]),
        [HOST, { type: 'move', id, to: at, rotation }],
        [HOST, { type: 'advance', time: 1 }],
        [HOST, { type: 'set-terrain', at: { x: 2, y: 2 }, terrain: dice.pick(['void', 'grass']) }],
        ['red', { type: 'undo' }],
      ]);
      const before = floors.map(regionOf);
      world.preview(...move);
      told.clear();
      world.execute(...move);
      floors.forEach((floor, index) => {
        if (regionOf(floor) === before[index]) return;
        changes++;
        expect([told.has(floor), told.get(floor)]).toEqual([true, before[index]]);
      });
      for (const cell of [at, dice.pick(cells)])
        expect(getEnclosureAt(world, cell)?.cells.map(keyOf).sort()).toEqual(plainFlood(world, grid, cell));
    }
    expect(changes).toBeGreaterThan(10);
  });
});
