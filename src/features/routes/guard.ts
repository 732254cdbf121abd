import type { Journal, Journalled } from '../../kernel/journal.js';
import { WORK, type WorkMeter } from '../../kernel/meter.js';
import { type Course, canFinish, type Walker } from './course.js';
import { type Ground, unrecorded } from './ground.js';
import type { Lockstep } from './lockstep.js';
import type { Movement } from './movement.js';
import { ObstacleGroups } from './obstacle-groups.js';
import { findShutIn } from './shut-in.js';

/** What some changes did to the routes. */
export interface RouteDamage<Unit> {
  /** The spawns that had a way through and now have none. */
  readonly cutOff: readonly { readonly course: Course; readonly spawn: number }[];
  /** Searches for the walkers that had one and now have none. */
  findShutIn(): readonly Unit[];
  /** The last cell whose blocking parted or covered a point, or -1. */
  readonly culprit: number;
}

/** About as many cells as one building changes. */
const FEW_CHANGES = 64;

const HARMLESS: RouteDamage<never> = { cutOff: [], findShutIn: () => [], culprit: -1 };

/**
 * Watches the routes of one class of walker. Its obstacle groups follow the ground only when it is asked
 * for a verdict, so a command that asks for none costs it nothing.
 */
export class Guard implements Journalled<number, number> {
  /** The number of each cell that a route starts at, passes or ends at. */
  private readonly points = new Map<number, number>();
  private groups: ObstacleGroups | undefined;
  /** The version of the ground that the groups have caught up with. */
  private version = 0;
  /** How many of the running transaction's changes the groups hold on top of that. */
  private applied = 0;
  private readonly regionsBefore: Int32Array;

  constructor(
    private readonly journal: Journal,
    private readonly meter: WorkMeter,
    private readonly movement: Movement,
    private readonly lockstep: Lockstep,
    private readonly ground: Ground,
    private readonly courses: readonly Course[],
  ) {
    for (const cell of courses.flatMap(({ spawns, legs }) => [spawns, ...legs].flat())) {
      if (!this.points.has(cell)) this.points.set(cell, this.points.size);
    }
    this.regionsBefore = new Int32Array(this.points.size);
  }

  /**
   * Judges the running transaction's changes from number `first` on, which none may have judged yet.
   * `walkers` is needed only when they close a loop or cover a point.
   */
  judge<Unit extends Walker>(first: number, walkers: () => readonly Unit[]): RouteDamage<Unit> {
    const { ground, regionsBefore } = this;
    const groups = this.advance(first);
    this.meter.add(regionsBefore.length * WORK.glance);
    for (let point = 0; point < regionsBefore.length; point++) regionsBefore[point] = groups.region(point);
    let split = false;
    let culprit = -1;
    for (let change = first; change < ground.changes; change++) {
      // Each cell goes straight to its last cost: one blocked only for a moment could hide a loop.
      this.count(change - first);
      const cell = ground.changedCell(change);
      const cost = ground.costs[cell] as number;
      const { partings } = groups;
      if (follow(groups, cell, cost)) split = true;
      if (cost === 0 && (groups.partings > partings || this.points.has(cell))) culprit = cell;
    }
    this.setApplied(ground.changes);

    let pointsMoved = false;
    for (let point = 0; point < regionsBefore.length; point++) {
      if (regionsBefore[point] !== groups.region(point)) pointsMoved = true;
    }
    if (!pointsMoved && !split) return HARMLESS;
    const cutOff = pointsMoved ? this.cutOffSpawns(groups) : [];
    const search = (): readonly Unit[] => {
      const live = walkers();
      return live.length > 0
        ? findShutIn(this.movement, this.lockstep, ground, first, this.points, live)
        : live;
    };
    return { cutOff, findShutIn: search, culprit };
  }

  /** Any change may flood the map, so a long run of them is held to the work limit on the way. */
  private count(changesSoFar: number): void {
    const work = WORK.cell + (this.points.size >> 3);
    if (changesSoFar < FEW_CHANGES) this.meter.add(work);
    else this.meter.spend(work);
  }

  /** Brings the groups up to just before one of the running transaction's changes. */
  advance(end: number): ObstacleGroups {
    const { ground } = this;
    const groups = this.applied === 0 ? this.catchUp() : (this.groups as ObstacleGroups);
    for (let change = this.applied; change < end; change++) {
      this.count(change - this.applied);
      follow(groups, ground.changedCell(change), ground.costAfter(change));
    }
    this.setApplied(end);
    return groups;
  }

  private setApplied(applied: number): void {
    if (applied === this.applied) return;
    this.journal.record(this, 0, this.applied, applied);
    this.applied = applied;
  }

  /**
   * Brings the groups up to the kept ground. That is no part of the running transaction, which has not
   * touched them yet: were it journalled, every preview would do it again.
   */
  private catchUp(): ObstacleGroups {
    const { ground, journal, groups: old } = this;
    if (old && this.version === ground.version) return old;
    this.groups = unrecorded(journal, () => {
      const changed = old && !old.needsRebuild && ground.keptSince(this.version);
      if (!changed) {
        return new ObstacleGroups(
          journal,
          this.movement,
          this.lockstep,
          [...this.points.keys()],
          ground.keptCosts,
        );
      }
      for (const cell of changed) follow(old, cell, ground.keptCosts[cell] as number);
      return old;
    });
    this.version = ground.version;
    return this.groups;
  }

  revert(_key: number, applied: number): void {
    this.applied = applied;
  }

  kept(): void {
    this.applied = 0;
  }

  private cutOffSpawns(groups: ObstacleGroups): RouteDamage<never>['cutOff'] {
    const now = (cell: number): number => groups.region(this.points.get(cell) as number);
    const before = (cell: number): number => this.regionsBefore[this.points.get(cell) as number] as number;
    const cutOff: { course: Course; spawn: number }[] = [];
    for (const course of this.courses) {
      for (const spawn of course.spawns) {
        if (!isOpen(course, spawn, now) && isOpen(course, spawn, before)) cutOff.push({ course, spawn });
      }
    }
    return cutOff;
  }
}

/** Tells the groups a cell's cost. Gives whether that split the walkable cells round it apart. */
function follow(groups: ObstacleGroups, cell: number, cost: number): boolean {
  if (cost === 0) return groups.block(cell);
  groups.unblock(cell);
  return false;
}

function isOpen(course: Course, spawn: number, regionOf: (cell: number) => number): boolean {
  const region = regionOf(spawn);
  return region >= 0 && canFinish(course, 0, (cell) => regionOf(cell) === region);
}
