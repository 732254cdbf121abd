import {
  createWorld,
  findLegalCells,
  findPath,
  getFields,
  getQuote,
  getSight,
  getTime,
  HOST,
  isKnown,
  loadWorld,
  type World,
} from 'groundplan';
import { describe, expect, it } from 'vitest';
import catalog from '../../playground/games/strategy/catalog.json' with { type: 'json' };
import map from '../../playground/games/strategy/map.json' with { type: 'json' };
import { offerOf, timeFor } from '../../playground/games/strategy/offers.js';
import { cellOf, PLAYER, PLAYERS, RIVAL } from '../../playground/games/strategy/state.js';
import { HINT, Strategy } from '../../playground/games/strategy/strategy.js';
import { training } from '../../playground/games/strategy/training.js';
import { distanceTo } from '../../playground/games/strategy/walking.js';

function start() {
  const game = new Strategy(createWorld({ catalog, map, players: PLAYERS, features: [training] }));
  return { game, world: game.world };
}

function order(world: World, kind: string, x: number, y: number, queue = false) {
  const report = world.execute(PLAYER, { type: 'place', kind, at: { x, y }, queue });
  expect(report.issues).toEqual([]);
  return report.placed[0] ?? 0;
}

const train = ({ world }, id, offer) => world.execute(PLAYER, { type: 'strategy:order', id, offer });

function give(world: World, kind: string, x: number, y: number, player = PLAYER) {
  const report = world.execute(HOST, { type: 'place', kind, at: { x, y }, player });
  expect(report.issues).toEqual([]);
  return report.placed[0] ?? 0;
}

function startWithBarracks() {
  const { game, world } = start();
  give(world, 'generator', 3, 27);
  const pylon = give(world, 'pylon', 8, 27);
  const barracks = give(world, 'barracks', 12, 28);
  world.execute(HOST, { type: 'grant', player: PLAYER, resources: { food: 200 } });
  return { game, world, pylon, barracks };
}

