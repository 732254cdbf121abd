import type { Journal } from '../../kernel/journal.js';
import { IdTable } from '../../kernel/tables.js';

export interface Due {
  readonly id: number;
  readonly tick: number;
}

function isBefore(a: Due, b: Due): boolean {
  return a.tick < b.tick || (a.tick === b.tick && a.id < b.id);
}

/** When each building's work ends, earliest first. It is a binary heap in journalled tables, so it rolls back. */
export class DueHeap {
  private readonly entries: IdTable<Due>;
  private readonly positions: IdTable<number>;

  constructor(journal: Journal) {
    this.entries = new IdTable(journal);
    this.positions = new IdTable(journal);
  }

  get first(): Due | undefined {
    return this.entries.get(0);
  }

  set(id: number, tick: number): void {
    const position = this.positions.get(id);
    if (position !== undefined && this.entries.get(position)?.tick === tick) return;
    this.sift({ id, tick }, position ?? this.entries.size);
  }

  delete(id: number): void {
    const position = this.positions.get(id);
    if (position === undefined) return;
    const lastPosition = this.entries.size - 1;
    const last = this.entries.get(lastPosition) as Due;
    this.entries.set(lastPosition, undefined);
    this.positions.set(id, undefined);
    if (position < lastPosition) this.sift(last, position);
  }

  /** Puts an entry where it belongs, starting from a free position. */
  private sift(entry: Due, start: number): void {
    const { entries } = this;
    let hole = start;
    while (hole > 0 && isBefore(entry, entries.get((hole - 1) >> 1) as Due)) {
      const parent = (hole - 1) >> 1;
      this.put(entries.get(parent) as Due, hole);
      hole = parent;
    }
    for (;;) {
      const left = entries.get(2 * hole + 1);
      const right = entries.get(2 * hole + 2);
      const child = left && right && isBefore(right, left) ? right : left;
      if (!child || !isBefore(child, entry)) break;
      this.put(child, hole);
      hole = 2 * hole + (child === left ? 1 : 2);
    }
    this.put(entry, hole);
  }

  private put(entry: Due, position: number): void {
    this.entries.set(position, entry);
    this.positions.set(entry.id, position);
  }
}
