import { CellTable } from '../../kernel/cell-table.js';
import type { Journal } from '../../kernel/journal.js';
import { WORK, type WorkMeter } from '../../kernel/meter.js';
import { IdTable } from '../../kernel/tables.js';
import type { Board } from '../../space/board.js';
import { type Cell, storeyOf } from '../../space/cell.js';
import { cellAcross, oppositeSide, sideCount } from '../../space/sides.js';
import type { Takes } from './kinds.js';
import { LooseIndex } from './loose-index.js';
import type { Plot } from './plot.js';

/** Which building truly holds each cell, edge and face. A table is made only when something first needs it. */
export class Occupancy {
  readonly loose: LooseIndex;
  /** For each layer, the id of the grid building on each cell of the ground, or 0. */
  private readonly layers: (CellTable<Int32Array> | undefined)[];
  /** The ids on all other places, which are few: a table for each storey, sort of place and layer. */
  private readonly sparse: (IdTable<number> | undefined)[];
  private readonly sideCount: number;
  /** How many buildings keep each cell clear, on any storey. */
  private exits: CellTable<Uint16Array> | undefined;

  constructor(
    private readonly journal: Journal,
    private readonly meter: WorkMeter,
    private readonly board: Board,
    private readonly layerCount: number,
  ) {
    this.layers = new Array<undefined>(layerCount).fill(undefined);
    this.sparse = new Array<undefined>(board.storeys * 3 * layerCount).fill(undefined);
    this.sideCount = sideCount(board.grid);
    this.loose = new LooseIndex(journal, meter, board);
  }

  get hasLoose(): boolean {
    return !this.loose.isEmpty;
  }

  get hasExits(): boolean {
    return this.exits !== undefined;
  }

  /** The id of the grid building on a cell, or 0. */
  idAt(layer: number, index: number, z = 0): number {
    if (z === 0) return this.layers[layer]?.values[index] ?? 0;
    return this.sparseId('cell', layer, z, index);
  }

  /** The id of the building on an edge or a face, or 0. An edge on the map's rim may be named from outside. */
  idOnSide(takes: Takes, layer: number, cell: Cell, side: number): number {
    const { board } = this;
    if (board.contains(cell))
      return this.sparseId(takes, layer, board.storeyOf(cell), this.sideKey(cell, side));
    const across = cellAcross(board.grid, cell, side);
    const isRim = takes === 'edge' && board.contains(across);
    return isRim ? this.idOnSide(takes, layer, across, oppositeSide(board.grid, side)) : 0;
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
    const { layer, takes } = plot.kind;
    this.meter.add(plot.cells.length * WORK.cell);
    for (const cell of plot.cells) {
      if (takes === 'cell' && !cell.z) {
        layers[layer] ??= new CellTable(journal, new Int32Array(board.size));
        layers[layer].set(board.indexOf(cell), holder);
      } else this.markSparse(plot, cell, holder || undefined);
    }
    for (const cell of plot.clear) {
      this.exits ??= new CellTable(journal, new Uint16Array(board.size));
      if (board.contains(cell)) this.exits.add(board.indexOf(cell), exitStep);
    }
  }

  /** An edge is filed under both its cells, so that finding it takes one look. */
  private markSparse({ kind: { takes, layer }, side }: Plot, cell: Cell, holder: number | undefined): void {
    const { board } = this;
    const slot = this.slotOf(takes, layer, storeyOf(cell));
    const table = this.sparse[slot] ?? new IdTable<number>(this.journal);
    this.sparse[slot] = table;
    table.set(takes === 'cell' ? board.indexOf(cell) : this.sideKey(cell, side), holder);
    if (takes !== 'edge') return;
    const across = cellAcross(board.grid, cell, side);
    if (board.contains(across)) table.set(this.sideKey(across, oppositeSide(board.grid, side)), holder);
  }

  private sparseId(takes: Takes, layer: number, z: number, key: number): number {
    return this.board.hasStorey(z) ? (this.sparse[this.slotOf(takes, layer, z)]?.get(key) ?? 0) : 0;
  }

  private slotOf(takes: Takes, layer: number, z: number): number {
    const sort = takes === 'cell' ? 0 : takes === 'edge' ? 1 : 2;
    return (z * 3 + sort) * this.layerCount + layer;
  }

  private sideKey(cell: Cell, side: number): number {
    return this.board.indexOf(cell) * this.sideCount + side;
  }
}
