import type { Core } from '../../kernel/core.js';
import { type Cell, sameCell } from '../../space/cell.js';
import { cellAcross } from '../../space/sides.js';
import type { Piece } from '../buildings/building.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import { atOf, type Row } from '../buildings/row.js';
import type { RuleEntry } from '../rules/rule-type.js';
import type { Walker } from './course.js';
import type { Barrier } from './outline.js';
import { NO_ROUTES, type Routes } from './routes.js';
import type { Walkway, Watch } from './walkways.js';

/** What a command did to one route: the spawns that it cut off, or else where it shut walkers in. */
export interface Closure {
  readonly route: string;
  readonly victims: 'spawns' | 'units';
  readonly cells: Cell[];
  /** The id of the one building to blame. Without one, every building that the rule judges is refused. */
  readonly culprit: number | undefined;
}

const NONE: readonly Closure[] = [];

/** A cell as messages and the names of victims give it. */
export function cellName({ x, y, z }: Cell): string {
  return z ? `${x},${y},${z}` : `${x},${y}`;
}

function victimName(victims: Closure['victims'], route: string, cell: Cell): string {
  return `${victims} ${cellName(cell)} ${route}`;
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
      for (const { guard, planned } of routes.plan.watches) guard.advance(planned.ground.changes);
    });
  }

  /** What the running command has closed so far. An undo asks before its writes too, and is judged again after them. */
  ofCommand(): readonly Closure[] {
    const { report } = this.core.tx;
    if (this.routes.book.get() === NO_ROUTES) return NONE;
    if (this.report !== report) {
      this.report = report;
      this.found = NONE;
      if (this.unsought.length > 0) this.unsought = [];
      if (this.alsoStuck.length > 0) this.alsoStuck = [];
    }
    for (const watch of this.routes.plan.watches) this.judge(watch);
    return this.found;
  }

  /** Marks the running command's changes to a ground as judged. Gives the first one's number, if they may take a step away. */
  private takeUnjudged({ command, ground }: Walkway): number | undefined {
    const latest = command.get();
    if (latest === undefined || latest.report !== this.report) return undefined;
    command.set(undefined);
    return ground.isNarrowed(latest.first) ? latest.first : undefined;
  }

  private judge(watch: Watch): void {
    const { guard, planned, walked } = watch;
    const { units, tools } = this.routes;
    const first = this.takeUnjudged(planned);
    const firstWalked = walked === planned ? first : this.takeUnjudged(walked);
    if (first === undefined && firstWalked === undefined) return;
    const seen = (): Walker[] => this.routes.walkersOn(walked, units.seen());
    const damage = first === undefined ? undefined : guard.judge(first, seen);
    const cutOff = damage?.cutOff ?? [];
    for (const { course, spawn } of cutOff) this.note(course.name, 'spawns', spawn, damage?.culprit);
    if (units.isEmpty) return;
    const findStuck = (): Walker[] => {
      const shutIn = damage?.findShutIn() ?? [];
      if (firstWalked === undefined) return [...shutIn];
      const buried = walked.ground
        .blockedCells(firstWalked)
        .flatMap((cell) => units.seenAt(tools.lattice.cell(cell)));
      return [
        ...this.routes.walkersOn(walked, buried),
        ...shutIn,
        ...this.shutInAcrossSites(watch, firstWalked, shutIn),
      ];
    };
    if (cutOff.length > 0) this.unsought.push(findStuck);
    else for (const { course, cell } of findStuck()) this.note(course.name, 'units', cell);
  }

  /** The guard misses a walker that is on a site, or whose only way leads across one. Gives those not `found` yet. */
  private shutInAcrossSites(
    { guard, planned, walked }: Watch,
    first: number,
    found: readonly Walker[],
  ): readonly Walker[] {
    if (walked === planned) return [];
    const { routes } = this;
    const search = guard.searchOver(walked.ground, first);
    if (!search.partsAnything()) return [];
    const nameOf = ({ course, cell, leg }: Walker): string => `${cell} ${leg} ${course.name}`;
    const names = new Set(found.map(nameOf));
    const isNew = (walker: Walker): boolean =>
      walked.ground.now.costs[walker.cell] !== 0 && !names.has(nameOf(walker));
    return search.among(routes.walkersOn(walked, routes.units.seen()).filter(isNew));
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

  private note(route: string, victims: Closure['victims'], index: number, culprit?: Barrier): void {
    const { lattice } = this.routes.tools;
    const cell = lattice.cell(index);
    const closure = this.found.find((other) => other.route === route);
    if (closure) closure.cells.push(cell);
    else this.found = [...this.found, { route, victims, cells: [cell], culprit: this.pieceAt(culprit) }];
  }

  /** Among the many pieces of a paste, the one that completed the barrier here, if its rule is sure to refuse it. */
  private pieceAt(barrier: Barrier | undefined): number | undefined {
    const pieces = this.core.tx.report.pieces as Piece[];
    if (!barrier || pieces.length < 2) return undefined;
    const isBlamed = (row: Row): boolean =>
      keepsRoutesOpen(row.kind) &&
      pieces.some(
        ({ action, at, kind }) => action === 'place' && kind === row.kind.id && sameCell(at, atOf(row)),
      );
    const { view } = this.core.use(buildingsFeature);
    const { lattice } = this.routes.tools;
    const { side } = barrier;
    const cell = lattice.cell(barrier.cell);
    if (side === undefined) return view.findAt(cell, isBlamed)?.id;
    const beside = [cell, cellAcross(lattice.grid, cell, side)].flatMap((each) => view.rowsAt(each));
    const isSolid = ({ kind }: Row): boolean => !kind.walkable;
    return [...view.rowsOnEdge(cell, side), ...beside].filter(isSolid).find(isBlamed)?.id;
  }
}

/** Whether a kind has a `keep-routes-open` rule that is sure to refuse. */
export function keepsRoutesOpen({ fields }: Kind): boolean {
  const { rules = [] } = fields as { rules?: readonly RuleEntry[] };
  return rules.some(({ rule, severity }) => rule === 'keep-routes-open' && severity !== 'warning');
}
