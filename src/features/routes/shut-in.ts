import { WORK } from '../../kernel/meter.js';
import { canFinish, type Walker } from './course.js';
import type { Ground } from './ground.js';
import type { Lockstep } from './lockstep.js';
import { firstWay, Movement } from './movement.js';

/** Finds, by searching, the walkers whose way the running transaction's changes from number `first` on have closed. */
export class ShutInSearch {
  /** Takes only the steps that decide where a walker can get to. */
  private readonly movement: Movement;
  private foundPieces: readonly (readonly number[])[] | undefined;

  constructor(
    movement: Movement,
    private readonly lockstep: Lockstep,
    private readonly ground: Ground,
    private readonly first: number,
    /** Holds every cell that a leg of the walkers ends at. */
    private readonly points: ReadonlyMap<number, unknown>,
  ) {
    this.movement = movement.ways === movement.reach ? movement : new Movement(movement.lattice, 'never');
  }

  /** Whether any walker may have lost a way, other than by standing on a cell that was blocked. */
  partsAnything(): boolean {
    return this.pieces.length > 1 || this.partsPoint();
  }

  /** Whether any point may have lost its way to another. */
  partsPoint(): boolean {
    return this.pieces.some((piece) => piece.some((cell) => this.points.has(cell)));
  }

  /** The walkers that could finish before the changes, and now cannot. Those on a blocked cell are among them. */
  among<Unit extends Walker>(walkers: readonly Unit[]): readonly Unit[] {
    if (walkers.length === 0) return walkers;
    // Walkers outside the pieces have lost nothing, unless a point was parted from them.
    const parted = this.partsPoint() ? undefined : new Set(this.pieces.flat());
    const suspects = parted ? walkers.filter(({ cell }) => parted.has(cell)) : walkers;
    if (suspects.length === 0) return suspects;
    this.lockstep.count(2 * this.movement.lattice.plane * WORK.glance);
    const finishes = this.finisher();
    const stuck = suspects.filter((walker) => !finishes(walker));
    return stuck.length === 0
      ? stuck
      : this.ground.readBefore(this.first, () => stuck.filter(this.finisher()));
  }

  /** The cells that were blocked, and then every piece that came apart but the largest. */
  private get pieces(): readonly (readonly number[])[] {
    if (this.foundPieces) return this.foundPieces;
    const { movement, ground } = this;
    const { now } = ground;
    const exits = (cell: number, offsets: Int32Array): number => movement.exits(now, cell, offsets);
    const region = now.links
      ? { open: now.costs, ways: movement.lattice.offsets(0).length, exits }
      : { open: now.costs, ways: movement.ways };
    this.foundPieces = [ground.blockedCells(this.first), ...this.lockstep.pieces(this.looseEnds(), region)];
    return this.foundPieces;
  }

  /** The walkable ends of every step that was lost. If they can all reach one another, nothing came apart. */
  private looseEnds(): number[] {
    const { movement, ground, first } = this;
    const { now } = ground;
    const { lattice } = movement;
    const exitsOf = (cell: number): number =>
      now.costs[cell] === 0 ? 0 : movement.exits(now, cell, lattice.offsets(cell));
    const cells = ground.narrowedCells(first);
    const exitsBefore = ground.readBefore(first, () => cells.map(exitsOf));
    const ends: number[] = [];
    cells.forEach((cell, at) => {
      for (let lost = (exitsBefore[at] as number) & ~exitsOf(cell); lost !== 0; lost &= lost - 1) {
        ends.push(cell, cell + (lattice.offsets(cell)[firstWay(lost)] as number));
      }
    });
    return ends.filter((cell) => now.costs[cell] !== 0);
  }

  /** A test of whether a walker can finish, which floods each region at most once. */
  private finisher(): (walker: Walker) => boolean {
    const { movement } = this;
    const { now } = this.ground;
    const regions = new Int32Array(now.costs.length);
    return ({ course, cell: start, leg }) => {
      if (now.costs[start] === 0) return false;
      const stack = regions[start] === 0 ? [start] : [];
      regions[start] ||= start;
      for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
        const offsets = movement.lattice.offsets(cell);
        for (let exits = movement.exits(now, cell, offsets); exits !== 0; exits &= exits - 1) {
          const next = cell + (offsets[firstWay(exits)] as number);
          if (regions[next] !== 0) continue;
          regions[next] = start;
          stack.push(next);
        }
      }
      return canFinish(course, leg, (cell) => regions[cell] === regions[start]);
    };
  }
}
