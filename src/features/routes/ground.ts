import type { Journal, Journalled } from '../../kernel/journal.js';

/** The least and the most that a walkable cell can cost. */
export interface CostRange {
  readonly least: number;
  readonly most: number;
}

/** Whatever has fallen further behind than this many kept changes starts afresh. */
const REMEMBERED_CHANGES = 2048;

/**
 * What each cell of a lattice costs one class of walker to enter, with 0 for a cell it cannot. It holds both
 * the running transaction's state and the last kept one, and the changes that led to each, so that
 * whatever is derived from it can catch up when it is next asked.
 */
export class Ground implements Journalled<number, number> {
  readonly keptCosts: Uint8Array;
  /** How many changes have been kept. */
  version = 0;
  /** How many changes the running transaction has made. */
  changes = 0;
  /** The cell, old cost and new cost of each of those. */
  private readonly log: number[] = [];
  private readonly recent = new Int32Array(REMEMBERED_CHANGES);

  constructor(
    private readonly journal: Journal,
    readonly costs: Uint8Array,
    readonly range: CostRange,
  ) {
    this.keptCosts = costs.slice();
  }

  set(cell: number, cost: number): void {
    const before = this.costs[cell] as number;
    if (before === cost) return;
    this.costs[cell] = cost;
    if (!this.journal.recording) {
      this.kept(cell, before, cost);
      return;
    }
    this.journal.record(this, cell, before, cost);
    const at = 3 * this.changes++;
    this.log[at] = cell;
    this.log[at + 1] = before;
    this.log[at + 2] = cost;
  }

  changedCell(change: number): number {
    return this.log[3 * change] as number;
  }

  costBefore(change: number): number {
    return this.log[3 * change + 1] as number;
  }

  costAfter(change: number): number {
    return this.log[3 * change + 2] as number;
  }

  /** The cells that the running transaction changed, from one of its changes on. */
  changedCells(first: number): number[] {
    const cells: number[] = [];
    for (let change = first; change < this.changes; change++) cells.push(this.changedCell(change));
    return cells;
  }

  /** Those of `changedCells` that were walkable at some time since, and now are not. */
  blockedCells(first: number): number[] {
    const cells: number[] = [];
    for (let change = first; change < this.changes; change++) {
      const cell = this.changedCell(change);
      if (this.costs[cell] === 0 && this.costAfter(change) === 0) cells.push(cell);
    }
    return cells;
  }

  /** A copy of the costs as they were before one of the running transaction's changes. */
  costsBefore(first: number): Uint8Array {
    const costs = this.costs.slice();
    for (let change = this.changes - 1; change >= first; change--) {
      costs[this.changedCell(change)] = this.costBefore(change);
    }
    return costs;
  }

  /** The cells of the changes kept since a version, or `undefined` when that is too long ago. */
  keptSince(version: number): number[] | undefined {
    if (this.version - version > REMEMBERED_CHANGES) return undefined;
    const cells: number[] = [];
    for (let at = version; at < this.version; at++)
      cells.push(this.recent[at % REMEMBERED_CHANGES] as number);
    return cells;
  }

  revert(cell: number, before: number): void {
    this.costs[cell] = before;
    this.changes--;
  }

  kept(cell: number, _before: number, after: number): void {
    this.keptCosts[cell] = after;
    this.recent[this.version++ % REMEMBERED_CHANGES] = cell;
    this.changes = 0;
  }
}

/** Does work that no rollback will take back, even in the middle of a transaction. */
export function unrecorded<T>(journal: Journal, work: () => T): T {
  const { recording } = journal;
  journal.recording = false;
  try {
    return work();
  } finally {
    journal.recording = recording;
  }
}
