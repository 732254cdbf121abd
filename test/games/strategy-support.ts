import { createWorld, HOST, type World } from 'groundplan';
import { expect } from 'vitest';
import catalog from '../../playground/games/strategy/catalog.json' with { type: 'json' };
import map from '../../playground/games/strategy/map.json' with { type: 'json' };
import { PLAYER, PLAYERS } from '../../playground/games/strategy/state.js';
import { Strategy } from '../../playground/games/strategy/strategy.js';
import { training } from '../../playground/games/strategy/training.js';

export function start() {
  const game = new Strategy(createWorld({ catalog, map, players: PLAYERS, features: [training] }));
  return { game, world: game.world };
}

export function order(world: World, kind: string, x: number, y: number, queue = false) {
  const report = world.execute(PLAYER, { type: 'place', kind, at: { x, y }, queue });
  expect(report.issues).toEqual([]);
  return report.placed[0] ?? 0;
}

export const train = ({ world }, id, offer) => world.execute(PLAYER, { type: 'strategy:order', id, offer });

export function give(world: World, kind: string, x: number, y: number, player = PLAYER) {
  const report = world.execute(HOST, { type: 'place', kind, at: { x, y }, player });
  expect(report.issues).toEqual([]);
  return report.placed[0] ?? 0;
}

export function startWithBarracks() {
  const { game, world } = start();
  give(world, 'generator', 3, 27);
  const pylon = give(world, 'pylon', 8, 27);
  const barracks = give(world, 'barracks', 12, 28);
  world.execute(HOST, { type: 'grant', player: PLAYER, resources: { food: 200 } });
  return { game, world, pylon, barracks };
}
