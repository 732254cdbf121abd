import type { Cell, Point } from './cell.js';

export const GRID_TYPES = ['square', 'hex-odd-r', 'hex-even-r', 'hex-odd-q', 'hex-even-q'] as const;

/** How a map's cells fit together. Isometric is a view of `square`. */
export type GridType = 'square' | 'hex-odd-r' | 'hex-even-r' | 'hex-odd-q' | 'hex-even-q';

/** Coordinates in which a shape keeps its offsets wherever it is moved. On a square grid, q is x and r is y. */
export interface Axial {
  readonly q: number;
  readonly r: number;
}

/**
 * The geometry of an endless grid. Points are measured in cells: the centres of two cells that share a
 * side are 1 apart.
 */
export interface Grid {
  readonly type: GridType;
  /** The degrees in one turn of a footprint: 90 or 60. */
  readonly turnStep: number;
  /**
   * The offsets to the cells that share a side with this one, clockwise from north (north-east on a grid of
   * pointy-topped hexes). Side `n` is bit `1 << n` of a connection mask.
   */
  sides(cell: Cell): readonly Cell[];
  /** The cell that a piece faces, as a belt does: the one past side 0 when unturned, and so on clockwise. */
  ahead(cell: Cell, rotation: number): Cell;
  /** The offsets to the cells that share only a corner, clockwise from north-east. Hexes have none. */
  readonly corners: readonly Cell[];
  /** The larger of dx and dy on a square grid, and the steps on a hex grid. */
  distance(a: Cell, b: Cell): number;
  toAxial(cell: Cell): Axial;
  fromAxial(axial: Axial): Cell;
  /** Mirrors an offset left to right if asked, then turns it clockwise by a multiple of `turnStep` degrees. */
  turn(offset: Axial, rotation: number, mirrored: boolean): Axial;
  center(cell: Cell): Point;
  /** The cell's corners, clockwise. The edge from corner `n` to the next is side `n`. */
  outline(cell: Cell): Point[];
  /** The cell that holds a point. A point on an edge belongs to exactly one cell. */
  cellAt(point: Point): Cell;
  /** The cells from `a` to `b`, both included, each sharing a side with the one before. */
  line(a: Cell, b: Cell): Cell[];
  /** The cells at exactly this distance. Radius 0 is the centre alone. */
  ring(center: Cell, radius: number): Cell[];
}
