import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxOfRect, cellsInBox } from '../../src/space/cell.js';
import { sortIsometric } from '../../src/space/draw-order.js';
import { cellWithin, forAll, keyOf } from './helpers.js';

const block = (x, y, width = 1, height = 1) => ({ cells: cellsInBox(boxOfRect({ x, y, width, height })) });

/** Whether a tall `front` would hide some of `back`. */
const hides = (front, back) =>
  front.cells.some((f) =>
    back.cells.some((b) => Math.abs(f.x - f.y - b.x + b.y) < 2 && f.x + f.y > b.x + b.y),
  );

test('a long wall comes between a hut behind its near end and one before its far end', () => {
  const [behind, wall, before] = [block(8, 0), block(0, 1, 10, 1), block(0, 2)];
  expect(sortIsometric([before, wall, behind])).toEqual([behind, wall, before]);
});

test('items on the same cells keep their order, and one with no cells is kept', () => {
  const items = ['floor', 'table', 'lamp'].map((name) => ({ name, ...block(1, 1, 2, 2) }));
  expect(sortIsometric([...items, { cells: [] }])).toEqual([...items, { cells: [] }]);
});

test('blocks and L shapes are in order wherever an order exists', () => {
  const length = fc.integer({ min: 1, max: 6 });
  const item = fc
    .tuple(cellWithin(7), length, length, fc.integer({ min: 0, max: 7 }))
    .map(([at, width, height, kind]) => {
      const { cells } = block(at.x, at.y, width, height);
      const elbow = { x: at.x + (kind & 1) * (width - 1), y: at.y + (kind >> 1) * (height - 1) };
      return { cells: kind > 3 ? cells : cells.filter(({ x, y }) => x === elbow.x || y === elbow.y) };
    });
  forAll(
    [fc.array(item, { minLength: 25, maxLength: 40 })],
    (candidates) => {
      const taken = new Set();
      const items = candidates.filter(({ cells }) => {
        if (cells.some((cell) => taken.has(keyOf(cell)))) return false;
        for (const cell of cells) taken.add(keyOf(cell));
        return true;
      });
      const sorted = sortIsometric(items);
      expect(sorted).toHaveLength(items.length);
      expect(items.every((one) => sorted.includes(one))).toBe(true);
      const hidden = sorted.map((front) => sorted.flatMap((back, i) => (hides(front, back) ? [i] : [])));
      for (const front of sorted.keys()) {
        for (const back of hidden[front].filter((i) => i > front)) {
          // Drawn too late, which only a cycle excuses.
          const reached = new Set([back]);
          for (const i of reached) for (const next of hidden[i]) reached.add(next);
          expect(reached.has(front)).toBe(true);
        }
      }
    },
    500,
  );
});

test('a long chain of items does not overflow the stack', () => {
  const row = Array.from({ length: 30_000 }, (_, x) => block(x, 0));
  const wall = block(0, 1, 30_000, 1);
  expect(sortIsometric([wall, ...row]).at(-1)).toBe(wall);
});
