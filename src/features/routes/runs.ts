import type { Ground } from './ground.js';
import type { Movement } from './movement.js';
import { turnTable } from './turns.js';

/** Forgetting more cells' runs than this one by one is slower than forgetting all. */
const MOST_STALE = 64;
/** A length is kept in a byte, since a search mostly waits for memory. A longer run is marked, and read on from there. */
const LONGEST = 127;
const LONGER = -128;

/**
 * Where a jump point search can turn at each cell, and how far a straight run goes from there, each way, before it
 * must turn or an obstacle stops it. Both are worked out when first asked for, and forgotten when a cell nearby changes.
 */
export class Runs {
  /** Four for each cell, by way. 0 is not yet measured. */
  private readonly lengths: Int8Array;
  /** `Movement.exits` of each cell. 0 is not yet read. */
  private readonly exits: Uint8Array;
  private readonly turnTable: Uint8Array;
  private readonly offsets: Int32Array;
  private version: number;
  /** The cells that were last read in a state that a rollback may since have taken back. */
  private unkept: readonly number[] = [];

  constructor(
    private readonly movement: Movement,
    private readonly ground: Ground,
  ) {
    const { lattice, diagonals } = movement;
    this.lengths = new Int8Array(4 * lattice.size);
    this.exits = new Uint8Array(lattice.size);
    this.turnTable = turnTable(diagonals === 'always');
    this.offsets = lattice.offsets(0);
    this.version = ground.version;
  }

  catchUp(): void {
    const { ground } = this;
    if (this.version === ground.version && ground.changes + this.unkept.length === 0) return;
    const unkept = ground.changedCells(0);
    const stale = ground.keptSince(this.version)?.concat(this.unkept, unkept);
    if (stale && stale.length <= MOST_STALE) for (const cell of stale) this.forget(cell);
    else {
      this.lengths.fill(0);
      this.exits.fill(0);
    }
    this.version = ground.version;
    this.unkept = unkept;
  }

  /** A bit for each way worth going on by, after a step onto a cell. */
  turns(cell: number, way: number): number {
    return this.turnTable[(way << 8) | ((this.exits[cell] as number) || this.readExits(cell))] as number;
  }

  /** The steps to the first cell where it may turn or else, negated, to the obstacle. */
  from(cell: number, way: number): number {
    const length = this.lengths[4 * cell + way] as number;
    return length !== 0 && length !== LONGER ? length : this.measure(cell, way);
  }

  private readExits(cell: number): number {
    const exits = this.movement.exits(this.ground.now, cell, this.offsets);
    this.exits[cell] = exits;
    return exits;
  }

  private measure(from: number, way: number): number {
    const { costs } = this.ground.now;
    const step = this.offsets[way] as number;
    if (this.lengths[4 * from + way] === LONGER) {
      const rest = this.from(from + LONGEST * step, way);
      return rest > 0 ? rest + LONGEST : rest - LONGEST;
    }
    let steps = 1;
    let end = from + step;
    for (; costs[end] !== 0 && (this.turns(end, way) & ~(1 << way)) === 0; end += step) steps++;
    const sign = costs[end] === 0 ? -1 : 1;
    for (let left = steps; left > 0; left--)
      this.lengths[4 * (end - left * step) + way] = left > LONGEST ? LONGER : sign * left;
    return sign * steps;
  }

  /** Forgets the exits round a cell, and every run that heads for it or past it, as far back as the nearest obstacle. */
  private forget(changed: number): void {
    const { costs } = this.ground.now;
    for (const offset of this.offsets) this.exits[changed + offset] = 0;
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