describe('the strategy game', () => {
  it('counts workers only once they have walked to the site', () => {
    const { game, world } = start();
    const farm = order(world, 'farm', 6, 24);
    game.crews.want(PLAYER, farm, 3);
    game.advance(1);
    expect(game.crews.idle(PLAYER)).toEqual([]);
    expect(world.building(farm)).toMatchObject({ progress: 0, job: { workers: 0 } });
    game.advance(6);
    expect(world.building(farm)?.job?.workers).toBe(3);
    game.crews.want(PLAYER, farm, 1);
    game.advance(1);
    expect(world.building(farm)?.job?.workers).toBe(1);
    game.advance(20);
    expect(world.building(farm)?.work).toBeNull();
    expect(game.crews.idle(PLAYER)).toHaveLength(3);
  });

  it('builds queued orders one after another, even on top of a worker', () => {
    const { game, world } = start();
    const first = order(world, 'farm', 9, 32, true);
    const second = order(world, 'farm', 6, 26, true);
    game.advance(10);
    expect(world.building(first)?.progress).toBeGreaterThan(0);
    expect(world.building(second)?.progress).toBe(0);
    game.advance(45);
    expect(world.building(second)?.work).toBeNull();
  });

  it('trains five infantry in a queue, and only while the barracks has power', () => {
    const { game, world, pylon, barracks } = startWithBarracks();
    const taken = Array.from({ length: 6 }, () => train(game, barracks, 'infantry').ok);
    expect(taken).toEqual([true, true, true, true, true, false]);
    game.advance(15);
    world.execute(PLAYER, { type: 'demolish', id: pylon });
    game.advance(30);
    expect(game.combat.soldiersOf(PLAYER)).toHaveLength(1);
    give(world, 'pylon', 8, 27);
    game.advance(5);
    expect(game.combat.soldiersOf(PLAYER)).toHaveLength(2);
  });

  it('researches once at the armory, and keeps it away from a known enemy', () => {
    const { game, world } = startWithBarracks();
    const armory = give(world, 'armory', 8, 24);
    expect(train(game, armory, 'ploughs').ok).toBe(true);
    expect(train(game, armory, 'ploughs').issues[0].message).toBe('Under way');
    game.advance(25);
    expect(train(game, armory, 'ploughs').issues[0].message).toBe('Researched');
    const farm = world.preview(PLAYER, { type: 'place', kind: 'farm', at: { x: 7, y: 34 } });
    expect(farm.yields.total).toEqual({ food: 2, gold: 2 });

    give(world, 'pylon', 16, 28, RIVAL);
    const { issues } = world.preview(PLAYER, { type: 'place', kind: 'armory', at: { x: 7, y: 34 } });
    expect(issues.map(({ message }) => message)).toEqual(['Must be 15 cells from any enemy']);
  });

  it('sheds the armory first when power is short, unless a barracks is switched off', () => {
    const { world, barracks } = startWithBarracks();
    const others = [give(world, 'armory', 8, 24), give(world, 'barracks', 11, 23)];
    const working = () => [barracks, ...others].map((id) => world.building(id).active);
    expect(working()).toEqual([true, false, true]);
    world.execute(PLAYER, { type: 'set-enabled', id: barracks, enabled: false });
    expect(working()).toEqual([false, true, true]);
  });

  it('sells by health, and sends a worker to repair over time', () => {
    const { game, world } = start();
    const id = order(world, 'farm', 6, 24);
    game.advance(30);
    world.execute(HOST, { type: 'damage', id, amount: 160 });
    expect(world.preview(PLAYER, { type: 'demolish', id }).refund).toEqual({ gold: 10 });
    expect(world.execute(PLAYER, { type: 'repair', id }).deferred.cost).toEqual({ gold: 40 });
    game.advance(8);
    expect(world.building(id).health).toBeGreaterThan(100);
    expect(world.building(id).health).toBeLessThan(200);
    game.advance(10);
    expect([world.building(id).health, game.crews.idle(PLAYER).length]).toEqual([200, 3]);
  });

  it('lifts the fog as soldiers march, and lets them capture a deserted farm', () => {
    const { game, world, barracks } = startWithBarracks();
    const at = { x: 16, y: 16 };
    const farm = world.buildingAt(at)?.id ?? 0;
    expect(getSight(world, PLAYER, at)).toBe('unexplored');
    train(game, barracks, 'infantry');
    game.combat.rally(PLAYER, at);
    game.advance(30);
    expect(world.building(farm)?.owner).toBe(PLAYER);
    expect(isKnown(world, PLAYER, game.homeOf(RIVAL)?.id ?? 0)).toBe(false);
  });

  it("is won by razing the rival's town centre", () => {
    const { game } = start();
    const [home, target] = [game.homeOf(PLAYER), game.homeOf(RIVAL)];
    if (!home || !target) throw new Error('The map lacks a town centre.');
    for (let count = 0; count < 5; count++) game.muster('knight', PLAYER, home);
    game.combat.rally(PLAYER, target.at);
    game.advance(90);
    expect(game.state.winner).toBe(PLAYER);
  });

  it('plays on from a save just as it would have', () => {
    const { game, world } = start();
    order(world, 'farm', 6, 24);
    game.advance(31);
    const saved = JSON.parse(JSON.stringify({ world: world.save(), state: game.state }));
    const loaded = new Strategy(loadWorld(saved.world, { catalog, features: [training] }), saved.state);
    game.advance(40);
    loaded.advance(40);
    expect(loaded.state).toEqual(game.state);
    expect(loaded.world.hash()).toBe(world.hash());
  });

  it('has a rival that climbs the tech tree by the rules, and beats a player who does nothing', () => {
    const { game, world } = start();
    const finished: string[] = [];
    const builders = new Set<string>();
    world.on('changed', ({ building, cause }) => cause === 'completed' && finished.push(building.kind));
    world.on('executed', ({ actor, command }) => command.type === 'place' && builders.add(actor));
    game.advance(360);
    expect(world.buildings().filter(({ owner }) => owner === PLAYER)).toMatchObject([{ health: 2000 }]);
    game.advance(25);
    expect(game.homeOf(PLAYER)?.health).toBeLessThan(2000);
    // Its raids are wiped out, which gives it the time to finish its plan.
    while (!finished.includes('castle') && getTime(world) < 600) {
      game.state.units = game.state.units.filter(({ type }) => type === 'worker');
      game.advance(5);
    }
    const techTree = ['barracks', 'armory', 'castle'];
    expect(finished.filter((kind) => techTree.includes(kind))).toEqual(techTree);
    expect(world.buildings().filter(({ work, active }) => !work && !active)).toEqual([]);
    expect([...builders]).toEqual([RIVAL]);
    game.advance(400);
    expect(game.state.winner).toBe(RIVAL);
    expect(getTime(world)).toBeGreaterThan(380);
  });
});

