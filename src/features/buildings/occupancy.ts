import { CellTable } from '../../kernel/cell-table.js';
import type { Journal } from '../../kernel/journal.js';
import { WORK, type WorkMeter } from '../../kernel/meter.js';
import type { Board } from '../../space/board.js';
import { LooseIndex } from './loose-index.js';
import type { Plot } from './plot.js';

/** Which building truly holds each cell. An array is made only when something first needs it. */
export class Occupancy {
  readonly loose: LooseIndex;
  /** For each layer, the id of the grid building on each cell, or 0. */
  private readonly layers: (CellTable<Int32Array> | undefined)[];
  /** How many buildings keep each cell clear. */
  private exits: CellTable<Uint16Array> | undefined;

  constructor(
    private readonly journal: Journal,
    private readonly meter: WorkMeter,
    private readonly board: Board,
    layerCount: number,
  ) {
    this.layers = new Array<undefined>(layerCount).fill(undefined);
    this.loose = new LooseIndex(journal, meter, board);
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

  /** The plot must lie on the map. */
  claim(id: number, plot: Plot): void {
    if (plot.body) this.loose.add(id, plot.body);
    else this.mark(plot, id, 1);
  }

  release(id: number, plot: Plot): void {
    if (plot.body) this.loose.remove(id, plot.body);
    else this.mark(plot, 0, -1);
  }

  private mark(plot: Plot, holder: number, exitStep: 1 | -1): void {
    const { journal, board, layers } = this;
    const { layer } = plot.kind;
    layers[layer] ??= new CellTable(journal, new Int32Array(board.size));
    const holders = layers[layer];
    this.meter.add(plot.cells.length * WORK.cell);
    for (const cell of plot.cells) holders.set(board.indexOf(cell), holder);
    for (const cell of plot.clear) {
      this.exits ??= new CellTable(journal, new Uint16Array(board.size));
      if (board.contains(cell)) this.exits.add(board.indexOf(cell), exitStep);
    }
  }
}
