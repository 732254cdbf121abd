import { copyBlueprint, defineFeature, getIncome, getProperties, getQuote, HOST } from 'groundplan';
import { createAuthority, createReplica } from 'groundplan/net';
import { afterEach, expect, test, vi } from 'vitest';
import { join, pass, wire } from '../net/wiring.js';
import { gameOf, PLAYERS } from './worlds.js';

afterEach(() => vi.useRealTimers());

const dearer = (kind) => [{ to: { kinds: [kind] }, sites: true, add: { cost: { gold: 30 } } }];

test('a paste prices each piece after the ones before it', () => {
  const { world, place, run } = gameOf({ town: { cost: { gold: 100 }, modifiers: dearer('town') } });
  for (const x of [0, 1]) place('red', 'town', x, 0);
  const blueprint = copyBlueprint(world, { x: 0, y: 0, width: 2, height: 1 });
  expect(run('red', { type: 'paste', blueprint, at: { x: 0, y: 2 } })).toMatchObject({
    cost: { gold: 350 },
    modifiers: [{ change: 150 }],
  });
});

test('what is in stock raises the price, gives no aura, and is placed for nothing', () => {
  const modifiers = [...dearer('mill'), { distance: 9, add: { yields: { gold: 1 } } }];
  const { world, give, run, place } = gameOf({
    hut: {},
    mill: { cost: { gold: 100 }, prebuilt: true, modifiers },
  });
  give('red', 'hut', 0, 0);
  expect([0, 1].map(() => run('red', { type: 'prebuild', kind: 'mill' }).cost.gold)).toEqual([100, 130]);
  expect(getIncome(world, 'red')).toEqual({});
  const report = place('red', 'mill', 1, 0);
  expect([report.cost, report.modifiers, report.yields.total]).toEqual([{}, undefined, { gold: 2 }]);
});

test('a price that is paid as the work goes on is the modified one, whatever changes meanwhile', () => {
  const hall = { cost: { gold: 1000 }, buildTime: 10, payment: 'gradual' };
  const { world, place, host, advance } = gameOf(
    { hall },
    { modifiers: [{ when: { flags: ['sale'] }, percent: { cost: -25, speed: 100 } }] },
  );
  host({ type: 'set-flags', player: 'red', add: ['sale'] });
  expect(getQuote(world, 'red', 'hall').cost).toEqual({ gold: 750 });
  expect(place('red', 'hall', 0, 0)).toMatchObject({
    deferred: { cost: { gold: 750 } },
    modifiers: [{ change: -250 }],
  });
  advance(2);
  host({ type: 'set-flags', player: 'red', remove: ['sale'] });
  advance(6);
  expect([world.building(1).work, world.resources('red').gold]).toEqual([null, 9250]);
});

test('a giver that a standing rule stops gives nothing', () => {
  const rules = [{ rule: 'next-to', kinds: ['well'], whenBroken: 'stop' }];
  const { give, run } = gameOf({
    well: {},
    farm: { yields: { gold: 4 } },
    pump: { rules, modifiers: [{ percent: { yields: 50 } }] },
  });
  for (const [x, kind] of ['well', 'pump', 'farm'].entries()) give('red', kind, x, 0);
  expect(run('red', { type: 'demolish', id: 1 }).yields.total).toEqual({ gold: -2 });
});

test("a list that a game's command sets is previewed and undone with it", () => {
  const festival = defineFeature({
    name: 'game:festival',
    commands: {
      'game:feast': {
        run(tx) {
          tx.execute(HOST, {
            type: 'set-modifiers',
            player: tx.actor,
            name: 'Feast',
            modifiers: [{ percent: { yields: 100 } }],
          });
        },
      },
    },
  });
  const { world, give, run, reload } = gameOf(
    { farm: { yields: { gold: 4 } } },
    {},
    { features: [festival] },
  );
  give('red', 'farm', 0, 0);
  expect(run('red', { type: 'game:feast' }).yields.total).toEqual({ gold: 4 });
  const loaded = reload();
  for (const each of [world, loaded]) {
    expect(each.execute('red', { type: 'undo' }).yields.total).toEqual({ gold: -4 });
    expect(getIncome(each, 'red')).toEqual({ gold: 4 });
  }
});

test('lists reach replicas as they are set, and in a resync', async () => {
  vi.useFakeTimers();
  const catalog = {
    resources: ['gold', 'wood'],
    terrains: { grass: {} },
    buildings: { tower: { properties: { range: 4 } } },
  };
  const map = {
    legend: { '.': 'grass' },
    rows: ['.'],
    buildings: [{ kind: 'tower', at: { x: 0, y: 0 }, player: 'red' }],
  };
  const authority = await createAuthority({ catalog, map, players: PLAYERS });
  const early = await join(authority, 'red', { catalog });
  authority.world.execute(HOST, {
    type: 'set-modifiers',
    id: 1,
    name: 'x',
    modifiers: [{ add: { properties: { range: 1 } } }],
  });
  const late = createReplica({ catalog });
  wire(authority, late, 'blue');
  await pass();
  for (const replica of [early, late])
    expect([getProperties(replica, 1), replica.hash()]).toEqual([{ range: 5 }, authority.world.hash()]);
});
