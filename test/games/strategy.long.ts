import { findLegalCells, getQuote, getSight, getTime, isKnown, loadWorld } from 'groundplan';
import { describe, expect, it } from 'vitest';
import catalog from '../../playground/games/strategy/catalog.json' with { type: 'json' };
import { PLAYER, RIVAL } from '../../playground/games/strategy/state.js';
import { HINT, Strategy } from '../../playground/games/strategy/strategy.js';
import { training } from '../../playground/games/strategy/training.js';
import { distanceTo } from '../../playground/games/strategy/walking.js';
import { order, start, startWithBarracks, train } from './strategy-support.js';

describe('the strategy game', () => {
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
