import type { Cell, Point, Projection } from '../../index.js';
import type { Patch } from './overlay.js';

export type Segment = readonly [from: Point, to: Point];

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A line as a patch. Its ends reach out by half its width, so that corners close. */
export function stroke([from, to]: Segment, width: number, color: number, alpha = 1): Patch {
  const scale = width / 2 / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  const dx = (to.x - from.x) * scale;
  const dy = (to.y - from.y) * scale;
  const points = [
    { x: from.x - dx + dy, y: from.y - dy - dx },
    { x: to.x + dx + dy, y: to.y + dy - dx },
    { x: to.x + dx - dy, y: to.y + dy + dx },
    { x: from.x - dx - dy, y: from.y - dy + dx },
  ];
  return { points, color, alpha };
}

export function sidesOf(polygon: readonly Point[]): Segment[] {
  return polygon.map((corner, index) => [corner, polygon[(index + 1) % polygon.length] as Point]);
}

/** The sides of some cells that face a cell that is not `inside`. By default, those cells are the inside. */
export function rimOf(cells: readonly Cell[], projection: Projection, inside = memberOf(cells)): Segment[] {
  return cells.flatMap((cell) => {
    const steps = projection.grid.sides(cell);
    return sidesOf(projection.outline(cell)).filter((_, side) => {
      const step = steps[side] as Cell;
      return !inside({ x: cell.x + step.x, y: cell.y + step.y });
    });
  });
}

function memberOf(cells: readonly Cell[]): (cell: Cell) => boolean {
  const keys = new Set(cells.map(({ x, y }) => `${x},${y}`));
  return ({ x, y }) => keys.has(`${x},${y}`);
}

/** Slanted parallel lines across a convex polygon. */
export function hatching(polygon: readonly Point[], count: number): Segment[] {
  const across = ({ x, y }: Point): number => x + y;
  const least = Math.min(...polygon.map(across));
  const span = Math.max(...polygon.map(across)) - least;
  return Array.from({ length: count }, (_, index) => {
    const level = least + (span * (index + 1)) / (count + 1);
    const [from, to] = sidesOf(polygon)
      .filter(([a, b]) => across(a) <= level !== across(b) <= level)
      .map(([a, b]) => between(a, b, (level - across(a)) / (across(b) - across(a))));
    return [from as Point, to as Point];
  });
}
