import type { Problem } from '../../kernel/report.js';
import type { Board } from '../../space/board.js';
import { type Cell, includesCell, onStorey, storeyOf } from '../../space/cell.js';
import { cellAcross, sideCount } from '../../space/sides.js';
import type { Kinds } from './kinds.js';
import type { Plot } from './plot.js';
import type { Row } from './row.js';
import type { Store } from './store.js';
import type { View } from './view.js';

/** Hears of a building that is in the way at one of a plot's cells. */
export type Blame = (row: Row, cell: Cell) => void;

/** What edges, faces and stairs add to the question of whether a plot has room. */
export class HouseFit {
  private readonly hasEdges: boolean;
  private readonly hasStairs: boolean;

  constructor(
    private readonly board: Board,
    private readonly store: Store,
    private readonly view: View,
    kinds: Kinds,
  ) {
    this.hasEdges = store.layersOf.edge.length > 0;
    this.hasStairs = kinds.all.some(({ stairs }) => stairs);
  }

  /** For an edge or a face: what holds that place on its layer, and what an edge would cut through. */
  findOnSide(plot: Plot, takes: 'edge' | 'face', blame: Blame): void {
    const { side, kind } = plot;
    for (const cell of plot.cells) {
      const holder = this.view.rowOnSide(takes, kind.layer, cell, side);
      if (holder) blame(holder, cell);
      if (takes === 'face') continue;
      const across = cellAcross(this.board.grid, cell, side);
      const straddles = ({ solid }: Plot): boolean =>
        includesCell(solid, cell) && includesCell(solid, across);
      for (const row of this.view.rowsAt(cell))
        if (this.store.claimsOf(row).some(straddles)) blame(row, cell);
    }
  }

  /** For a plot of cells: the edges that would cut through it, and what would cover stairs. */
  findAround(plot: Plot, blame: Blame): void {
    if (this.hasEdges && plot.cells.length > 1) this.findEdgesWithin(plot, blame);
    if (!this.hasStairs) return;
    const { stairs, storeys } = plot.kind;
    for (const cell of plot.base) {
      const other = onStorey(cell, storeyOf(cell) + (stairs ? storeys : -1));
      if (!this.board.hasStorey(storeyOf(other))) continue;
      for (const row of this.view.rowsAt(other)) if (row.kind.stairs !== stairs) blame(row, cell);
    }
  }

  /** For stairs that could never lead anywhere: they are on the top storey, or face off the map. */
  findDeadEnd(plot: Plot): Problem | undefined {
    const { board } = this;
    const { stairLinks, cells } = plot;
    const upward = stairLinks.filter(({ to }) => board.hasStorey(storeyOf(to)));
    if (cells.length === 0 || upward.some(({ to }) => board.contains(to))) return undefined;
    const message = upward.length > 0 ? 'Stairs cannot lead off the map' : 'There is no storey above';
    return { code: 'stairs-to-nowhere', message, cells };
  }

  private findEdgesWithin({ solid }: Plot, blame: Blame): void {
    const { board, view } = this;
    const onMap = solid.filter((cell) => board.contains(cell));
    const places = new Set(onMap.map((cell) => board.placeOf(cell)));
    for (const cell of onMap) {
      for (let side = 0; side < sideCount(board.grid); side++) {
        const across = cellAcross(board.grid, cell, side);
        if (!board.contains(across) || !places.has(board.placeOf(across))) continue;
        for (const edge of view.rowsOnEdge(cell, side)) blame(edge, cell);
      }
    }
  }
}
