import { checkLaws } from 'groundplan/testing';
import { expect, it } from 'vitest';
import { standingGame } from './game.js';

// For a long run: LAW_RUNS=200 LAW_SEED=7 npx vitest run test/standing
const games = Number(process.env.LAW_RUNS ?? 1);
const seed = Number(process.env.LAW_SEED ?? 1);

it.each([
  ['square', { guarded: true, feature: true }],
  ['square', { fog: true }],
  ['hex-odd-r', { guarded: true }],
  ['hex-even-q', { fog: true, feature: true }],
])(
  'the laws hold with standing rules on a %s grid with %j',
  (grid, options) => {
    const { accepted } = checkLaws({ ...standingGame(grid, options), games, length: 150, seed });
    expect(accepted.place).toBeGreaterThan(5);
  },
  games * 30_000,
);
