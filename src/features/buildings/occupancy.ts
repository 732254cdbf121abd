import { CellTable } from '../../kernel/cell-table.js';
import type { Journal } from '../../kernel/journal.js';
import { WORK, type WorkMeter } from '../../kernel/meter.js';
import { IdTable } from '../../kernel/tables.js';
import type { Board } from '../../space/board.js';
import type { Cell } from '../../space/cell.js';
import { cellAcross, oppositeSide, sideCount } from '../../space/sides.js';
import type { Takes } from './kinds.js';
import { LooseIndex } from './loose-index.js';
import type { Plot } from './plot.js';

const TAKES_INDEX: Readonly<Record<Takes, number>> = { cell: 0, edge: 1, face: 2 };

/** Which building truly holds each cell, edge and face. A table is made only when something first needs it. */
export class Occupancy {
  readonly loose: LooseIndex;
  /** For each layer, the id of the grid building on each cell of the ground, or 0. */
  private readonly layers: (CellTable<Int32Array> | undefined)[];
  /** The ids on all other places, which are few: a table for each storey, sort of place and layer. */
  private readonly sparse = new Map<number, IdTable<number>>();
  /** How many buildings keep each cell clear, on any storey. */
  private exits: CellTable<Uint16Array> | undefined;

  constructor(
    private readonly journal: Journal,
    private readonly meter: WorkMeter,
    private readonly board: Board,
    private readonly layerCount: number,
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

  /** The id of the grid building on a cell, or 0. */
  idAt(layer: number, index: number, z = 0): number {
    if (z === 0) return this.layers[layer]?.values[index] ?? 0;
    return this.sparse.get(this.tableKey('cell', layer, z))?.get(index) ?? 0;
  }

  /** The id of the building on an edge or a face, or 0. An edge on the map's rim may be named from outside. */
  idOnSide(takes: Takes, layer: number, cell: Cell, side: number): number {
    const table = this.sparse.get(this.tableKey(takes, layer, this.board.storeyOf(cell)));
    const key = table ? this.sideKey(takes, cell, side) : -1;
    return key < 0 ? 0 : (table?.get(key) ?? 0);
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
      } else {
        const key = takes === 'cell' ? board.indexOf(cell) : this.sideKey(takes, cell, plot.side);
        this.sparseTable(this.tableKey(takes, layer, cell.z ?? 0)).set(key, holder || undefined);
      }
    }
    for (const cell of plot.clear) {
      this.exits ??= new CellTable(journal, new Uint16Array(board.size));
      if (board.contains(cell)) this.exits.add(board.indexOf(cell), exitStep);
    }
  }

  private tableKey(takes: Takes, layer: number, z: number): number {
    return this.board.hasStorey(z) ? (z * 3 + TAKES_INDEX[takes]) * this.layerCount + layer : -1;
  }

  private sparseTable(key: number): IdTable<number> {
    let table = this.sparse.get(key);
    if (!table) {
      table = new IdTable(this.journal);
      this.sparse.set(key, table);
    }
    return table;
  }

  /** An edge is filed under the first of its two cells that is on the map. Gives -1 for a place off the map. */
  private sideKey(takes: Takes, cell: Cell, side: number): number {
    const { board } = this;
    const { grid } = board;
    const own = board.contains(cell) ? board.indexOf(cell) * sideCount(grid) + side : -1;
    if (takes === 'face' || !Number.isInteger(cell.x + cell.y)) return own;
    const across = cellAcross(grid, cell, side);
    if (!board.contains(across)) return own;
    const other = board.indexOf(across) * sideCount(grid) + oppositeSide(grid, side);
    return own < 0 ? other : Math.min(own, other);
  }
}
