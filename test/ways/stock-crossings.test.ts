import {
  createBuildTool,
  getCaps,
  getCityAt,
  getEdgeBuildings,
  getIncome,
  getMenu,
  getNetworksOf,
  getPanel,
  getQueue,
  getQuote,
  getStatus,
  getStock,
  HOST,
} from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, build, codes, must, worldWith } from '../core/example.js';

const prebuild = (kind, more = {}) => ({ type: 'prebuild', kind, ...more });
const store = (id) => ({ type: 'store', id });
const kindsIn = (buildings) => buildings.map(({ kind }) => kind);

describe('with standing rules', () => {
  const onTable = (whenBroken) => ({
    storable: true,
    rules: [{ rule: 'on-building', kinds: ['table'], whenBroken }],
  });
  const furniture = {
    table: { storable: true, layer: 'floor' },
    lamp: onTable('destroy'),
    clock: onTable('refuse'),
  };

  it('what rests on a stored building falls, or refuses, and comes back with an undo', () => {
    const world = worldWith(furniture);
    const tables = [0, 1].map((x) => build(world, 'table', x, 0));
    build(world, 'lamp', 0, 0);
    build(world, 'clock', 1, 0);
    const before = world.buildings();
    expect(codes(world.execute('red', store(tables[1])))).toEqual(['would-break']);
    expect(must(world, 'red', store(tables[0])).breaks).toMatchObject([{ kind: 'lamp', outcome: 'destroy' }]);
    must(world, 'red', { type: 'undo' });
    expect(world.buildings()).toEqual(before);
  });

  it('what is stored needs no support', () => {
    const world = worldWith(furniture);
    const table = build(world, 'table', 0, 0);
    for (const id of [build(world, 'lamp', 0, 0), table]) must(world, 'red', store(id));
    expect(kindsIn(getStock(world, 'red'))).toEqual(['table', 'lamp']);
    expect(codes(world.execute('red', at('lamp', 0, 0)))).toEqual(['on-building']);
  });

  it('an order falls with its prerequisite, also while it is ready and holds its queue, but other stock stays', () => {
    const rules = [{ rule: 'requires', kinds: ['tower'], whenBroken: 'demolish', untilFinished: true }];
    const gun = { prebuilt: true, cost: { gold: 10 }, buildTime: 1, rules };
    const world = worldWith({ gun, silo: { ...gun, prebuilt: 'hold' } });
    const tower = build(world, 'tower', 0, 0);
    for (const kind of ['gun', 'silo', 'silo']) must(world, 'red', prebuild(kind));
    world.advance(5);
    must(world, HOST, { type: 'destroy', id: tower });
    expect([kindsIn(getStock(world, 'red')), world.resources('red').gold]).toEqual([['gun'], 940]);
  });

  it('a stopped generator supplies nothing, and a stopped silo holds nothing', () => {
    const rules = [{ rule: 'on-terrain', terrain: ['grass'], whenBroken: 'stop' }];
    const plant = { rules, capacity: { gold: 5 }, networks: { power: { supply: 4 } } };
    const world = worldWith({ plant }, { settings: { caps: { gold: 1 } } });
    const id = build(world, 'plant', 1, 1);
    must(world, HOST, { type: 'set-terrain', at: { x: 0, y: 0, width: 3, height: 3 }, terrain: 'water' });
    expect([getNetworksOf(world, id)[0].supply, getCaps(world, 'red')]).toEqual([0, { gold: 1 }]);
  });
});

describe('with modifiers', () => {
  it('stock raises a price as sites do, so storing makes nothing cheaper', () => {
    const modifiers = [{ to: { kinds: ['town'] }, sites: true, add: { cost: { gold: 30 } } }];
    const world = worldWith({ town: { prebuilt: true, storable: true, cost: { gold: 100 }, modifiers } });
    const order = () => must(world, 'red', prebuild('town')).cost.gold;
    expect([order(), order()]).toEqual([100, 130]);
    expect(must(world, 'red', at('town', 0, 0)).cost).toEqual({});
    must(world, 'red', store(1));
    expect(order()).toBe(160);
  });

  it('a stored giver gives nothing, and an aura at 0,0 reaches no stock', () => {
    const aura = { to: { kinds: ['hut'] }, distance: 3, percent: { yields: 100, cost: -50, speed: 100 } };
    const hut = { prebuilt: true, cost: { gold: 10 }, buildTime: 4, yields: { food: 1 } };
    const world = worldWith({ hut, bell: { storable: true, modifiers: [aura] } });
    const bell = build(world, 'bell', 0, 0);
    const [id] = must(world, 'red', prebuild('hut')).placed;
    expect([world.resources('red').gold, world.building(id).job.timeLeft]).toEqual([990, 4]);
    world.advance(4);
    expect(must(world, 'red', at('hut', 1, 1)).yields.total).toEqual({ food: 2 });
    expect(must(world, 'red', store(bell)).yields.total).toEqual({ food: -1 });
    expect(getIncome(world, 'red')).toEqual({ food: 1 });
  });
});

