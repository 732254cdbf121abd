import type { Journal, Journalled } from './journal.js';

type Numbers = Uint8Array | Uint16Array | Uint32Array | Int32Array | Float64Array;

/** A journalled typed array, most often with one number for each cell. Read `values`; write with `set`. */
export class CellTable<Values extends Numbers = Numbers> implements Journalled<number, number> {
  /** Set this to follow the writes that are kept. */
  kept: ((index: number, before: number, after: number) => void) | undefined = undefined;

  constructor(
    private readonly journal: Journal,
    readonly values: Values,
  ) {}

  get(index: number): number {
    return this.values[index] as number;
  }

  set(index: number, value: number): void {
    const before = this.values[index] as number;
    if (before === value) return;
    this.journal.record(this, index, before, value);
    this.values[index] = value;
  }

  add(index: number, amount: number): void {
    this.set(index, this.get(index) + amount);
  }

  forEach(visit: (value: number, index: number) => void): void {
    this.values.forEach(visit);
  }

  revert(index: number, before: number): void {
    this.values[index] = before;
  }
}
