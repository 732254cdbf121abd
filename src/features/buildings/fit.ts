import { VOID } from '../../content/catalog.js';
import type { Core } from '../../kernel/core.js';
import type { Problem } from '../../kernel/report.js';
import type { Board } from '../../space/board.js';
import { boxAround, type Cell, growBox, type Point, storeyOf } from '../../space/cell.js';
import { type Body, bodiesOverlap, cellBody, closerThan } from '../../space/shape.js';
import { outOfBounds } from '../terrain/areas.js';
import { type Blame, HouseFit } from './house-fit.js';
import type { Kinds } from './kinds.js';
import { type Plot, socketsOf, someBody } from './plot.js';
import { type Row, reachesStorey } from './row.js';
import type { Store } from './store.js';
import type { View } from './view.js';

/** Sockets this close together are joined. */
const SOCKET_TOLERANCE = 1e-4;

/** A building in the way, and the cells where it is. */
export interface Clash {
  readonly row: Row;
  readonly cells: Cell[];
}

function meet(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) < SOCKET_TOLERANCE && Math.abs(a.y - b.y) < SOCKET_TOLERANCE;
}

/** Stairs and what would cover them clash across storeys, where the player may see only one of the two. */
function directionTo(row: Row, { pose, kind }: Plot): string {
  if (row.kind.stairs === kind.stairs || reachesStorey(row, pose.z, kind.storeys)) return '';
  return row.z > pose.z ? ' above' : ' below';
}

function occupied(plot: Plot, clashes: readonly Clash[]): Problem {
  const first = (clashes[0] as Clash).row;
  const blamed = new Set(clashes.flatMap((clash) => clash.cells));
  return {
    code: 'occupied',
    message: `Blocked by ${first.kind.label}${directionTo(first, plot)}`,
    params: { kind: first.kind.id },
    cells: plot.cells.filter((cell) => blamed.has(cell)),
  };
}

/** Whether a plot has room. `self` is the id of the building that would take it, which is never in its own way. */
export class Fit {
  private readonly board: Board;
  private readonly widestSpacing: number;
  private readonly house: HouseFit;

  constructor(
    private readonly core: Core,
    private readonly store: Store,
    private readonly view: View,
    kinds: Kinds,
  ) {
    this.board = core.board;
    this.house = new HouseFit(core.board, store, view, kinds);
    this.widestSpacing = kinds.all.reduce((widest, kind) => Math.max(widest, kind.spacing), 0);
  }

  /** Adds the problems that make a row impossible to write: it is off the map, or overlaps another. */
  findBlockers(self: number, plot: Plot, problems: Problem[]): void {
    const { box } = plot;
    if (!this.hasStoreysFor(plot)) {
      problems.push(this.offStoreys(plot));
      return;
    }
    if (box.minX < 0 || box.minY < 0 || box.maxX >= this.board.width || box.maxY >= this.board.height) {
      problems.push(outOfBounds(plot.cells.filter((cell) => !this.board.contains(cell))));
    }
    const clashes = this.clashes(self, plot);
    if (clashes.length > 0) problems.push(occupied(plot, clashes));
  }

  /** Adds the problems of standing too close: to an exit, or to a free-form neighbour. */
  findCrowding(self: number, plot: Plot, problems: Problem[]): void {
    if (plot.clear.length > 0 || this.store.occupancy.hasExits || this.view.remembered.length > 0)
      this.findBlockedExits(self, plot, problems);
    const deadEnd = plot.kind.stairs && this.hasStoreysFor(plot) && this.house.findDeadEnd(plot);
    if (deadEnd) problems.push(deadEnd);
    if (plot.body && this.widestSpacing > 0) this.findNeighbourTooClose(self, plot, plot.body, problems);
  }

  private findBlockedExits(self: number, plot: Plot, problems: Problem[]): void {
    const isNowhere = (cell: Cell): boolean =>
      this.core.tx.trusted ? !this.board.contains(cell) : this.view.terrainAt(cell).id === VOID;
    const outside = plot.clear.filter(isNowhere);
    if (outside.length > 0) problems.push(outOfBounds(outside));
    const blocked = this.blockedExits(self, plot);
    if (blocked.length > 0)
      problems.push({ code: 'blocks-exit', message: 'An exit must stay clear', cells: blocked });
  }

