import {
  copyBlueprint,
  defineFeature,
  findLegalCells,
  getBuildingsIn,
  getIncome,
  getNetworks,
  getQueue,
  getQuote,
  getSight,
  getState,
  getStock,
  getTimer,
  HOST,
  isKnown,
  isWalkable,
  loadWorld,
} from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, build, catalogWith, codes, faultsOf, must, stored, worldWith } from '../core/example.js';

const kinds = {
  gun: {
    prebuilt: true,
    cost: { gold: 100 },
    buildTime: 4,
    size: [2, 1],
    rules: [{ rule: 'limit', max: 2 }],
  },
  bed: {
    storable: true,
    configurable: true,
    movable: true,
    cost: { wood: 20 },
    health: 50,
    sight: 3,
    yields: { food: 1 },
    replaceGroup: 'seat',
    upgrades: ['throne'],
    networks: { power: { supply: 1 } },
  },
  throne: { storable: true, placeable: false, cost: { gold: 40 }, health: 80 },
  stool: { replaceGroup: 'seat', cost: { wood: 8 }, rules: [{ rule: 'requires', kinds: ['bed'] }] },
};
const prebuild = (kind, more = {}) => ({ type: 'prebuild', kind, ...more });
const store = (id) => ({ type: 'store', id });
const told = ({ events }) =>
  events.flatMap(({ type, building, cause }) => (building ? `${type} ${cause}` : []));
const ids = (buildings) => buildings.map(({ id }) => id);
const UNDO = { type: 'undo' };

describe('a prebuilt kind', () => {
  it('is paid for and built with no cells, and then placed free and finished', () => {
    const world = worldWith(kinds);
    const order = must(world, 'red', prebuild('gun'));
    expect([order.cost, order.placed, told(order)]).toEqual([{ gold: 100 }, [1], ['added prebuilt']]);
    expect(world.buildings()).toMatchObject([{ stocked: true, cells: [], work: 'build', active: false }]);
    expect(getStock(world, 'red', { ready: true })).toEqual([]);
    expect(told(world.advance(4))).toEqual(['changed completed']);
    expect(getStock(world, 'red', { kind: 'gun', ready: true })).toMatchObject([{ id: 1, active: false }]);

    const report = must(world, 'red', at('gun', 3, 3, { rotation: 90, queue: true }));
    expect([report.cost, report.placed, told(report)]).toEqual([{}, [1], ['changed placed']]);
    expect(report.pieces).toMatchObject([{ action: 'place', id: 1 }]);
    expect(world.buildingAt({ x: 3, y: 4 })).toMatchObject({ id: 1, work: null, active: true });
    expect(world.building(1)).not.toHaveProperty('stocked');
    expect(getStock(world, 'red')).toEqual([]);
    expect(must(world, 'red', { type: 'demolish', id: 1 }).refund).toEqual({ gold: 50 });
  });

  it('cannot be placed before it is ready, though its place is judged', () => {
    const world = worldWith(kinds);
    build(world, 'bed', 1, 0);
    expect(codes(world.execute('red', at('gun', 0, 0)))).toEqual(['not-in-stock', 'occupied']);
    must(world, 'red', prebuild('gun'));
    must(world, 'red', prebuild('gun'));
    expect(world.execute('red', at('gun', 4, 4))).toMatchObject({
      cost: {},
      issues: [{ code: 'not-in-stock', message: 'gun is not ready yet' }],
    });
    expect(findLegalCells(world, 'red', { kind: 'gun' }, { x: 0, y: 0, width: 3, height: 1 })).toEqual([
      { x: 2, y: 0 },
    ]);
  });

  it('is judged by the rules about its place only when it is placed', () => {
    const rules = [
      { rule: 'next-to', kinds: ['wall'] },
      { rule: 'requires', flags: ['sea'] },
    ];
    const world = worldWith({ buoy: { prebuilt: true, rules } });
    expect(codes(world.execute('red', prebuild('buoy')))).toEqual(['requires']);
    must(world, HOST, { type: 'set-flags', player: 'red', add: ['sea'] });
    must(world, 'red', prebuild('buoy'));
    expect(getQuote(world, 'red', 'buoy').issues).toEqual([]);
    expect(codes(world.execute('red', at('buoy', 0, 0)))).toEqual(['next-to']);
  });

  it('counts towards its limit, and can be cancelled', () => {
    const world = worldWith(kinds);
    must(world, 'red', prebuild('gun'));
    must(world, 'red', prebuild('gun'));
    expect(codes(world.execute('red', prebuild('gun')))).toEqual(['limit']);
    expect(must(world, 'red', { type: 'cancel', id: 2 }).refund).toEqual({ gold: 100 });
    must(world, HOST, prebuild('gun', { player: 'red' }));
    expect(codes(world.execute('red', UNDO))).toEqual(['limit']);
  });

  it('is quoted at its price, or as free once one is ready', () => {
    const world = worldWith(kinds);
    must(world, 'red', prebuild('gun'));
    expect(getQuote(world, 'red', 'gun')).toMatchObject({ cost: { gold: 100 }, locked: false });
    must(world, 'red', prebuild('gun'));
    world.advance(4);
    expect(getQuote(world, 'red', 'gun')).toMatchObject({ inStock: 2, affordable: true, locked: false });
    expect(getQuote(world, 'red', 'gun').cost).toEqual({});
    expect(getQuote(world, 'blue', 'gun')).not.toHaveProperty('inStock');
  });

  it('is pasted as far as the stock goes, oldest first', () => {
    const world = worldWith(kinds);
    for (const y of [0, 1]) must(world, HOST, at('gun', 0, y, { player: 'blue' }));
    must(world, HOST, prebuild('gun', { player: 'red' }));
    const blueprint = copyBlueprint(world, { x: 0, y: 0, width: 16, height: 16 });
    expect(blueprint.pieces).toHaveLength(2);
    const paste = { type: 'paste', blueprint, at: { x: 8, y: 8 } };
    expect(codes(world.execute('red', paste))).toEqual(['not-in-stock']);
    expect(must(world, 'red', { ...paste, partial: true }).placed).toEqual([3]);
  });
});

