import {
  findLegalCells,
  getCityAt,
  getIncome,
  getQueue,
  getTerritory,
  getYields,
  HOST,
  loadWorld,
  rankCells,
} from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, build, catalogWith, codes, must, stored, text, worldWith } from './example.js';

const lines = ({ lines: all }) =>
  all.map(
    ({ building, label, yields, cells }) => `${building} ${label} ${JSON.stringify(yields)} ${text(cells)}`,
  );

describe('yields', () => {
  const forge = {
    name: 'Forge',
    buildTime: 3,
    yields: { gold: 2 },
    adjacency: [{ from: { terrain: ['hill'] }, yields: { gold: 1 }, max: 1 }],
  };
  const market = {
    adjacency: [{ from: [{ kinds: ['forge', 'tower'] }, { terrain: ['water'] }], yields: { food: 1 } }],
  };

  it('are previewed line by line, neighbours included, and come true', () => {
    const world = worldWith({ forge, market }, { map: { rows: ['.^.', '^..', '...'] } });
    build(world, 'market', 2, 1);
    const { yields } = must(world, 'red', at('forge', 1, 1));
    expect(lines(yields)).toEqual([
      '2 Forge {"gold":2} 1,1',
      '2 hill {"gold":1} 1,0 0,1',
      '1 market {"food":1} 1,1',
    ]);
    expect(getIncome(world, 'red')).toEqual({});
    world.advance(3);
    expect([yields.total, getIncome(world, 'red')]).toEqual([
      { gold: 3, food: 1 },
      { gold: 3, food: 1 },
    ]);
    expect(world.preview('red', { type: 'demolish', id: 2 }).yields.total).toEqual({ gold: -3, food: -1 });
  });

  it('count cells for terrain and distinct buildings for kinds', () => {
    const world = worldWith(
      { forge, market: { ...market, size: [1, 2] } },
      { map: { rows: ['~...', '~...'] } },
    );
    build(world, 'tower', 2, 0);
    expect(getYields(world, build(world, 'market', 1, 0)).total).toEqual({ food: 3 });
  });

  it('come from the terrain underneath, and may depend on it or on a flag', () => {
    const adjacency = [{ when: { flags: ['picks'], terrain: ['hill'] }, yields: { gold: 5 } }];
    const world = worldWith(
      { mine: { adjacency } },
      { terrains: { hill: { yields: { gold: 1 } } }, map: { rows: ['^.'] } },
    );
    for (const x of [0, 1]) build(world, 'mine', x, 0);
    expect(getIncome(world, 'red')).toEqual({ gold: 1 });
    must(world, HOST, { type: 'set-flags', player: 'red', add: ['picks'] });
    expect(getIncome(world, 'red')).toEqual({ gold: 6 });
    must(world, HOST, { type: 'set-terrain', at: { x: 1, y: 0 }, terrain: 'hill' });
    expect(getIncome(world, 'red')).toEqual({ gold: 12 });
  });

  it('carry fractions without drift, through a save too', () => {
    const kinds = { hut: { yields: { food: 1 / 3 } } };
    let world = worldWith(kinds);
    build(world, 'hut', 0, 0);
    for (let frame = 1; frame < 1800; frame++) {
      world.advance(1 / 60);
      if (frame % 500 === 0) world = loadWorld(stored(world), { catalog: catalogWith(kinds) });
    }
    expect(world.resources('red').food).toBe(9);
    world.advance(1 / 60);
    expect(world.resources('red').food).toBe(10);
  });

  it.each([7, 13, 10_000, 86_400])('pay one in %i exactly', (period) => {
    const world = worldWith({ hut: { yields: { food: 1 / period } } });
    build(world, 'hut', 0, 0);
    world.advance(period * 1000);
    expect(world.resources('red').food).toBe(1000);
  });

  it('stop a balance at 0, say so, and keep the buildings working', () => {
    const world = worldWith({ fort: { yields: { gold: -400, food: 1 } } });
    build(world, 'fort', 0, 0);
    expect(world.advance(3).events).toEqual([
      { type: 'resources', player: 'red', delta: { gold: -1000, food: 3 }, cause: 'income' },
      { type: 'shortfall', player: 'red', missing: { gold: 200 } },
    ]);
  });

  it('rank the best cells first', () => {
    const world = worldWith({ forge }, { map: { rows: ['...^~'] } });
    expect(
      rankCells(world, 'red', { kind: 'forge' }).map(({ at: { x }, score }) => `${x}: ${score}`),
    ).toEqual(['2: 3', '0: 2', '1: 2', '3: 2']);
  });
});

