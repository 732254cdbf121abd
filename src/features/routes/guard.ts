import type { Journal, Journalled } from '../../kernel/journal.js';
import { WORK, type WorkMeter } from '../../kernel/meter.js';
import { type Course, canFinish, type Walker } from './course.js';
import { type Ground, unrecorded } from './ground.js';
import type { Lockstep } from './lockstep.js';
import type { Movement } from './movement.js';
import { ObstacleGroups } from './obstacle-groups.js';
import type { Barrier, Outline } from './outline.js';
import { ShutInSearch } from './shut-in.js';
import { STAIRS_BITS } from './surface.js';

/** What some changes did to the routes. */
export interface RouteDamage<Unit> {
  /** The spawns that had a way through and now have none. */
  readonly cutOff: readonly { readonly course: Course; readonly spawn: number }[];
  /** Searches for the walkers that had one and now have none, other than those on a blocked cell. */
  findShutIn(): readonly Unit[];
  /** The last cell or side whose blocking parted or covered a point, if the loop check gave the verdict. */
  readonly culprit: Barrier | undefined;
}

/** What a guard shares with the others of its world. */
export interface GuardTools {
  readonly movement: Movement;
  readonly lockstep: Lockstep;
  readonly outline: Outline;
}

/** About as many cells as one building changes. */
const FEW_CHANGES = 64;

const HARMLESS: RouteDamage<never> = { cutOff: [], findShutIn: () => [], culprit: undefined };

/**
 * Watches the routes of one class of walker. Its obstacle groups follow the ground only when it is asked
 * for a verdict, so a command that asks for none costs it nothing.
 *
 * The groups hold the ground storey alone. A loop there proves nothing once stairs may lead over it, but no loop
 * still proves that nothing came apart. So with stairs, a search follows each loop and each change upstairs.
 */
export class Guard implements Journalled<number, number> {
  /** The number of each cell that a route starts at, passes or ends at. Those on the ground come first. */
  private readonly points = new Map<number, number>();
  /** The outline's node for each point on the ground. */
  private readonly nodes: readonly number[];
  private groups: ObstacleGroups | undefined;
  /** The version of the ground that the groups have caught up with. */
  private version = 0;
  /** How many of the running transaction's changes the groups hold on top of that. */
  private applied = 0;
  private readonly regionsBefore: Int32Array;

  constructor(
    private readonly journal: Journal,
    private readonly meter: WorkMeter,
    private readonly tools: GuardTools,
    private readonly ground: Ground,
    readonly courses: readonly Course[],
  ) {
    const cells = [...new Set(courses.flatMap(({ spawns, legs }) => [spawns, ...legs].flat()))];
    const onGround = cells.filter((cell) => cell < tools.movement.lattice.plane);
    for (const cell of new Set([...onGround, ...cells])) this.points.set(cell, this.points.size);
    this.nodes = onGround.map((cell) => tools.outline.nodeOf(cell));
    this.regionsBefore = new Int32Array(onGround.length);
  }

  /**
   * Judges the running transaction's changes from number `first` on, which none may have judged yet.
   * `walkers` is needed only when something may have come apart.
   */
  judge<Unit extends Walker>(first: number, walkers: () => readonly Unit[]): RouteDamage<Unit> {
    const { ground, regionsBefore } = this;
    const { outline } = this.tools;
    const groups = this.advance(first);
    this.meter.add(regionsBefore.length * WORK.glance);
    for (let point = 0; point < regionsBefore.length; point++) regionsBefore[point] = groups.region(point);
    let split = false;
    outline.parting = undefined;
    for (let change = first; change < ground.changes; change++) {
      // Each cell goes straight to its last value: one blocked only for a moment could hide a loop.
      this.count(change - first);
      const cell = ground.changedCell(change);
      if (outline.follow(groups, ground.now, cell)) split = true;
      if (ground.now.costs[cell] === 0 && this.points.has(cell)) outline.parting = { cell };
    }
    this.setApplied(ground.changes);

    let pointsMoved = false;
    for (let point = 0; point < regionsBefore.length; point++) {
      if (regionsBefore[point] !== groups.region(point)) pointsMoved = true;
    }
    const leavesGround = ground.now.links !== undefined && this.leavesGround(first);
    if (!pointsMoved && !split && !leavesGround) return HARMLESS;
    return this.damageOf(first, walkers, pointsMoved, leavesGround);
  }

