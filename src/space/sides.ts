import type { Cell } from './cell.js';
import type { Grid } from './grid.js';

/** One side of a cell. Both cells of an edge can name it. */
export interface Side {
  readonly cell: Cell;
  /** An index into `grid.sides`. */
  readonly side: number;
}

/** 4 on a square grid, and 6 on hexes. */
export function sideCount(grid: Grid): number {
  return 360 / grid.turnStep;
}

export function oppositeSide(grid: Grid, side: number): number {
  const count = sideCount(grid);
  return (side + count / 2) % count;
}

/**
 * The side of its cell that a piece faces, as an index into `grid.sides`. Side 0 of a pointy hex is off the
 * mirror's axis, so there mirroring turns it one side anticlockwise.
 */
export function sideFaced(grid: Grid, rotation: number, mirrored = false): number {
  const count = sideCount(grid);
  const turns = Math.round(rotation / grid.turnStep) - (mirrored && grid.type.endsWith('-r') ? 1 : 0);
  return ((turns % count) + count) % count;
}

/** The neighbour across a side, on the same storey. */
export function cellAcross(grid: Grid, cell: Cell, side: number): Cell {
  const { x, y } = grid.sides(cell)[side] as Cell;
  return cell.z ? { x: cell.x + x, y: cell.y + y, z: cell.z } : { x: cell.x + x, y: cell.y + y };
}

/**
 * The edges that meet an edge, in the order of a connection mask: those at its left end as seen from `cell`, then those
 * at its right end. At each end come the side of `cell`, on a square grid the edge straight on, and the side of the far cell.
 */
export function edgesMeeting(grid: Grid, cell: Cell, side: number): Side[] {
  const count = sideCount(grid);
  const far = cellAcross(grid, cell, side);
  const back = oppositeSide(grid, side);
  return [-1, 1].flatMap((turn) => {
    const near = { cell, side: (side + turn + count) % count };
    const beyond = { cell: far, side: (back - turn + count) % count };
    return count === 4 ? [near, { cell: cellAcross(grid, cell, near.side), side }, beyond] : [near, beyond];
  });
}
