import type { Cell, Point } from './cell.js';
import type { GridType } from './grid.js';

/** Where the hexagons of a grid lie in a plane, in any unit. */
export interface HexLayout {
  center(cell: Cell): Point;
  outline(cell: Cell): Point[];
  cellAt(point: Point): Cell;
}

/** Whether a grid's hexagons have flat tops, so that columns are shifted and not rows. */
export function isFlatTopped(type: GridType): boolean {
  return type.endsWith('q');
}

/** 1 for a grid that shifts its even lines, and otherwise 0. */
export function shiftParity(type: GridType): number {
  return type.includes('even') ? 1 : 0;
}

/**
 * Lays out hexagons that need not be regular. Each is `breadth` across its two parallel sides, which are
 * `side` long, and reaches `tip` beyond them at both ends. Picking is exact if the measures are whole.
 */
export function hexLayout(type: GridType, breadth: number, side: number, tip: number): HexLayout {
  const flat = isFlatTopped(type);
  const parity = shiftParity(type);
  const pitch = side + tip;
  const half = breadth / 2;
  // All is worked out for pointy tops. Flat tops are the same with the axes swapped.
  const orient = (x: number, y: number): Point => (flat ? { x: y, y: x } : { x, y });
  const shift = (row: number): number => ((row + parity) & 1) * half;

  return {
    center(cell) {
      const { x, y } = orient(cell.x, cell.y);
      return orient(x * breadth + shift(y) + half, y * pitch + tip + side / 2);
    },
    outline(cell) {
      const { x, y } = orient(cell.x, cell.y);
      const left = x * breadth + shift(y);
      const top = y * pitch + 0;
      const bottom = (y + 1) * pitch;
      const corners = [
        orient(left + half, top),
        orient(left + breadth, top + tip),
        orient(left + breadth, bottom),
        orient(left + half, bottom + tip),
        orient(left, bottom),
        orient(left, top + tip),
      ];
      return flat ? corners.reverse() : corners;
    },
    cellAt(point) {
      const { x, y } = orient(point.x, point.y);
      const column = (row: number): number => Math.floor((x - shift(row)) / breadth) + 0;
      let row = Math.floor(y / pitch) + 0;
      const fromMiddle = Math.abs(x - shift(row) - column(row) * breadth - half);
      // Beside a hexagon's upper tip lie the lower tips of the row above.
      if ((y - row * pitch) * half < fromMiddle * tip) row--;
      return orient(column(row), row);
    },
  };
}