describe('cities', () => {
  const kinds = {
    city: { city: { radius: 1 }, health: 5 },
    forge: { buildTime: 2, cost: { gold: 10 }, rules: [{ rule: 'in-territory' }] },
    granary: { needsTile: false, buildTime: 1, yields: { food: 1 } },
  };
  function empire() {
    const world = worldWith(kinds, { map: { grid: 'hex-odd-r' } });
    return [world, build(world, 'city', 2, 2), build(world, 'city', 4, 2)];
  }

  it('own the cells in their radius, the older first, and what the game assigns', () => {
    const [world, old, young] = empire();
    expect([text(getTerritory(world, old)), getTerritory(world, young).length]).toEqual([
      '1,1 2,1 1,2 2,2 3,2 1,3 2,3',
      6,
    ]);
    must(world, HOST, {
      type: 'set-territory',
      city: young,
      add: [{ x: 3, y: 2 }],
      remove: [{ x: 5, y: 2 }],
    });
    const loaded = loadWorld(stored(world), { catalog: catalogWith(kinds) });
    expect([getCityAt(loaded, { x: 3, y: 2 }), getCityAt(loaded, { x: 5, y: 2 })]).toEqual([
      young,
      undefined,
    ]);
    expect(text(findLegalCells(loaded, 'red', { kind: 'forge', city: old }))).toBe('1,1 2,1 1,2 1,3 2,3');
    expect(findLegalCells(loaded, 'blue', { kind: 'forge' })).toEqual([]);
  });

  it("keep even an instant order to the ordering city's own cells", () => {
    const world = worldWith({ ...kinds, forge: { ...kinds.forge, buildTime: 0 } });
    const [near] = [build(world, 'city', 2, 2), build(world, 'city', 8, 8)];
    expect(codes(world.execute('red', at('forge', 8, 7, { city: near })))).toEqual(['in-territory']);
  });

  it('each work through a queue of their own', () => {
    const [world, first, second] = empire();
    const orders = [
      at('forge', 1, 2, { city: first }),
      at('forge', 1, 1, { city: first }),
      { type: 'place', kind: 'granary', city: second },
    ];
    must(world, 'red', { type: 'batch', commands: orders });
    expect(codes(world.execute('red', { type: 'place', kind: 'granary' }))).toEqual(['invalid-command']);
    expect(codes(world.execute('blue', orders[2]))).toEqual(['forbidden']);
    world.advance(3);
    expect(getQueue(world, { city: first }).map(({ id, progress }) => [id, progress])).toEqual([[4, 0.5]]);
    expect([world.building(5), world.resources('red').food]).toMatchObject([
      { city: second, cells: [], active: true },
      2,
    ]);
  });

  it('can be made the only way to build a kind', () => {
    const world = worldWith({ ...kinds, forge: { ...kinds.forge, queued: 'city' } });
    const city = build(world, 'city', 2, 2);
    expect(
      [{}, { queue: true }, { city }].map((how) => codes(world.preview('red', at('forge', 1, 2, how)))),
    ).toEqual([['invalid-command'], ['invalid-command'], []]);
  });

  it('cannot take over a tile-less building by an upgrade', () => {
    const world = worldWith({ ...kinds, granary: { ...kinds.granary, upgrades: ['granary'] } });
    const [own, other] = [build(world, 'city', 2, 2), build(world, 'city', 8, 8)];
    const id = build(world, 'granary', 0, 0, { city: own });
    expect([other, own].map((city) => world.preview('red', { type: 'upgrade', id, city }).ok)).toEqual([
      false,
      true,
    ]);
  });

  it('take their orders and tile-less buildings along when captured, and when destroyed', () => {
    const [world, city] = empire();
    must(world, 'red', {
      type: 'batch',
      commands: [{ type: 'place', kind: 'granary', city }, at('forge', 1, 2, { city })],
    });
    world.advance(1);
    must(world, HOST, { type: 'capture', id: city, player: 'blue' });
    expect([getIncome(world, 'red'), getIncome(world, 'blue'), world.building(4).owner]).toEqual([
      {},
      { food: 1 },
      'blue',
    ]);
    must(world, HOST, { type: 'damage', id: city, amount: 5 });
    expect([world.buildings().length, getIncome(world, 'blue')]).toEqual([1, {}]);
  });
});
