import { CellTable } from '../../kernel/cell-table.js';
import type { Journal } from '../../kernel/journal.js';
import { WORK, type WorkMeter } from '../../kernel/meter.js';
import { BagTable, ValueTable } from '../../kernel/tables.js';
import type { Board } from '../../space/board.js';
import type { Box } from '../../space/cell.js';

/** Shapes are filed in squares of this many cells a side. */
const SQUARE = 4;
/** Within a square, a bound is one of this many steps, and so takes 5 bits. */
const STEPS = 32;
/** A square's first entries lie side by side in one array, in as much as a processor fetches at once. */
const SLOTS = 8;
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

function squareOf(position: number, count: number): number {
  return Math.max(0, Math.min(count - 1, Math.floor(position / SQUARE)));
}

function collect(ids: number[], entry: number, bounds: number): void {
  const id = Math.floor(entry / BOUNDS_RANGE);
  if (boundsMeet(bounds, (entry - id * BOUNDS_RANGE) | 0) && !ids.includes(id)) ids.push(id);
}

/**
 * Where the free-form buildings are. An entry is one number that holds an id and rough bounds, so a search
 * rules out nearly every neighbour without leaving the square's own slots.
 */
export class LooseIndex {
  /** 0 is an empty slot. It is made when the first shape is added. */
  private slots: CellTable<Float64Array> | undefined;
  /** The entries of crowded squares that found no slot. */
  private readonly overflow: BagTable<number>;
  private readonly count: ValueTable<number>;
  private readonly columns: number;
  private readonly rows: number;

  constructor(
    private readonly journal: Journal,
    private readonly meter: WorkMeter,
    board: Board,
  ) {
    this.overflow = new BagTable(journal);
    this.count = new ValueTable(journal, 0);
    this.columns = Math.floor(board.width / SQUARE) + 1;
    this.rows = Math.floor(board.height / SQUARE) + 1;
  }

  get isEmpty(): boolean {
    return this.count.get() === 0;
  }

  add(id: number, box: Box): void {
    this.count.set(this.count.get() + 1);
    this.forEachEntry(id, box, (square, entry) => {
      if (!this.replace(square, 0, entry)) this.overflow.add(square, entry);
    });
  }

  remove(id: number, box: Box): void {
    this.count.set(this.count.get() - 1);
    this.forEachEntry(id, box, (square, entry) => {
      if (!this.replace(square, entry, 0)) this.overflow.remove(square, entry);
    });
  }

  /** The ids of the buildings whose shapes may meet a box, each once, in no set order. */
  near(box: Box): number[] {
    const ids: number[] = [];
    const slots = this.slots?.values;
    if (!slots) return ids;
    const lastRow = squareOf(box.maxY, this.rows);
    const lastColumn = squareOf(box.maxX, this.columns);
    for (let row = squareOf(box.minY, this.rows); row <= lastRow; row++) {
      for (let column = squareOf(box.minX, this.columns); column <= lastColumn; column++) {
        const square = row * this.columns + column;
        const bounds = packBounds(box, column, row);
        for (let slot = square * SLOTS; slot < (square + 1) * SLOTS; slot++) {
          if (slots[slot] !== 0) collect(ids, slots[slot] as number, bounds);
        }
        if (!this.overflow.isEmpty)
          for (const entry of this.overflow.get(square)) collect(ids, entry, bounds);
      }
    }
    this.meter.add(ids.length * (WORK.cell + (ids.length >> 5)));
    return ids;
  }

  /** Whether one of a square's slots held `old`, and now holds `entry`. */
  private replace(square: number, old: number, entry: number): boolean {
    this.slots ??= new CellTable(this.journal, new Float64Array(this.columns * this.rows * SLOTS));
    for (let slot = square * SLOTS; slot < (square + 1) * SLOTS; slot++) {
      if (this.slots.get(slot) !== old) continue;
      this.slots.set(slot, entry);
      return true;
    }
    return false;
  }

  private forEachEntry(id: number, box: Box, visit: (square: number, entry: number) => void): void {
    for (let row = squareOf(box.minY, this.rows); row <= squareOf(box.maxY, this.rows); row++) {
      for (
        let column = squareOf(box.minX, this.columns);
        column <= squareOf(box.maxX, this.columns);
        column++
      ) {
        visit(row * this.columns + column, id * BOUNDS_RANGE + packBounds(box, column, row));
      }
    }
  }
}
