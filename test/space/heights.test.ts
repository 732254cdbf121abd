import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boxAround, cellsInBox } from '../../src/space/cell.js';
import { groundAt } from '../../src/space/heights.js';
import { between, forAll, grids, pointWithin } from './helpers.js';

describe.each(grids)('the ground on $type', (grid) => {
  const centres = cellsInBox({ minX: 0, minY: 0, maxX: 4, maxY: 3 }).map(grid.center);
  const box = boxAround(centres);
  const mapOf = (values) => ({ grid, width: 5, height: 4, values });
  const rough = fc.array(between(-3, 3), { minLength: 20, maxLength: 20 });

  test('is exact on a plane and clamped at the rim', () => {
    forAll([pointWithin(2), pointWithin(6)], (tilt, point) => {
      const plane = ({ x, y }) => 2 + tilt.x * x + tilt.y * y;
      const { height, slope, normal } = groundAt(mapOf(centres.map(plane)), point);
      const x = Math.min(Math.max(point.x, box.minX), box.maxX);
      const y = Math.min(Math.max(point.y, box.minY), box.maxY);
      const length = Math.hypot(tilt.x, tilt.y, 1);
      expect(height).toBeCloseTo(plane({ x, y }), 9);
      expect(slope).toBeCloseTo((Math.atan(Math.hypot(tilt.x, tilt.y)) * 180) / Math.PI, 9);
      expect(
        Math.hypot(normal.x * length + tilt.x, normal.y * length + tilt.y, normal.z * length - 1),
      ).toBeCloseTo(0, 9);
    });
  });

  test('meets every centre and has no steps', () => {
    forAll(
      [rough],
      (values) => {
        const heightAt = (x, y) => groundAt(mapOf(values), { x, y }).height;
        for (const [i, { x, y }] of centres.entries()) expect(heightAt(x, y)).toBeCloseTo(values[i], 9);
        let steepest = 0;
        for (let t = -1; t < 6; t += 0.002) {
          steepest = Math.max(
            steepest,
            Math.abs(heightAt(t + 0.002, t * 0.8 + 0.0016) - heightAt(t, t * 0.8)),
          );
        }
        expect(steepest).toBeLessThan(0.05);
      },
      10,
    );
  });

  test('is level on a map of one cell', () => {
    const ground = groundAt({ grid, width: 1, height: 1, values: [3] }, { x: 4, y: -2 });
    expect(ground).toEqual({ height: 3, slope: 0, normal: { x: 0, y: 0, z: 1 } });
  });
});
