import { expect, test } from 'vitest';
import { atan2Degrees, sinCos, turnPoint } from '../../src/space/trig.js';
import { between, forAll, pointWithin } from './helpers.js';

test('sine and cosine are exact at right angles, with no negative zero', () => {
  expect([-0, 90, 180, 270, -90, -360, 450].map(sinCos).map(({ sin, cos }) => [sin, cos])).toEqual([
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
    [-1, 0],
    [0, 1],
    [1, 0],
  ]);
});

test('sine and cosine match the built-in ones', () => {
  forAll(
    [between(-400, 400)],
    (degrees) => {
      const { sin, cos } = sinCos(degrees);
      expect(sin).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 14);
      expect(cos).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 14);
    },
    2000,
  );
});

test('the angle of a direction matches the built-in one, and is exact on axes and diagonals', () => {
  forAll(
    [pointWithin(50)],
    ({ x, y }) => {
      expect(atan2Degrees(y, x)).toBeCloseTo((Math.atan2(y, x) * 180) / Math.PI, 12);
    },
    2000,
  );
  const directions = [
    [0, 0],
    [-0, 2],
    [2, 2],
    [2, 0],
    [2, -2],
    [0, -2],
    [-2, 0],
  ];
  expect(directions.map(([y, x]) => atan2Degrees(y, x))).toEqual([0, 0, 45, 90, 135, 180, -90]);
});

test('a point is mirrored first and then turned clockwise', () => {
  expect(turnPoint({ x: 2, y: 0 }, 90, false)).toEqual({ x: 0, y: 2 });
  expect(turnPoint({ x: 2, y: 1 }, 90, true)).toEqual({ x: -1, y: -2 });
  expect(turnPoint({ x: 0, y: 0 }, 180, true)).toEqual({ x: 0, y: 0 });
});
