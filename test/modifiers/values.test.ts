import { describe, expect, test } from 'vitest';
import {
  getIncome,
  getModifiers,
  getProperties,
  getQuote,
  getYields,
  HOST,
  rankCells,
} from '../../src/index.js';
import { gameOf } from './worlds.js';

const town = {
  cost: { gold: 100 },
  buildTime: 10,
  tags: ['stone'],
  modifiers: [{ to: { kinds: ['town'] }, sites: true, add: { cost: { gold: 30 } } }],
};
const masonry = {
  name: 'Masonry',
  when: { flags: ['masonry'] },
  to: { tags: ['stone'] },
  percent: { cost: -15, speed: 25 },
};
const farm = { tags: ['farm'], yields: { gold: 4, wood: -2 }, movable: true };
const windmill = {
  cost: { gold: 10 },
  movable: true,
  modifiers: [{ to: { tags: ['farm'] }, distance: 4, stacks: false, percent: { yields: 50 } }],
};

describe('prices', () => {
  test('rise with each that is ordered, and say why', () => {
    const { world, place, host, advance } = gameOf({ town }, { modifiers: [masonry] });
    expect(getQuote(world, 'red', 'town')).toEqual({
      cost: { gold: 100 },
      affordable: true,
      locked: false,
      issues: [],
    });
    expect([0, 1].map((x) => place('red', 'town', x, 0).cost)).toEqual([{ gold: 100 }, { gold: 130 }]);
    expect(getQuote(world, 'pink', 'town').cost).toEqual({ gold: 100 });
    host({ type: 'set-flags', player: 'red', add: ['masonry'] });
    const lines = [
      { label: 'town', count: 2, field: 'cost', name: 'gold', change: 60 },
      { label: 'Masonry', count: 1, percent: -15, field: 'cost', name: 'gold', change: -24 },
    ];
    const speed = { label: 'Masonry', count: 1, percent: 25, field: 'speed', change: 25 };
    expect(getQuote(world, 'red', 'town')).toMatchObject({
      cost: { gold: 136 },
      speed: 125,
      modifiers: [...lines, speed],
    });
    expect(place('red', 'town', 2, 0)).toMatchObject({ cost: { gold: 136 }, modifiers: lines });
    expect(getModifiers(world, 3)).toEqual([speed]);
    advance(8);
    expect(world.buildings().map(({ work }) => work)).toEqual([null, null, null]);
  });

  test('count the earlier members of a batch, and are quoted when it is refused', () => {
    const { world, run, host } = gameOf({ town });
    const batch = {
      type: 'batch',
      commands: [0, 1, 2].map((x) => ({ type: 'place', kind: 'town', at: { x, y: 0 } })),
    };
    host({ type: 'set-resources', player: 'pink', resources: { gold: 0 } });
    expect(world.preview('pink', batch as never).ok).toBe(false);
    expect(run('red', batch)).toMatchObject({ cost: { gold: 390 }, modifiers: [{ count: 2, change: 90 }] });
  });

  test.each([
    [7, [{ percent: { cost: -50 } }], 4],
    [1, [{ multiply: { cost: 101 } }, { multiply: { cost: 101 } }], 2],
    [
      100,
      [
        { add: { cost: { gold: 10 } }, percent: { cost: 10 } },
        { percent: { cost: 20 }, multiply: { cost: 50 } },
      ],
      72,
    ],
    [100, [{ multiply: { cost: 110 } }], 110],
    [100, [{ percent: { cost: -150 } }, { percent: { cost: 100 } }], 50],
    [100, [{ percent: { cost: -150 } }], undefined],
    [100, [{ add: { cost: { gold: -150 } }, percent: { cost: -200 } }], undefined],
    [100, [{ percent: { cost: { wood: 50 } } }], 100],
    [0, [{ add: { cost: { gold: 5 } } }], 5],
    [999_999_999_999, [{ multiply: { cost: 1_000_000 } }], 1_000_000_000_000],
  ])('%d with %j comes to %s', (gold, modifiers, expected) => {
    const { world } = gameOf({ hut: { cost: { gold } } }, { modifiers });
    expect(getQuote(world, 'red', 'hut').cost.gold).toBe(expected);
  });

  test('multiply once for each of thousands of givers', () => {
    const modifiers = [{ to: { kinds: ['hut'] }, multiply: { cost: 101 } }];
    const { world, host } = gameOf({ hut: { cost: { gold: 100 } }, tax: { modifiers } });
    const commands = Array.from({ length: 800 }, (_, at) => ({
      type: 'place',
      kind: 'tax',
      player: 'red',
      at: { x: at % 40, y: Math.floor(at / 40) },
    }));
    host({ type: 'batch', commands });
    expect(getQuote(world, 'red', 'hut').cost.gold).toBe(Number((100n * 101n ** 800n) / 100n ** 800n) + 1);
  });

  test('hold for upgrades but not for repairs, and the refund follows what was paid', () => {
    const wall = { cost: { gold: 100 }, health: 10, upgrades: ['keep'], tags: ['stone'] };
    const { world, place, run, host } = gameOf(
      { wall, keep: { cost: { gold: 200 }, tags: ['stone'] } },
      { modifiers: [masonry] },
    );
    host({ type: 'set-flags', player: 'red', add: ['masonry'] });
    place('red', 'wall', 0, 0);
    host({ type: 'damage', id: 1, amount: 5 });
    expect(world.preview('red', { type: 'repair', id: 1 }).cost).toEqual({ gold: 25 });
    expect(run('red', { type: 'upgrade', id: 1 }).cost).toEqual({ gold: 170 });
    host({ type: 'set-flags', player: 'red', remove: ['masonry'] });
    expect(run('red', { type: 'demolish', id: 1 }).refund).toEqual({ gold: 127 });
  });

  test('depend on the place only in a preview, and never on a rival', () => {
    const yard = { modifiers: [{ scope: 'world', distance: 2, percent: { cost: -50, buildTime: 100 } }] };
    const { world, give, place } = gameOf({ yard, hut: { cost: { gold: 10 }, buildTime: 1 } });
    give('red', 'yard', 1, 1);
    expect(getQuote(world, 'red', 'hut').cost).toEqual({ gold: 10 });
    expect(
      [
        place('red', 'hut', 0, 0),
        place('pink', 'hut', 3, 3),
        place('red', 'hut', 4, 1),
        place('blue', 'hut', 1, 0),
      ].map(({ cost }) => cost.gold),
    ).toEqual([5, 5, 10, 10]);
    expect([2, 4, 5].map((id) => world.building(id)?.job?.timeLeft)).toEqual([2, 1, 2]);
  });
});

