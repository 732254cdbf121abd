import type { Journal, Journalled } from './journal.js';
import { PagedArray } from './paged-array.js';

/** The largest key of an `IdTable`. */
export const MOST_ID = 0x7fff_ffff;

type Kept<Key, Value> = ((key: Key, before: Value, after: Value) => void) | undefined;

/** One journalled value. */
export class ValueTable<T> implements Journalled<number, T> {
  kept: Kept<number, T> = undefined;

  constructor(
    private readonly journal: Journal,
    private value: T,
  ) {}

  get(): T {
    return this.value;
  }

  set(value: T): void {
    if (value === this.value) return;
    this.journal.record(this, 0, this.value, value);
    this.value = value;
  }

  forEach(visit: (value: T, key: number) => void): void {
    visit(this.value, 0);
  }

  revert(_key: number, before: T): void {
    this.value = before;
  }
}

/** Journalled rows by whole-number key, such as a building's id or a cell's index. Rows are never altered. */
export class IdTable<T> implements Journalled<number, T | undefined> {
  kept: Kept<number, T | undefined> = undefined;
  private readonly rows = new PagedArray<T>();

  constructor(private readonly journal: Journal) {}

  get size(): number {
    return this.rows.size;
  }

  get(id: number): T | undefined {
    return this.rows.get(id);
  }

  /** Setting `undefined` deletes the row. */
  set(id: number, row: T | undefined): void {
    const before = this.rows.get(id);
    if (before === row) return;
    this.journal.record<number, T | undefined>(this, id, before, row);
    this.rows.set(id, row);
  }

  forEach(visit: (row: T, id: number) => void): void {
    this.rows.forEach(visit);
  }

  /** The rows in id order. */
  values(): T[] {
    const all: T[] = [];
    this.rows.forEach((row) => {
      all.push(row);
    });
    return all;
  }

  revert(id: number, before: T | undefined): void {
    this.rows.set(id, before);
  }
}

/** A `NameTable` sweeps once it has this many more vacant names than rows. */
const MOST_VACANT = 64;

/** Journalled rows by name. Rows are never altered. */
export class NameTable<T> implements Journalled<string, T | undefined> {
  kept: Kept<string, T | undefined> = undefined;
  size = 0;
  /** A deleted row's name stays for a while, since a large `Map` slows down when one key comes and goes. */
  private readonly rows = new Map<string, T | undefined>();

  constructor(private readonly journal: Journal) {}

  get(name: string): T | undefined {
    return this.rows.get(name);
  }

  /** Setting `undefined` deletes the row. */
  set(name: string, row: T | undefined): void {
    const before = this.rows.get(name);
    if (before === row) return;
    this.journal.record<string, T | undefined>(this, name, before, row);
    this.replace(name, before, row);
  }

  /** The names in code unit order, which no preview or load can disturb. */
  names(): string[] {
    return [...this.rows.keys()].filter((name) => this.rows.get(name) !== undefined).sort();
  }

  forEach(visit: (row: T, name: string) => void): void {
    for (const name of this.names()) visit(this.rows.get(name) as T, name);
  }

  revert(name: string, before: T | undefined): void {
    this.replace(name, this.rows.get(name), before);
  }

  private replace(name: string, old: T | undefined, row: T | undefined): void {
    const { rows } = this;
    this.size += (row === undefined ? 0 : 1) - (old === undefined ? 0 : 1);
    rows.set(name, row);
    if (rows.size <= 2 * this.size + MOST_VACANT) return;
    for (const [other, value] of rows) if (value === undefined) rows.delete(other);
  }
}

const NOTHING: readonly never[] = [];

/** A journalled bag of items for each whole-number key. Order within a bag is arbitrary: never let it show. */
export class BagTable<T> implements Journalled<number, T> {
  private readonly bags = new PagedArray<T[]>();

  constructor(private readonly journal: Journal) {}

  get isEmpty(): boolean {
    return this.bags.size === 0;
  }

  get(key: number): readonly T[] {
    return this.bags.get(key) ?? NOTHING;
  }

  add(key: number, item: T): void {
    this.journal.record<number, T>(this, key, item, item);
    this.put(key, item);
  }

  remove(key: number, item: T): void {
    if (this.take(key, item)) this.journal.record<number, T>(this, ~key, item, item);
  }

  /** A negative key is the complement of one that lost the item. */
  revert(key: number, item: T): void {
    if (key < 0) this.put(~key, item);
    else this.take(key, item);
  }

  private put(key: number, item: T): void {
    const bag = this.bags.get(key);
    if (bag) bag.push(item);
    else this.bags.set(key, [item]);
  }

  private take(key: number, item: T): boolean {
    const bag = this.bags.get(key);
    if (!bag) return false;
    let position = bag.length - 1;
    while (position >= 0 && bag[position] !== item) position--;
    if (position < 0) return false;
    const last = bag.pop() as T;
    if (position < bag.length) bag[position] = last;
    if (bag.length === 0) this.bags.set(key, undefined);
    return true;
  }
}

/** What has happened so far in this transaction, less whatever was rolled back. It is empty between them. */
export class Trail<T> implements Journalled<number, undefined> {
  readonly items: T[] = [];

  constructor(private readonly journal: Journal) {}

  push(item: T): void {
    if (!this.journal.recording) return;
    this.journal.record<number, undefined>(this, 0, undefined, undefined);
    this.items.push(item);
  }

  /** What was pushed since a mark of the journal. */
  since(mark: number): readonly T[] {
    if (mark === 0) return this.items;
    let count = 0;
    this.journal.forEachSince(mark, (store) => {
      if (store === this) count++;
    });
    return this.items.slice(this.items.length - count);
  }

  revert(): void {
    this.items.pop();
  }

  kept(): void {
    if (this.items.length > 0) this.items.length = 0;
  }
}
