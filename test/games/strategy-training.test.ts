import { readFileSync } from 'node:fs';
import { createWorld, getState, HOST, loadWorld } from 'groundplan';
import { describe, expect, it } from 'vitest';
import catalog from '../../playground/games/strategy/catalog.json' with { type: 'json' };
import map from '../../playground/games/strategy/map.json' with { type: 'json' };
import { hasResearched, offerOf } from '../../playground/games/strategy/offers.js';
import { PLAYER, RIVAL } from '../../playground/games/strategy/state.js';
import { Strategy } from '../../playground/games/strategy/strategy.js';
import { ordersOf, progressOf, training } from '../../playground/games/strategy/training.js';
import { Dice } from '../../src/testing/dice.js';

const features = [training];
const order = (id, offer = 'infantry') => ({ type: 'strategy:order', id, offer });
const cancel = (id, position) => ({ type: 'strategy:cancel', id, position });
const keysOf = (world, id) => ordersOf(world, id).map(({ key }) => key);

function run(world, actor, command) {
  const report = world.execute(actor, command);
  expect(report.issues).toEqual([]);
  return report;
}

const give = (world, kind, x, y) =>
  run(world, HOST, { type: 'place', kind, at: { x, y }, player: PLAYER }).placed[0];

/** A powered base with no income, so that only commands move money. */
function start(settings = {}) {
  const { farm, 'town-centre': home } = catalog.buildings;
  const buildings = {
    ...catalog.buildings,
    farm: { ...farm, yields: {}, adjacency: [] },
    'town-centre': { ...home, yields: {} },
  };
  const resources = { gold: 9000, wood: 9000, stone: 9000, food: 9000 };
  const world = createWorld({
    catalog: { ...catalog, buildings, settings: { ...catalog.settings, ...settings } },
    map,
    players: { [PLAYER]: { resources, workers: 3 }, [RIVAL]: { resources } },
    features,
  });
  const trained = [];
  world.on('strategy:trained', ({ offer }) => trained.push(offer));
  give(world, 'generator', 3, 27);
  give(world, 'generator', 5, 27);
  const pylon = give(world, 'pylon', 8, 27);
  const barracks = give(world, 'barracks', 12, 28);
  const armories = [give(world, 'armory', 8, 24), give(world, 'armory', 10, 24)];
  return { world, trained, pylon, barracks, armories };
}

