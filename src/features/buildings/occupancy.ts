import { CellTable } from '../../kernel/cell-table.js';
import type { Journal } from '../../kernel/journal.js';
import { BagTable } from '../../kernel/tables.js';
import type { Board } from '../../space/board.js';
import type { Box } from '../../space/cell.js';
import type { Body } from '../../space/shape.js';
import type { Plot } from './plot.js';

/** A free-form shape on the map. */
export interface LooseBody {
  readonly id: number;
  readonly layer: number;
  readonly body: Body;
}

/** Free-form shapes are filed in squares of this many cells a side. */
const LOOSE_SQUARE = 4;

/** Which building truly holds each cell. An array is made only when something first needs it. */
export class Occupancy {
  /** For each layer, the id of the grid building on each cell, or 0. */
  private readonly layers: (CellTable<Int32Array> | undefined)[];
  /** How many buildings keep each cell clear. */
  private exits: CellTable<Uint16Array> | undefined;
  private readonly loose: BagTable<LooseBody>;
  private readonly columns: number;
  private readonly rows: number;

  constructor(
    private readonly journal: Journal,
    private readonly board: Board,
    layerCount: number,
  ) {
    this.layers = new Array<undefined>(layerCount).fill(undefined);
    this.loose = new BagTable(journal);
    this.columns = Math.floor(board.width / LOOSE_SQUARE) + 1;
    this.rows = Math.floor(board.height / LOOSE_SQUARE) + 1;
  }

  get hasLoose(): boolean {
    return !this.loose.isEmpty;
  }

  get hasExits(): boolean {
    return this.exits !== undefined;
  }

  idAt(layer: number, index: number): number {
    return this.layers[layer]?.values[index] ?? 0;
  }

  isExit(index: number): boolean {
    return (this.exits?.values[index] ?? 0) > 0;
  }

  /** The free-form shapes whose bounds come within `margin` of these, each once, in no set order. */
  looseNear(bounds: Box, margin: number): LooseBody[] {
    const minX = bounds.minX - margin;
    const minY = bounds.minY - margin;
    const maxX = bounds.maxX + margin;
    const maxY = bounds.maxY + margin;
    const found: LooseBody[] = [];
    const lastRow = this.rowOf(maxY);
    const lastColumn = this.columnOf(maxX);
    for (let row = this.rowOf(minY); row <= lastRow; row++) {
      for (let column = this.columnOf(minX); column <= lastColumn; column++) {
        for (const entry of this.loose.get(row * this.columns + column)) {
          const { body } = entry;
          if (body.maxX < minX || body.minX > maxX || body.maxY < minY || body.minY > maxY) continue;
          // A shape that lies in several squares is taken from the one where the overlap begins.
          const first =
            this.columnOf(Math.max(minX, body.minX)) === column &&
            this.rowOf(Math.max(minY, body.minY)) === row;
          if (first) found.push(entry);
        }
      }
    }
    return found;
  }

  /** The plot must lie on the map. */
  claim(id: number, plot: Plot): void {
    const { body, kind } = plot;
    if (body) {
      const entry: LooseBody = { id, layer: kind.layer, body };
      for (const square of this.squaresUnder(body)) this.loose.add(square, entry);
      return;
    }
    const layer = this.layer(kind.layer);
    for (const cell of plot.cells) layer.set(this.board.indexOf(cell), id);
    this.countExits(plot, 1);
  }

  release(id: number, plot: Plot): void {
    if (plot.body) {
      for (const square of this.squaresUnder(plot.body)) {
        for (const entry of this.loose.get(square).filter((other) => other.id === id)) {
          this.loose.remove(square, entry);
        }
      }
      return;
    }
    const layer = this.layer(plot.kind.layer);
    for (const cell of plot.cells) layer.set(this.board.indexOf(cell), 0);
    this.countExits(plot, -1);
  }

  private layer(layer: number): CellTable<Int32Array> {
    this.layers[layer] ??= new CellTable(this.journal, new Int32Array(this.board.size));
    return this.layers[layer];
  }

  private countExits(plot: Plot, step: number): void {
    for (const cell of plot.clear) {
      this.exits ??= new CellTable(this.journal, new Uint16Array(this.board.size));
      if (this.board.contains(cell)) this.exits.add(this.board.indexOf(cell), step);
    }
  }

  private columnOf(x: number): number {
    return Math.max(0, Math.min(this.columns - 1, Math.floor(x / LOOSE_SQUARE)));
  }

  private rowOf(y: number): number {
    return Math.max(0, Math.min(this.rows - 1, Math.floor(y / LOOSE_SQUARE)));
  }

  private squaresUnder(body: Body): number[] {
    const squares: number[] = [];
    for (let row = this.rowOf(body.minY); row <= this.rowOf(body.maxY); row++) {
      for (let column = this.columnOf(body.minX); column <= this.columnOf(body.maxX); column++) {
        squares.push(row * this.columns + column);
      }
    }
    return squares;
  }
}
