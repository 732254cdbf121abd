import { checkLaws } from 'groundplan/testing';
import { expect, it } from 'vitest';
import { estate, withEstate } from './features.js';
import { gameFor } from './game.js';
import { modifiedCatalog } from './modifiers.js';

const games = Number(process.env.LAW_RUNS ?? 2);
const seed = Number(process.env.LAW_SEED ?? 1);

it.each([
  ['square', { undoWindow: 'unlimited', fog: true }],
  ['hex-odd-r', { undoWindow: 3 }],
  ['hex-even-q', { undoWindow: 3, fog: true, feature: true }],
])(
  'the laws hold with modifiers on a %s grid with %j',
  (grid, settings) => {
    const catalog = modifiedCatalog(settings);
    const game = settings.feature
      ? { ...gameFor(grid, withEstate(catalog)), features: [estate] }
      : gameFor(grid, catalog);
    const { accepted } = checkLaws({ ...game, games, length: 250, seed });
    expect(accepted['set-modifiers']).toBeGreaterThan(0);
  },
  games * 60_000,
);
