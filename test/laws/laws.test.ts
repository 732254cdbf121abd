import fc from 'fast-check';
import { expect, it } from 'vitest';
import { coreOf } from '../../src/kernel/handle.js';
import { catalogFor, guardedCatalog, worldFor } from './game.js';
import { playUnderLaws } from './laws.js';

// For a long run: LAW_RUNS=500 LAW_SEED=7 npx vitest run test/laws
const numRuns = Number(process.env.LAW_RUNS ?? 10);
const seed = Number(process.env.LAW_SEED ?? 1);
const games = fc.array(fc.noBias(fc.nat()), { minLength: 150, maxLength: 300, size: 'max' });

it.each([
  ['square', { undoWindow: 3 }],
  ['square', { undoWindow: 'unlimited', fog: true }],
  ['hex-odd-r', { undoWindow: 'unlimited' }],
  ['hex-even-q', { undoWindow: 0 }],
  ['square', { undoWindow: 'unlimited', guarded: true }],
])(
  'the laws hold on a %s grid with %j, over every command',
  (grid, settings) => {
    const catalog = (settings.guarded ? guardedCatalog : catalogFor)(settings);
    const makeWorld = () => worldFor(grid, catalog);
    const accepted = new Set<string>();
    fc.assert(
      fc.property(games, (seeds) => playUnderLaws(makeWorld, catalog, seeds, accepted)),
      { numRuns, seed, endOnFailure: true },
    );
    expect(accepted.delete('out of sight')).toBe(settings.fog === true);
    expect([...accepted].sort()).toEqual([...coreOf(makeWorld()).commands.entries.keys()].sort());
  },
  numRuns * 10_000,
);