describe('a kind that holds its queue', () => {
  const held = { prebuilt: 'hold', payment: 'gradual', cost: { gold: 100 }, buildTime: 4, demolishTime: 9 };
  const holding = { silo: held, gun: { ...held, queueName: 'defence' } };

  it('keeps the next order waiting until it is placed, and no other queue', () => {
    const world = worldWith(holding, { settings: { undoWindow: 'unlimited' } });
    for (const kind of ['silo', 'silo', 'gun']) must(world, 'red', prebuild(kind));
    world.advance(20);
    expect(getQueue(world, { player: 'red' })).toMatchObject([
      { work: null },
      { progress: 0, job: { waiting: true } },
    ]);
    expect(ids(getStock(world, 'red', { ready: true }))).toEqual([1, 3]);
    must(world, 'red', at('silo', 0, 0));
    world.advance(2);
    expect(getQueue(world, { player: 'red' })).toMatchObject([{ id: 2, progress: 0.5 }]);

    must(world, 'red', UNDO);
    const loaded = loadWorld(stored(world), { catalog: catalogWith(holding, { undoWindow: 'unlimited' }) });
    loaded.advance(20);
    expect(getQueue(loaded, { player: 'red' })).toMatchObject([{ id: 1 }, { id: 2, progress: 0.5 }]);
  });

  it.each(['cancel', 'demolish'])('is still an order when it is ready, so %s returns all at once', (type) => {
    const world = worldWith(holding);
    must(world, 'red', prebuild('silo'));
    world.advance(4);
    const report = must(world, 'red', { type, id: 1 });
    expect([report.refund, told(report)]).toEqual([{ gold: 100 }, ['removed cancelled']]);
    expect(world.resources('red').gold).toBe(1000);
  });

  it('stalls for an instalment that its cap does not allow, and goes on alike however time is cut', () => {
    const rich = {
      gun: { ...held, cost: { gold: 1000 } },
      mine: { yields: { gold: 70 / 3 } },
      bank: { capacity: { gold: 20 }, buildTime: 3 },
    };
    const saves = [[30], [3, 0.25, 26.75], Array(1800).fill(1 / 60)].map((steps) => {
      const world = worldWith(rich, { settings: { caps: { gold: 5 } }, players: { red: {} } });
      build(world, 'mine', 0, 0);
      must(world, 'red', prebuild('gun'));
      world.advance(50);
      expect([world.resources('red').gold, world.building(2).progress]).toEqual([5, 0]);
      must(world, 'red', at('bank', 1, 0));
      for (const step of steps) world.advance(step);
      expect(world.building(2).job.owed).toEqual({ gold: 1000 - 630 });
      return world.save();
    });
    expect(saves.slice(1)).toEqual([saves[0], saves[0]]);
  });
});

