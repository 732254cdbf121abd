import {
  createWorld,
  findPath,
  getMoveCostAt,
  getMoveCosts,
  getRoutePaths,
  getRoutes,
  HOST,
  isWalkable,
  nextStep,
  previewRoutes,
} from 'groundplan';
import { describe, expect, test } from 'vitest';
import { routesFeature } from '../../src/features/routes/index.js';
import { coreOf } from '../../src/kernel/handle.js';
import { CATALOG, codes, must, place, worldOf } from './worlds.js';

const at = (x, y) => ({ x, y });

describe('findPath', () => {
  test('follows the diagonals option, and otherwise the setting', () => {
    const { world } = worldOf(['.#.', '...', '...'], { settings: { diagonals: 'always' } });
    expect(findPath(world, at(0, 0), at(2, 2))).toEqual({
      cells: [at(0, 0), at(1, 1), at(2, 2)],
      length: 2 * Math.SQRT2,
    });
    expect(findPath(world, at(0, 0), at(2, 2), { diagonals: 'no-corner-cutting' }).length).toBe(
      2 + Math.SQRT2,
    );
    expect(findPath(world, at(0, 0), at(2, 2), { diagonals: 'never' }).length).toBe(4);
    expect(() => findPath(world, at(0, 0), at(2, 2), { diagonals: 'alway' })).toThrow(
      'did you mean "always"',
    );
  });

  test('is one cell long from a cell to itself, and null from or to anywhere unwalkable', () => {
    const { world } = worldOf(['.~']);
    expect(findPath(world, at(0, 0), at(0, 0))).toEqual({ cells: [at(0, 0)], length: 0 });
    for (const cell of [at(1, 0), at(2, 0), at(-1, 0), at(0.5, 0), at(Number.NaN, 0)]) {
      expect(findPath(world, at(0, 0), cell)).toBeNull();
      expect(findPath(world, cell, at(0, 0))).toBeNull();
      expect(isWalkable(world, cell)).toBe(false);
    }
  });

  test('goes round a swamp, until a road crosses it', () => {
    const { world } = worldOf(['.,,.', '....']);
    expect(findPath(world, at(0, 0), at(3, 0)).length).toBe(5);
    must(world, 'red', place('road', 1, 0));
    expect(findPath(world, at(0, 0), at(3, 0)).length).toBe(3);
    expect(getMoveCostAt(world, at(1, 0))).toBe(0.5);
  });

  test("passes only the doors of the walker's team", () => {
    const { world } = worldOf(['...', '...', '...']);
    must(world, 'red', place('gatehouse', 0, 1));
    const lengths = ['red', 'pink', 'blue', undefined].map(
      (player) => findPath(world, at(0, 0), at(0, 2), { player })?.length,
    );
    expect(lengths).toEqual([4, 4, undefined, undefined]);
    expect(() => findPath(world, at(0, 0), at(0, 2), { player: 'rad' })).toThrow('did you mean "red"');
  });

  test('sees the building being judged when a custom rule asks, and forgets it after the preview', () => {
    const check = () => (findPath(world, at(0, 0), at(2, 0)) ? undefined : { message: 'In the way' });
    const world = createWorld({
      catalog: { terrains: { grass: {} }, buildings: { wall: { rules: [{ rule: 'game:passable' }] } } },
      map: { legend: { '.': 'grass' }, rows: ['....'] },
      players: { red: {} },
      rules: [{ name: 'game:passable', check }],
    });
    expect([1, 3, 1, 3].map((x) => world.preview('red', place('wall', x, 0)).ok)).toEqual([
      false,
      true,
      false,
      true,
    ]);
  });
});

test('the grid of costs and its events follow every kind of change, and nothing else', () => {
  const { world } = worldOf(['.,~.', '....']);
  const heard = [];
  world.on('walkability', ({ cells }) => heard.push(cells));
  const id = must(world, 'red', place('wall', 0, 0));
  world.preview('red', place('wall', 3, 0));
  must(world, HOST, { type: 'damage', id, amount: 1 });
  must(world, 'red', { type: 'move', id, to: at(3, 0) }, place('boulder', 1, 1.5), place('door', 3, 1));
  must(world, 'red', { type: 'batch', commands: [{ type: 'demolish', id }, place('rock', 3, 0)] });
  must(world, HOST, { type: 'set-terrain', at: at(2, 0), terrain: 'grass' });
  expect(heard).toEqual([[at(0, 0)], [at(0, 0), at(3, 0)], [at(0, 1), at(1, 1)], [at(3, 1)], [at(2, 0)]]);
  expect(getMoveCosts(world)).toEqual([
    [1, 3, 1, 0],
    [0, 0, 1, 0],
  ]);
  expect(getMoveCosts(world, 'pink')[1]).toEqual([0, 0, 1, 1]);
});

