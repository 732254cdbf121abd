import { DistanceQueue } from './distance-queue.js';
import type { CostRange } from './ground.js';
import { DIAGONAL, firstWay, type Movement, STRAIGHT } from './movement.js';
import type { Surface } from './surface.js';

/** A repair that has to forget more than this share of the field costs more than starting afresh. */
const MOST_FORGOTTEN = 1 / 12;
const SMALL_REPAIR = 32;

/**
 * The cost of the cheapest way from every cell to the nearest of some goals. The costs are exact whole
 * numbers and each step is chosen from them alone, so a repaired field leads the same way as a fresh one.
 */
export class FlowField {
  distances: Float64Array;
  /** About how many cells have a way to a goal, which is what starting afresh costs. */
  private reached = 0;

  constructor(
    private readonly movement: Movement,
    private readonly range: CostRange,
    private readonly goals: ReadonlySet<number>,
    distances: Float64Array = new Float64Array(movement.lattice.size),
  ) {
    this.distances = distances;
  }

  /** A copy that lives in the given buffer. */
  copyInto(buffer: Float64Array): FlowField {
    const copy = new FlowField(this.movement, this.range, this.goals, buffer);
    buffer.set(this.distances);
    copy.reached = this.reached;
    return copy;
  }

  /** Makes room for the storeys that the lattice has gained. */
  grow(): void {
    const { distances } = this;
    const { size } = this.movement.lattice;
    if (distances.length === size) return;
    this.distances = new Float64Array(size).fill(Infinity, distances.length);
    this.distances.set(distances);
  }

  recompute(surface: Surface): void {
    this.distances.fill(Infinity);
    const seeds = [...this.goals].filter((goal) => surface.costs[goal] !== 0);
    for (const seed of seeds) this.distances[seed] = 0;
    this.reached = this.spread(surface, seeds);
  }

  /**
   * Brings the field up to date after some cells changed. `touched` gains each cell whose distance or steps may
   * differ, unless the answer is `false`: the field was then made afresh.
   */
  repair(surface: Surface, changed: readonly number[], touched?: number[]): boolean {
    const { distances } = this;
    const doubtful: number[] = [];
    for (const cell of changed) {
      doubtful.push(cell);
      for (const offset of this.movement.lattice.offsets(cell)) doubtful.push(cell + offset);
    }
    const forgotten = this.forget(surface, [...doubtful]);
    if (!forgotten) {
      this.recompute(surface);
      return false;
    }
    const seeds: number[] = [];
    for (const cell of doubtful.concat(forgotten)) {
      touched?.push(cell);
      if (surface.costs[cell] === 0) continue;
      const distance = this.goals.has(cell) ? 0 : this.viaNeighbour(surface, cell);
      if (distance >= (distances[cell] as number)) continue;
      distances[cell] = distance;
      seeds.push(cell);
    }
    seeds.sort((a, b) => (distances[a] as number) - (distances[b] as number));
    this.reached = Math.max(this.reached, this.spread(surface, seeds, touched));
    return true;
  }

  /**
   * The neighbour to step to, or -1 at a goal and where there is no way. Of equal steps it is the first
   * clockwise, sides before corners, and then stairs. It leads off a blocked cell too.
   */
  next(surface: Surface, cell: number): number {
    if (this.distances[cell] === 0) return -1;
    const offsets = this.movement.lattice.offsets(cell);
    let best = Infinity;
    let chosen = -1;
    for (let exits = this.movement.exits(surface, cell, offsets); exits !== 0; exits &= exits - 1) {
      const way = firstWay(exits);
      const next = cell + (offsets[way] as number);
      const distance = this.via(surface, way, next);
      if (distance >= best) continue;
      best = distance;
      chosen = next;
    }
    return chosen;
  }

  private via(surface: Surface, way: number, next: number): number {
    return (this.distances[next] as number) + this.movement.stepLength(way) * (surface.costs[next] as number);
  }

  private viaNeighbour(surface: Surface, cell: number): number {
    const offsets = this.movement.lattice.offsets(cell);
    let best = Infinity;
    for (let exits = this.movement.exits(surface, cell, offsets); exits !== 0; exits &= exits - 1) {
      const way = firstWay(exits);
      const distance = this.via(surface, way, cell + (offsets[way] as number));
      if (distance < best) best = distance;
    }
    return best;
  }

  /** Forgets every distance that no neighbour bears out any more. Gives those cells, unless they are too many. */
  private forget(surface: Surface, queue: number[]): number[] | undefined {
    const { distances, movement } = this;
    const forgotten: number[] = [];
    const most = SMALL_REPAIR + this.reached * MOST_FORGOTTEN;
    for (let head = 0; head < queue.length; head++) {
      const cell = queue[head] as number;
      const distance = distances[cell] as number;
      if (distance === Infinity) continue;
      if (surface.costs[cell] !== 0 && (distance === 0 || this.viaNeighbour(surface, cell) <= distance))
        continue;
      distances[cell] = Infinity;
      if (forgotten.push(cell) > most) return undefined;
      const offsets = movement.lattice.offsets(cell);
      const ways = surface.stairCount > 0 ? offsets.length : movement.ways;
      for (let way = 0; way < ways; way++) {
        const next = cell + (offsets[way] as number);
        const further = distances[next] as number;
        if (further > distance && further !== Infinity) queue.push(next);
      }
    }
    return forgotten;
  }

  /**
   * Dijkstra's search from seeds sorted by distance; gives how many cells it settled. Cells wait in a ring of
   * buckets as wide as the cheapest step, so none can improve another in its bucket and no heap is needed.
   */
  private spread(surface: Surface, seeds: readonly number[], touched?: number[]): number {
    const { distances, range } = this;
    const queue = new DistanceQueue(STRAIGHT * range.least, DIAGONAL * range.most);
    const starts = seeds.map((seed) => distances[seed] as number);
    let settled = 0;
    for (let seeded = 0; queue.waiting > 0 || seeded < seeds.length; queue.turn()) {
      if (queue.waiting === 0) queue.floor = starts[seeded] as number;
      for (; seeded < seeds.length && (starts[seeded] as number) < queue.floor + queue.width; seeded++) {
        queue.add(seeds[seeded] as number, starts[seeded] as number);
      }
      const { cells, count } = queue.nearest;
      for (let at = 0; touched && at < count; at++) touched.push(cells[at] as number);
      settled += this.settle(surface, queue);
    }
    return settled;
  }

  /** Spreads from each cell of the nearest bucket. */
  private settle(surface: Surface, queue: DistanceQueue): number {
    const { distances, movement } = this;
    const { lattice } = movement;
    const { cells, count } = queue.nearest;
    for (let at = 0; at < count; at++) {
      const cell = cells[at] as number;
      const distance = distances[cell] as number;
      if (distance < queue.floor) continue;
      const straight = distance + STRAIGHT * (surface.costs[cell] as number);
      const diagonal = distance + DIAGONAL * (surface.costs[cell] as number);
      const offsets = lattice.offsets(cell);
      for (let exits = movement.exits(surface, cell, offsets); exits !== 0; exits &= exits - 1) {
        const way = firstWay(exits);
        const next = cell + (offsets[way] as number);
        const further = movement.isDiagonal(way) ? diagonal : straight;
        if (further >= (distances[next] as number)) continue;
        distances[next] = further;
        queue.add(next, further);
      }
    }
    return count;
  }
}
