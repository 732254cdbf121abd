import {
  createWorld,
  getIncome,
  getQueue,
  getQuote,
  getTerritory,
  HOST,
  loadWorld,
  rankCells,
} from 'groundplan';
import { describe, expect, it } from 'vitest';
import {
  Empire,
  HINT,
  PLAYER,
  PLAYERS,
  RULES,
  readEmpireState,
} from '../../playground/games/empire/empire.js';
import map from '../../playground/games/empire/map.json' with { type: 'json' };

const ALDMOOR = 1;
const BRIGHTWATER = 2;

function start() {
  const game = new Empire(createWorld({ ...RULES, map, players: PLAYERS }));
  const worker = game.state.workers[0];
  if (!worker) throw new Error('The game starts with no worker.');
  const preview = (kind: string, x: number, y: number, city = ALDMOOR) =>
    game.world.preview(PLAYER, { type: 'place', kind, at: { x, y }, city });
  return { game, world: game.world, worker, preview };
}

describe('the empire game', () => {
  it('gives a forge 1 more production by mountains and hills, however many', () => {
    const { preview } = start();
    expect(preview('forge', 4, 3).yields.total).toEqual({ production: 3 });
    expect(preview('forge', 4, 5).yields.total).toEqual({ production: 2 });
  });

  it('gives a marketplace 1 more trade by a road or a river, and only once by both', () => {
    const { world, preview, game, worker } = start();
    expect(preview('marketplace', 2, 4).yields.total).toEqual({ trade: 2 });
    expect(preview('marketplace', 5, 6).yields.total).toEqual({ trade: 3 });
    expect(preview('marketplace', 9, 6, BRIGHTWATER).yields.total).toEqual({ trade: 3 });
    world.execute(PLAYER, { type: 'place', kind: 'road', at: worker.at });
    game.endTurn();
    expect(world.buildingAt(worker.at)).toMatchObject({ kind: 'road', work: null });
    expect(preview('marketplace', 5, 6).yields.total).toEqual({ trade: 3 });
  });

  it('says why a hex will not do', () => {
    const { preview } = start();
    expect(preview('monument', 4, 3).issues.map(({ message }) => message)).toEqual(['Needs a hill']);
    expect(preview('monument', 3, 4).ok).toBe(true);
    expect(preview('forge', 10, 4).issues.map(({ code }) => code)).toEqual(['in-territory']);
  });

  it('works on the first order of each city at once', () => {
    const { game, world } = start();
    world.execute(PLAYER, { type: 'place', kind: 'granary', city: ALDMOOR });
    world.execute(PLAYER, { type: 'place', kind: 'monument', at: { x: 3, y: 4 }, city: ALDMOOR });
    world.execute(PLAYER, { type: 'place', kind: 'granary', city: BRIGHTWATER });
    const { food = 0 } = getIncome(world, PLAYER);
    game.endTurn();
    game.endTurn();
    expect(getIncome(world, PLAYER).food).toBe(food + 4);
    expect(getQueue(world, { city: ALDMOOR })).toMatchObject([{ kind: 'monument', progress: 0 }]);
  });

  it('builds as fast as a city yields production, which a workshop raises in its city alone', () => {
    const { game, world } = start();
    const order = (kind, city, at?) => world.execute(PLAYER, { type: 'place', kind, city, at });
    const productions = () =>
      [ALDMOOR, BRIGHTWATER].map((city) => getIncome(world, PLAYER, { city }).production);
    order('forge', ALDMOOR, { x: 4, y: 3 });
    for (let turn = 0; turn < 3; turn++) game.endTurn();
    expect(productions()).toEqual([5, 2]);
    const { yields, placed } = order('workshop', ALDMOOR);
    expect(yields.total).toEqual({ production: 2.5 });
    expect(world.building(placed[0]).job.timeLeft).toBe(12 / 5);
    for (let turn = 0; turn < 3; turn++) game.endTurn();
    expect(productions()).toEqual([7.5, 2]);
    expect(world.resources(PLAYER).production).toBe(0);
  });

  it('has one granary in each city, and cities that cost more as they multiply', () => {
    const { world } = start();
    const granary = (city) =>
      world.execute(PLAYER, { type: 'place', kind: 'granary', city }).issues[0]?.message;
    expect([ALDMOOR, ALDMOOR, BRIGHTWATER].map(granary)).toEqual([undefined, 'One in each city', undefined]);
    world.execute(HOST, { type: 'grant', player: PLAYER, resources: { food: 100 } });
    expect(world.execute(PLAYER, { type: 'place', kind: 'city', at: { x: 7, y: 9 } }).cost).toEqual({
      food: 40,
    });
    expect(getQuote(world, PLAYER, 'city').cost).toEqual({ food: 55 });
  });

  it('walks a worker over several turns, and not into the sea', () => {
    const { game, worker } = start();
    expect(game.send(worker, { x: 0, y: 0 })).toBe(false);
    game.send(worker, { x: 2, y: 5 });
    expect(worker).toMatchObject({ at: { x: 3, y: 5 }, moves: 0 });
    game.endTurn();
    expect(worker).toEqual({ at: { x: 2, y: 5 }, moves: 1, goal: null });
  });

  it('builds an improvement only while its worker stays, also after a load', () => {
    const { game, world, worker } = start();
    const { at } = worker;
    world.execute(PLAYER, { type: 'place', kind: 'farm', at });
    game.endTurn();
    game.send(worker, { x: 4, y: 5 });
    game.endTurn();
    expect(world.buildingAt(at)?.progress).toBe(0.5);

    const loaded = new Empire(loadWorld(world.save(), RULES), structuredClone(game.state));
    for (const returning of loaded.state.workers.slice(0, 1)) loaded.send(returning, at);
    loaded.endTurn();
    expect(loaded.world.buildingAt(at)).toMatchObject({ kind: 'farm', work: null });
  });

  it('stops a walking worker who is told to build', () => {
    const { game, world, worker } = start();
    game.send(worker, { x: 7, y: 9 });
    const { at } = worker;
    expect(world.execute(PLAYER, { type: 'place', kind: 'road', at }).ok).toBe(true);
    game.endTurn();
    expect(worker).toMatchObject({ at, goal: null });
    expect(world.buildingAt(at)).toMatchObject({ kind: 'road', work: null });
  });

  it("keeps a city's name when one that was ordered earlier is finished later", () => {
    const { game, world, worker } = start();
    world.execute(HOST, { type: 'grant', player: PLAYER, resources: { food: 100 } });
    const cells = [
      { x: 7, y: 9 },
      { x: 11, y: 1 },
    ];
    const [early, late] = cells.map(
      (at) => world.execute(PLAYER, { type: 'place', kind: 'city', at }).placed[0],
    );
    for (const at of cells.toReversed()) {
      game.send(worker, at);
      for (let turn = 0; turn < 14; turn++) game.endTurn();
      expect(game.nameOf(late)).toBe('Caldera');
    }
    const loaded = new Empire(
      loadWorld(world.save(), RULES),
      readEmpireState(JSON.parse(JSON.stringify(game.state))),
    );
    expect([late, early].map((id) => loaded.nameOf(id))).toEqual(['Caldera', 'Dunmere']);
  });

  it("keeps a city's name through undo, redo, capture, a reload and the loss of an older city", () => {
    const { game, world, worker } = start();
    const send = (actor, command) => expect(world.execute(actor, command).issues).toEqual([]);
    const order = { type: 'place', kind: 'city', at: { x: 7, y: 9 } };
    send(HOST, { type: 'grant', player: PLAYER, resources: { food: 100 } });
    send(PLAYER, order);
    send(PLAYER, { type: 'cancel', id: world.buildingAt(order.at).id });
    send(PLAYER, { type: 'undo' });
    game.send(worker, order.at);
    for (let turn = 0; turn < 14; turn++) game.endTurn();
    const { id } = world.buildingAt(order.at);
    send(PLAYER, { type: 'place', kind: 'granary', city: id });
    send(PLAYER, { type: 'undo' });
    send(PLAYER, { type: 'redo' });
    send(HOST, { type: 'add-player', player: 'rival' });
    send(HOST, { type: 'capture', id, player: 'rival' });
    send(HOST, { type: 'destroy', id: ALDMOOR });
    send(HOST, { ...order, at: { x: 4, y: 4 }, player: PLAYER });
    const loaded = new Empire(loadWorld(world.save(), RULES));
    expect(loaded.cities().map((city) => loaded.nameOf(city.id))).toEqual([
      'Brightwater',
      'Caldera',
      'Dunmere',
    ]);
  });

  it('is won within 40 turns by a player who follows the hint, and is then over', () => {
    expect(HINT).toMatch(/each city and build a forge and a marketplace, then libraries/);
    const { game, world } = start();
    const plans = [ALDMOOR, BRIGHTWATER].map((city) => ({ city, kinds: ['forge', 'marketplace'] }));
    while (!game.isOver && game.turn < 40) {
      for (const { city, kinds } of plans.filter(
        (plan) => getQueue(world, { city: plan.city }).length === 0,
      )) {
        const placing = { kind: kinds[0] ?? 'library', city };
        const worst = rankCells(world, PLAYER, placing).at(-1);
        if (worst && world.execute(PLAYER, { type: 'place', ...placing, at: worst.at }).ok) kinds.shift();
      }
      game.endTurn();
    }
    const { wonOnTurn } = game.state;
    expect(wonOnTurn).toBeGreaterThan(15);
    game.endTurn();
    expect(game.turn).toBe(wonOnTurn);
  });

  it('has room for a third city, and can be won within 40 turns', () => {
    const { game, world, worker } = start();
    const plan = ['forge', 'marketplace', 'monument', 'library', 'theatre', 'library', 'theatre'];
    game.send(worker, { x: 7, y: 9 });
    while (!game.state.wonOnTurn && game.turn < 40) {
      const placing = { kind: plan[0] ?? 'library', city: ALDMOOR };
      const [best] = rankCells(world, PLAYER, placing);
      if (best && world.execute(PLAYER, { type: 'place', ...placing, at: best.at }).ok) plan.shift();
      if (!worker.goal) world.execute(PLAYER, { type: 'place', kind: 'city', at: worker.at });
      game.endTurn();
    }
    expect(game.state.wonOnTurn).toBeGreaterThan(15);
    const third = game.cities()[2]?.id ?? 0;
    expect(game.nameOf(third)).toBe('Caldera');
    expect(getTerritory(world, third).length).toBeGreaterThan(6);
  });
});
