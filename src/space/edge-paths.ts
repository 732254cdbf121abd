import { type Cell, type Point, sameCell } from './cell.js';
import { cornerPath, straightPath } from './drag-paths.js';
import type { Grid } from './grid.js';
import { cellAcross, oppositeSide, type Side, sideCount, sideFaced } from './sides.js';

/** Far below any distance between two corners of a grid. */
const TIE = 1e-6;

function squaredGap(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/** The index of the least value, and the first of any that tie. */
function indexOfLeast(values: readonly number[]): number {
  const least = Math.min(...values);
  return values.findIndex((value) => value < least + TIE);
}

/** Positive if a point lies to the right of the way from one point to another, as the map is drawn. */
function rightOf(from: Point, to: Point, point: Point): number {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/** The side that a piece faces, which an edge or a face takes. */
export function edgeOf(grid: Grid, piece: { at: Cell; rotation: number; mirrored: boolean }): Side {
  return { cell: piece.at, side: sideFaced(grid, piece.rotation, piece.mirrored) };
}

/** The rotation that makes a piece face a side. */
export function rotationTo(grid: Grid, side: number, mirrored: boolean): number {
  const count = sideCount(grid);
  return ((side - sideFaced(grid, 0, mirrored) + count) % count) * grid.turnStep;
}

/** The same edge, named by the cell across it. */
export function flipEdge(grid: Grid, { cell, side }: Side): Side {
  return { cell: cellAcross(grid, cell, side), side: oppositeSide(grid, side) };
}

export function sameFace(a: Side, b: Side): boolean {
  return a.side === b.side && sameCell(a.cell, b.cell);
}

export function sameEdge(grid: Grid, a: Side, b: Side): boolean {
  return sameFace(a, b) || sameFace(a, flipEdge(grid, b));
}

/** An edge's two corners, clockwise round its cell. */
export function endsOf(grid: Grid, { cell, side }: Side): [Point, Point] {
  const corners = grid.outline(cell);
  return [corners[side] as Point, corners[(side + 1) % corners.length] as Point];
}

/** The unit vector that points out of the cell through an edge. */
export function normalOf(grid: Grid, edge: Side): Point {
  const [from, to] = [grid.center(edge.cell), grid.center(flipEdge(grid, edge).cell)];
  return { x: to.x - from.x, y: to.y - from.y };
}

/** How far a point lies inside an edge's line, in cells. It is negative across the edge. */
export function depthInside(grid: Grid, edge: Side, point: Point): number {
  const [center, normal] = [grid.center(edge.cell), normalOf(grid, edge)];
  return 0.5 - (point.x - center.x) * normal.x - (point.y - center.y) * normal.y;
}

export function nearestEdge(grid: Grid, cell: Cell, point: Point): Side {
  return {
    cell,
    side: indexOfLeast(grid.sides(cell).map((_, side) => depthInside(grid, { cell, side }, point))),
  };
}

export function nearestCorner(grid: Grid, cell: Cell, point: Point): Point {
  const corners = grid.outline(cell);
  return corners[indexOfLeast(corners.map((corner) => squaredGap(corner, point)))] as Point;
}

/** The two that lie farthest apart, one from each list. */
export function farthestPair(starts: readonly Point[], ends: readonly Point[]): [Point, Point] {
  const pairs = starts.flatMap((start) => ends.map((end): [Point, Point] => [start, end]));
  return pairs[indexOfLeast(pairs.map(([start, end]) => -squaredGap(start, end)))] as [Point, Point];
}

/** The lines of a hex grid are never straight. Each step comes nearer to the end, and strays least from the direct way. */
function zigzag(grid: Grid, from: Point, to: Point): Point[] {
  const origin = grid.center({ x: 0, y: 0 });
  const spokes = grid.outline({ x: 0, y: 0 }).map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
  const isCorner = (point: Point): boolean => squaredGap(grid.center(grid.cellAt(point)), point) > TIE;
  const corners = [from];
  for (let at = from; squaredGap(at, to) > TIE; corners.push(at)) {
    const { x, y } = at;
    const gap = squaredGap(at, to);
    const nearer = spokes
      .map((spoke) => ({ x: x + spoke.x, y: y + spoke.y }))
      .filter((next) => isCorner(next) && squaredGap(next, to) < gap - TIE);
    at = nearer[indexOfLeast(nearer.map((next) => Math.abs(rightOf(from, to, next))))] as Point;
  }
  return corners;
}

/** How a run of edges gets from one corner to another on a square grid. `direct` is a staircase. */
export type EdgeRoute = 'line' | 'corner' | 'flipped-corner' | 'direct';

/** The corners that a run of edges passes, both ends included. On hexes every route is the direct one. */
export function cornersBetween(grid: Grid, from: Point, to: Point, route: EdgeRoute): Point[] {
  if (grid.type !== 'square') return zigzag(grid, from, to);
  // The corners of a square grid are a square grid themselves.
  if (route === 'direct') return grid.line(from, to);
  return route === 'line' ? straightPath(grid, from, to) : cornerPath(grid, from, to, route !== 'corner');
}

/** The edges between corners, each once. All are named from one hand: that on which `beside` lies at the start. */
export function edgesAlong(grid: Grid, corners: readonly Point[], beside: Point): Side[] {
  const [first, second] = corners;
  const hand = first && second && rightOf(first, second, beside) < 0 ? -1 : 1;
  const edges = new Map<string, Side>();
  for (const [index, to] of corners.slice(1).entries()) {
    const from = corners[index] as Point;
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const key = `${Math.round(middle.x * 16)},${Math.round(middle.y * 16)}`;
    const inside = { x: middle.x - (hand * (to.y - from.y)) / 4, y: middle.y + (hand * (to.x - from.x)) / 4 };
    if (!edges.has(key)) edges.set(key, nearestEdge(grid, grid.cellAt(inside), middle));
  }
  return [...edges.values()];
}

/** The edges round the block between two cells, each named from inside. It visits the block's outermost cells alone. */
export function edgesRound(grid: Grid, a: Cell, b: Cell): Side[] {
  const [left, right] = [Math.min(a.x, b.x), Math.max(a.x, b.x)];
  const [top, bottom] = [Math.min(a.y, b.y), Math.max(a.y, b.y)];
  const edges: Side[] = [];
  for (let y = top; y <= bottom; y++) {
    const step = y === top || y === bottom ? 1 : Math.max(1, right - left);
    for (let x = left; x <= right; x += step) {
      for (const [side, offset] of grid.sides({ x, y }).entries()) {
        const [column, row] = [x + offset.x, y + offset.y];
        if (column < left || column > right || row < top || row > bottom)
          edges.push({ cell: { x, y }, side });
      }
    }
  }
  return edges;
}
