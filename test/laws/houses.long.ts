import { checkLaws } from 'groundplan/testing';
import { expect, it } from 'vitest';
import { houseGame } from './house.js';

const games = Number(process.env.LAW_RUNS ?? 2);
const seed = Number(process.env.LAW_SEED ?? 1);

it.each([
  ['square', { guarded: true }],
  ['square', { fog: true }],
  ['hex-odd-r', { fog: true, guarded: true }],
  ['hex-even-q', {}],
])(
  'the laws hold with edges and storeys on a %s grid with %j',
  (grid, settings) => {
    const { accepted } = checkLaws({ ...houseGame(grid, settings), games, length: 200, seed });
    for (const type of ['place', 'demolish', 'undo']) expect(accepted[type]).toBeGreaterThan(0);
  },
  games * 30_000,
);