describe('a stored building', () => {
  it('keeps its id, level, health, data and price, through a save', () => {
    const world = worldWith(kinds);
    const id = build(world, 'bed', 0, 0, { data: 'mine' });
    must(world, 'red', { type: 'upgrade', id });
    must(world, HOST, { type: 'damage', id, amount: 30 });
    const report = must(world, 'red', store(id));
    expect([report.refund, told(report)]).toEqual([{}, ['changed stored']]);
    expect(report.pieces).toMatchObject([{ action: 'remove', id, cells: [{ x: 0, y: 0 }] }]);

    const loaded = loadWorld(stored(world), { catalog: catalogWith(kinds) });
    expect(loaded.hash()).toBe(world.hash());
    expect(must(loaded, 'red', at('throne', 5, 5)).cost).toEqual({});
    expect(loaded.buildingAt({ x: 5, y: 5 })).toMatchObject({ id, level: 1, health: 50, data: 'mine' });
    expect(codes(loaded.execute('red', at('throne', 6, 6)))).toEqual(['forbidden']);
    expect(must(loaded, 'red', { type: 'demolish', id }).refund).toEqual({ wood: 10, gold: 20 });
  });

  it('holds no cell, earns, supplies and sees nothing, meets no requirement, and is secret', () => {
    const world = worldWith(kinds, { settings: { fog: true } });
    const id = build(world, 'bed', 0, 0);
    must(world, HOST, at('wall', 1, 0, { player: 'blue' }));
    expect(isKnown(world, 'blue', id)).toBe(true);
    must(world, 'red', store(id));
    expect(ids(getBuildingsIn(world, { x: 0, y: 0, width: 16, height: 16 }))).toEqual([2]);
    expect([getIncome(world, 'red'), getNetworks(world)]).toEqual([{}, []]);
    expect(isWalkable(world, { x: 0, y: 0 })).toBe(true);
    expect(getSight(world, 'red', { x: 0, y: 0 })).toBe('explored');
    expect(codes(world.preview('red', at('stool', 2, 2)))).toEqual(['requires']);
    expect([isKnown(world, 'red', id), isKnown(world, 'blue', id)]).toEqual([true, false]);
    expect(codes(world.preview('blue', store(id)))).toEqual(['unknown-building']);
  });

  it('is taken before another is bought, and builds over what it may', () => {
    const world = worldWith(kinds);
    const id = build(world, 'bed', 0, 0);
    build(world, 'stool', 1, 1);
    must(world, 'red', store(id));
    const report = must(world, 'red', { type: 'batch', commands: [at('bed', 1, 1), at('bed', 2, 2)] });
    expect([report.placed, report.cost, report.refund]).toEqual([[id, 3], { wood: 20 }, { wood: 4 }]);
  });

  it('can be chosen by its id, also by the game', () => {
    const world = worldWith(kinds);
    const [first, second] = [0, 1].map((x) => build(world, 'bed', x, 0));
    expect(codes(world.execute('red', at('bed', 5, 5, { id: second })))).toEqual(['not-in-stock']);
    for (const id of [first, second]) must(world, 'red', store(id));
    expect(codes(world.execute('red', at('tower', 5, 5, { id: second })))).toEqual(['not-in-stock']);
    expect(codes(world.execute('blue', at('bed', 5, 5, { id: second })))).toEqual(['forbidden']);
    expect(must(world, 'red', at('bed', 5, 5, { id: second })).placed).toEqual([second]);
    expect(must(world, HOST, at('bed', 6, 6, { player: 'red' })).placed).toEqual([3]);
    must(world, HOST, at('bed', 7, 7, { id: first }));
    expect(world.buildingAt({ x: 7, y: 7 })).toMatchObject({ id: first, owner: 'red' });
  });

  it('goes back and forth with undo and redo, unless its place has been taken', () => {
    const world = worldWith(kinds);
    const id = build(world, 'bed', 2, 0, { rotation: 90 });
    const before = world.buildings();
    must(world, 'red', store(id));
    must(world, 'red', at('bed', 4, 4));
    expect(must(world, 'red', UNDO).pieces).toMatchObject([{ action: 'remove', at: { x: 4, y: 4 } }]);
    expect(must(world, 'red', UNDO).pieces).toMatchObject([{ action: 'place', at: { x: 2, y: 0 } }]);
    expect(world.buildings()).toEqual(before);
    must(world, 'red', { type: 'redo' });
    must(world, 'blue', at('wall', 2, 0));
    expect(codes(world.execute('red', UNDO))).toEqual(['occupied']);
  });

  it('can be sold or captured, but not moved, upgraded or stored again', () => {
    const world = worldWith(kinds);
    const id = build(world, 'bed', 0, 0);
    must(world, 'red', store(id));
    for (const command of [{ type: 'move', id, to: { x: 1, y: 1 } }, { type: 'upgrade', id }, store(id)])
      expect(codes(world.execute('red', command))).toEqual(['in-stock']);
    must(world, HOST, { type: 'capture', id, player: 'blue' });
    expect([ids(getStock(world, 'red')), ids(getStock(world, 'blue'))]).toEqual([[], [id]]);
    expect(must(world, 'blue', { type: 'demolish', id }).refund).toEqual({ wood: 10 });
  });

  it("keeps a game's state, and its timers wait", () => {
    const naps = defineFeature({
      name: 'test:naps',
      state: { naps: { per: 'building', default: 0 } },
      commands: {
        'test:nap': {
          params: { id: 'building' },
          run(tx, { id }) {
            tx.state.naps.set(id, tx.state.naps.get(id) + 1);
            tx.schedule(10, { type: 'test:nap', id }, { key: 'nap', building: id });
          },
        },
      },
    });
    const world = worldWith(kinds, { features: [naps] });
    const id = build(world, 'bed', 0, 0);
    must(world, HOST, { type: 'test:nap', id });
    world.advance(4);
    must(world, 'red', store(id));
    world.advance(100);
    expect(getTimer(world, naps, { key: 'nap', building: id })).toMatchObject({
      timeLeft: 6,
      running: false,
    });
    must(world, 'red', at('bed', 3, 3));
    world.advance(6);
    expect(getState(world, naps).naps.get(id)).toBe(2);
  });

  it('cannot be lifted, or put back in stock by an undo, if that closes a route', () => {
    const rules = [{ rule: 'keep-routes-open' }, { rule: 'on-terrain', terrain: ['water'] }];
    const map = { rows: ['.~.', '.~.'], routes: { over: { from: [{ x: 0, y: 0 }], to: [{ x: 2, y: 0 }] } } };
    const world = worldWith({ raft: { storable: true, walkable: true, rules } }, { map });
    must(world, HOST, prebuild('raft', { player: 'red' }));
    const [theirs] = must(world, 'blue', at('raft', 1, 1)).placed;
    expect(codes(world.execute('blue', store(theirs)))).toEqual(['blocks-route']);
    must(world, 'red', at('raft', 1, 0));
    must(world, 'blue', store(theirs));
    expect(codes(world.execute('red', UNDO))).toEqual(['blocks-route']);
  });
});

