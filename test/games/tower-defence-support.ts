import { findLegalCells, getKind, getQuote, previewRoutes } from 'groundplan';
import { expect } from 'vitest';
import { Battle, PLAYER } from '../../playground/games/tower-defence/battle.js';
import map from '../../playground/games/tower-defence/map.json' with { type: 'json' };
import { createField } from '../../playground/games/tower-defence/maps.js';

export const place = (kind, x, y) => ({ type: 'place', kind, at: { x, y } }) as const;

export function run(battle, seconds) {
  for (let step = 0; step < seconds * 30; step++) battle.step(1 / 30);
}

/** Where a tower covers the most of the path, counting each cell that it adds as `maze` cells. */
function bestPlacement(world, kind, maze) {
  const { range } = getKind(world, kind).properties;
  const scored = findLegalCells(world, PLAYER, { kind }).map((at) => {
    const command = place(kind, at.x, at.y);
    const routes = previewRoutes(world, PLAYER, command);
    const cells = routes.flatMap(({ path }) => path.cells);
    const covered = cells.filter(({ x, y }) => Math.hypot(x - at.x, y - at.y) <= range).length;
    return { command, score: covered + maze * routes.reduce((sum, { change }) => sum + change, 0) };
  });
  return scored.sort((a, b) => b.score - a.score)[0].command;
}

/** Buys down a list between waves, to the end of the game. */
export function playOut(shopping, maze) {
  const battle = new Battle(createField(map));
  const { world, state } = battle;
  const list = [...shopping];
  while (!battle.isOver) {
    while (list.length > 0 && getQuote(world, PLAYER, list[0]).affordable) {
      expect(world.execute(PLAYER, bestPlacement(world, list.shift(), maze)).ok).toBe(true);
    }
    battle.sendWave();
    while (state.phase === 'fighting') run(battle, 1);
  }
  return { phase: state.phase, wave: state.wave, lives: world.resources(PLAYER).lives };
}
