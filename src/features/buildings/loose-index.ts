import type { Journal } from '../../kernel/journal.js';
import { BagTable } from '../../kernel/tables.js';
import type { Board } from '../../space/board.js';
import type { Box } from '../../space/cell.js';

/** Shapes are filed in squares of this many cells a side. */
const SQUARE = 4;
/** Within a square, a bound is one of this many steps, and so takes 5 bits. */
const STEPS = 32;
const BOUNDS_RANGE = 1 << 20;

function stepOf(position: number, square: number): number {
  return Math.max(0, Math.min(STEPS - 1, Math.floor((position / SQUARE - square) * STEPS)));
}

/** The part of a box that lies in a square, as four steps in 20 bits. */
function packBounds({ minX, minY, maxX, maxY }: Box, column: number, row: number): number {
  return (
    (stepOf(minX, column) << 15) | (stepOf(maxX, column) << 10) | (stepOf(minY, row) << 5) | stepOf(maxY, row)
  );
}

function boundsMeet(a: number, b: number): boolean {
  const across = a >> 15 <= ((b >> 10) & 31) && b >> 15 <= ((a >> 10) & 31);
  return across && ((a >> 5) & 31) <= (b & 31) && ((b >> 5) & 31) <= (a & 31);
}

/**
 * Where the free-form buildings are. An entry is one number that holds an id and rough bounds, so a search
 * rules out nearly every neighbour without leaving the square's own array.
 */
export class LooseIndex {
  private readonly entries: BagTable<number>;
  private readonly columns: number;
  private readonly rows: number;

  constructor(journal: Journal, board: Board) {
    this.entries = new BagTable(journal);
    this.columns = Math.floor(board.width / SQUARE) + 1;
    this.rows = Math.floor(board.height / SQUARE) + 1;
  }

  get isEmpty(): boolean {
    return this.entries.isEmpty;
  }

  add(id: number, box: Box): void {
    this.forEachSquare(box, (square, bounds) => this.entries.add(square, id * BOUNDS_RANGE + bounds));
  }

  remove(id: number, box: Box): void {
    this.forEachSquare(box, (square, bounds) => this.entries.remove(square, id * BOUNDS_RANGE + bounds));
  }

  /** The ids of the buildings whose shapes may meet a box, each once, in no set order. */
  near(box: Box): number[] {
    const ids: number[] = [];
    this.forEachSquare(box, (square, bounds) => {
      for (const entry of this.entries.get(square)) {
        const id = Math.floor(entry / BOUNDS_RANGE);
        if (boundsMeet(bounds, entry - id * BOUNDS_RANGE) && !ids.includes(id)) ids.push(id);
      }
    });
    return ids;
  }

  private forEachSquare(box: Box, visit: (square: number, bounds: number) => void): void {
    const squareOf = (position: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(position / SQUARE)));
    const lastRow = squareOf(box.maxY, this.rows);
    const lastColumn = squareOf(box.maxX, this.columns);
    for (let row = squareOf(box.minY, this.rows); row <= lastRow; row++) {
      for (let column = squareOf(box.minX, this.columns); column <= lastColumn; column++) {
        visit(row * this.columns + column, packBounds(box, column, row));
      }
    }
  }
}
