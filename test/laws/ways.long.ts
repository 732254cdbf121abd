import { checkLaws } from 'groundplan/testing';
import { expect, it } from 'vitest';
import { everyWay } from '../ways/every-way.js';

const games = Number(process.env.LAW_RUNS ?? 2);
const seed = Number(process.env.LAW_SEED ?? 1);

it.each([
  { guarded: true, refundByHealth: true, upgradeHeals: false, cancelRefund: 80 },
  { grid: 'hex-odd-r', fog: true, undoWindow: 3 },
])(
  'the laws hold with every way to build on at once, with %j',
  (settings) => {
    const { accepted } = checkLaws({ ...everyWay(settings), games, length: 300, seed });
    for (const type of ['deliver', 'add-work', 'prebuild', 'demolish', 'undo', 'redo'])
      expect(accepted[type], type).toBeGreaterThan(0);
  },
  games * 30_000,
);
