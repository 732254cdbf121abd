import { createWorld } from 'groundplan';
import { checkLaws } from 'groundplan/testing';
import { expect, it } from 'vitest';
import { coreOf } from '../../src/kernel/handle.js';
import { estate, withEstate } from './features.js';
import { catalogFor, gameFor, guardedCatalog } from './game.js';

// For a long run: LAW_RUNS=500 LAW_SEED=7 npx vitest run test/laws
const games = Number(process.env.LAW_RUNS ?? 6);
const seed = Number(process.env.LAW_SEED ?? 1);
const MOST_EXTRA_GAMES = 12;

it.each([
  ['square', { undoWindow: 3 }],
  ['square', { undoWindow: 'unlimited', fog: true }],
  ['hex-even-q', { undoWindow: 0 }],
  ['hex-odd-r', { undoWindow: 'unlimited', guarded: true }],
  ['square', { undoWindow: 'unlimited', guarded: true, feature: true }],
  ['hex-odd-r', { undoWindow: 3, fog: true, feature: true }],
])(
  'the laws hold on a %s grid with %j, over every command',
  (grid, settings) => {
    const catalog = (settings.guarded ? guardedCatalog : catalogFor)(settings);
    const game = settings.feature
      ? { ...gameFor(grid, withEstate(catalog)), features: [estate] }
      : gameFor(grid, catalog);
    const { accepted, surprises } = checkLaws({ ...game, games, length: 250, seed });
    const missing = new Set(coreOf(createWorld(game)).commands.types.filter((type) => !accepted[type]));
    // A rare command may go unaccepted by chance, so play goes on for a while until each has been.
    for (let extra = 1; extra <= MOST_EXTRA_GAMES && missing.size > 0; extra++) {
      const more = checkLaws({ ...game, games: 1, length: 250, seed: seed + 1000 * extra });
      for (const type of Object.keys(more.accepted)) missing.delete(type);
    }
    expect([...missing]).toEqual([]);
    expect(surprises > 0).toBe(settings.fog === true);
  },
  (games + MOST_EXTRA_GAMES) * 20_000,
);