  private damageOf<Unit extends Walker>(
    first: number,
    walkers: () => readonly Unit[],
    pointsMoved: boolean,
    leavesGround: boolean,
  ): RouteDamage<Unit> {
    const { ground } = this;
    const search = this.searchOver(ground, first);
    const findShutIn = (): readonly Unit[] =>
      search.among(walkers().filter(({ cell }) => ground.now.costs[cell] !== 0));
    if (leavesGround || ground.now.stairCount > 0)
      return { cutOff: this.searchSpawns(search), findShutIn, culprit: undefined };
    const cutOff = pointsMoved ? this.cutOffSpawns(this.groups as ObstacleGroups) : [];
    return { cutOff, findShutIn, culprit: this.tools.outline.parting };
  }

  /** A search for these routes' walkers over any ground. */
  searchOver(ground: Ground, first: number): ShutInSearch {
    return new ShutInSearch(this.tools.movement, this.tools.lockstep, ground, first, this.points);
  }

  /** Whether any of the changes lies upstairs, or on stairs. */
  private leavesGround(first: number): boolean {
    const { ground } = this;
    const { plane } = this.tools.movement.lattice;
    for (let change = first; change < ground.changes; change++) {
      if (ground.changedCell(change) >= plane || ground.valueBefore(change) & STAIRS_BITS) return true;
    }
    return false;
  }

  /** Any change may flood the map, so a long run of them is held to the work limit on the way. */
  private count(changesSoFar: number): void {
    const work = WORK.cell + (this.points.size >> 3);
    if (changesSoFar < FEW_CHANGES) this.meter.add(work);
    else this.meter.spend(work);
  }

  /** Brings the groups up to just before one of the running transaction's changes. */
  advance(end: number): ObstacleGroups {
    const { ground, applied } = this;
    const groups = applied === 0 ? this.catchUp() : (this.groups as ObstacleGroups);
    if (applied < end) {
      ground.readBefore(end, () => {
        for (let change = applied; change < end; change++) {
          this.count(change - applied);
          this.tools.outline.follow(groups, ground.now, ground.changedCell(change));
        }
      });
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
    const { outline } = this.tools;
    this.groups = unrecorded(journal, () => {
      const changed = old && !old.needsRebuild && ground.keptSince(this.version);
      if (!changed) {
        const open = outline.read(ground.committed);
        return new ObstacleGroups(journal, outline.movement, outline.lockstep, this.nodes, open);
      }
      for (const cell of changed) outline.follow(old, ground.committed, cell);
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

  private searchSpawns(search: ShutInSearch): RouteDamage<never>['cutOff'] {
    if (!search.partsPoint()) return [];
    const starts = this.courses.flatMap((course) => course.spawns.map((cell) => ({ course, cell, leg: 0 })));
    return search.among(starts).map(({ course, cell }) => ({ course, spawn: cell }));
  }

  /** It is asked only when there are no stairs and nothing changed upstairs, so the points up there count as covered. */
  private cutOffSpawns(groups: ObstacleGroups): RouteDamage<never>['cutOff'] {
    const regionAt = (cell: number, regionOf: (point: number) => number): number => {
      const point = this.points.get(cell) as number;
      return point < this.nodes.length ? regionOf(point) : -1;
    };
    const now = (cell: number): number => regionAt(cell, (point) => groups.region(point));
    const before = (cell: number): number => regionAt(cell, (point) => this.regionsBefore[point] as number);
    const cutOff: { course: Course; spawn: number }[] = [];
    for (const course of this.courses) {
      for (const spawn of course.spawns) {
        if (!isOpen(course, spawn, now) && isOpen(course, spawn, before)) cutOff.push({ course, spawn });
      }
    }
    return cutOff;
  }
}

function isOpen(course: Course, spawn: number, regionOf: (cell: number) => number): boolean {
  const region = regionOf(spawn);
  return region >= 0 && canFinish(course, 0, (cell) => regionOf(cell) === region);
}
