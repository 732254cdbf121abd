import { Circle, Polygon, System } from 'check2d';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsInBox } from '../../src/space/cell.js';
import {
  bodiesOverlap,
  cellBody,
  cellsUnder,
  closerThan,
  placeShape,
  polygonProblem,
} from '../../src/space/shape.js';
import { turnPoint } from '../../src/space/trig.js';
import { between, cellWithin, forAll, grids, pointWithin } from './helpers.js';

const size = between(0.2, 3);
const angle = between(0, 360);
const shape = fc.oneof(
  size.map((circle) => ({ circle })),
  fc.tuple(size, size).map((box) => ({ box })),
  fc.tuple(size, size, fc.boolean()).map(([a, b, reversed]) => {
    const polygon = [
      [-a, -b],
      [b, 0],
      [0, a],
    ];
    return { polygon: reversed ? polygon.reverse() : polygon };
  }),
);
const body = fc.tuple(shape, pointWithin(3), angle, fc.boolean()).map((args) => placeShape(...args));
const put = (form, x, y, rotation = 0) => placeShape(form, { x, y }, rotation, false);

describe('polygonProblem', () => {
  test('accepts either winding, and corners along an edge', () => {
    const corners = [
      [0, 0],
      [1, 0],
      [2, 0],
      [2, 2],
      [0, 2],
    ];
    expect(polygonProblem(corners)).toBeUndefined();
    expect(polygonProblem(corners.toReversed())).toBeUndefined();
  });

  test.each([
    ['two corners', '[[0,0],[1,1]]', /3 to 64 corners, not 2/],
    ['a line', '[[0,0],[1,1],[2,2]]', /no area/],
    ['a closing corner', '[[0,0],[1,0],[0,1],[0,0]]', /\[0, 0\] is repeated/],
    ['a dent', '[[0,0],[4,0],[1,1],[0,4]]', /not convex/],
    ['a bow tie', '[[0,0],[1,1],[1,0],[0,1]]', /not convex/],
    ['a star', '[[0,-10],[6,8],[-9,-3],[9,-3],[-6,8]]', /not convex/],
    ['an endless corner', '[[0,0],[1e999,0],[0,1]]', /finite/],
  ])('refuses %s', (_, corners, message) => {
    expect(polygonProblem(JSON.parse(corners))).toMatch(message);
  });
});

test('a body has the bounds of its mirrored and turned shape', () => {
  const wedge = {
    polygon: [
      [0, 0],
      [3, 0],
      [0, 1],
    ],
  };
  expect(placeShape(wedge, { x: 0, y: 0 }, 90, true)).toMatchObject({ minX: -1, minY: -3, maxX: 0, maxY: 0 });
  expect(put({ circle: 2 }, 2, 5)).toMatchObject({ minX: 0, minY: 3, maxX: 4, maxY: 7 });
});

test('overlap agrees with check2d', () => {
  const system = new System();
  const theirs = ({ radius, points }) => {
    const corners = points.flatMap((x, i) => (i % 2 ? [] : [{ x, y: points[i + 1] }]));
    const made = radius ? new Circle(corners[0], radius) : new Polygon({ x: 0, y: 0 }, corners);
    system.insert(made);
    return made;
  };
  forAll(
    [body, body],
    (a, b) => {
      system.clear();
      const overlap = system.checkCollision(theirs(a), theirs(b)) && system.response.overlap > 1e-6;
      expect([bodiesOverlap(a, b), bodiesOverlap(b, a), closerThan(a, b, 0)]).toEqual([
        overlap,
        overlap,
        overlap,
      ]);
    },
    3000,
  );
});

test('flush edges do not overlap, and exactly the gap is not closer, at any angle', () => {
  const form = fc.constantFrom({ box: [2, 1] }, { circle: 1 });
  forAll(
    [form, form, pointWithin(1000), angle, between(0.1, 2)],
    (first, second, at, rotation, gap) => {
      const a = placeShape(first, at, rotation, false);
      const apart = (by) => {
        const { x, y } = turnPoint({ x: 2 + by, y: 0 }, rotation, false);
        return put(second, at.x + x, at.y + y, rotation);
      };
      expect(bodiesOverlap(a, apart(0))).toBe(false);
      expect(closerThan(a, apart(0), 0)).toBe(false);
      expect(bodiesOverlap(a, apart(-1e-4))).toBe(true);
      expect(closerThan(a, apart(gap), gap)).toBe(false);
      expect(closerThan(a, apart(gap - 1e-4), gap)).toBe(true);
    },
    1000,
  );
});

test('the gap between two corners is measured straight', () => {
  const [a, b] = [put({ box: [2, 2] }, 0, 0), put({ box: [2, 2] }, 5, 6)];
  expect([closerThan(a, b, 5), closerThan(a, b, 5.001)]).toEqual([false, true]);
});

test('a body deep inside another is closer than any gap', () => {
  expect(closerThan(put({ circle: 0.1 }, 0, 0), put({ box: [9, 9] }, 0, 0), 0.5)).toBe(true);
});

describe.each(grids)('cells under a body on $type', (grid) => {
  const all = cellsInBox({ minX: -11, minY: -11, maxX: 11, maxY: 11 });
  const bodies = all.map((cell) => cellBody(grid, cell));

  test('are all that it overlaps, row by row', () => {
    forAll([body], (placed) => {
      expect(cellsUnder(grid, placed)).toEqual(all.filter((_, i) => bodiesOverlap(placed, bodies[i])));
    });
  });

  test('leave out those it only touches', () => {
    forAll([cellWithin(500)], (cell) => expect(cellsUnder(grid, cellBody(grid, cell))).toEqual([cell]));
  });

  test('are never none', () => {
    const { x, y } = grid.outline({ x: 3, y: 3 })[0];
    expect(cellsUnder(grid, put({ circle: 1e-9 }, x, y))).toHaveLength(1);
  });
});
