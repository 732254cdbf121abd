import type { Journal, Journalled } from '../../kernel/journal.js';
import { type CellValues, COST_BITS, narrows, type Surface } from './surface.js';

/** The least and the most that a walkable cell can cost. */
export interface CostRange {
  readonly least: number;
  readonly most: number;
}

/** Whatever has fallen further behind than this many kept changes starts afresh. */
const REMEMBERED_CHANGES = 2048;

/**
 * The surface of one class of walker. It holds both the running transaction's state and the last kept one, and the
 * changes that led to each, so that whatever is derived from it can catch up when it is next asked.
 */
export class Ground implements CellValues, Journalled<number, number> {
  /** As the last kept command left it. */
  readonly committed: Surface;
  /** How many changes have been kept. */
  version = 0;
  /** How many changes the running transaction has made. */
  changes = 0;
  /** The cell, old value and new value of each of those. */
  private readonly log: number[] = [];
  private readonly recent = new Int32Array(REMEMBERED_CHANGES);

  constructor(
    private readonly journal: Journal,
    readonly now: Surface,
    readonly range: CostRange,
  ) {
    this.committed = now.copy();
  }

  get(cell: number): number {
    return this.now.get(cell);
  }

  set(cell: number, value: number): void {
    const before = this.now.get(cell);
    if (before === value) return;
    this.now.set(cell, value);
    if (!this.journal.recording) {
      this.kept(cell, before, value);
      return;
    }
    this.journal.record(this, cell, before, value);
    const at = 3 * this.changes++;
    this.log[at] = cell;
    this.log[at + 1] = before;
    this.log[at + 2] = value;
  }

  grow(size: number): void {
    this.now.grow(size);
    this.committed.grow(size);
  }

  changedCell(change: number): number {
    return this.log[3 * change] as number;
  }

  valueBefore(change: number): number {
    return this.log[3 * change + 1] as number;
  }

  valueAfter(change: number): number {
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
      if (this.now.costs[cell] === 0 && (this.valueBefore(change) & COST_BITS) !== 0) cells.push(cell);
    }
    return cells;
  }

  /** Those of `changedCells` that may have lost a step: they are blocked, have a new wall or have lost their stairs. */
  narrowedCells(first: number): number[] {
    const cells: number[] = [];
    for (let change = first; change < this.changes; change++) {
      if (this.narrowsBy(change)) cells.push(this.changedCell(change));
    }
    return cells;
  }

  /** Whether there are any `narrowedCells`. */
  isNarrowed(first: number): boolean {
    for (let change = first; change < this.changes; change++) if (this.narrowsBy(change)) return true;
    return false;
  }

  private narrowsBy(change: number): boolean {
    return narrows(this.valueBefore(change), this.now.get(this.changedCell(change)));
  }

  /** Lets `read` see `now` as it was before one of the running transaction's changes. */
  readBefore<T>(first: number, read: () => T): T {
    const { now, changes } = this;
    for (let change = changes - 1; change >= first; change--)
      now.set(this.changedCell(change), this.valueBefore(change));
    try {
      return read();
    } finally {
      for (let change = first; change < changes; change++)
        now.set(this.changedCell(change), this.valueAfter(change));
    }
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
    this.now.set(cell, before);
    this.changes--;
  }

  kept(cell: number, _before: number, after: number): void {
    this.committed.set(cell, after);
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
