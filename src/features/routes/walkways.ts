import type { RouteDefinition } from '../../content/map-definition.js';
import type { Core } from '../../kernel/core.js';
import type { Journalled } from '../../kernel/journal.js';
import { WORK } from '../../kernel/meter.js';
import { ValueTable } from '../../kernel/tables.js';
import type { Cell } from '../../space/cell.js';
import type { View } from '../buildings/view.js';
import type { Course } from './course.js';
import { Ground, unrecorded } from './ground.js';
import { Guard } from './guard.js';
import type { Toolkit } from './toolkit.js';
import { Trip } from './trip.js';

/** A world's routes by name. It is replaced, never altered. */
export type RouteBook = Readonly<Record<string, RouteDefinition>>;

/** The ground of one class of walker. */
export interface Walkway {
  /** Any player of the class. */
  readonly player: string | null;
  readonly ground: Ground;
  /** The last command that changed the ground, by its report, and the number of its first change. */
  readonly command: ValueTable<{ readonly report: object; readonly first: number } | undefined>;
}

/** What is derived from one `RouteBook`. */
export interface Plan {
  /** In order of name. */
  readonly trips: ReadonlyMap<string, Trip>;
  readonly guards: readonly { readonly walkway: Walkway; readonly guard: Guard }[];
}

/** Where everyone can walk, as one view of the world shows it. Each class's ground is made on first use. */
export class Walkways implements Journalled<string, string | null> {
  all: readonly Walkway[] = [];
  /** The players whose ground was made in the middle of a command that was then rolled back. */
  private missed: (string | null)[] = [];
  private readonly byClass = new Map<string, Walkway>();
  private plans = new WeakMap<RouteBook, Plan>();

  constructor(
    private readonly core: Core,
    private readonly tools: Toolkit,
    private readonly view: View,
  ) {}

  of(player: string | null): Walkway {
    const { footing } = this.tools;
    const { journal } = this.core;
    const key = footing.classOf(player);
    let walkway = this.byClass.get(key);
    if (!walkway) {
      const ground = new Ground(journal, this.readAll(player), footing.range);
      walkway = { player, ground, command: new ValueTable(journal, undefined) as Walkway['command'] };
      this.byClass.set(key, walkway);
      this.all = [...this.byClass.values()];
      // It cannot be taken back to before it was made, so a rollback that far has to drop it.
      if (journal.mark() > 0) journal.record<string, string | null>(this, key, player, player);
    }
    return walkway;
  }

  revert(key: string, player: string | null): void {
    this.byClass.delete(key);
    this.all = [...this.byClass.values()];
    this.missed.push(player);
    this.plans = new WeakMap();
  }

  /** Call it before a command writes anything, so that the next preview need not make the same ground again. */
  makeMissed(exists: (player: string) => boolean): void {
    if (this.missed.length === 0) return;
    for (const player of this.missed) if (player === null || exists(player)) this.of(player);
    this.missed = [];
  }

  /** Reads some cells again. */
  refresh(cells: readonly Cell[]): void {
    const { footing, lattice } = this.tools;
    const { meter } = this.core;
    const { report } = this.core.tx;
    for (const { player, ground, command } of this.all) {
      if (command.get()?.report !== report) command.set({ report, first: ground.changes });
      meter.addUnsteady(cells.length * WORK.flood);
      meter.uncounted(() => {
        for (const cell of cells)
          ground.set(lattice.index(cell.x, cell.y), footing.costAt(this.view, cell, player));
      });
    }
  }

  /** Reads every cell again, as kept changes. No command may have written anything yet. */
  refreshAll(): void {
    unrecorded(this.core.journal, () => {
      for (const { player, ground } of this.all) {
        const costs = this.readAll(player);
        for (let cell = 0; cell < costs.length; cell++) ground.set(cell, costs[cell] as number);
      }
    });
  }

  plan(book: RouteBook): Plan {
    let plan = this.plans.get(book);
    if (!plan) {
      plan = this.makePlan(book);
      this.plans.set(book, plan);
    }
    return plan;
  }

  private readAll(player: string | null): Uint8Array {
    const { footing, lattice } = this.tools;
    return this.core.meter.uncounted(() => footing.allCosts(this.view, lattice, player));
  }

  private makePlan(book: RouteBook): Plan {
    const { lattice, movement, lockstep, spare } = this.tools;
    const indices = (cells: readonly Cell[]): number[] => cells.map(({ x, y }) => lattice.index(x, y));
    const trips = new Map<string, Trip>();
    const courses = new Map<Walkway, Course[]>();
    for (const name of Object.keys(book).sort()) {
      const { from, via = [], to, player = null } = book[name] as RouteDefinition;
      const course = { name, spawns: indices(from), legs: [...via.map((cell) => [cell]), to].map(indices) };
      const walkway = this.of(player);
      trips.set(name, new Trip(movement, walkway.ground, course, spare));
      courses.set(walkway, [...(courses.get(walkway) ?? []), course]);
    }
    const guards = [...courses].map(([walkway, watched]) => ({
      walkway,
      guard: new Guard(this.core.journal, this.core.meter, movement, lockstep, walkway.ground, watched),
    }));
    return { trips, guards };
  }
}
