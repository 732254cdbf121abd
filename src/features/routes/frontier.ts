import FlatQueue from 'flatqueue';
import { DIAGONAL, type Gait, STRAIGHT } from './gait.js';
import type { Lattice } from './lattice.js';

const LAST_SEARCH = 2 ** 30;

/** The state of an A* search. Its buffers serve one search after another without being cleared. */
export class Frontier {
  /** The cost of the best way yet to each cell that this search has met. */
  readonly spent: Float64Array;
  /** The cell that way came from. */
  readonly parents: Int32Array;
  goal = 0;
  /** `search` for a cell that was met, and one more for a cell that was taken. */
  private readonly marks: Int32Array;
  private readonly queue = new FlatQueue<number>();
  private search = 0;
  private readonly here = { x: 0, y: 0 };
  private readonly there = { x: 0, y: 0 };
  private leastCost = 1;
  /** What a step along both axes at once costs at the least. */
  private bothAxes = 0;
  private tieBreak = 0;

  constructor(private readonly lattice: Lattice) {
    this.spent = new Float64Array(lattice.size);
    this.parents = new Int32Array(lattice.size);
    this.marks = new Int32Array(lattice.size);
  }

  start(gait: Gait, leastCost: number, from: number, goal: number): void {
    const { lattice } = this;
    if (this.search > LAST_SEARCH) {
      this.marks.fill(0);
      this.search = 0;
    }
    this.search += 2;
    this.goal = goal;
    this.there.x = lattice.x(goal);
    this.there.y = lattice.y(goal);
    this.leastCost = leastCost;
    this.bothAxes = gait.ways > lattice.sides ? DIAGONAL : 2 * STRAIGHT;
    // Of equal totals the one nearest the goal goes first. Totals are whole, so under 1 cannot reorder others.
    this.tieBreak = 1 / (4 * STRAIGHT * leastCost * (lattice.width + lattice.height));
    this.queue.clear();
    this.offer(from, from, 0);
  }

  /** Notes a way to a cell, unless one as cheap is known. */
  offer(cell: number, parent: number, spent: number): void {
    if ((this.marks[cell] as number) >= this.search && spent >= (this.spent[cell] as number)) return;
    this.marks[cell] = this.search;
    this.spent[cell] = spent;
    this.parents[cell] = parent;
    const left = this.estimate(cell);
    this.queue.push(cell, spent + left + left * this.tieBreak);
  }

  /** The most promising cell not yet taken, or -1 when there is none. */
  take(): number {
    for (let cell = this.queue.pop(); cell !== undefined; cell = this.queue.pop()) {
      if (this.marks[cell] !== this.search) continue;
      this.marks[cell] = this.search + 1;
      return cell;
    }
    return -1;
  }

  private estimate(cell: number): number {
    const { lattice, here, there } = this;
    here.x = lattice.x(cell);
    here.y = lattice.y(cell);
    // Where every neighbour shares a side, the grid's distance already counts steps.
    if (lattice.neighbours === lattice.sides)
      return lattice.grid.distance(here, there) * STRAIGHT * this.leastCost;
    const across = Math.abs(here.x - there.x);
    const down = Math.abs(here.y - there.y);
    return (Math.abs(across - down) * STRAIGHT + Math.min(across, down) * this.bothAxes) * this.leastCost;
  }
}
