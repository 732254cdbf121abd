import type { Journal } from '../../kernel/journal.js';
import { IdTable } from '../../kernel/tables.js';

export interface Due<Key> {
  readonly key: Key;
  readonly tick: number;
  /** Of two at one tick, the lower goes first. */
  readonly order: number;
}

/** A journalled table of where each key is in the heap. */
interface Positions<Key> {
  get(key: Key): number | undefined;
  set(key: Key, position: number | undefined): void;
}

function isBefore<Key>(a: Due<Key>, b: Due<Key>): boolean {
  return a.tick < b.tick || (a.tick === b.tick && a.order < b.order);
}

/** When each of some things is due, earliest first. It is a binary heap in journalled tables, so it rolls back. */
export class DueHeap<Key> {
  private readonly entries: IdTable<Due<Key>>;

  constructor(
    journal: Journal,
    private readonly positions: Positions<Key>,
  ) {
    this.entries = new IdTable(journal);
  }

  get first(): Due<Key> | undefined {
    return this.entries.get(0);
  }

  set(key: Key, tick: number, order: number): void {
    const position = this.positions.get(key);
    const old = position === undefined ? undefined : this.entries.get(position);
    if (old?.tick === tick && old.order === order) return;
    this.sift({ key, tick, order }, position ?? this.entries.size);
  }

  delete(key: Key): void {
    const position = this.positions.get(key);
    if (position === undefined) return;
    const lastPosition = this.entries.size - 1;
    const last = this.entries.get(lastPosition) as Due<Key>;
    this.entries.set(lastPosition, undefined);
    this.positions.set(key, undefined);
    if (position < lastPosition) this.sift(last, position);
  }

  /** Puts an entry where it belongs, starting from a free position. */
  private sift(entry: Due<Key>, start: number): void {
    const { entries } = this;
    let hole = start;
    while (hole > 0 && isBefore(entry, entries.get((hole - 1) >> 1) as Due<Key>)) {
      const parent = (hole - 1) >> 1;
      this.put(entries.get(parent) as Due<Key>, hole);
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

  private put(entry: Due<Key>, position: number): void {
    this.entries.set(position, entry);
    this.positions.set(entry.key, position);
  }
}