describe('soldiers', () => {
  const gapsTo = (game, cell) =>
    game.combat.soldiersOf(PLAYER).map((unit) => distanceTo(cellOf(unit), [cell]));

  function startWithSoldiers(count: number, type = 'infantry' as const) {
    const { game, world } = start();
    for (let made = 0; made < count; made++) game.muster(type, PLAYER, game.homeOf(PLAYER));
    return { game, world };
  }

  it('come out of a barracks on its open side', () => {
    const { game, world } = start();
    const barracks = give(world, 'barracks', 11, 32);
    give(world, 'generator', 14, 34);
    game.muster('infantry', PLAYER, world.building(barracks));
    game.advance(3);
    const [soldier] = game.combat.soldiersOf(PLAYER);
    expect(findPath(world, cellOf(soldier), { x: 12, y: 26 })).not.toBeNull();
  });

  it("and workers leave through their own buildings when they are sealed in, but not through an enemy's", () => {
    for (const owner of [PLAYER, RIVAL]) {
      const { game, world } = startWithSoldiers(1);
      const cell = { x: 12, y: 26 };
      for (const unit of game.state.units.filter((one) => one.owner === PLAYER)) {
        Object.assign(unit, { at: { x: 12.5, y: 26.5 }, path: [] });
      }
      for (const [x, y] of [
        [11, 26],
        [13, 26],
        [12, 25],
        [12, 27],
      ])
        give(world, 'pylon', x, y, owner);
      const farm = order(world, 'farm', 6, 26);
      game.combat.rally(PLAYER, { x: 4, y: 28 });
      game.advance(7);
      expect(world.building(farm).progress > 0).toBe(owner === PLAYER);
      expect(gapsTo(game, cell)[0] > 5).toBe(owner === PLAYER);
    }
  });

  it.each([
    ['into a lake', { x: 17, y: 39 }, { x: 17, y: 39 }, 5],
    ['into a forest', { x: 0, y: 39 }, { x: 0, y: 39 }, 4],
    ['off the map', { x: -30, y: 17 }, { x: 0, y: 17 }, 3],
  ])('march as near as they can when they are sent %s', (_, goal, flag, nearest) => {
    const { game } = startWithSoldiers(3);
    game.combat.rally(PLAYER, goal);
    game.advance(25);
    expect(game.state.rallies[PLAYER]).toEqual(flag);
    expect(Math.max(...gapsTo(game, flag))).toBeLessThanOrEqual(nearest);
    expect(game.combat.soldiersOf(PLAYER).flatMap(({ path }) => path)).toEqual([]);
  });

  it('leave a fight when they are called back, and fight again once they are there', () => {
    const { game, world } = startWithSoldiers(3);
    const [far, near] = [
      { x: 18, y: 22 },
      { x: 9, y: 27 },
    ];
    const castle = give(world, 'advanced-barracks', far.x, far.y, RIVAL);
    game.combat.rally(PLAYER, far);
    game.advance(12);
    expect(world.building(castle).health).toBeLessThan(900);
    game.combat.rally(PLAYER, near);
    game.advance(10);
    expect(Math.max(...gapsTo(game, near))).toBeLessThanOrEqual(2);
    const pylon = give(world, 'pylon', 8, 24, RIVAL);
    game.advance(12);
    expect(world.building(pylon)).toBeUndefined();
  });
});

it('an advanced barracks takes the time that it shows', () => {
  const { game, world } = start();
  give(world, 'generator', 10, 26);
  const barracks = world.building(give(world, 'advanced-barracks', 12, 28));
  expect(timeFor(getFields(world, training).kind(barracks.kind), offerOf('infantry'))).toBe(5);
  train(game, barracks.id, 'infantry');
  game.advance(5);
  expect(game.combat.soldiersOf(PLAYER)).toHaveLength(1);
});

it.each([0, 120])('a player who follows the hint wins, after looking about for %i seconds', (delay) => {
  expect(HINT).toMatch(/two farms, a generator and a barracks beside it. Train twelve infantry, and march/);
  const { game, world } = start();
  const plan = ['farm', 'farm', 'generator', 'barracks'];
  const own = (kind) => world.buildings().find((one) => one.kind === kind && one.owner === PLAYER);
  game.advance(delay);
  while (!game.state.winner && getTime(world) < 600) {
    const [kind] = plan;
    if (kind && getQuote(world, PLAYER, kind).affordable) {
      const { cells } = own(kind === 'barracks' ? 'generator' : 'town-centre');
      const gap = (at) => distanceTo({ x: at.x + 1, y: at.y + 1 }, cells);
      const [at] = findLegalCells(world, PLAYER, { kind }).sort((a, b) => gap(a) - gap(b));
      order(world, plan.shift(), at.x, at.y);
    }
    if (own('barracks')) train(game, own('barracks').id, 'infantry');
    if (game.combat.soldiersOf(PLAYER).length >= 12 && !game.state.rallies[PLAYER]) {
      game.combat.rally(PLAYER, { x: 33, y: 6 });
    }
    game.advance(5);
  }
  expect(game.state.winner).toBe(PLAYER);
});
