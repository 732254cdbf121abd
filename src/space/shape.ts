import { type Box, boxAround, type Cell, cellsInBox, growBox, type Point } from './cell.js';
import type { Grid } from './grid.js';
import { sinCos } from './trig.js';

type Pair = readonly [number, number];

/** A free-form outline, in cells about its centre: a radius, a width and height, or convex corners. */
export type Shape =
  | { readonly circle: number }
  | { readonly box: readonly [number, number] }
  | { readonly polygon: readonly (readonly [number, number])[] };

/** A shape at its place on the map, with its bounds. */
export interface Body extends Box {
  /** A circle's radius. A polygon has 0. */
  readonly radius: number;
  /** The x and y of each corner of a polygon, clockwise, or of a circle's centre. */
  readonly points: readonly number[];
}

/** Bodies that reach less than this far into each other only touch. It absorbs the rounding of a turn. */
const TOLERANCE = 1e-6;

const MAX_CORNERS = 64;

/** Positive if the way from `a` through `b` to `c` bends clockwise. */
function bend(a: Pair, b: Pair, c: Pair): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

/** Twice a polygon's area, negative if its corners run anticlockwise. */
function signedArea(points: readonly Pair[]): number {
  let area = 0;
  for (let i = 2; i < points.length; i++) {
    area += bend(points[0] as Pair, points[i - 1] as Pair, points[i] as Pair);
  }
  return area;
}

/** Why these corners are not a convex polygon, or `undefined` if they are. Either winding will do. */
export function polygonProblem(points: readonly (readonly [number, number])[]): string | undefined {
  if (points.length < 3 || points.length > MAX_CORNERS) {
    return `a polygon needs 3 to ${MAX_CORNERS} corners, not ${points.length}`;
  }
  if (!points.flat().every(Number.isFinite)) return 'every corner must be two finite numbers';
  const area = signedArea(points);
  const winding = area < 0 ? -1 : 1;
  for (const [index, corner] of points.entries()) {
    if (points.findIndex(([x, y]) => x === corner[0] && y === corner[1]) < index) {
      return `the corner [${corner.join(', ')}] is repeated; list each corner once`;
    }
  }
  if (points.every((point) => Math.abs(bend(points[0] as Pair, points[1] as Pair, point)) < 1e-12)) {
    return 'the corners lie on one line, so the polygon has no area';
  }
  const dented = points.some((corner, index) => {
    const before = points.at(index - 1) as Pair;
    return points.some((other) => bend(before, corner, other) * winding < -1e-9);
  });
  return dented ? 'the polygon is not convex; list its corners in order, with no dents' : undefined;
}

function createBody(points: readonly number[], radius: number): Body {
  let minX = points[0] as number;
  let minY = points[1] as number;
  let maxX = minX;
  let maxY = minY;
  for (let i = 2; i < points.length; i += 2) {
    const x = points[i] as number;
    const y = points[i + 1] as number;
    if (x < minX) minX = x;
    if (x > maxX) maxX = x;
    if (y < minY) minY = y;
    if (y > maxY) maxY = y;
  }
  return {
    minX: minX - radius,
    minY: minY - radius,
    maxX: maxX + radius,
    maxY: maxY + radius,
    radius,
    points,
  };
}

/** The x and y of each corner about the centre, mirrored if asked, and clockwise. */
function cornersOf(shape: Exclude<Shape, { circle: number }>, mirrored: boolean): number[] {
  if ('box' in shape) {
    const x = shape.box[0] / 2;
    const y = shape.box[1] / 2;
    return [-x, -y, x, -y, x, y, -x, y];
  }
  const { polygon } = shape;
  const isBackwards = signedArea(polygon) > 0 === mirrored;
  const points: number[] = [];
  for (let i = 0; i < polygon.length; i++) {
    const corner = polygon[isBackwards ? polygon.length - 1 - i : i] as Pair;
    points.push(mirrored ? -corner[0] : corner[0], corner[1]);
  }
  return points;
}

/** Mirrors a shape if asked, turns it clockwise, and puts its centre at a point. */
export function placeShape(shape: Shape, at: Point, rotation: number, mirrored: boolean): Body {
  if ('circle' in shape) return createBody([at.x + 0, at.y + 0], shape.circle);
  const { sin, cos } = sinCos(rotation);
  const points = cornersOf(shape, mirrored);
  for (let i = 0; i < points.length; i += 2) {
    const x = points[i] as number;
    const y = points[i + 1] as number;
    points[i] = at.x + (x * cos - y * sin) + 0;
    points[i + 1] = at.y + (x * sin + y * cos) + 0;
  }
  return createBody(points, 0);
}

