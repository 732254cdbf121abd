import { Frontier } from './frontier.js';
import type { Ground } from './ground.js';
import { JumpPoints } from './jump-points.js';
import type { Lattice } from './lattice.js';
import { firstWay, type Movement, type Path } from './movement.js';
import type { Surface } from './surface.js';

/** Finds cheapest paths. Which of several equal ones it gives depends only on the ground's surface. */
export class Search {
  private readonly frontier: Frontier;
  private readonly jumpPoints = new WeakMap<Ground, JumpPoints>();

  constructor(private readonly lattice: Lattice) {
    this.frontier = new Frontier(lattice);
  }

  find(movement: Movement, ground: Ground, from: number, to: number): Path | null {
    const { frontier } = this;
    const { now, range } = ground;
    const { costs, links } = now;
    if (costs[from] === 0 || costs[to] === 0) return null;
    const jumps =
      !links && range.least === range.most && movement.ways > movement.reach
        ? this.jumpsOver(ground)
        : undefined;
    frontier.start(movement, jumps ? 1 : range.least, from, to);
    for (let cell = frontier.take(); cell !== to; cell = frontier.take()) {
      if (cell < 0) return null;
      if (jumps) jumps.expand(cell);
      else this.expand(movement, now, cell);
    }

    const cells = [to];
    for (let cell = to; cell !== from; ) {
      const parent = frontier.parent(cell);
      while (cell !== parent) {
        cell = jumps ? cell - jumps.lastStep(parent, cell) : parent;
        cells.push(cell);
      }
    }
    return movement.path(cells.reverse());
  }

  private jumpsOver(ground: Ground): JumpPoints {
    let jumps = this.jumpPoints.get(ground);
    if (!jumps) {
      jumps = new JumpPoints(this.lattice, this.frontier, ground);
      this.jumpPoints.set(ground, jumps);
    }
    jumps.runs.catchUp();
    return jumps;
  }

  private expand(movement: Movement, surface: Surface, cell: number): void {
    const { frontier, lattice } = this;
    const { costs } = surface;
    const offsets = lattice.offsets(cell);
    for (let exits = movement.exits(surface, cell, offsets); exits !== 0; exits &= exits - 1) {
      const way = firstWay(exits);
      const next = cell + (offsets[way] as number);
      if (movement.isDiagonal(way)) frontier.offer(next, 0, costs[next] as number);
      else frontier.offer(next, costs[next] as number, 0);
    }
  }
}

const searches = /* @__PURE__ */ new WeakMap<Lattice, Search>();

/** The search of one world. The world does not hold it, so that a game without `findPath` bundles none of this. */
export function searchOf(lattice: Lattice): Search {
  const search = searches.get(lattice) ?? new Search(lattice);
  searches.set(lattice, search);
  return search;
}
