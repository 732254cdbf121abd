import type { Journal, Journalled } from '../../kernel/journal.js';

/** A journalled list of whole numbers that grows to hold whatever is written. */
export class GrowingTable implements Journalled<number, number> {
  values: Int32Array;

  constructor(
    private readonly journal: Journal,
    length = 64,
  ) {
    this.values = new Int32Array(length);
  }

  get(index: number): number {
    return this.values[index] as number;
  }

  set(index: number, value: number): void {
    if (index >= this.values.length) {
      const larger = new Int32Array(2 * index);
      larger.set(this.values);
      this.values = larger;
    }
    const before = this.values[index] as number;
    if (before === value) return;
    this.journal.record(this, index, before, value);
    this.values[index] = value;
  }

  revert(index: number, before: number): void {
    this.values[index] = before;
  }
}
