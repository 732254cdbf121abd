import type { RouteDefinition } from '../../content/map-definition.js';
import type { Core } from '../../kernel/core.js';
import type { Journalled } from '../../kernel/journal.js';
import { WORK } from '../../kernel/meter.js';
import { ValueTable } from '../../kernel/tables.js';
import type { Cell } from '../../space/cell.js';
import type { Plot } from '../buildings/plot.js';
import type { View } from '../buildings/view.js';
import type { Course } from './course.js';
import type { Footing } from './footing.js';
import { Ground } from './ground.js';
import { Guard } from './guard.js';
import type { Surface } from './surface.js';
import { SurfaceReader } from './surface-reader.js';
import type { Toolkit } from './toolkit.js';
import { type Trip, tripOn } from './trip.js';

/** A world's routes by name. It is replaced, never altered. */
export type RouteBook = Readonly<Record<string, RouteDefinition>>;

/** A class of walker. */
interface WalkerClass {
  /** Any player of the class. */
  readonly player: string | null;
  readonly footing: Footing;
}

/** The ground of one class of walker. */
export interface Walkway extends WalkerClass {
  readonly reader: SurfaceReader;
  readonly ground: Ground;
  /** If the running command has had the ground read afresh: the surface as the last kept one left it. */
  replaced: Surface | undefined;
  /** The last command that changed the ground, by its report, and the number of its first change that is not yet judged. */
  readonly command: ValueTable<{ readonly report: object; readonly first: number } | undefined>;
}

/** The routes of one class of walker. */
export interface Watch {
  readonly guard: Guard;
  /** What the guard watches: the ground as it will be once every site stands. */
  readonly planned: Walkway;
  /** The ground as it is walked now. It is the same unless some kind has `solidFrom`. */
  readonly walked: Walkway;
}

/** What is derived from one `RouteBook`. */
export interface Plan {
  /** In order of name. */
  readonly trips: ReadonlyMap<string, Trip>;
  readonly watches: readonly Watch[];
}

/** Where everyone can walk, as one view of the world shows it. Each class's ground is made on first use. */
export class Walkways implements Journalled<string, WalkerClass> {
  all: readonly Walkway[] = [];
  /** The classes whose ground was made in the middle of a command that was then rolled back. */
  private missed: WalkerClass[] = [];
  private byClass = new Map<string, Walkway>();
  private plans = new WeakMap<RouteBook, Plan>();

  constructor(
    private readonly core: Core,
    private readonly tools: Toolkit,
    private readonly view: View,
  ) {
    tools.growthReactions.push(() => {
      for (const { ground } of this.all) ground.grow(tools.lattice.size);
    });
  }

  of(player: string | null, footing: Footing = this.tools.footing): Walkway {
    const key = footing.classOf(player);
    const made = this.byClass.get(key);
    if (made) return made;
    const { journal, meter } = this.core;
    const reader = new SurfaceReader(this.tools, footing, this.view, player);
    const surface = meter.uncounted(() => reader.readAll());
    const ground = new Ground(journal, surface, footing.range);
    const command: Walkway['command'] = new ValueTable(journal, undefined) as Walkway['command'];
    const walkway = { player, footing, reader, ground, command, replaced: undefined };
    this.byClass.set(key, walkway);
    this.all = [...this.byClass.values()];
    // It cannot be taken back to before it was made, so a rollback that far has to drop it.
    if (journal.mark() > 0) journal.record<string, WalkerClass>(this, key, walkway, walkway);
    return walkway;
  }

  revert(key: string, { player, footing }: WalkerClass): void {
    this.byClass.delete(key);
    this.all = [...this.byClass.values()];
    this.missed.push({ player, footing });
    this.plans = new WeakMap();
  }

  /** Call it before a command writes anything, so that the next preview need not make the same ground again. */
  makeMissed(exists: (player: string) => boolean): void {
    if (this.missed.length === 0) return;
    for (const { player, footing } of this.missed)
      if (player === null || exists(player)) this.of(player, footing);
    this.missed = [];
  }

  /** Reads the cells or edges of a plot again. */
  refreshPlot(plot: Plot): void {
    this.refresh(plot.cells.length, ({ reader, ground }) => reader.readPlot(plot, ground));
  }

  /** Reads a cell again, on every storey. */
  refreshColumn(cell: Cell): void {
    this.refresh(this.tools.lattice.storeys, ({ reader, ground }) => reader.readColumn(cell, ground));
  }

  private refresh(cellCount: number, read: (walkway: Walkway) => void): void {
    const { meter, tx, journal } = this.core;
    const { report } = tx;
    for (const walkway of this.all) {
      const { ground, command } = walkway;
      if (journal.recording && command.get()?.report !== report)
        command.set({ report, first: ground.changes });
      this.tools.count(cellCount * WORK.flood, false);
      meter.uncounted(() => read(walkway));
    }
  }

  /** Puts new grounds in the place of all the old ones, as a single write. Whatever was derived from those is dropped. */
  readAfresh(): void {
    const { all, byClass, plans } = this;
    const restore = (): void => {
      this.all = all;
      this.byClass = byClass;
      this.plans = plans;
      for (const { ground } of all) ground.grow(this.tools.lattice.size);
    };
    this.core.journal.record({ revert: restore }, undefined, undefined, undefined);
    this.all = [];
    this.byClass = new Map();
    this.plans = new WeakMap();
    for (const { player, footing, ground, replaced } of all)
      this.of(player, footing).replaced = replaced ?? ground.committed;
  }

  forgetReplaced(): void {
    for (const walkway of this.all) walkway.replaced = undefined;
  }

  /** Reads every cell again. The journal must not be recording. */
  refreshAll(): void {
    for (const { reader, ground } of this.all) {
      const surface = this.core.meter.uncounted(() => reader.readAll());
      for (let cell = 0; cell < surface.costs.length; cell++) ground.set(cell, surface.get(cell));
    }
  }

  plan(book: RouteBook): Plan {
    let plan = this.plans.get(book);
    if (!plan) {
      plan = this.makePlan(book);
      this.plans.set(book, plan);
    }
    return plan;
  }

  private makePlan(book: RouteBook): Plan {
    const { tools } = this;
    const { journal, meter } = this.core;
    const indices = (cells: readonly Cell[]): number[] => cells.map((cell) => tools.ensureIndex(cell));
    const trips = new Map<string, Trip>();
    const courses = new Map<Walkway, Course[]>();
    for (const name of Object.keys(book).sort()) {
      const { from, via = [], to, player = null } = book[name] as RouteDefinition;
      const course = { name, spawns: indices(from), legs: [...via.map((cell) => [cell]), to].map(indices) };
      const walked = this.of(player);
      trips.set(name, tripOn(tools.movement, walked.ground, course));
      courses.set(walked, [...(courses.get(walked) ?? []), course]);
    }
    const watches = [...courses].map(([walked, watched]) => {
      const planned = this.of(walked.player, tools.plannedFooting);
      return { guard: new Guard(journal, meter, tools, planned.ground, watched), planned, walked };
    });
    return { trips, watches };
  }
}
