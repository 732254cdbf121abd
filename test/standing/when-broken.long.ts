import {
  defineFeature,
  defineRule,
  findLegalCells,
  getBrokenRules,
  getIncome,
  getNetworks,
  getRoutePaths,
  HOST,
  loadWorld,
} from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, build, catalogWith, codes, faultsOf, must, RICH, stored, worldWith } from '../core/example.js';

const players = { red: { ...RICH, team: 'west' }, green: { ...RICH, team: 'west' }, blue: RICH };
const on = (kind, whenBroken) => ({ rule: 'on-building', kinds: [kind], whenBroken });
const demolish = (id) => ({ type: 'demolish', id });
const terrain = (x, y, name) => ({ type: 'set-terrain', at: { x, y }, terrain: name });
const breaks = (report) => report.breaks?.map(({ id, outcome }) => `${id} ${outcome}`);
const ids = (world) => world.buildings().map(({ id }) => id);

function stack(whenBroken, more = {}) {
  return {
    dock: { layer: 'floor', cost: { wood: 10 }, health: 5, movable: true, upgrades: ['slip'] },
    slip: { layer: 'floor', buildTime: 2 },
    table: { layer: 'conduit', cost: { wood: 20 }, rules: [on('dock', whenBroken)], ...more },
    lamp: { cost: { gold: 8 }, rules: [on('table', whenBroken)] },
  };
}

function stacked(whenBroken, options = {}) {
  const world = worldWith(stack(whenBroken), { players, ...options });
  for (const kind of ['dock', 'table', 'lamp']) build(world, kind, 3, 3);
  return world;
}

