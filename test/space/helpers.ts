import fc from 'fast-check';
import { GRID_TYPES } from '../../src/space/grid.js';
import { getGrid } from '../../src/space/grids.js';

export const grids = GRID_TYPES.map(getGrid);

/** Numbers spread evenly over a range, in thousandths. */
export const between = (min: number, max: number) =>
  fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);

export const cellWithin = (reach: number) =>
  fc
    .tuple(fc.integer({ min: -reach, max: reach }), fc.integer({ min: -reach, max: reach }))
    .map(([x, y]) => ({ x, y }));

export const pointWithin = (reach: number) =>
  fc.tuple(between(-reach, reach), between(-reach, reach)).map(([x, y]) => ({ x, y }));

export const keyOf = ({ x, y }: { x: number; y: number }) => `${x},${y}`;

export function forAll<T extends unknown[]>(
  inputs: { [K in keyof T]: fc.Arbitrary<T[K]> },
  check: (...values: T) => void,
  numRuns = 200,
) {
  fc.assert(
    fc.property(fc.tuple<T>(...inputs), (values) => {
      check(...values);
    }),
    { seed: 7, numRuns },
  );
}

export const near = (a: { x: number; y: number }, b: { x: number; y: number }) =>
  Math.hypot(a.x - b.x, a.y - b.y) < 1e-9;