it('stores an edge and a free-form building, and places each another way', () => {
  const world = worldWith({
    fence: { takes: 'edge', storable: true },
    bush: { shape: { circle: 0.4 }, storable: true },
  });
  const [fence, bush] = [build(world, 'fence', 1, 1, { rotation: 90 }), build(world, 'bush', 4.5, 4.5)];
  for (const id of [fence, bush]) must(world, 'red', store(id));
  expect([getEdgeBuildings(world, { x: 1, y: 1 }, 90), getEdgeBuildings(world, { x: 0, y: 0 }, 0)]).toEqual([
    [],
    [],
  ]);
  must(world, 'blue', at('bush', 0.5, 0.5));
  must(world, 'red', at('fence', 2, 2, { rotation: 180 }));
  expect(getEdgeBuildings(world, { x: 2, y: 3 }, 0)).toMatchObject([{ id: fence }]);
  expect(must(world, 'red', at('bush', 4.7, 4.5, { rotation: 33 })).placed).toEqual([bush]);
});

it('lets a city build into stock, and a stored city keeps no land and no orders', () => {
  const gun = { prebuilt: true, queued: 'city', buildTime: 2, cost: { gold: 10 } };
  const world = worldWith({ camp: { city: { radius: 2 }, storable: true }, gun });
  const city = build(world, 'camp', 3, 3);
  for (const _ of [1, 2]) must(world, 'red', prebuild('gun', { city }));
  world.advance(3);
  expect(getQueue(world, { city })).toMatchObject([{ progress: 0.5 }]);
  expect(must(world, 'red', store(city)).refund).toEqual({ gold: 10 });
  expect([kindsIn(getStock(world, 'red')), getCityAt(world, { x: 0, y: 0 })]).toEqual([
    ['camp', 'gun'],
    undefined,
  ]);
});

it('takes deliveries for a prebuilt kind, and gives as bought what the game asks', () => {
  const world = worldWith({ cart: { prebuilt: true, payment: 'delivered', cost: { wood: 10 } } });
  const [id] = must(world, 'red', prebuild('cart')).placed;
  expect(getStatus(world.building(id))).toBe('no-materials');
  expect(codes(world.execute('red', at('cart', 0, 0)))).toEqual(['not-in-stock']);
  must(world, 'red', { type: 'deliver', id, resources: { wood: 50 } });
  expect(getStatus(world.building(id))).toBe('in-stock');
  const [gift] = must(world, HOST, prebuild('cart', { player: 'red', asBought: true })).placed;
  expect(must(world, 'red', { type: 'demolish', id: gift }).refund).toEqual({ wood: 5 });
  expect(getQuote(world, 'red', 'cart').inStock).toBe(1);
});

it('lists a gift in the menu until the tool has placed the last, and offers a panel for it', () => {
  const world = worldWith({ statue: { placeable: false, movable: true, upgrades: ['tower'] } });
  const listed = () =>
    getMenu(world, 'red').flatMap(({ items }) => items.filter(({ kind }) => kind === 'statue'));
  for (const _ of [1, 2]) must(world, HOST, prebuild('statue', { player: 'red' }));
  expect(listed()).toMatchObject([{ inStock: 2, locked: false }]);
  expect(getPanel(world, 'red', 1)).toMatchObject({ movable: false, upgrades: [], prebuild: undefined });
  const tool = createBuildTool(world, 'red');
  tool.build('statue');
  const modes = [1, 2].map((x) => {
    tool.aim({ cell: { x, y: 1 } });
    tool.confirm();
    return tool.state.mode;
  });
  expect([modes, listed()]).toEqual([['build', 'idle'], []]);
});
