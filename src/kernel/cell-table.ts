import type { Journal, Journalled } from './journal.js';

type Numbers = Uint8Array | Uint16Array | Uint32Array | Int32Array | Float64Array;

/** Up to this many cells are journalled more quickly one by one than as a run. */
const SHORT_RUN = 16;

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

  /** Sets the cells from `start` up to `end`. */
  fill(start: number, end: number, value: number): void {
    const { values } = this;
    if (end - start <= SHORT_RUN) {
      for (let index = start; index < end; index++) this.set(index, value);
      return;
    }
    const earlier = values.slice(start, end);
    this.journal.recordRun<number>({
      table: this,
      start,
      end,
      after: value,
      before: (index) => earlier[index - start] as number,
      revert: () => values.set(earlier, start),
    });
    values.fill(value, start, end);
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
