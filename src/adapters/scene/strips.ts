import type { KindInfo, Point, Projection } from '../../index.js';
import { endsOf, normalOf } from '../../space/edge-paths.js';
import type { Side } from '../../space/sides.js';
import { between } from './lines.js';

/** A rectangle beside an edge: from and to a share of the edge's length, and a depth into its cell, in cells. */
export interface Strip {
  readonly along: readonly [from: number, to: number];
  readonly inward: readonly [from: number, to: number];
}

const HALF_WALL = 0.07;

/** A wall reaches past its ends, so that corners close. */
export const WALL: Strip = { along: [-HALF_WALL, 1 + HALF_WALL], inward: [-HALF_WALL, HALF_WALL] };
export const FACE: Strip = { along: [0.25, 0.75], inward: [HALF_WALL, 0.18] };

export function takesSide({ definition }: KindInfo): boolean {
  return (definition.takes ?? 'cell') !== 'cell';
}

export function isFace({ definition }: KindInfo): boolean {
  return definition.takes === 'face';
}

/** A point beside an edge, in cells. */
export function pointBeside({ grid }: Projection, edge: Side, along: number, inward: number): Point {
  const { x, y } = between(...endsOf(grid, edge), along);
  const normal = normalOf(grid, edge);
  return { x: x - normal.x * inward, y: y - normal.y * inward };
}

/** The same in pixels on the ground. It starts from the outline as drawn, since a hexagon's may be stretched. */
export function pixelBeside(projection: Projection, edge: Side, along: number, inward: number): Point {
  const corners = projection.outline(edge.cell);
  const [from, to] = [corners[edge.side] as Point, corners[(edge.side + 1) % corners.length] as Point];
  const [center, middle, { x, y }] = [
    projection.center(edge.cell),
    between(from, to, 0.5),
    between(from, to, along),
  ];
  return { x: x + (center.x - middle.x) * 2 * inward, y: y + (center.y - middle.y) * 2 * inward };
}

/** A strip's corners, clockwise, in pixels on the ground. */
export function outlineOfStrip(projection: Projection, edge: Side, { along, inward }: Strip): Point[] {
  return [
    pixelBeside(projection, edge, along[0], inward[0]),
    pixelBeside(projection, edge, along[1], inward[0]),
    pixelBeside(projection, edge, along[1], inward[1]),
    pixelBeside(projection, edge, along[0], inward[1]),
  ];
}