/** The square or hexagon that a cell covers. */
export function cellBody(grid: Grid, cell: Cell): Body {
  const points: number[] = [];
  for (const { x, y } of grid.outline(cell)) points.push(x, y);
  return createBody(points, 0);
}

/** Whether all of some points lie on or beyond one edge of a polygon. */
function beyondAnEdge(polygon: readonly number[], points: readonly number[]): boolean {
  let fromX = polygon[polygon.length - 2] as number;
  let fromY = polygon[polygon.length - 1] as number;
  for (let i = 0; i < polygon.length; i += 2) {
    const x = polygon[i] as number;
    const y = polygon[i + 1] as number;
    const edgeX = x - fromX;
    const edgeY = y - fromY;
    const slack = TOLERANCE * Math.sqrt(edgeX * edgeX + edgeY * edgeY);
    let j = 0;
    for (; j < points.length; j += 2) {
      if (edgeX * ((points[j + 1] as number) - y) - edgeY * ((points[j] as number) - x) > slack) break;
    }
    if (j === points.length) return true;
    fromX = x;
    fromY = y;
  }
  return false;
}

/** Whether a point of `a` is nearer than `gap` to an edge of `b`, counting the radius of either. */
function nearAnEdge(a: Body, b: Body, gap: number): boolean {
  const reach = a.radius + b.radius + gap - TOLERANCE;
  if (reach <= 0) return false;
  const { points } = a;
  const polygon = b.points;
  let fromX = polygon[polygon.length - 2] as number;
  let fromY = polygon[polygon.length - 1] as number;
  for (let i = 0; i < polygon.length; i += 2) {
    const edgeX = (polygon[i] as number) - fromX;
    const edgeY = (polygon[i + 1] as number) - fromY;
    // A circle's one edge has no length.
    const lengthSquared = edgeX * edgeX + edgeY * edgeY || 1;
    for (let j = 0; j < points.length; j += 2) {
      let x = (points[j] as number) - fromX;
      let y = (points[j + 1] as number) - fromY;
      const along = Math.max(0, Math.min(1, (x * edgeX + y * edgeY) / lengthSquared));
      x -= along * edgeX;
      y -= along * edgeY;
      if (x * x + y * y < reach * reach) return true;
    }
    fromX = polygon[i] as number;
    fromY = polygon[i + 1] as number;
  }
  return false;
}

/** Whether two bodies share some area. Flush edges, at any angle, do not. */
export function bodiesOverlap(a: Body, b: Body): boolean {
  if (a.minX >= b.maxX || b.minX >= a.maxX || a.minY >= b.maxY || b.minY >= a.maxY) return false;
  if (a.radius > 0) return nearAnEdge(a, b, 0) || (b.radius === 0 && !beyondAnEdge(b.points, a.points));
  if (b.radius > 0) return bodiesOverlap(b, a);
  return !beyondAnEdge(a.points, b.points) && !beyondAnEdge(b.points, a.points);
}

/** Whether two bodies overlap or have less than `gap` between their edges. Exactly `gap` is not closer. */
export function closerThan(a: Body, b: Body, gap: number): boolean {
  if (Math.max(a.minX - b.maxX, b.minX - a.maxX, a.minY - b.maxY, b.minY - a.maxY) >= gap) return false;
  return bodiesOverlap(a, b) || nearAnEdge(a, b, gap) || nearAnEdge(b, a, gap);
}

/** The cells whose inside a body overlaps, row by row. Even the smallest body has one. */
export function cellsUnder(grid: Grid, body: Body): Cell[] {
  const { minX, minY, maxX, maxY } = body;
  const ends = boxAround([grid.cellAt({ x: minX, y: minY }), grid.cellAt({ x: maxX, y: maxY })]);
  // Hexes interlock, so the bounds can reach one cell past those that hold their corners.
  const candidates = cellsInBox(growBox(ends, grid.type === 'square' ? 0 : 1));
  const cells = candidates.filter((cell) => bodiesOverlap(body, cellBody(grid, cell)));
  return cells.length > 0 ? cells : [grid.cellAt({ x: (minX + maxX) / 2, y: (minY + maxY) / 2 })];
}
