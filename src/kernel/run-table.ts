import type { Journal } from './journal.js';

/** The runs along one row of the map. Each ends where the next begins. */
interface Row<T> {
  readonly ends: number[];
  readonly values: (T | undefined)[];
}

/** The place in a row of the run that holds a cell. */
function findRun({ ends }: Row<unknown>, index: number): number {
  let low = 0;
  let high = ends.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ends[middle] as number) > index) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Journalled values by cell number, held as runs of equal ones, so that a block costs by its rows and not its cells. */
export class RunTable<T> {
  kept: ((index: number, before: T | undefined, after: T | undefined) => void) | undefined = undefined;
  private readonly rows: (Row<T> | undefined)[] = [];

  constructor(
    private readonly journal: Journal,
    private readonly width: number,
  ) {}

  get(index: number): T | undefined {
    const row = this.rows[Math.floor(index / this.width)];
    return row?.values[findRun(row, index)];
  }

  set(index: number, value: T | undefined): void {
    this.update(index, index + 1, () => value);
  }

  /** Gives each run of the cells from `start` up to `end` the value that `change` makes of its own. */
  update(
    start: number,
    end: number,
    change: (before: T | undefined, start: number, end: number) => T | undefined,
  ): void {
    for (let from = start; from < end; ) {
      const row = this.rowAt(from);
      const run = findRun(row, from);
      const to = Math.min(end, row.ends[run] as number);
      const before = row.values[run];
      const after = change(before, from, to);
      if (after !== before) this.replace(from, to, before, after);
      from = to;
    }
  }

  /** Visits the runs that have a value, in order. None passes the end of a row. */
  forEachRun(visit: (value: T, start: number, end: number) => void): void {
    this.rows.forEach((row, y) => {
      row?.values.forEach((value, run) => {
        if (value !== undefined) visit(value, row.ends[run - 1] ?? y * this.width, row.ends[run] as number);
      });
    });
  }

  forEach(visit: (value: T, index: number) => void): void {
    this.forEachRun((value, start, end) => {
      for (let index = start; index < end; index++) visit(value, index);
    });
  }

  private rowAt(index: number): Row<T> {
    const y = Math.floor(index / this.width);
    while (this.rows.length <= y) this.rows.push(undefined);
    this.rows[y] ??= { ends: [(y + 1) * this.width], values: [undefined] };
    return this.rows[y];
  }

  private replace(start: number, end: number, before: T | undefined, after: T | undefined): void {
    const revert = (): void => this.write(start, end, before);
    this.journal.recordRun({ table: this, start, end, after, before: () => before, revert });
    this.write(start, end, after);
  }

  /** The cells must lie within one run. It is cut at both their ends, and equal neighbours are then joined. */
  private write(start: number, end: number, value: T | undefined): void {
    const row = this.rowAt(start);
    const { ends, values } = row;
    for (const cut of [start, end]) {
      const run = findRun(row, cut);
      if (cut % this.width === 0 || ends[run - 1] === cut) continue;
      ends.splice(run, 0, cut);
      values.splice(run, 0, values[run]);
    }
    const written = findRun(row, start);
    values[written] = value;
    for (const run of [written, written - 1]) {
      if (run < 0 || run + 1 === ends.length || values[run] !== values[run + 1]) continue;
      ends.splice(run, 1);
      values.splice(run, 1);
    }
  }
}
