import { type Cell, onStorey } from '../../space/cell.js';
import { cellAcross, oppositeSide } from '../../space/sides.js';
import type { Plot } from '../buildings/plot.js';
import type { Row } from '../buildings/row.js';
import type { View } from '../buildings/view.js';
import type { Footing } from './footing.js';
import { type CellValues, COST_BITS, STAIRS_BITS, STAIRS_SHIFT, Surface, WALL_SHIFT } from './surface.js';
import type { Toolkit } from './toolkit.js';

/** Writes what a footing says of one view, for one player's walkers, as the values of a surface. */
export class SurfaceReader {
  constructor(
    private readonly tools: Toolkit,
    private readonly footing: Footing,
    private readonly view: View,
    private readonly player: string | null,
  ) {}

  readAll(): Surface {
    const { view, footing } = this;
    const { lattice, store, hasLinks } = this.tools;
    const surface = new Surface(
      new Uint8Array(lattice.size),
      hasLinks ? new Uint16Array(lattice.size) : undefined,
    );
    const { costs } = surface;
    const cell = { x: 0, y: 0 };
    for (cell.y = 0; cell.y < lattice.height; cell.y++) {
      for (cell.x = 0; cell.x < lattice.width; cell.x++) {
        costs[lattice.index(cell.x, cell.y)] = footing.terrainCost(view.terrainAt(cell).index);
      }
    }
    const readRow = (row: Row): void => {
      for (const plot of store.claimsOf(row)) this.readPlot(plot, surface);
    };
    store.rows.forEach(readRow);
    view.remembered.forEach(readRow);
    return surface;
  }

  /** Reads the cells or edges that a plot takes, whatever stands there now. */
  readPlot(plot: Plot, into: CellValues): void {
    const { takes } = plot.kind;
    if (takes === 'cell') for (const cell of plot.cells) this.readCell(cell, into);
    else if (takes === 'edge') for (const cell of plot.cells) this.readEdge(cell, plot.side, into);
  }

  /** Reads a cell on every storey, since `void` reaches them all. */
  readColumn(cell: Cell, into: CellValues): void {
    for (let z = 0; z < this.tools.lattice.storeys; z++) this.readCell(onStorey(cell, z), into);
  }

  private readCell(cell: Cell, into: CellValues): void {
    const { footing, view } = this;
    const stairs = footing.hasStairs && this.tools.hasLinks ? footing.stairsAt(view, cell) : 0;
    const value = footing.costAt(view, cell, this.player) | (stairs << STAIRS_SHIFT);
    this.write(into, cell, COST_BITS | STAIRS_BITS, value);
  }

  private readEdge(cell: Cell, side: number, into: CellValues): void {
    const { grid } = this.tools.lattice;
    const isWalled = this.footing.isWalled(this.view, cell, side, this.player);
    const near = 1 << (WALL_SHIFT + side);
    const far = 1 << (WALL_SHIFT + oppositeSide(grid, side));
    this.write(into, cell, near, isWalled ? near : 0);
    this.write(into, cellAcross(grid, cell, side), far, isWalled ? far : 0);
  }

  /** Sets some bits of a cell's value. A storey is added only for a value other than 0. */
  private write(into: CellValues, cell: Cell, mask: number, bits: number): void {
    const { lattice } = this.tools;
    let index = lattice.indexOf(cell);
    if (index < 0) {
      if (bits === 0 || !lattice.contains(cell)) return;
      index = this.tools.ensureIndex(cell);
      into.grow(lattice.size);
    }
    into.set(index, (into.get(index) & ~mask) | bits);
  }
}
