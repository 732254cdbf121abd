import { findPath, getFields, HOST } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { offerOf, timeFor } from '../../playground/games/strategy/offers.js';
import { cellOf, PLAYER, RIVAL } from '../../playground/games/strategy/state.js';
import { training } from '../../playground/games/strategy/training.js';
import { distanceTo } from '../../playground/games/strategy/walking.js';
import { give, order, start, startWithBarracks, train } from './strategy-support.js';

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
