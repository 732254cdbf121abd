import { createWorld, getSight, getTime, HOST, isKnown, loadWorld, type World } from 'groundplan';
import { describe, expect, it } from 'vitest';
import catalog from '../../playground/games/strategy/catalog.json' with { type: 'json' };
import map from '../../playground/games/strategy/map.json' with { type: 'json' };
import { PLAYER, PLAYERS, RIVAL } from '../../playground/games/strategy/state.js';
import { Strategy } from '../../playground/games/strategy/strategy.js';
import { offerOf } from '../../playground/games/strategy/training.js';

function start() {
  const game = new Strategy(createWorld<string, string>({ catalog, map, players: PLAYERS }));
  return { game, world: game.world };
}

function order(world: World, kind: string, x: number, y: number, queue = false) {
  const report = world.execute(PLAYER, { type: 'place', kind, at: { x, y }, queue });
  expect(report.issues).toEqual([]);
  return report.placed[0] ?? 0;
}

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
    const taken = Array.from({ length: 6 }, () => game.training.order(PLAYER, barracks, offerOf('infantry')));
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
    expect(game.training.order(PLAYER, armory, offerOf('ploughs'))).toBe(true);
    expect(game.training.refusal(PLAYER, armory, offerOf('ploughs'))).toBe('Under way');
    game.advance(25);
    expect(game.training.refusal(PLAYER, armory, offerOf('ploughs'))).toBe('Researched');
    const farm = world.preview(PLAYER, { type: 'place', kind: 'farm', at: { x: 7, y: 34 } });
    expect(farm.yields.total).toEqual({ food: 2, gold: 2 });

    give(world, 'pylon', 16, 28, RIVAL);
    const { issues } = world.preview(PLAYER, { type: 'place', kind: 'armory', at: { x: 7, y: 34 } });
    expect(issues.map(({ message }) => message)).toEqual(['Must be 15 cells from any enemy']);
  });

  it('lifts the fog as soldiers march, and lets them capture a deserted farm', () => {
    const { game, world, barracks } = startWithBarracks();
    const at = { x: 16, y: 16 };
    const farm = world.buildingAt(at)?.id ?? 0;
    expect(getSight(world, PLAYER, at)).toBe('unexplored');
    game.training.order(PLAYER, barracks, offerOf('infantry'));
    game.combat.rally(PLAYER, at);
    game.advance(30);
    expect(world.building(farm)?.owner).toBe(PLAYER);
    expect(isKnown(world, PLAYER, game.homeOf(RIVAL)?.id ?? 0)).toBe(false);
  });

  it("is won by razing the rival's town centre", () => {
    const { game } = start();
    const [home, target] = [game.homeOf(PLAYER), game.homeOf(RIVAL)];
    if (!home || !target) throw new Error('The map lacks a town centre.');
    for (let count = 0; count < 5; count++) game.training.muster('knight', PLAYER, home);
    game.combat.rally(PLAYER, target.at);
    game.advance(90);
    expect(game.state.winner).toBe(PLAYER);
  });

  it('plays on from a save just as it would have', () => {
    const { game, world } = start();
    order(world, 'farm', 6, 24);
    game.advance(31);
    const saved = JSON.parse(JSON.stringify({ world: world.save(), state: game.state }));
    const loaded = new Strategy(loadWorld(saved.world, { catalog }), saved.state);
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
    const techTree = ['barracks', 'armory', 'castle'];
    expect(finished.filter((kind) => techTree.includes(kind))).toEqual(techTree);
    expect(world.buildings().filter(({ work, active }) => !work && !active)).toEqual([]);
    expect([...builders]).toEqual([RIVAL]);
    game.advance(400);
    expect(game.state.winner).toBe(RIVAL);
    expect(getTime(world)).toBeGreaterThan(380);
  });
});
