import type { Lattice } from './lattice.js';

/** Whether a flood may pass from a cell to `next`, its neighbour by way `way`. It must hold both ways. */
export type Passage = (cell: number, way: number, next: number) => boolean;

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

/** Finds what has come apart, at a cost that follows the smaller pieces and not the largest. */
export class Lockstep {
  private marks: Int32Array | undefined;
  private nextMark = 1;

  constructor(private readonly lattice: Lattice) {}

  /**
   * Floods from all the seeds by turns, merging floods that meet, until at most one still runs. Gives the
   * cells of each flood that ran dry. So every piece that holds a seed is given, or all but one.
   */
  pieces(seeds: readonly number[], ways: number, passes: Passage): number[][] {
    if (!this.marks || this.nextMark > LAST_MARK) {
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
    const turns = [...floods];
    let running = floods.length;
    for (let turn = 0; running > 1; turn = turn + 1 < turns.length ? turn + 1 : 0) {
      const flood = turns[turn] as Flood;
      if (flood.swallowedBy || flood.head === flood.cells.length) {
        turns[turn] = turns.at(-1) as Flood;
        turns.pop();
        continue;
      }
      const cell = flood.cells[flood.head++] as number;
      const offsets = this.lattice.offsets(cell);
      for (let way = 0; way < ways; way++) {
        const next = cell + (offsets[way] as number);
        const mark = marks[next] as number;
        if (mark === flood.mark || !passes(cell, way, next)) continue;
        if (mark < firstMark) {
          marks[next] = flood.mark;
          flood.cells.push(next);
        } else if (swallow(flood, floods[mark - firstMark] as Flood)) running--;
      }
      if (flood.head < flood.cells.length) continue;
      pieces.push(allCells(flood));
      running--;
    }
    return pieces;
  }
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