describe('orders', () => {
  it('are refunded with their barracks, and come back with an undo', () => {
    const { world, trained, barracks } = start();
    const demolish = { type: 'demolish', id: barracks };
    const bare = world.preview(PLAYER, demolish).refund;
    for (let count = 0; count < 5; count++) run(world, PLAYER, order(barracks));
    world.advance(4);
    const before = world.resources(PLAYER);
    const refund = { ...bare, gold: (bare.gold ?? 0) + 200, food: 100 };
    expect(world.preview(PLAYER, demolish).refund).toEqual(refund);
    for (const command of [demolish, { type: 'redo' }]) {
      run(world, PLAYER, command);
      expect(world.resources(PLAYER)).toMatchObject({ gold: before.gold + refund.gold, food: 9000 });
      run(world, PLAYER, { type: 'undo' });
      expect(world.resources(PLAYER)).toEqual(before);
      expect(keysOf(world, barracks)).toHaveLength(5);
      expect(progressOf(world, barracks)).toBeCloseTo(0.4);
    }
    world.advance(46);
    expect(trained).toHaveLength(5);
  });

  it('start the next afresh when the first is cancelled, and not when a later one is', () => {
    const { world, barracks } = start();
    for (let count = 0; count < 3; count++) run(world, PLAYER, order(barracks));
    world.advance(6);
    expect(run(world, PLAYER, cancel(barracks, 2)).refund).toEqual({ gold: 40, food: 20 });
    expect(progressOf(world, barracks)).toBeCloseTo(0.6);
    run(world, PLAYER, cancel(barracks, 0));
    expect(progressOf(world, barracks)).toBe(0);
    run(world, PLAYER, { type: 'undo' });
    expect(progressOf(world, barracks)).toBeCloseTo(0.6);
  });

  it('are refused with a reason and their price', () => {
    const { world, barracks, armories } = start();
    const reasonFor = (command, player = PLAYER) => world.preview(player, command).issues[0]?.code;
    run(world, PLAYER, order(armories[0], 'steel'));
    expect(reasonFor(order(armories[1], 'steel'))).toBe('strategy:under-way');
    expect(reasonFor(order(barracks, 'knight'))).toBe('strategy:no-offer');
    expect(reasonFor(cancel(barracks, 0))).toBe('strategy:no-order');
    expect(reasonFor(cancel(armories[0], 0), RIVAL)).toBe('unknown-building');
    expect(reasonFor({ type: 'strategy:finish', id: armories[0] })).toBe('forbidden');
    run(world, HOST, { type: 'set-resources', player: PLAYER, resources: { food: 19 } });
    expect(reasonFor(order(barracks))).toBe('cannot-afford');
    expect(world.preview(PLAYER, order(barracks)).cost).toEqual({ gold: 40, food: 20 });
  });

  const capture = (id, player = RIVAL) => ({ type: 'capture', id, player });
  it.each([
    ['destroyed', (id) => ({ type: 'damage', id, amount: 9999 })],
    ['captured', capture],
    ['deserted', (id) => capture(id, null)],
    ['captured and razed', (id) => ({ type: 'batch', commands: [capture(id), { type: 'destroy', id }] })],
  ])('go back to the player who paid when their building is %s', (_, lose) => {
    const { world, trained, barracks } = start();
    const before = [PLAYER, RIVAL].map((player) => world.resources(player));
    for (let count = 0; count < 2; count++) run(world, PLAYER, order(barracks));
    run(world, HOST, lose(barracks));
    expect(world.execute(PLAYER, { type: 'undo' }).ok).toBe(false);
    world.advance(30);
    expect([PLAYER, RIVAL].map((player) => world.resources(player))).toEqual(before);
    expect([keysOf(world, barracks), trained]).toEqual([[], []]);
  });

  it('keep their progress through an upgrade, and finish at the new pace', () => {
    const { world, trained, barracks } = start();
    run(world, PLAYER, { type: 'upgrade', id: barracks, to: 'advanced-barracks' });
    run(world, PLAYER, { type: 'assign-workers', id: barracks, workers: 1 });
    world.advance(26);
    run(world, PLAYER, order(barracks));
    world.advance(4);
    expect(world.building(barracks).kind).toBe('advanced-barracks');
    expect(progressOf(world, barracks)).toBeCloseTo(0.4);
    world.advance(2.9);
    expect(trained).toEqual([]);
    world.advance(0.1);
    expect(trained).toEqual(['infantry']);
  });

  it('refund research that has been learnt in the meantime', () => {
    const { world, armories } = start();
    run(world, PLAYER, order(armories[0], 'steel'));
    run(world, HOST, { type: 'set-flags', player: PLAYER, add: ['steel'] });
    world.advance(30);
    expect(world.resources(PLAYER)).toMatchObject({ gold: 9000, stone: 9000 });
  });

  it.each([0, 'unlimited'])(
    'are paid for, delivered or refunded, with an undo window of %s',
    (undoWindow) => {
      const accepted = new Set();
      for (let seed = 1; seed <= 8; seed++) {
        const dice = new Dice(seed * 7919);
        // Buildings give nothing back here, so the price of upgrades is the only other money.
        const { world, trained, pylon, barracks, armories } = start({ undoWindow, demolishRefund: 0 });
        const ids = [barracks, barracks, ...armories];
        for (let turn = 0; turn < 120; turn++) {
          const id = dice.pick(ids);
          const owner = world.building(id)?.owner ?? PLAYER;
          const offer = id === barracks ? 'infantry' : dice.pick(['steel', 'ploughs']);
          const common = [
            [owner, order(id, offer)],
            [owner, { type: 'batch', commands: [order(id, offer), order(id, offer)], partial: true }],
            [owner, cancel(id, dice.below(3))],
            [owner, { type: 'undo' }],
            [owner, { type: 'redo' }],
            [HOST, { type: 'advance', time: dice.below(12) }],
          ];
          const rare = [
            [owner, { type: 'demolish', id: dice.pick([id, pylon]) }],
            [HOST, { type: 'upgrade', id: barracks, to: 'advanced-barracks' }],
            [HOST, { type: 'capture', id, player: dice.pick([PLAYER, PLAYER, RIVAL, null]) }],
            [HOST, { type: 'capture', id: pylon, player: dice.pick([PLAYER, RIVAL]) }],
            [HOST, { type: 'damage', id, amount: 250 }],
          ];
          const [actor, command] = dice.pick(dice.chance(85) ? common : rare);
          if (world.execute(actor, command).ok) accepted.add(command.type);

          const waiting = getState(world, training).orders.entries();
          const learnt = [PLAYER, RIVAL].flatMap((player) =>
            ['steel', 'ploughs'].filter((key) => hasResearched(world, player, key)),
          );
          const bought = [...waiting.flatMap(([, keys]) => keys), ...trained, ...learnt].map(offerOf);
          for (const resource of catalog.resources) {
            const held = world.resources(PLAYER)[resource] + world.resources(RIVAL)[resource];
            const spent = bought.reduce((sum, { cost }) => sum + (cost[resource] ?? 0), 0);
            expect(held + spent, `${resource}, seed ${seed}, turn ${turn}`).toBe(18000);
          }
        }
      }
      expect([...accepted].sort().join(' ')).toBe(
        'advance batch capture damage demolish redo strategy:cancel strategy:order undo upgrade',
      );
    },
  );
});