describe('demolish and destroy', () => {
  it('bring down all that rested, as the preview said, and one undo brings it back', () => {
    const world = stacked('demolish');
    const [before, money] = [world.buildings(), world.resources('red')];
    const preview = world.preview('red', demolish(1));
    expect(breaks(preview)).toEqual(['2 demolish', '3 demolish']);
    expect(preview.breaks[0].issue.message).toBe('Must be on dock');
    expect(preview.pieces.map(({ action, id }) => `${action} ${id}`)).toEqual([
      'remove 1',
      'remove 2',
      'remove 3',
    ]);
    expect(preview.refund).toEqual({ wood: 15, gold: 4 });
    expect(world.execute('red', demolish(1))).toEqual(preview);
    expect(ids(world)).toEqual([]);
    must(world, 'red', { type: 'undo' });
    expect([world.buildings(), world.resources('red')]).toEqual([before, money]);
    must(world, 'red', { type: 'redo' });
    expect(ids(world)).toEqual([]);
  });

  it('refund nothing for destroy, whoever takes the support', () => {
    const world = stacked('destroy');
    const money = world.resources('red');
    const { events } = must(world, HOST, { type: 'damage', id: 1, amount: 9 });
    expect(events.map(({ type, cause }) => `${type} ${cause}`)).toEqual(Array(3).fill('removed destroyed'));
    expect(world.resources('red')).toEqual(money);
  });

  it("pay another's refund to its owner, and take it back on undo", () => {
    const world = worldWith(stack('demolish'));
    build(world, 'dock', 3, 3);
    must(world, 'blue', at('table', 3, 3));
    expect(must(world, 'red', demolish(1)).refund).toEqual({ wood: 5 });
    expect(world.resources('blue').wood).toBe(990);
    must(world, 'red', { type: 'undo' });
    expect([world.resources('blue').wood, ids(world)]).toEqual([980, [1, 2]]);
  });

  it('judge a batch only at its end', () => {
    const world = stacked(['refuse', 'destroy']);
    must(world, 'red', { type: 'batch', commands: [demolish(1), at('dock', 3, 3)] });
    expect(ids(world)).toEqual([2, 3, 4]);
  });

  it('take together all that are broken as a round starts', () => {
    const rules = [{ rule: 'away-from', kinds: ['nest'], distance: 3, whenBroken: 'destroy' }];
    const world = worldWith({ nest: { rules } });
    build(world, 'nest', 0, 0);
    expect(breaks(must(world, HOST, at('nest', 1, 0)))).toEqual(['1 destroy', '2 destroy']);
  });

  it('end a race for a wonder at the tick when it is won, however time is cut', () => {
    const limit = { rule: 'limit', max: 1, scope: 'world', finished: true };
    const wonder = {
      cost: { gold: 100 },
      buildTime: 3,
      rules: [{ ...limit, whenBroken: 'demolish', untilFinished: true }],
    };
    const world = worldWith({ wonder });
    must(world, 'red', at('wonder', 0, 0));
    must(world, 'blue', at('wonder', 5, 5));
    world.advance(10);
    expect([ids(world), world.resources('blue').gold]).toEqual([[1], 1000]);
    must(world, HOST, at('wonder', 9, 9));
    expect(ids(world)).toEqual([1, 3]);
  });

  it('call off an upgrade whose target has lost what it needs', () => {
    const rules = [{ rule: 'requires', kinds: ['tower'], whenBroken: 'demolish', untilFinished: true }];
    const world = worldWith({ gate: { rules } });
    const [wall, tower] = [build(world, 'wall', 0, 0), build(world, 'tower', 5, 5)];
    must(world, 'red', { type: 'upgrade', id: wall });
    const report = must(world, 'red', demolish(tower));
    expect([breaks(report), report.refund]).toEqual([['1 cancel'], { gold: 25, wood: 30 }]);
    expect(world.building(wall)).toMatchObject({ kind: 'wall', work: null });
  });

  it('are foretold for work that will break a rule as it finishes', () => {
    const hut = {
      rules: [{ rule: 'away-from', kinds: ['wall'], finished: true, distance: 3, whenBroken: 'destroy' }],
    };
    const world = worldWith({ hut });
    build(world, 'hut', 0, 0);
    expect(must(world, 'red', at('wall', 1, 0)).breaks).toMatchObject([{ id: 1, onceFinished: true }]);
    expect(ids(world)).toEqual([1, 2]);
    expect(breaks(must(world, HOST, { type: 'advance', time: 2 }))).toEqual(['1 destroy']);
  });

  it('never happen in an undo, which is refused instead', () => {
    const world = worldWith(stack('destroy'));
    build(world, 'dock', 3, 3);
    must(world, 'blue', at('table', 3, 3));
    const { issues } = world.execute('red', { type: 'undo' });
    expect(issues).toMatchObject([{ code: 'would-break', message: 'It would break table: must be on dock' }]);
  });

  it('leave what a map or a save brought in broken, until its rule has held', () => {
    const buildings = [
      { kind: 'table', at: { x: 0, y: 0 } },
      { kind: 'table', at: { x: 3, y: 3 } },
      { kind: 'dock', at: { x: 0, y: 0 } },
    ];
    const save = stored(worldWith(stack('destroy'), { map: { buildings } }));
    const world = loadWorld(save, { catalog: catalogWith(stack('destroy')) });
    expect(getBrokenRules(world, 2)).toMatchObject([{ code: 'on-building', whenBroken: ['destroy'] }]);
    build(world, 'dock', 3, 3);
    must(world, 'red', { type: 'undo' });
    expect(ids(world)).toEqual([1, 2, 3]);
    must(world, 'red', { type: 'redo' });
    expect(breaks(must(world, 'red', demolish(4)))).toEqual(['2 destroy']);
  });

  it('bring down a chain of 10,000 without a deep stack', () => {
    const leans = defineRule({
      name: 'test:leans',
      reach: 1,
      check({ at: { x, y } }, view) {
        const back = y % 2 === 0 ? x - 1 : x + 1;
        return view.buildingAt(back < 0 || back > 99 ? { x, y: y - 1 } : { x: back, y }) !== undefined;
      },
    });
    const cells = Array.from({ length: 10_000 }, (_, n) => ({
      x: Math.floor(n / 100) % 2 ? 99 - (n % 100) : n % 100,
      y: Math.floor(n / 100),
    }));
    const buildings = cells.map((cell, n) => ({ kind: n === 0 ? 'root' : 'link', at: cell, player: 'red' }));
    const map = { rows: Array(100).fill('.'.repeat(100)), buildings };
    const link = { rules: [{ rule: 'test:leans', whenBroken: 'destroy' }] };
    const world = worldWith({ root: {}, link }, { map, rules: [leans] });
    expect(must(world, 'red', demolish(1)).breaks).toHaveLength(9_999);
    expect(ids(world)).toEqual([]);
  }, 60_000);
});