describe('time', () => {
  test('is fixed by the order, while speed follows', () => {
    const crane = { modifiers: [{ percent: { speed: 100 }, add: { buildTime: -4 } }] };
    const { world, give, place, advance, host, reload } = gameOf({ crane, hall: { buildTime: 10 } });
    place('red', 'hall', 0, 0);
    advance(2);
    const id = give('red', 'crane', 5, 5);
    expect(getQuote(world, 'red', 'hall')).toMatchObject({ buildTime: 6, speed: 200 });
    place('red', 'hall', 1, 0);
    advance(1);
    expect([1, 3].map((site) => reload().building(site)?.job?.timeLeft)).toEqual([3, 2]);
    host({ type: 'destroy', id });
    expect([1, 3].map((site) => world.building(site)?.job?.timeLeft)).toEqual([6, 4]);
  });

  test.each([-70, -33, 7, 33, 170])('left is just enough to finish, at a speed of %i%% more', (speed) => {
    const buildings = { hall: { buildTime: 7 }, keep: { buildTime: 7, workers: { max: 3 } } };
    for (const [kind, workers, lasts] of [
      ['hall', 0, true],
      ['hall', 0, false],
      ['keep', 3, true],
    ] as const) {
      const { world, run, place, host, advance } = gameOf(buildings);
      const weather = { type: 'set-modifiers', player: 'red', name: 'weather' };
      host({ ...weather, modifiers: [{ percent: { speed } }] });
      place('red', kind, 0, 0);
      run('red', { type: 'assign-workers', id: 1, workers });
      advance(1 / 7);
      if (!lasts) host({ ...weather, modifiers: [] });
      const time = world.building(1)?.job?.timeLeft ?? 0;
      const causesAfter = (passed: number) =>
        world.preview(HOST, { type: 'advance', time: passed }).events.map((event) => event.cause);
      expect([causesAfter(time - 1 / 3_600_000), causesAfter(time)]).toEqual([[], ['completed']]);
    }
  });

  test('slows while a network is short', () => {
    const buildings = {
      plant: { networks: { power: { supply: 5 } } },
      lab: { networks: { power: { demand: 8, whenShort: 'work' } } },
      hall: { buildTime: 10 },
    };
    const more = {
      modifiers: [{ when: { short: 'power' }, multiply: { speed: 25 } }],
      settings: { playerWideNetworks: ['power'] },
    };
    const { world, give, place, host } = gameOf(buildings, more);
    const timeLeft = () => world.building(1)?.job?.timeLeft;
    place('red', 'hall', 0, 0);
    give('red', 'plant', 2, 0);
    give('red', 'lab', 3, 0);
    expect(timeLeft()).toBe(40);
    host({ type: 'set-modifiers', id: 2, name: 'overdrive', modifiers: [{ percent: { supply: 60 } }] });
    expect(timeLeft()).toBe(10);
    host({
      type: 'set-modifiers',
      player: 'red',
      name: 'winter',
      modifiers: [{ add: { demand: { power: 1 } } }],
    });
    expect(timeLeft()).toBe(40);
  });
});

