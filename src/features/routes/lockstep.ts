import { WORK } from '../../kernel/meter.js';
import type { Lattice } from './lattice.js';

/** Whether a flood may pass from a cell to `next`, its neighbour by way `way`. It must hold both ways. */
export type Passage = (cell: number, way: number, next: number) => boolean;

/** The cells that a flood covers, and how it moves between them. */
export interface Region {
  /** Not 0 for each cell that it may enter. */
  readonly open: Uint8Array;
  /** How many of a cell's ways it tries. */
  readonly ways: number;
  /** A bit for each of those that leads anywhere, where that takes more than an open cell. */
  readonly exits?: (cell: number, offsets: Int32Array) => number;
  /** A further test that depends on a cache's past, so that the flood's work is left out of the count. */
  readonly passes?: Passage;
}

interface Flood {
  readonly mark: number;
  /** Every cell it has reached. Those from `head` on are yet to be spread from. */
  readonly cells: number[];
  head: number;
  /** The floods it merged with, which keep only the cells they had spread from. */
  readonly swallowed: Flood[];
  swallowedBy: Flood | undefined;
}

const LAST_MARK = 2 ** 30;
/** Turns grow to this many cells. They start at one, since most floods meet within a few. */
const LONGEST_TURN = 32;

/** Finds what has come apart, at a cost that follows the smaller pieces and not the largest. */
export class Lockstep {
  private marks: Int32Array | undefined;
  private nextMark = 1;

  constructor(
    private readonly lattice: Lattice,
    readonly count: (units: number, isSteady?: boolean) => void,
  ) {}

  /**
   * Floods a region from all the seeds by turns, merging floods that meet, until at most one still runs. Gives the
   * cells of each flood that ran dry. So every piece that holds a seed is given, or all but one.
   */
  pieces(seeds: readonly number[], region: Region): number[][] {
    if (this.marks?.length !== this.lattice.size || this.nextMark > LAST_MARK) {
      this.marks = new Int32Array(this.lattice.size);
      this.nextMark = 1;
    }
    const { marks, nextMark: firstMark } = this;
    const floods: Flood[] = [];
    for (const seed of seeds) {
      if ((marks[seed] as number) >= firstMark) continue;
      const mark = this.nextMark++;
      marks[seed] = mark;
      floods.push({ mark, cells: [seed], head: 0, swallowed: [], swallowedBy: undefined });
    }

    const pieces: number[][] = [];
    let running = floods.length;
    for (let turns = floods; running > 1; turns = turns.filter(isRunning)) {
      for (const flood of turns) {
        if (running <= 1 || !isRunning(flood)) continue;
        running -= this.spread(flood, floods, region);
        if (isRunning(flood)) continue;
        pieces.push(allCells(flood));
        running--;
      }
    }
    return pieces;
  }

  /** Gives a flood its turn, and tells how many others it swallowed. */
  private spread(flood: Flood, floods: readonly Flood[], { open, ways, exits, passes }: Region): number {
    const { cells, mark } = flood;
    const marks = this.marks as Int32Array;
    const firstMark = (floods[0] as Flood).mark;
    const end = flood.head + 1 + Math.min(flood.head >> 1, LONGEST_TURN);
    this.count((end - flood.head) * WORK.flood, passes === undefined);
    let swallowed = 0;
    while (flood.head < end && flood.head < cells.length) {
      const cell = cells[flood.head++] as number;
      const offsets = this.lattice.offsets(cell);
      const closed = exits ? ~exits(cell, offsets) : 0;
      for (let way = 0; way < ways; way++) {
        const next = cell + (offsets[way] as number);
        if (open[next] === 0 || (closed >> way) & 1) continue;
        const met = marks[next] as number;
        if (met === mark || (passes && !passes(cell, way, next))) continue;
        if (met < firstMark) {
          marks[next] = mark;
          cells.push(next);
        } else if (swallow(flood, floods[met - firstMark] as Flood)) swallowed++;
      }
    }
    return swallowed;
  }
}

function isRunning({ swallowedBy, head, cells }: Flood): boolean {
  return !swallowedBy && head < cells.length;
}

/** Merges another flood into this one, unless they are one already. */
function swallow(flood: Flood, met: Flood): boolean {
  let other = met;
  while (other.swallowedBy) other = other.swallowedBy;
  if (other === flood) return false;
  other.swallowedBy = flood;
  for (const cell of other.cells.splice(other.head)) flood.cells.push(cell);
  flood.swallowed.push(other);
  return true;
}

function allCells(flood: Flood): number[] {
  const cells: number[] = [];
  const floods = [flood];
  for (const each of floods) {
    for (const cell of each.cells) cells.push(cell);
    for (const other of each.swallowed) floods.push(other);
  }
  return cells;
}