describe('refuse', () => {
  it("refuses the owner's team, and nobody else", () => {
    const barracks = {
      footprint: ['x+'],
      rules: [{ rule: 'away-from', kinds: ['hut'], distance: 2, whenBroken: 'refuse' }],
    };
    const world = worldWith({ barracks, hut: {} }, { players });
    build(world, 'barracks', 3, 3);
    expect(Object.keys(players).map((name) => codes(world.preview(name, at('hut', 2, 3))))).toEqual([
      ['would-break'],
      ['would-break'],
      [],
    ]);
    const area = { x: 0, y: 3, width: 3, height: 1 };
    expect(findLegalCells(world, 'red', { kind: 'hut' }, area).map(({ x }) => x)).toEqual([0, 1]);
    must(world, 'blue', at('hut', 2, 3));
    expect(world.preview('red', at('hut', 3, 2)).ok).toBe(true);
  });

  it('goes with another way for everyone else, and follows falls', () => {
    const world = stacked(['refuse', 'destroy']);
    expect(world.preview('red', demolish(1))).toMatchObject({ ok: false, refund: { wood: 5 } });
    expect(breaks(must(world, HOST, { type: 'destroy', id: 1 }))).toEqual(['2 destroy', '3 destroy']);

    const chain = worldWith({ ...stack('destroy'), lamp: stack('refuse').lamp });
    for (const kind of ['dock', 'table', 'lamp']) build(chain, kind, 3, 3);
    expect(chain.execute('red', demolish(1)).issues).toMatchObject([
      { code: 'would-break', params: { id: 3 } },
    ]);
  });

  it('leaves only the guilty piece out of a drag or a paste', () => {
    const barracks = {
      footprint: ['x+'],
      rules: [{ rule: 'exits-open', distance: 2, whenBroken: 'refuse' }],
    };
    const cells = [
      [4, 2],
      [4, 4],
      [3, 2],
      [3, 4],
      [5, 2],
      [5, 4],
      [5, 3],
      [9, 9],
    ];
    const commands = cells.map(([x, y]) => at('hut', x, y));
    const blueprint = { grid: 'square', pieces: commands.map(({ kind, at }) => ({ kind, at })) };
    const world = worldWith({ barracks, hut: {} });
    build(world, 'barracks', 3, 3);
    expect(codes(world.preview('red', { type: 'batch', commands }))).toEqual(['would-break']);
    for (const command of [
      { type: 'batch', commands },
      { type: 'paste', blueprint, at: { x: 0, y: 0 } },
    ]) {
      const { ok, pieces } = world.preview('red', { ...command, partial: true });
      expect([ok, pieces.filter((piece) => !piece.ok).map(({ at }) => at)]).toEqual([true, [{ x: 5, y: 3 }]]);
    }
  });

  it('lets an undo break again what its step mended', () => {
    const world = stacked('refuse');
    must(world, HOST, { type: 'destroy', id: 1 });
    build(world, 'dock', 3, 3);
    must(world, 'red', { type: 'undo' });
    expect(ids(world)).toEqual([2, 3]);
  });
});

describe('stop', () => {
  const dry = { rule: 'on-terrain', terrain: ['grass'], whenBroken: 'stop' };
  const kinds = {
    mine: { buildTime: 4, yields: { gold: 2 }, networks: { power: { supply: 1, range: 1 } }, rules: [dry] },
    lamp: { networks: { power: { demand: 1 } } },
  };

  it('ends income and supply until the rule holds again', () => {
    const world = worldWith(kinds);
    const [mine, lamp] = [build(world, 'mine', 0, 0), build(world, 'lamp', 1, 0)];
    expect(breaks(must(world, HOST, terrain(0, 0, 'water')))).toEqual(['1 stop']);
    expect([mine, lamp].map((id) => world.building(id).active)).toEqual([false, false]);
    expect([getIncome(world, 'red'), getNetworks(world)[0].supply]).toEqual([{}, 0]);
    expect(getBrokenRules(world, mine)).toMatchObject([
      { message: 'Must stand on grass', whenBroken: ['stop'] },
    ]);
    must(world, HOST, terrain(0, 0, 'grass'));
    expect([getIncome(world, 'red'), world.building(lamp).active]).toEqual([{ gold: 2 }, true]);
  });

  it('holds work still, through a save', () => {
    const first = worldWith(kinds);
    must(first, 'red', at('mine', 0, 0));
    first.advance(1);
    must(first, HOST, terrain(0, 0, 'water'));
    first.advance(10);
    must(first, HOST, { type: 'add-work', id: 1, time: 1 });
    const world = loadWorld(stored(first), { catalog: catalogWith(kinds) });
    expect([world.hash(), world.building(1).progress]).toEqual([first.hash(), 0.25]);
    must(world, HOST, terrain(0, 0, 'grass'));
    world.advance(3);
    expect(world.building(1).active).toBe(true);
  });

  it('lets an order wait for its prerequisite, and start at the tick when that is finished', () => {
    const rule = {
      rule: 'requires',
      kinds: ['wall'],
      severity: 'warning',
      whenBroken: 'stop',
      untilFinished: true,
    };
    const world = worldWith({ hut: { buildTime: 4, rules: [rule] } });
    expect(codes(must(world, 'red', at('hut', 5, 5)))).toEqual(['requires']);
    must(world, 'red', at('wall', 0, 0));
    world.advance(3);
    expect(world.building(1).progress).toBe(0.25);
    world.advance(3);
    must(world, 'red', demolish(2));
    expect(world.building(1).active).toBe(true);
  });

  it('is counted in the income that a preview quotes', () => {
    const mill = { yields: { food: 3 }, rules: [{ rule: 'requires', kinds: ['wall'], whenBroken: 'stop' }] };
    const world = worldWith({ mill });
    const wall = build(world, 'wall', 0, 0);
    build(world, 'mill', 5, 5);
    expect(must(world, 'red', demolish(wall)).yields.total).toEqual({ food: -3 });
    expect(world.preview('red', at('wall', 0, 0)).yields.total).toEqual({ food: 3 });
  });

  it('judges a building with no tile where its city stands', () => {
    const coastal = { rule: 'next-to', terrain: ['water'], whenBroken: 'stop' };
    const world = worldWith({
      city: { city: { radius: 1 }, movable: true },
      harbour: { needsTile: false, rules: [coastal] },
    });
    must(world, HOST, terrain(6, 5, 'water'));
    const city = build(world, 'city', 5, 5);
    must(world, 'red', { type: 'place', kind: 'harbour', city });
    expect(breaks(world.preview(HOST, terrain(6, 5, 'grass')))).toEqual(['2 stop']);
    expect(breaks(world.preview('red', { type: 'move', id: city, to: { x: 9, y: 9 } }))).toEqual(['2 stop']);
  });
});

