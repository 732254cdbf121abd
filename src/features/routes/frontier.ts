import FlatQueue from 'flatqueue';
import type { Lattice } from './lattice.js';
import { DIAGONAL, type Movement, STRAIGHT } from './movement.js';

/** The `way` of a search's first cell, which no step led to. */
export const START = 8;

/** How many buckets the cheapest step spans. Wider ones make more cells be taken twice. */
const BUCKETS_PER_STEP = 2;
/** How many buckets are at hand, from the current one on. It is a power of two. */
const RING = 256;

/** A node's fields: its cell, the way of the last step there, the node before it, and the next in its bucket. */
const CELL = 0;
const WAY = 1;
const PARENT = 2;
const NEXT = 3;
const FIELDS = 4;

/**
 * The state of an A* search. A node is a way to a cell, and node 0 stands for none. Nodes wait in buckets by their
 * estimated total, and a bucket gives its newest first, which heads for the goal. As a bucket is not sorted, a cell
 * may be taken again by a cheaper way, and the search goes on until no node is left that could beat the best path.
 */
export class Frontier {
  goal = 0;
  /** The way of the step that led to the cell taken last. */
  way = START;
  /** The cheapest node of each cell. */
  private nodes: Int32Array;
  private count = 1;
  private fields = new Int32Array(256 * FIELDS);
  /** What the way to each node costs. */
  private costs = new Float64Array(256).fill(Infinity);
  /** The node taken last, from which every offer is made, and its cost. */
  private current = 0;
  private spent = 0;
  /** The cost of the best path yet. */
  private best = Infinity;
  /** The newest node of each bucket at hand, and how many nodes those hold. */
  private readonly ring = new Int32Array(RING);
  private inRing = 0;
  private readonly beyondRing = new FlatQueue<number>();
  private bucket = 0;
  private bucketsPerCost = 1;
  private bucketsAtHand = RING;
  private readonly here = { x: 0, y: 0 };
  private readonly there = { x: 0, y: 0 };
  private leastCost = 1;
  /** How much shorter a diagonal step is than two straight ones, or 0 if there are none. */
  private shortcut = 0;

  constructor(private readonly lattice: Lattice) {
    this.nodes = new Int32Array(lattice.size);
  }

  /**
   * With `isSorted`, each total has a bucket of its own. That is slower, but it keeps the choice among equal paths
   * that games on hexes and uneven ground were released with.
   */
  start(movement: Movement, leastCost: number, from: number, goal: number, isSorted: boolean): void {
    const { lattice } = this;
    if (this.nodes.length < lattice.size) this.nodes = new Int32Array(lattice.size);
    this.goal = goal;
    this.there.x = lattice.x(goal);
    this.there.y = lattice.y(goal);
    this.leastCost = leastCost;
    this.shortcut = movement.ways > lattice.sides ? 2 * STRAIGHT - DIAGONAL : 0;
    this.bucketsPerCost = isSorted ? 1 : BUCKETS_PER_STEP / (STRAIGHT * leastCost);
    this.bucketsAtHand = isSorted ? 1 : RING;
    this.bucket = Math.floor(this.estimate(from) * this.bucketsPerCost);
    this.ring.fill(0);
    this.inRing = 0;
    this.beyondRing.clear();
    this.count = 1;
    this.current = 0;
    this.spent = 0;
    this.best = Infinity;
    this.offer(from, START, 0, 0);
  }

  /** Notes a way on from the current cell, unless one as cheap is known. Each step counts times its cost. */
  offer(cell: number, way: number, straight: number, diagonal: number): void {
    const spent = this.spent + straight * STRAIGHT + diagonal * DIAGONAL;
    if (spent < (this.costs[this.nodes[cell] as number] as number)) this.add(cell, way, spent);
  }

  /** The next cell to go on from, or -1 when the search is over. */
  take(): number {
    const { ring, fields } = this;
    for (;;) {
      const slot = this.bucket & (RING - 1);
      const node = ring[slot] as number;
      if (node === 0) {
        if (this.nextBucket()) continue;
        return -1;
      }
      ring[slot] = fields[node * FIELDS + NEXT] as number;
      this.inRing--;
      const cell = fields[node * FIELDS + CELL] as number;
      const spent = this.costs[node] as number;
      if (this.nodes[cell] !== node) continue;
      if (this.best < Infinity && spent + this.estimate(cell) >= this.best) continue;
      this.current = node;
      this.spent = spent;
      this.way = fields[node * FIELDS + WAY] as number;
      return cell;
    }
  }

  /** Ends the search, and gives the cells of the nodes on the best path. There are none if the goal was not reached. */
  finish(): number[] {
    const { fields } = this;
    const cells: number[] = [];
    for (
      let node = this.nodes[this.goal] as number;
      node !== 0;
      node = fields[node * FIELDS + PARENT] as number
    )
      cells.push(fields[node * FIELDS + CELL] as number);
    for (let node = 1; node < this.count; node++) this.nodes[fields[node * FIELDS + CELL] as number] = 0;
    return cells.reverse();
  }

  private add(cell: number, way: number, spent: number): void {
    const node = this.count++;
    if (node === this.costs.length) this.grow();
    const { fields } = this;
    this.nodes[cell] = node;
    this.costs[node] = spent;
    fields[node * FIELDS + CELL] = cell;
    fields[node * FIELDS + WAY] = way;
    fields[node * FIELDS + PARENT] = this.current;
    if (cell === this.goal) this.best = spent;
    const bucket = Math.floor((spent + this.estimate(cell)) * this.bucketsPerCost);
    if (bucket - this.bucket < this.bucketsAtHand) this.putInRing(node, bucket);
    else this.beyondRing.push(node, bucket);
  }

  private putInRing(node: number, bucket: number): void {
    const slot = bucket & (RING - 1);
    this.fields[node * FIELDS + NEXT] = this.ring[slot] as number;
    this.ring[slot] = node;
    this.inRing++;
  }

  /** Moves on, and tells whether a better path may still be found. */
  private nextBucket(): boolean {
    const { beyondRing } = this;
    if (this.inRing + beyondRing.length === 0) return false;
    const waiting = beyondRing.peekValue() ?? Infinity;
    this.bucket = this.inRing > 0 ? Math.min(this.bucket + 1, waiting) : waiting;
    if (beyondRing.peekValue() === this.bucket) this.putInRing(beyondRing.pop() as number, this.bucket);
    return this.bucket <= this.best * this.bucketsPerCost;
  }

  private grow(): void {
    const { fields, costs } = this;
    this.fields = new Int32Array(2 * fields.length);
    this.costs = new Float64Array(2 * costs.length);
    this.fields.set(fields);
    this.costs.set(costs);
  }

  private estimate(cell: number): number {
    const { lattice, here, there } = this;
    const x = lattice.x(cell);
    const y = lattice.y(cell);
    // Where every neighbour shares a side, the grid's distance already counts steps.
    if (lattice.neighbours === lattice.sides) {
      here.x = x;
      here.y = y;
      return lattice.grid.distance(here, there) * STRAIGHT * this.leastCost;
    }
    const across = Math.abs(x - there.x);
    const down = Math.abs(y - there.y);
    return ((across + down) * STRAIGHT - Math.min(across, down) * this.shortcut) * this.leastCost;
  }
}