describe('income', () => {
  test('follows an aura as it comes, moves and goes', () => {
    const { world, give, place, run } = gameOf({ farm, windmill });
    give('red', 'farm', 0, 0);
    give('red', 'farm', 9, 0);
    give('pink', 'farm', 1, 1);
    const report = place('red', 'windmill', 4, 0);
    expect(report.yields).toMatchObject({
      total: { gold: 2 },
      lines: [{ label: 'farm', building: 1, modifier: { label: 'windmill', count: 1, percent: 50 } }],
    });
    expect(report.aura?.reached.map(({ id }) => id)).toEqual([1]);
    expect(report.aura?.area).toHaveLength(9 * 5);
    expect(place('red', 'windmill', 3, 0).yields.total).toEqual({});
    expect(run('red', { type: 'move', id: 4, to: { x: 5, y: 0 } }).yields.total).toEqual({ gold: 2 });
    expect(getIncome(world, 'red')).toEqual({ gold: 12, wood: -4 });
    expect(getYields(world, 1).lines.map(({ label, yields }) => [label, yields])).toEqual([
      ['farm', { gold: 4, wood: -2 }],
      ['windmill', { gold: 2 }],
    ]);
    expect(
      rankCells(world, 'red', { kind: 'farm' }, { area: { x: 9, y: 4, width: 2, height: 1 } }).map(
        ({ score }) => score,
      ),
    ).toEqual([4, 2]);
    expect(run('red', { type: 'demolish', id: 5 }).yields.total).toEqual({ gold: -2 });
  });

  test('scales net gains by `yields` and net losses by `upkeep`', () => {
    const modifiers = [{ add: { yields: { gold: -5 } }, percent: { yields: 100, upkeep: -50 } }];
    const { world, give } = gameOf({ farm }, { modifiers });
    give('red', 'farm', 0, 0);
    expect(getIncome(world, 'red')).toEqual({ gold: -0.5, wood: -1 });
  });

  test('can be given to a kind in a game that has no other', () => {
    const { world, give, host, advance, reload } = gameOf({ hut: {} });
    give('red', 'hut', 0, 0);
    host({
      type: 'set-modifiers',
      player: 'red',
      name: 'tax',
      modifiers: [{ add: { yields: { gold: 2 } } }],
    });
    give('red', 'hut', 1, 0);
    advance(1);
    expect(world.resources('red').gold).toBe(10_004);
    expect(getIncome(reload(), 'red')).toEqual({ gold: 4 });
    host({ type: 'set-modifiers', player: 'red', name: 'tax', modifiers: [] });
    expect(getIncome(world, 'red')).toEqual({});
    expect(world.save()).not.toHaveProperty('playerModifiers');
  });

  test('follows flags, the ground, activity and capture', () => {
    const bank = {
      switchable: true,
      modifiers: [
        { scope: 'team', to: { terrain: ['hill'] }, when: { notFlags: ['war'] }, percent: { yields: 25 } },
      ],
    };
    const { world, give, host, run } = gameOf({ farm, bank });
    give('red', 'farm', 0, 0);
    give('pink', 'bank', 30, 0);
    const golds = [
      () => host({ type: 'set-terrain', at: { x: 0, y: 0 }, terrain: 'hill' }),
      () => host({ type: 'set-flags', player: 'pink', add: ['war'] }),
      () => host({ type: 'capture', id: 2, player: 'red' }),
      () => run('red', { type: 'set-enabled', id: 2, enabled: false }),
      () => run('red', { type: 'undo' }),
      () => host({ type: 'capture', id: 2, player: 'blue' }),
    ].map((step) => step() && getIncome(world, 'red').gold);
    expect(golds).toEqual([5, 4, 5, 4, 5, 4]);
  });

  test('takes `notFlags` in adjacency', () => {
    const { world, give, host } = gameOf({
      hut: { adjacency: [{ when: { notFlags: ['war'] }, yields: { gold: 1 } }] },
    });
    give('red', 'hut', 0, 0);
    expect(getIncome(world, 'red')).toEqual({ gold: 1 });
    host({ type: 'set-flags', player: 'red', add: ['war'] });
    expect(getIncome(world, 'red')).toEqual({});
  });

  test('that does not stack counts a kind and its heirs once, and other kinds apart', () => {
    const first = gameOf({ farm, windmill, big: { extends: 'windmill' } });
    const second = gameOf({ farm, windmill, big: windmill });
    for (const { give } of [first, second])
      ['farm', 'windmill', 'big'].map((kind, x) => give('red', kind, x, 0));
    expect([first, second].map(({ world }) => getIncome(world, 'red').gold)).toEqual([6, 8]);
  });

  test('stays within an enclosure', () => {
    const stove = { modifiers: [{ scope: 'enclosure', percent: { yields: 100 } }] };
    const { world, give, host } = gameOf({ farm, stove, wall: { encloses: true } });
    give('red', 'farm', 2, 2);
    give('red', 'stove', 3, 2);
    give('red', 'farm', 6, 2);
    const ring = [
      [1, 2],
      [4, 2],
      [2, 1],
      [3, 1],
      [2, 3],
      [3, 3],
    ] as const;
    const walls = ring.map(([x, y]) => give('red', 'wall', x, y));
    expect(getIncome(world, 'red').gold).toBe(12);
    host({ type: 'destroy', id: walls[0] });
    expect(getIncome(world, 'red').gold).toBe(8);
  });
});

