import * as s from '../../content/schema.js';
import type { Point } from '../../space/cell.js';
import type { Grid } from '../../space/grid.js';
import type { Plot } from '../buildings/plot.js';

/** How a `distance` is measured. */
export interface MetricField {
  /**
   * The default, `steps`, counts between the nearest cells. `euclidean` measures straight between centres, so a range
   * is a circle. A building's centre is the mean of its cells' centres.
   */
  readonly metric?: 'steps' | 'euclidean';
}

export const metricField: s.Fields<MetricField> = { metric: s.optional(s.oneOf(['steps', 'euclidean'])) };

/** Centres that are meant to lie exactly a distance apart may come out a rounding error off. */
const TOLERANCE = 1e-9;

/** Rows of hexes are this much closer together than their cells are wide, rounded down. */
const HEX_PITCH = 0.866;

/** The middle of a shape or of an edge, or else the mean of the cells' centres. */
export function centreOf(grid: Grid, plot: Plot): Point {
  if (plot.body) return plot.pose;
  const cells = plot.kind.takes === 'cell' ? plot.base : [...plot.base, plot.across];
  let [x, y] = [0, 0];
  for (const cell of cells) {
    const centre = grid.center(cell);
    x += centre.x;
    y += centre.y;
  }
  return { x: x / cells.length, y: y / cells.length };
}

/** Whether two points are at most `distance` apart or, with `strictly`, less than that. */
export function areWithin(a: Point, b: Point, distance: number, strictly: boolean): boolean {
  const excess = (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) - distance * distance;
  return strictly ? excess < -TOLERANCE : excess <= TOLERANCE;
}

/** The most rows or columns between the cells of two things whose centres are `distance` apart. */
export function straightReach(grid: Grid, distance: number): number {
  return Math.ceil(grid.type === 'square' ? distance : distance / HEX_PITCH) + 1;
}
