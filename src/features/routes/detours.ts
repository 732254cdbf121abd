import type { Lattice } from './lattice.js';

const NORTH = 0;
const EAST = 1;
const SOUTH = 2;
const WEST = 3;

/**
 * Hadlock's search, for four-way steps over cells that all cost the same. A path is as long as the distance between
 * its ends, plus 2 for each step away from the goal. So it floods all that can be reached by steps towards the goal,
 * then allows one more step away, and so on. That is A* with no queue to keep in order.
 */
export class Detours {
  /** For each cell, 0 until it is reached, and then 1 plus the way of the step that reached it. */
  private readonly arrivals: Uint8Array;
  /** The reached cells: from the front those that were flooded from, and from the back a stack of the others. */
  private readonly reached: Int32Array;
  private flooded = 0;
  private top = 0;

  constructor(private readonly lattice: Lattice) {
    this.arrivals = new Uint8Array(lattice.size);
    this.reached = new Int32Array(lattice.size);
  }

  /** The cells of a shortest path. There are none if the goal cannot be reached. */
  find(costs: Uint8Array, from: number, to: number): number[] {
    const { arrivals, reached } = this;
    this.flooded = 0;
    this.top = reached.length;
    reached[--this.top] = from;
    arrivals[from] = 1;
    while (arrivals[to] === 0 && this.top < reached.length) {
      const first = this.flooded;
      this.floodTowards(costs, to);
      if (arrivals[to] === 0) this.stepAway(costs, first);
    }
    const cells = arrivals[to] === 0 ? [] : this.trace(from, to);
    for (let at = 0; at < this.flooded; at++) arrivals[reached[at] as number] = 0;
    for (let at = this.top; at < reached.length; at++) arrivals[reached[at] as number] = 0;
    return cells;
  }

  /** Depth first, along the axis with further to go. That keeps both axes in hand for getting round obstacles. */
  private floodTowards(costs: Uint8Array, goal: number): void {
    const { lattice, reached } = this;
    const { stride } = lattice;
    const goalRow = lattice.row(goal);
    while (this.top < reached.length) {
      const cell = reached[this.top] as number;
      if (cell === goal) return;
      this.top++;
      reached[this.flooded++] = cell;
      const down = goalRow - lattice.row(cell);
      const across = goal - cell - down * stride;
      const isWide = Math.abs(across) > Math.abs(down);
      const beside = across > 0 ? cell + 1 : cell - 1;
      const sideways = across > 0 ? EAST : WEST;
      if (!isWide && across !== 0) this.reach(costs, beside, sideways);
      if (down > 0) this.reach(costs, cell + stride, SOUTH);
      if (down < 0) this.reach(costs, cell - stride, NORTH);
      if (isWide) this.reach(costs, beside, sideways);
    }
  }

  /** Steps on from each cell of the last flood. Whatever that has not reached lies away from the goal. */
  private stepAway(costs: Uint8Array, first: number): void {
    const { reached, flooded } = this;
    const { stride } = this.lattice;
    for (let at = first; at < flooded; at++) {
      const cell = reached[at] as number;
      this.reach(costs, cell - stride, NORTH);
      this.reach(costs, cell + 1, EAST);
      this.reach(costs, cell + stride, SOUTH);
      this.reach(costs, cell - 1, WEST);
    }
  }

  private reach(costs: Uint8Array, cell: number, way: number): void {
    if (this.arrivals[cell] !== 0 || costs[cell] === 0) return;
    this.arrivals[cell] = 1 + way;
    this.reached[--this.top] = cell;
  }

  private trace(from: number, to: number): number[] {
    const offsets = this.lattice.offsets(0);
    const cells = [to];
    for (let cell = to; cell !== from; cells.push(cell))
      cell -= offsets[(this.arrivals[cell] as number) - 1] as number;
    return cells.reverse();
  }
}