describe('a game that version 0.1 stored', () => {
  const { records } = JSON.parse(
    readFileSync(new URL('fixtures/0.1.0/strategy.json', import.meta.url), 'utf8'),
  );
  const stored = (slot = 'Autosave') => JSON.parse(records[`strategy/${slot}`].text);
  const open = ({ world, state }) => new Strategy(loadWorld(world, { catalog, features }), state);
  const reopen = ({ world, state }) => open(JSON.parse(JSON.stringify({ world: world.save(), state })));

  it.each(['Autosave', 'Slot 2', 'Previous game'])('opens whole from %s', (slot) => {
    const { orders, ...rest } = stored(slot).state;
    const game = open(stored(slot));
    expect(game.state).toEqual(rest);
    expect(game.world.save()).toMatchObject(stored(slot).world);
    for (const { id } of game.world.buildings())
      expect(keysOf(game.world, id)).toEqual(orders[id]?.items ?? []);
  });

  it('has its orders once, as far on as they were, and cannot undo them', () => {
    const first = open(stored());
    const game = reopen(reopen(first));
    expect(game.world.hash()).toBe(first.world.hash());
    expect(progressOf(game.world, 6)).toBeCloseTo(0.3267);
    expect(progressOf(game.world, 11)).toBeCloseTo(0.73);
    expect(game.world.save().history.steps).toHaveLength(stored().world.history.steps.length);
    // The player's own last step, a site, can still be taken back.
    expect(run(game.world, PLAYER, { type: 'undo' }).events[0]).toMatchObject({ building: { id: 13 } });
    for (const player of [PLAYER, RIVAL]) expect(game.world.execute(player, { type: 'undo' }).ok).toBe(false);
    expect(game.world.preview(PLAYER, cancel(6, 1)).refund).toEqual({ gold: 40, food: 20 });
    const soldiersAfter = (seconds) => {
      game.advance(seconds);
      return game.combat.soldiersOf(PLAYER).length;
    };
    expect([6.5, 0.5, 10, 20].map(soldiersAfter)).toEqual([1, 2, 3, 3]);
  });

  it('finishes its research, and keeps what it had learnt', () => {
    const { world, state } = stored();
    world.players.blue.flags = ['ploughs'];
    const old = loadWorld(world, { catalog, features });
    const armory = give(old, 'armory', 8, 26);
    state.orders[armory] = { items: ['steel'], done: 20 };
    const game = open({ world: old.save(), state });
    const learnt = () => ['ploughs', 'steel'].map((key) => hasResearched(game.world, PLAYER, key));
    game.advance(9.75);
    expect(learnt()).toEqual([true, false]);
    game.advance(0.25);
    expect(learnt()).toEqual([true, true]);
  });

  it.each([{ 6: null }, { 6: { items: ['infantry'] } }, { 99: { items: ['infantry'], done: 0 } }])(
    'is refused with the orders %j',
    (orders) => {
      const { world, state } = stored();
      expect(() => open({ world, state: { ...state, orders } })).toThrow('Its orders are damaged');
    },
  );
});
