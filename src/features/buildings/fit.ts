import type { Problem } from '../../kernel/report.js';
import type { Board } from '../../space/board.js';
import { type Cell, growBox, type Point, sameCell } from '../../space/cell.js';
import { type Body, bodiesOverlap, cellBody, closerThan } from '../../space/shape.js';
import { outOfBounds } from '../terrain/areas.js';
import { ANYTHING } from './buckets.js';
import type { Kinds } from './kinds.js';
import { type Plot, socketsOf, someBody } from './plot.js';
import type { Row } from './row.js';
import type { Store } from './store.js';
import type { View } from './view.js';

/** Sockets this close together are joined. */
const SOCKET_TOLERANCE = 1e-4;

/** A building in the way, and the cells where it is. */
export interface Clash {
  readonly row: Row;
  readonly cells: Cell[];
}

const NO_CLASHES: readonly Clash[] = [];

function addClash(clashes: readonly Clash[], row: Row, cell: Cell): readonly Clash[] {
  const known = clashes.find((clash) => clash.row === row);
  if (!known) return [...clashes, { row, cells: [cell] }];
  if (!known.cells.includes(cell)) known.cells.push(cell);
  return clashes;
}

function meet(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) < SOCKET_TOLERANCE && Math.abs(a.y - b.y) < SOCKET_TOLERANCE;
}

/** Whether a plot has room. `self` is the id of the building that would take it, which is never in its own way. */
export class Fit {
  private readonly widestSpacing: number;

  constructor(
    private readonly board: Board,
    private readonly store: Store,
    private readonly view: View,
    kinds: Kinds,
  ) {
    this.widestSpacing = kinds.all.reduce((widest, kind) => Math.max(widest, kind.spacing), 0);
  }

  /** Adds the problems that make a row impossible to write: it is off the map, or overlaps another. */
  findBlockers(self: number, plot: Plot, problems: Problem[]): void {
    const { box } = plot;
    if (box.minX < 0 || box.minY < 0 || box.maxX >= this.board.width || box.maxY >= this.board.height) {
      problems.push(outOfBounds(plot.cells.filter((cell) => !this.board.contains(cell))));
    }
    const clashes = this.clashes(self, plot);
    const first = clashes[0]?.row.kind;
    if (!first) return;
    const cells = plot.cells.filter((cell) => clashes.some((clash) => clash.cells.includes(cell)));
    problems.push({
      code: 'occupied',
      message: `Blocked by ${first.label}`,
      params: { kind: first.id },
      cells,
    });
  }

  /** Adds the problems of standing too close: to an exit, or to a free-form neighbour. */
  findCrowding(self: number, plot: Plot, problems: Problem[]): void {
    const outside = plot.clear.filter((cell) => !this.board.contains(cell));
    if (outside.length > 0) problems.push(outOfBounds(outside));
    const blocked = this.blockedExits(self, plot);
    if (blocked.length > 0)
      problems.push({ code: 'blocks-exit', message: 'An exit must stay clear', cells: blocked });
    if (plot.body && this.widestSpacing > 0) this.findNeighbourTooClose(self, plot, plot.body, problems);
  }

  /** The buildings that overlap a plot on its layer, in id order. */
  clashes(self: number, plot: Plot): readonly Clash[] {
    const { board, view } = this;
    const { occupancy } = this.store;
    const { body, kind } = plot;
    let clashes = NO_CLASHES;
    for (const cell of plot.cells) {
      const row = view.gridRowAt(cell, kind.layer);
      if (row && row.id !== self) clashes = addClash(clashes, row, cell);
      if (body || !occupancy.hasLoose) continue;
      for (const other of this.looseOverlapping(self, kind.layer, cellBody(board.grid, cell))) {
        clashes = addClash(clashes, other, cell);
      }
    }
    if (body) {
      for (const row of this.looseOverlapping(self, kind.layer, body)) {
        const under = this.store.claimsOf(row).flatMap(({ cells }) => cells);
        clashes = [
          ...clashes,
          { row, cells: plot.cells.filter((cell) => under.some((c) => sameCell(c, cell))) },
        ];
      }
    }
    return clashes.length > 1 ? [...clashes].sort((a, b) => a.row.id - b.row.id) : clashes;
  }

  private looseOverlapping(self: number, layer: number, body: Body): Row[] {
    return this.view.looseOverlapping(body).filter(({ id, kind }) => id !== self && kind.layer === layer);
  }

  /** Its own exits that something solid stands on, and its solid cells that lie on the exits of others. */
  private blockedExits(self: number, plot: Plot): readonly Cell[] {
    const { board, store, view } = this;
    if (plot.clear.length === 0 && !store.occupancy.hasExits) return plot.clear;
    const otherHas = (cell: Cell, part: 'solid' | 'clear'): boolean => {
      const box = { minX: cell.x, minY: cell.y, maxX: cell.x, maxY: cell.y };
      const covers = (claim: Plot): boolean => claim[part].some((other) => sameCell(other, cell));
      return view.someNear(box, ANYTHING, (row) => row.id !== self && store.claimsOf(row).some(covers));
    };
    const isExit = (cell: Cell): boolean =>
      board.contains(cell) && store.occupancy.isExit(board.indexOf(cell));
    return [
      ...plot.clear.filter((cell) => otherHas(cell, 'solid')),
      ...plot.solid.filter((cell) => isExit(cell) && otherHas(cell, 'clear')),
    ];
  }

  private findNeighbourTooClose(self: number, plot: Plot, body: Body, problems: Problem[]): void {
    const { kind } = plot;
    const sockets = socketsOf(kind, plot.pose);
    let widest = 0;
    for (const row of this.view.looseNear(growBox(body, this.widestSpacing))) {
      const gap = Math.max(kind.spacing, row.kind.spacing);
      if (row.id === self || row.kind.layer !== kind.layer || gap <= widest) continue;
      if (!someBody(row, (other) => closerThan(body, other, gap) && !bodiesOverlap(body, other))) continue;
      const joined = socketsOf(row.kind, row).some((theirs) => sockets.some((ours) => meet(ours, theirs)));
      if (!joined) widest = gap;
    }
    if (widest === 0) return;
    const message = 'Too close to its neighbour';
    problems.push({ code: 'spacing', message, params: { spacing: widest }, cells: plot.cells });
  }
}