describe('routes', () => {
  const open = { rule: 'keep-routes-open' };
  const map = {
    rows: ['.~.', '.~.', '.~.'],
    routes: { road: { from: [{ x: 0, y: 0 }], to: [{ x: 2, y: 0 }] } },
  };
  const bridge = (rule) => ({
    layer: 'floor',
    walkable: true,
    rules: [open, { rule: 'on-terrain', terrain: ['water'] }, { ...rule, whenBroken: 'destroy' }],
  });
  const isOpen = (world) =>
    getRoutePaths(world)[0].path !== undefined && getRoutePaths(world)[0].path !== null;

  it('are not closed by a fall', () => {
    const world = worldWith(
      { post: { rules: [open] }, bridge: bridge({ rule: 'near', kinds: ['post'], distance: 2 }) },
      { map },
    );
    build(world, 'post', 0, 2);
    build(world, 'bridge', 1, 0);
    expect(codes(world.execute('red', demolish(1)))).toEqual(['blocks-route']);
    must(world, HOST, { type: 'destroy', id: 1 });
    expect(isOpen(world)).toBe(false);
  });

  it('are not closed by the falls of work that finishes', () => {
    const kinds = {
      post: { buildTime: 1, rules: [open] },
      bridge: bridge({ rule: 'away-from', kinds: ['post'], finished: true, distance: 3 }),
      ford: bridge({ rule: 'on-terrain', terrain: ['water'] }),
    };
    const world = worldWith(kinds, { map });
    build(world, 'bridge', 1, 0);
    expect(codes(world.preview('red', at('post', 0, 2)))).toEqual(['blocks-route']);
    const ford = build(world, 'ford', 1, 1);
    must(world, 'red', at('post', 0, 2));
    must(world, 'red', demolish(ford));
    world.advance(1);
    expect([isOpen(world), ids(world)]).toEqual([true, [1, 3]]);
  });
});