test('a world with no routes makes nothing for them until a path is asked for', () => {
  const { world } = worldOf(['....']);
  const { routes } = coreOf(world).use(routesFeature);
  must(world, 'red', place('tower', 3, 0), { type: 'demolish', id: 1 });
  expect([routes.madeTools, world.save().routes]).toEqual([undefined, undefined]);
  expect(findPath(world, at(0, 0), at(3, 0)).length).toBe(3);
  expect(routes.madeTools).toBeDefined();
});

describe('walking a route', () => {
  test('passes the checkpoints in order, even across a goal, and then stays on the nearest goal', () => {
    const { world } = worldOf(['GS.G.C']);
    const steps = [];
    let walker = { route: 'creeps', at: at(1, 0) };
    for (let count = 0; count < 7; count++) {
      walker = nextStep(world, walker);
      steps.push(`${walker.at.x} ${walker.leg} ${walker.remaining}`);
    }
    expect(steps).toEqual(['2 0 5', '3 0 4', '4 0 3', '5 1 2', '4 1 1', '3 1 0', '3 1 0']);
    expect(getRoutePaths(world)[0].path.cells.map(({ x }) => x)).toEqual([1, 2, 3, 4, 5, 4, 3]);
  });

  test('leads off a blocked cell, and gives null where there is no way', () => {
    const { world } = worldOf(['S..G']);
    must(world, 'red', place('rock', 1, 0));
    expect(nextStep(world, { route: 'creeps', at: at(1, 0) }).at).toEqual(at(2, 0));
    expect(nextStep(world, { route: 'creeps', at: at(0, 0) })).toBeNull();
    expect(nextStep(world, { route: 'creeps', at: at(9, 9) })).toBeNull();
    expect(() => nextStep(world, { route: 'creep', at: at(0, 0) })).toThrow('did you mean "creeps"');
  });

  test('a preview gives the change in length, or no path for a blocking placement', () => {
    const { world } = worldOf(['S...G', '...#.']);
    const hash = world.hash();
    expect(previewRoutes(world, 'red', place('wall', 1, 0))).toMatchObject([
      { change: 2, path: { length: 6 } },
    ]);
    expect(previewRoutes(world, 'red', place('wall', 0, 1))).toMatchObject([{ change: 0 }]);
    expect(previewRoutes(world, 'red', place('wall', 3, 0))).toEqual([
      { route: 'creeps', spawn: at(0, 0), path: null, change: null },
    ]);
    expect(world.hash()).toBe(hash);
  });
});

describe('bad input', () => {
  const map = { legend: { '.': 'grass' }, rows: ['...'] };
  const route = { from: [at(0, 0)], to: [at(2, 0)] };

  test("a map's routes must lie on it and name its players", () => {
    const routes = { creeps: { ...route, via: [at(3, 0)], player: 'rad' } };
    const create = () => createWorld({ catalog: CATALOG, map: { ...map, routes }, players: { red: {} } });
    expect(create).toThrow('routes.creeps.via[0]: lies off the map');
    expect(create).toThrow(/routes.creeps.player: .*did you mean "red"/);
  });

  test('a move cost is in tenths', () => {
    const catalog = { terrains: { grass: { moveCost: 1.25 } }, buildings: {} };
    expect(() => createWorld({ catalog, map })).toThrow('terrains.grass.moveCost: must be a multiple of 0.1');
  });

  test('commands about routes and units are checked, and are for the game alone', () => {
    const { world } = worldOf(['S.G']);
    const before = [world.hash(), getRoutes(world)];
    const refusal = (command, actor = HOST) => codes(world.execute(actor, command)).join();
    expect(refusal({ type: 'set-route', route: 'a', ...route, to: [] })).toBe('invalid-command');
    expect(refusal({ type: 'set-route', route: 'a', ...route, to: [at(0, 1)] })).toBe('invalid-command');
    expect(refusal({ type: 'set-route', route: '__proto__', ...route })).toBe('invalid-command');
    expect(refusal({ type: 'remove-route', route: 'constructor' })).toBe('invalid-command');
    expect(refusal({ type: 'set-units', units: [{ at: at(0, 0), route: 'a' }] })).toBe('invalid-command');
    expect(refusal({ type: 'set-units', units: [{ at: at(0, 0), player: 'a' }] })).toBe('unknown-player');
    expect(refusal({ type: 'set-units', units: [] }, 'red')).toBe('forbidden');
    expect(refusal({ type: 'remove-route', route: 'creeps' }, 'red')).toBe('forbidden');
    expect([world.hash(), getRoutes(world)]).toEqual(before);
  });
});
