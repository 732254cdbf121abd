import FlatQueue from 'flatqueue';
import type { Lattice } from './lattice.js';
import { DIAGONAL, type Movement, STRAIGHT } from './movement.js';

/** The state of an A* search. Its buffers serve one search after another without being cleared. */
export class Frontier {
  goal = 0;
  /** The node of each cell. It is left over from another search unless that node names the cell back. */
  private nodes: Int32Array;
  private count = 0;
  /** For each node its cell, the node before it, and the cost of the best way yet, or -1 once it is taken. */
  private cells: Int32Array = new Int32Array(256);
  private parents: Int32Array = new Int32Array(256);
  private costs: Float64Array = new Float64Array(256);
  /** The node taken last, from which every offer is made. */
  private current = 0;
  /** What the way to it cost, and that plus its estimate. */
  private spent = 0;
  private total = 0;
  private readonly queue = new FlatQueue<number>();
  /** Nodes as promising as the current one. They skip the queue, newest first, which heads for the goal. */
  private readonly ties: number[] = [];
  private readonly here = { x: 0, y: 0 };
  private readonly there = { x: 0, y: 0 };
  private leastCost = 1;
  /** The length of the shortest way one cell along both axes. */
  private bothAxes = 0;

  constructor(private readonly lattice: Lattice) {
    this.nodes = new Int32Array(lattice.size);
  }

  start(movement: Movement, leastCost: number, from: number, goal: number): void {
    const { lattice } = this;
    if (this.nodes.length < lattice.size) this.nodes = new Int32Array(lattice.size);
    this.goal = goal;
    this.there.x = lattice.x(goal);
    this.there.y = lattice.y(goal);
    this.leastCost = leastCost;
    this.bothAxes = movement.ways > lattice.sides ? DIAGONAL : 2 * STRAIGHT;
    this.queue.clear();
    this.ties.length = 0;
    this.count = 0;
    this.current = 0;
    this.spent = 0;
    this.total = -1;
    this.offer(from, 0, 0);
  }

  /** Notes a way on from the current cell, unless one as cheap is known. Each step counts times its cost. */
  offer(cell: number, straight: number, diagonal: number): void {
    const spent = this.spent + straight * STRAIGHT + diagonal * DIAGONAL;
    let node = this.nodes[cell] as number;
    if (node >= this.count || this.cells[node] !== cell) {
      node = this.count++;
      if (node === this.cells.length) this.grow();
      this.nodes[cell] = node;
      this.cells[node] = cell;
    } else if (spent >= (this.costs[node] as number)) return;
    this.costs[node] = spent;
    this.parents[node] = this.current;
    const total = spent + this.estimate(cell);
    if (total === this.total) this.ties.push(node);
    else this.queue.push(node, total);
  }

  /** The most promising cell not yet taken, or -1 when there is none. */
  take(): number {
    const { costs, queue, ties } = this;
    while (ties.length > 0 || queue.length > 0) {
      if (ties.length === 0) this.total = queue.peekValue() as number;
      const node = (ties.length > 0 ? ties.pop() : queue.pop()) as number;
      if ((costs[node] as number) < 0) continue;
      this.current = node;
      this.spent = costs[node] as number;
      costs[node] = -1;
      return this.cells[node] as number;
    }
    return -1;
  }

  /** The cell that the best way to this one came from. The start is its own parent. */
  parent(cell: number): number {
    return this.cells[this.parents[this.nodes[cell] as number] as number] as number;
  }

  private grow(): void {
    const { cells, parents, costs } = this;
    this.cells = new Int32Array(2 * cells.length);
    this.parents = new Int32Array(2 * cells.length);
    this.costs = new Float64Array(2 * cells.length);
    this.cells.set(cells);
    this.parents.set(parents);
    this.costs.set(costs);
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