  /** The buildings that overlap a plot on its layer, or are otherwise in its way, in id order. */
  clashes(self: number, plot: Plot): readonly Clash[] {
    if (!this.hasStoreysFor(plot)) return [];
    let cellsByRow: Map<Row, Cell[]> | undefined;
    const blame = (row: Row, cell: Cell): void => {
      if (row.id === self) return;
      cellsByRow ??= new Map();
      const cells = cellsByRow.get(row);
      if (cells) cells.push(cell);
      else cellsByRow.set(row, [cell]);
    };
    const { takes } = plot.kind;
    if (takes === 'cell') {
      this.findOverlaps(plot, blame);
      this.house.findAround(plot, blame);
    } else this.house.findOnSide(plot, takes, blame);
    if (!cellsByRow) return [];
    return [...cellsByRow].map(([row, cells]) => ({ row, cells })).sort((a, b) => a.row.id - b.row.id);
  }

  private hasStoreysFor({ cells, pose, kind }: Plot): boolean {
    return (pose.z >= 0 && pose.z + kind.storeys <= this.board.storeys) || cells.length === 0;
  }

  private offStoreys({ cells }: Plot): Problem {
    const { storeys } = this.board;
    const message = storeys === 1 ? 'This map has only one storey' : `The storeys are 0 to ${storeys - 1}`;
    const outside = cells.filter((cell) => !this.board.hasStorey(storeyOf(cell)));
    return { ...outOfBounds(outside), message, params: { storeys } };
  }

  private findOverlaps(plot: Plot, blame: Blame): void {
    const { board, view } = this;
    const { body, kind } = plot;
    const meetsLoose = !body && view.mayHaveLoose;
    for (const cell of plot.cells) {
      const row = view.gridRowAt(cell, kind.layer);
      if (row) blame(row, cell);
      if (!meetsLoose) continue;
      const loose = view.looseOverlapping(cellBody(board.grid, cell), storeyOf(cell));
      for (const other of loose) if (other.kind.layer === kind.layer) blame(other, cell);
    }
    if (body) this.findShapeOverlaps(plot, body, blame);
  }

  private findShapeOverlaps(plot: Plot, body: Body, blame: Blame): void {
    const { board, view } = this;
    const { kind } = plot;
    for (const row of view.looseOverlapping(body, plot.pose.z, kind.storeys)) {
      if (row.kind.layer !== kind.layer) continue;
      const under = this.placesOf([row], 'cells');
      const shared = plot.cells.filter((cell) => under.has(board.placeOf(cell)));
      // A sliver of overlap may be too thin to count for any cell.
      for (const cell of shared.length > 0 ? shared : plot.cells) blame(row, cell);
    }
  }

  private placesOf(rows: readonly Row[], part: 'cells' | 'solid' | 'clear'): Set<number> {
    const cells = rows.flatMap((row) => this.store.claimsOf(row)).flatMap((claim) => claim[part]);
    return new Set(cells.filter((cell) => this.board.contains(cell)).map((cell) => this.board.placeOf(cell)));
  }

  /** Its own exits that something solid stands on, and its solid cells that lie on the exits of others. */
  private blockedExits(self: number, plot: Plot): readonly Cell[] {
    const { board, store, view } = this;
    const remembers = view.remembered.length > 0;
    const isExit = (cell: Cell): boolean =>
      board.contains(cell) && (remembers || store.occupancy.isExit(board.indexOf(cell)));
    const meeting = (cells: readonly Cell[], part: 'solid' | 'clear'): Cell[] => {
      if (cells.length === 0) return [];
      const theirs = this.placesOf(
        view.rowsNear(boxAround(cells), ({ id }) => id !== self),
        part,
      );
      return cells.filter((cell) => board.contains(cell) && theirs.has(board.placeOf(cell)));
    };
    return [...meeting(plot.clear, 'solid'), ...meeting(plot.solid.filter(isExit), 'clear')];
  }

  private findNeighbourTooClose(self: number, plot: Plot, body: Body, problems: Problem[]): void {
    const { kind } = plot;
    const sockets = socketsOf(kind, plot.pose);
    let widest = 0;
    for (const row of this.view.looseNear(growBox(body, this.widestSpacing))) {
      const gap = Math.max(kind.spacing, row.kind.spacing);
      if (row.id === self || row.kind.layer !== kind.layer || gap <= widest) continue;
      if (!reachesStorey(row, plot.pose.z, kind.storeys)) continue;
      if (!someBody(row, (other) => closerThan(body, other, gap) && !bodiesOverlap(body, other))) continue;
      const joined = socketsOf(row.kind, row).some((theirs) => sockets.some((ours) => meet(ours, theirs)));
      if (!joined) widest = gap;
    }
    if (widest === 0) return;
    const message = 'Too close to its neighbour';
    problems.push({ code: 'spacing', message, params: { spacing: widest }, cells: plot.cells });
  }
}
