import type { Ground } from './ground.js';
import type { Lattice } from './lattice.js';

/** Forgetting more cells' runs than this one by one is slower than forgetting all. */
const MOST_STALE = 64;

/**
 * How far a straight run goes from each cell, each way, before a side opens up or an obstacle stops it. A run
 * is measured when first asked for, and forgotten when a cell on it or beside it changes.
 */
export class Runs {
  /** Four for each cell, by way. 0 is not yet measured. */
  private readonly lengths: Int16Array;
  private readonly offsets: Int32Array;
  private version: number;
  /** The cells that were last read in a state that a rollback may since have taken back. */
  private unkept: readonly number[] = [];

  constructor(
    lattice: Lattice,
    private readonly ground: Ground,
  ) {
    this.lengths = new Int16Array(4 * lattice.size);
    this.offsets = lattice.offsets(0);
    this.version = ground.version;
  }

  catchUp(): void {
    const { ground } = this;
    if (this.version === ground.version && ground.changes + this.unkept.length === 0) return;
    const unkept = ground.changedCells(0);
    const stale = ground.keptSince(this.version)?.concat(this.unkept, unkept);
    if (stale && stale.length <= MOST_STALE) for (const cell of stale) this.forget(cell);
    else this.lengths.fill(0);
    this.version = ground.version;
    this.unkept = unkept;
  }

  /** The steps to the first cell where a side opens up or else, negated, to the obstacle. */
  from(cell: number, way: number): number {
    return (this.lengths[4 * cell + way] as number) || this.measure(cell, way);
  }

  private measure(from: number, way: number): number {
    const { costs } = this.ground.now;
    const step = this.offsets[way] as number;
    const side = this.offsets[(way + 1) & 3] as number;
    const opens = (cell: number): boolean => costs[cell] !== 0 && costs[cell - step] === 0;
    let steps = 1;
    let end = from + step;
    for (; costs[end] !== 0 && !opens(end + side) && !opens(end - side); end += step) steps++;
    const sign = costs[end] === 0 ? -1 : 1;
    for (let left = steps; left > 0; left--) this.lengths[4 * (end - left * step) + way] = sign * left;
    return sign * steps;
  }

  /** Forgets every run that heads for a cell or for one beside it, as far back as the nearest obstacle. */
  private forget(changed: number): void {
    const { costs } = this.ground.now;
    for (let way = 0; way < 4; way++) {
      const step = this.offsets[way] as number;
      const side = this.offsets[(way + 1) & 3] as number;
      for (const last of [changed - side, changed, changed + side]) {
        this.lengths[4 * last + way] = 0;
        for (let cell = last - step; costs[cell] !== 0; cell -= step) this.lengths[4 * cell + way] = 0;
      }
    }
  }
}
