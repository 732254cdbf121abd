// Cell, Point and Rect are type aliases, since TypeScript does not let an interface pass as `Json`.

/** A column and row of the map as its editor shows them, with y pointing down. */
export type Cell = {
  readonly x: number;
  readonly y: number;
  /**
   * The storey. It is left out on the ground, which is storey 0. A storey that the map lacks, or a fractional one,
   * holds no buildings or paths. On a map with one storey, queries ignore it, so a 3D position can stand for its
   * cell.
   */
  readonly z?: number;
};

/** A position that need not be whole. On a square grid, cell 0,0 spans 0 to 1 on both axes. */
export type Point = {
  readonly x: number;
  readonly y: number;
  /** The storey, as in a cell. */
  readonly z?: number;
};

/** A block of cells on one storey, named by its top-left cell and its size. */
export type Rect = {
  readonly x: number;
  readonly y: number;
  /** The storey, as in a cell. */
  readonly z?: number;
  readonly width: number;
  readonly height: number;
};

/** Bounds that include both ends. */
export interface Box {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

/** The smallest box round some cells or points. With none, it is a box that meets nothing. */
export function boxAround(points: readonly Point[]): Box {
  const first = points[0];
  if (!first) return { minX: 0, minY: 0, maxX: -1, maxY: -1 };
  let { x: minX, y: minY, x: maxX, y: maxY } = first;
  for (const { x, y } of points) {
    if (x < minX) minX = x;
    if (x > maxX) maxX = x;
    if (y < minY) minY = y;
    if (y > maxY) maxY = y;
  }
  return { minX, minY, maxX, maxY };
}

export function boxOfRect({ x, y, width, height }: Rect): Box {
  return { minX: x, minY: y, maxX: x + width - 1, maxY: y + height - 1 };
}

export function growBox(box: Box, margin: number): Box {
  return {
    minX: box.minX - margin,
    minY: box.minY - margin,
    maxX: box.maxX + margin,
    maxY: box.maxY + margin,
  };
}

/** The part of a box that lies on a map of this size. */
export function clipBox(box: Box, width: number, height: number): Box {
  return {
    minX: Math.max(box.minX, 0),
    minY: Math.max(box.minY, 0),
    maxX: Math.min(box.maxX, width - 1),
    maxY: Math.min(box.maxY, height - 1),
  };
}

/** How many cells a box holds. */
export function areaOfBox({ minX, minY, maxX, maxY }: Box): number {
  return Math.max(0, maxX - minX + 1) * Math.max(0, maxY - minY + 1);
}

/** The cells of a box, row by row. */
export function cellsInBox(box: Box): Cell[] {
  const cells: Cell[] = [];
  for (let y = box.minY; y <= box.maxY; y++) {
    for (let x = box.minX; x <= box.maxX; x++) cells.push({ x, y });
  }
  return cells;
}

export function storeyOf(cell: Point): number {
  return cell.z ?? 0;
}

/** A copy of a cell or point, on a storey. */
export function onStorey({ x, y }: Point, z: number | undefined): Cell {
  return z ? { x, y, z } : { x, y };
}

/** A cell or point, as a message names it. */
export function describeCell({ x, y, z }: Point): string {
  return z ? `${x},${y} on storey ${z}` : `${x},${y}`;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y && storeyOf(a) === storeyOf(b);
}

export function includesCell(cells: readonly Cell[], wanted: Cell): boolean {
  for (const cell of cells) if (sameCell(cell, wanted)) return true;
  return false;
}

export function copyCells(cells: readonly Cell[]): Cell[] {
  return cells.length === 0 ? [] : cells.map((cell) => onStorey(cell, cell.z));
}

/** Orders cells storey by storey, and row by row. */
export function compareCells(a: Cell, b: Cell): number {
  return storeyOf(a) - storeyOf(b) || a.y - b.y || a.x - b.x;
}

/** An angle from 0 up to, but not including, 360. Never negative zero. */
export function normaliseDegrees(degrees: number): number {
  if (degrees > 0 && degrees < 360) return degrees;
  return ((degrees % 360) + 360) % 360;
}
