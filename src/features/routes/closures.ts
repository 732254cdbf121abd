import type { Core } from '../../kernel/core.js';
import { type Cell, sameCell } from '../../space/cell.js';
import type { Piece } from '../buildings/building.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Row } from '../buildings/row.js';
import type { RuleEntry } from '../rules/rule-type.js';
import type { Walker } from './course.js';
import type { Ground } from './ground.js';
import type { Guard } from './guard.js';
import { NO_ROUTES, type Routes } from './routes.js';
import type { Unit } from './units.js';

/** What a command did to one route: the spawns that it cut off, or else where it shut walkers in. */
export interface Closure {
  readonly route: string;
  readonly victims: 'spawns' | 'units';
  readonly cells: Cell[];
  /** The id of the one building to blame. Without one, every building that the rule judges is refused. */
  readonly culprit: number | undefined;
}

const NONE: readonly Closure[] = [];

function victimName(victims: Closure['victims'], route: string, { x, y }: Cell): string {
  return `${victims} ${x},${y} ${route}`;
}

/** Works out, once for each command, which routes it closes. */
export class Closures {
  private report: object | undefined;
  private found = NONE;
  /** Searches for the walkers that are shut in on a ground where a spawn is cut off too. Only an undo needs them. */
  private unsought: (() => readonly Walker[])[] = [];
  private alsoStuck: string[] = [];

  constructor(
    private readonly core: Core,
    private readonly routes: Routes,
  ) {
    // A removal needs no verdict, so the groups have not seen it yet. They get it ahead of the other last
    // writes, or history's trial of the undo would work it out only to roll it back.
    core.hooks.commit.unshift((_command, report) => {
      if (report !== this.report) return;
      for (const { guard, walkway } of routes.plan.guards) guard.advance(walkway.ground.changes);
    });
  }

  /** Call it only once the running command's writes are done. */
  ofCommand(): readonly Closure[] {
    const { report } = this.core.tx;
    if (this.routes.book.get() === NO_ROUTES) return NONE;
    if (this.report === report) return this.found;
    this.report = report;
    this.found = NONE;
    this.unsought = [];
    this.alsoStuck = [];
    for (const { walkway, guard } of this.routes.plan.guards) {
      const command = walkway.command.get();
      if (command?.report === report) this.judge(guard, walkway.ground, command.first);
    }
    return this.found;
  }

  private judge(guard: Guard, ground: Ground, first: number): void {
    const { units, tools } = this.routes;
    const blocked = ground.blockedCells(first);
    if (blocked.length === 0) return;
    const { cutOff, findShutIn, culprit } = guard.judge(first, () => this.walkers(units.seen(), ground));
    for (const { course, spawn } of cutOff) this.note(course.name, 'spawns', spawn, culprit);
    if (units.isEmpty) return;
    const findStuck = (): Walker[] => {
      const buried = blocked.flatMap((cell) => units.seenAt(tools.lattice.cell(cell)));
      return [...this.walkers(buried, ground), ...findShutIn()];
    };
    if (cutOff.length > 0) this.unsought.push(findStuck);
    else for (const { course, cell } of findStuck()) this.note(course.name, 'units', cell);
  }

  /** Names every spawn and walker that the running command harms. Call it after `ofCommand`. */
  readonly victims = (): string[] => {
    for (const find of this.unsought.splice(0)) {
      for (const { course, cell } of find())
        this.alsoStuck.push(victimName('units', course.name, this.routes.tools.lattice.cell(cell)));
    }
    const noted = this.found.flatMap(({ route, victims, cells }) =>
      cells.map((cell) => victimName(victims, route, cell)),
    );
    return [...noted, ...this.alsoStuck];
  };

  /** The units whose route runs on this ground. */
  private walkers(units: readonly Unit[], ground: Ground): Walker[] {
    const { plan, tools } = this.routes;
    const walkers: Walker[] = [];
    for (const { at, route, leg = 0 } of units) {
      const trip = route === undefined ? undefined : plan.trips.get(route);
      if (trip?.ground === ground)
        walkers.push({ course: trip.course, cell: tools.lattice.index(at.x, at.y), leg });
    }
    return walkers;
  }

  private note(route: string, victims: Closure['victims'], index: number, culprit = -1): void {
    const { lattice } = this.routes.tools;
    const cell = lattice.cell(index);
    const closure = this.found.find((other) => other.route === route);
    if (closure) closure.cells.push(cell);
    else this.found = [...this.found, { route, victims, cells: [cell], culprit: this.pieceAt(culprit) }];
  }

  /** Among the many pieces of a paste, the one that completed the barrier here, if its rule is sure to refuse it. */
  private pieceAt(index: number): number | undefined {
    const pieces = this.core.tx.report.pieces as Piece[];
    if (index < 0 || pieces.length < 2) return undefined;
    const isBlamed = ({ kind, x, y }: Row): boolean =>
      ((kind.fields as { rules?: RuleEntry[] }).rules ?? []).some(refusesClosing) &&
      pieces.some(
        ({ action, at, kind: id }) => action === 'place' && id === kind.id && sameCell(at, { x, y }),
      );
    return this.core.use(buildingsFeature).view.findAt(this.routes.tools.lattice.cell(index), isBlamed)?.id;
  }
}

function refusesClosing({ rule, severity }: RuleEntry): boolean {
  return rule === 'keep-routes-open' && severity !== 'warning';
}