it('refuses what cannot go into stock', () => {
  const world = worldWith({ ...kinds, hut: { storable: true, buildTime: 1 } });
  const [site] = must(world, 'red', at('hut', 0, 0)).placed;
  const reasonFor = (actor, command) =>
    world.execute(actor, command).issues.map(({ code, params }) => params.reason ?? params.path ?? code);
  expect(reasonFor('red', store(site))).toEqual(['busy']);
  expect(reasonFor('blue', store(site))).toEqual(['not-owner']);
  expect(reasonFor('red', store(build(world, 'tower', 4, 4)))).toEqual(['not-storable']);
  expect(reasonFor('red', prebuild('bed'))).toEqual(['not-prebuilt']);
  expect(reasonFor('red', prebuild('gun', { player: 'blue' }))).toEqual(['host-only']);
  expect(reasonFor('red', prebuild('gun', { at: { x: 0, y: 0 } }))).toEqual(['at']);
  expect(reasonFor(HOST, prebuild('gun'))).toEqual(['player']);
});

it('names fields that contradict one another', () => {
  const contrary = {
    a: { prebuilt: true, needsTile: false },
    b: { prebuilt: 'hold', storable: true },
    c: { prebuilt: 'hold', queued: 'city' },
  };
  expect(faultsOf(() => worldWith(contrary)).map((fault) => fault.split(':')[0])).toEqual([
    'buildings.a.prebuilt',
    'buildings.b.storable',
    'buildings.c.queued',
  ]);
});