describe("a game's own code", () => {
  it('hears falls, and what its effects break falls in the same command', () => {
    const rubble = defineFeature({
      name: 'test:rubble',
      effects: {
        removed(tx, { building }) {
          if (building.kind === 'lamp') tx.execute(HOST, terrain(9, 9, 'water'));
        },
      },
    });
    const mine = { rules: [{ rule: 'on-terrain', terrain: ['grass'], whenBroken: 'destroy' }] };
    const world = worldWith({ ...stack('destroy'), mine }, { features: [rubble] });
    for (const kind of ['dock', 'table', 'lamp']) build(world, kind, 3, 3);
    build(world, 'mine', 9, 9);
    expect(breaks(must(world, 'red', demolish(1)))).toEqual(['2 destroy', '3 destroy', '4 destroy']);
    must(world, 'red', { type: 'undo' });
    expect(ids(world)).toEqual([1, 2, 3, 4]);
  });

  it('cannot hold time up by building again whatever falls', () => {
    const stubborn = defineFeature({
      name: 'test:stubborn',
      effects: { removed: (tx) => void tx.execute(HOST, at('hut', 0, 0, { data: Array(20_000).fill(0) })) },
    });
    const hut = {
      rules: [{ rule: 'away-from', kinds: ['wall'], finished: true, distance: 3, whenBroken: 'destroy' }],
    };
    const world = worldWith({ hut }, { features: [stubborn] });
    build(world, 'hut', 0, 0);
    must(world, 'red', at('wall', 1, 0));
    expect(codes(must(world, HOST, { type: 'advance', time: 5 }))).toEqual(['too-much-work']);
  });

  it("has a feature's rule judged again when its state changes, or is undone", () => {
    const blight = defineFeature({
      name: 'test:blight',
      state: { sick: { per: 'cell', default: false } },
      commands: {
        'test:spread': { params: { at: 'cell' }, run: (tx, { at }) => tx.state.sick.set(at, true) },
      },
      rules: { 'test:healthy': { reach: 0, check: ({ at }, view) => !view.state.sick.get(at) } },
    });
    const world = worldWith(
      { hut: { rules: [{ rule: 'test:healthy', whenBroken: 'stop' }] } },
      { features: [blight] },
    );
    build(world, 'hut', 4, 4);
    expect(breaks(must(world, 'blue', { type: 'test:spread', at: { x: 4, y: 4 } }))).toEqual(['1 stop']);
    must(world, 'blue', { type: 'undo' });
    expect(world.building(1).active).toBe(true);
  });

  it.each([
    [(_, view) => view.time === 0, 'cannot read the time'],
    [(_, view) => !view.resources('red').food, 'cannot read resources'],
    [(_, view) => view.buildingAt({ x: 1, y: 0 }).active, `cannot read a building's "active"`],
    [(_, view) => view.terrainAt({ x: 2, y: 0 }) === 'grass', 'cannot read cells beyond its "reach"'],
  ])('is told what a standing rule may not read', (check, message) => {
    const rules = [defineRule({ name: 'test:nosy', reach: 1, check })];
    const world = worldWith(
      { post: {}, hut: { rules: [{ rule: 'test:nosy', whenBroken: 'stop' }] } },
      { rules },
    );
    build(world, 'post', 1, 0);
    expect(() => world.preview('red', at('hut', 0, 0))).toThrow(message);
  });

  it('keeps a parameter of its own that is called whenBroken', () => {
    const rules = [
      defineRule({
        name: 'test:old',
        params: { whenBroken: 'number' },
        check: (_, __, p) => p.whenBroken === 7,
      }),
    ];
    expect(
      worldWith({ hut: { rules: [{ rule: 'test:old', whenBroken: 7 }] } }, { rules }).execute(
        'red',
        at('hut', 0, 0),
      ).ok,
    ).toBe(true);
  });
});

describe('under fog', () => {
  it("hides a rival's fall that is out of sight, and shows one that is in sight", () => {
    const hut = { rules: [{ rule: 'away-from', kinds: ['post'], distance: 5, whenBroken: 'destroy' }] };
    const world = worldWith({ hut, post: {}, eye: {} }, { settings: { fog: true } });
    for (const x of [4, 12]) must(world, 'blue', at('hut', x, 0));
    build(world, 'eye', 13, 0);
    for (const method of ['preview', 'execute']) {
      const report = world[method]('red', at('post', 8, 0));
      expect([breaks(report), report.pieces.map(({ kind }) => kind)]).toEqual([
        ['2 destroy'],
        ['post', 'hut'],
      ]);
      expect(report.events.filter(({ type }) => type === 'removed')).toHaveLength(1);
    }
    expect(ids(world)).toEqual([3, 4]);
  });
});

it.each([
  [
    { rule: 'keep-routes-open', whenBroken: 'stop' },
    'rules[0].rule: "keep-routes-open" cannot go with "whenBroken"',
  ],
  [
    { rule: 'any', rules: [{ rule: 'explored' }], whenBroken: 'stop' },
    'rules[0].rules[0].rule: "explored" cannot go',
  ],
  [{ rule: 'test:vague', whenBroken: 'stop' }, 'until its definition states a "reach"'],
  [{ rule: 'all', rules: [{ rule: 'at-edge', whenBroken: 'stop' }] }, 'move it to the outermost rule'],
  [{ rule: 'at-edge', whenBroken: ['stop', 'destroy'] }, 'whenBroken: can hold only "refuse" and one other'],
  [{ rule: 'at-edge', untilFinished: true }, 'untilFinished: does nothing without "whenBroken"'],
])('a catalog is told what is wrong with %j', (rule, fault) => {
  const rules = [defineRule({ name: 'test:vague', check: () => true })];
  expect(faultsOf(() => worldWith({ hut: { rules: [rule] } }, { rules }))).toEqual([
    expect.stringContaining(fault),
  ]);
});
