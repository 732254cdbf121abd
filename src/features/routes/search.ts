import { Detours } from './detours.js';
import { Frontier } from './frontier.js';
import type { Ground } from './ground.js';
import { JumpPoints } from './jump-points.js';
import type { Lattice } from './lattice.js';
import { type Diagonals, firstWay, type Movement, type Path } from './movement.js';

/** Finds cheapest paths. Which of several equal ones it gives depends only on the ground's surface. */
export class Search {
  private madeDetours: Detours | undefined;
  private madeFrontier: Frontier | undefined;
  private readonly jumpPoints = new WeakMap<Ground, Partial<Record<Diagonals, JumpPoints>>>();

  constructor(private readonly lattice: Lattice) {}

  find(movement: Movement, ground: Ground, from: number, to: number): Path | null {
    const { now, range } = ground;
    if (now.costs[from] === 0 || now.costs[to] === 0) return null;
    const isPlain = this.lattice.grid.type === 'square' && !now.links && range.least === range.most;
    let cells: number[];
    if (!isPlain) cells = this.step(movement, ground, from, to);
    else if (movement.diagonals === 'never') cells = this.detours.find(now.costs, from, to);
    else cells = this.jump(movement, ground, from, to);
    return cells.length > 0 ? movement.path(cells) : null;
  }

  private get detours(): Detours {
    this.madeDetours ??= new Detours(this.lattice);
    return this.madeDetours;
  }

  private get frontier(): Frontier {
    this.madeFrontier ??= new Frontier(this.lattice);
    return this.madeFrontier;
  }

  /** A* from cell to cell, which suits any ground. */
  private step(movement: Movement, { now, range }: Ground, from: number, to: number): number[] {
    const { frontier, lattice } = this;
    const { costs } = now;
    frontier.start(movement, range.least, from, to, true);
    for (let cell = frontier.take(); cell >= 0; cell = frontier.take()) {
      const offsets = lattice.offsets(cell);
      for (let exits = movement.exits(now, cell, offsets); exits !== 0; exits &= exits - 1) {
        const way = firstWay(exits);
        const next = cell + (offsets[way] as number);
        if (movement.isDiagonal(way)) frontier.offer(next, way, 0, costs[next] as number);
        else frontier.offer(next, way, costs[next] as number, 0);
      }
    }
    return frontier.finish();
  }

  private jump(movement: Movement, ground: Ground, from: number, to: number): number[] {
    const { frontier } = this;
    const made = this.jumpPoints.get(ground) ?? {};
    const jumps = made[movement.diagonals] ?? new JumpPoints(movement, frontier, ground);
    made[movement.diagonals] = jumps;
    this.jumpPoints.set(ground, made);
    jumps.runs.catchUp();
    frontier.start(movement, 1, from, to, false);
    for (let cell = frontier.take(); cell >= 0; cell = frontier.take()) jumps.expand(cell);
    return jumps.fillIn(frontier.finish());
  }
}

const searches = /* @__PURE__ */ new WeakMap<Lattice, Search>();

/** The search of one world. The world does not hold it, so that a game without `findPath` bundles none of this. */
export function searchOf(lattice: Lattice): Search {
  const search = searches.get(lattice) ?? new Search(lattice);
  searches.set(lattice, search);
  return search;
}