describe('properties', () => {
  const tower = { properties: { range: 4, rate: 0.5, sound: 'pew' } };
  const support = {
    buildTime: 5,
    modifiers: [{ distance: 2, metric: 'euclidean', percent: { properties: { range: 25 } } }],
  };

  test('are previewed for the giver and for the receiver', () => {
    const { world, give, place, advance } = gameOf({ tower, support, wall: {} });
    give('red', 'tower', 5, 3);
    give('red', 'tower', 7, 7);
    give('red', 'wall', 5, 4);
    const { aura } = place('red', 'support', 5, 5);
    expect(aura?.reached).toEqual([
      { id: 1, kind: 'tower', cells: [{ x: 5, y: 3 }], properties: { range: 5 } },
    ]);
    expect(aura?.area).toHaveLength(13);
    expect(getProperties(world, 1)).toEqual(tower.properties);
    advance(5);
    expect([1, 2, 3, 9].map((id) => getProperties(world, id))).toEqual([
      { ...tower.properties, range: 5 },
      tower.properties,
      {},
      undefined,
    ]);
    expect(getModifiers(world, 1)).toEqual([
      { label: 'support', count: 1, percent: 25, field: 'properties', name: 'range', change: 1 },
    ]);
    expect(place('red', 'tower', 6, 6).aura).toMatchObject({
      reached: [],
      own: [{ id: 5, properties: { range: 5 } }],
    });
  });

  test("a building's list is for itself, goes with it, and returns with an undo", () => {
    const { world, give, run, host, reload } = gameOf({ tower });
    give('red', 'tower', 0, 0);
    give('red', 'tower', 1, 0);
    host({
      type: 'set-modifiers',
      id: 1,
      name: 'veteran',
      modifiers: [{ multiply: { properties: { rate: 300 } } }],
    });
    expect([1, 2].map((id) => getProperties(reload(), id)?.rate)).toEqual([1.5, 0.5]);
    run('red', { type: 'demolish', id: 1 });
    expect(world.save()).not.toHaveProperty('buildingModifiers');
    run('red', { type: 'undo' });
    expect(getProperties(world, 1)?.rate).toBe(1.5);
    expect(
      world.preview('red', { type: 'set-modifiers', id: 1, name: 'x', modifiers: [] }).issues[0]?.code,
    ).toBe('forbidden');
    expect(
      world.preview(HOST, { type: 'set-modifiers', name: 'x', modifiers: [] }).issues[0]?.message,
    ).toContain('either');
  });
});
