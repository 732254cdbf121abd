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

/** Works out, once for each command, which routes it closes. */
export class Closures {
  private report: object | undefined;
  private found = NONE;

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
    const { cutOff, shutIn, culprit } = guard.judge(first, () => this.walkers(units.seen(), ground));
    for (const { course, spawn } of cutOff) this.note(course.name, 'spawns', spawn, culprit);
    if (cutOff.length > 0 || units.isEmpty) return;
    const buried = blocked.flatMap((cell) => units.seenAt(tools.lattice.cell(cell)));
    if (buried.length + shutIn.length === 0) return;
    for (const { course, cell } of [...this.walkers(buried, ground), ...shutIn])
      this.note(course.name, 'units', cell);
  }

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
