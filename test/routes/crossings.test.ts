import { getMoveCostAt, getRoutePaths, HOST, isWalkable, loadWorld } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, build, catalogWith, codes, must, stored, worldWith } from '../core/example.js';

const open = { rule: 'keep-routes-open' };
const afloat = { rule: 'on-terrain', terrain: ['water'] };
const settings = { undoWindow: 'unlimited' };
const UNDO = { type: 'undo' };
const route = (from, to) => ({ from: [{ x: from[0], y: from[1] }], to: [{ x: to[0], y: to[1] }] });
const units = (...list) => ({ type: 'set-units', units: list });

function river(bridge, more = {}, routes = { way: route([0, 0], [2, 0]) }) {
  const kinds = { bridge: { walkable: true, movable: true, ...bridge }, weir: { rules: [afloat] }, ...more };
  return worldWith(kinds, { settings, map: { rows: ['.~.', '~~~', '...'], routes } });
}

describe('an undo that is excused for one spawn', () => {
  const kinds = { block: { rules: [open] } };
  function opened() {
    const routes = { main: route([0, 1], [4, 1]), side: route([2, 2], [4, 1]) };
    const buildings = [{ kind: 'block', at: { x: 2, y: 1 }, player: 'red' }];
    const world = worldWith(kinds, {
      settings,
      map: { rows: ['.....', '.....', '~~.~~'], routes, buildings },
    });
    must(world, 'red', { type: 'demolish', id: 1 });
    return world;
  }

  it('may wall that one in again, after a load too', () => {
    const world = opened();
    must(world, 'blue', at('block', 0, 0));
    expect(loadWorld(stored(world), { catalog: catalogWith(kinds, settings) }).execute('red', UNDO).ok).toBe(
      true,
    );
  });

  it('may not cut off another', () => {
    const world = opened();
    must(world, 'blue', at('block', 2, 0));
    expect(codes(world.execute('red', UNDO))).toContain('blocks-route');
  });

  it('may not shut in a walker that has come since', () => {
    const world = opened();
    must(world, HOST, units({ at: { x: 2, y: 2 }, route: 'main' }));
    expect(codes(world.execute('red', UNDO))).toEqual(['blocks-route']);
  });
});

describe('a bridge that guards its route', () => {
  it.each([0, 1])('cannot become a solid kind that does not, in time %d', (buildTime) => {
    const world = river(
      { rules: [open, afloat], upgrades: ['weir'] },
      { weir: { buildTime, rules: [afloat] } },
    );
    expect(codes(world.execute('red', { type: 'upgrade', id: build(world, 'bridge', 1, 0) }))).toEqual([
      'blocks-route',
    ]);
  });

  it('cannot go back to a solid kind that does not', () => {
    const world = river({ rules: [open, afloat] }, { weir: { rules: [afloat], upgrades: ['bridge'] } }, {});
    must(world, 'red', { type: 'upgrade', id: build(world, 'weir', 1, 0) });
    must(world, HOST, { type: 'set-route', route: 'way', ...route([0, 0], [2, 0]) });
    expect(codes(world.execute('red', UNDO))).toEqual(['blocks-route']);
  });

  it('cannot be made a site again by undoing what sped it up', () => {
    const world = river({ buildTime: 1, rules: [open, afloat] }, {}, {});
    for (const command of [at('bridge', 1, 0), { type: 'pause', id: 1 }, { type: 'resume', id: 1 }])
      must(world, 'red', command);
    world.advance(1);
    must(world, HOST, { type: 'set-route', route: 'way', ...route([0, 0], [2, 0]) });
    expect(codes(world.execute('red', UNDO))).toEqual(['blocks-route']);
  });

  it('opens nothing as an order, so losing its city closes nothing', () => {
    const cities = { city: { city: { radius: 3 }, upgrades: ['ruin'] }, ruin: { buildTime: 1 } };
    const world = river({ buildTime: 5, rules: [open, afloat] }, cities);
    const city = build(world, 'city', 0, 2);
    must(world, 'red', at('bridge', 1, 0, { city }));
    must(world, 'red', { type: 'upgrade', id: city });
    const before = getRoutePaths(world);
    world.advance(1);
    expect([world.buildings().length, before[0].path, getRoutePaths(world)]).toEqual([1, null, before]);
  });
});

it('lets a site open no ground and cheapen no step', () => {
  const road = { walkable: true, moveCost: 0.5, buildTime: 1 };
  const world = river({ buildTime: 1, rules: [afloat] }, { road });
  for (const command of [at('bridge', 1, 0), at('road', 0, 0)]) must(world, 'red', command);
  const state = () => [
    isWalkable(world, { x: 1, y: 0 }),
    getMoveCostAt(world, { x: 0, y: 0 }),
    getRoutePaths(world)[0].path?.length,
  ];
  expect(state()).toEqual([false, 1, undefined]);
  world.advance(1);
  expect(state()).toEqual([true, 0.5, 2]);
});

describe('a bridge with clear-of-units', () => {
  const leavings = [
    { type: 'demolish', id: 1 },
    { type: 'move', id: 1, to: { x: 1, y: 1 } },
    { type: 'upgrade', id: 1 },
    UNDO,
  ];
  it.each(leavings)('stays under a unit with no route through $type', (command) => {
    const world = river({ rules: [afloat, { rule: 'clear-of-units' }], upgrades: ['weir'] }, {}, {});
    build(world, 'bridge', 1, 0);
    must(world, HOST, units({ at: { x: 1, y: 0 } }));
    expect(codes(world.execute('red', command))).toEqual(['clear-of-units']);
    must(world, HOST, units({ at: { x: 0, y: 0 } }));
    must(world, 'red', command);
  });

  it('may leave a unit on walkable ground', () => {
    const world = river({ rules: [{ rule: 'clear-of-units' }] }, {}, {});
    build(world, 'bridge', 0, 0);
    must(world, HOST, units({ at: { x: 0, y: 0 } }));
    expect(world.execute('red', { type: 'demolish', id: 1 }).ok).toBe(true);
  });
});
