import { VOID } from '../../content/catalog.js';
import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { type Cell, includesCell, onStorey, storeyOf } from '../../space/cell.js';
import { cellAcross, sideCount } from '../../space/sides.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { type Row, standsOnStorey } from '../buildings/row.js';
import { terrainFeature } from '../terrain/index.js';
import type { Check, RuleOptions, RuleType, Subject } from './rule-type.js';
import { buildingSelectorFields, Matcher, type Selector } from './selector.js';

type BuildingSelector<Kind extends string> = Omit<Selector<Kind>, 'terrain' | 'zones'>;

/** All of it lies on matching buildings, on lower layers. It may then stand on unbuildable ground. */
export interface OnBuildingRule<Kind extends string = string> extends RuleOptions, BuildingSelector<Kind> {
  readonly rule: 'on-building';
}

/** It rests on matching buildings on the storey below. */
export interface SupportedRule<Kind extends string = string> extends RuleOptions, BuildingSelector<Kind> {
  readonly rule: 'supported';
  /** How many side steps a cell may be from one that rests. The default is 0. */
  readonly span?: number;
}

const MOST_SPAN = 32;

/** Gives the matches that a building lies on: a list for each of its cells, or one for its edge or face. */
function bearerFinder(core: Core, matcher: Matcher): (subject: Subject) => Row[][] {
  const buildings = core.use(buildingsFeature);
  const { view } = buildings;
  return ({ row, plot }) => {
    const { takes, layer, needsTile } = plot.kind;
    const isMatch = (other: Row): boolean => matcher.matchesBuilding(row, other);
    const isBelow = (other: Row): boolean => (other.kind.layer < layer || !needsTile) && isMatch(other);
    const under = (cell: Cell): Row[] =>
      view.rowsAt(cell).filter((other) => isBelow(other) && buildings.takes(other, cell));
    const [cell] = plot.base;
    if (takes === 'cell' || !cell) return plot.base.map(under);
    const onEdge = view.rowsOnEdge(cell, plot.side);
    if (takes === 'face') return [onEdge.filter(isMatch)];
    return [[...under(cell), ...under(plot.across), ...onEdge.filter(isBelow)]];
  };
}

const onBuilding: RuleType<OnBuildingRule> = {
  name: 'on-building',
  fields: buildingSelectorFields,
  compile(entry, core) {
    const matcher = new Matcher(core, entry);
    const findBearers = bearerFinder(core, matcher);
    const problem = { code: 'on-building', message: `Must be on ${matcher.label}`, params: matcher.params };
    const check: Check = (subject) => {
      const bearers = findBearers(subject);
      const cells = subject.plot.base.filter((_cell, at) => bearers[at]?.length === 0);
      return cells.length > 0 ? { ...problem, cells } : undefined;
    };
    function ridesOn(subject: Subject, carrier: Row): boolean {
      const isCarrier = ({ id }: Row): boolean => id === carrier.id;
      // A wall between two foundations lies wholly on neither.
      const isShared = (bearers: Row[]): boolean =>
        subject.plot.kind.takes === 'edge' &&
        bearers.some((other) => !isCarrier(other) && other.kind.layer === carrier.kind.layer);
      return findBearers(subject).every((bearers) => bearers.some(isCarrier) && !isShared(bearers));
    }
    const { terrains } = core.use(terrainFeature);
    const admits = terrains.filter(({ id, buildable }) => !buildable && id !== VOID).map(({ id }) => id);
    const compiled = { check, needsOthers: true, holdsUp: true, admits, ridesOn };
    // A warning refuses nothing, so the ground has to.
    if (entry.severity !== 'warning') return compiled;
    return { ...compiled, admitsFor: (subject) => (check(subject) ? [] : admits) };
  },
  watch(entry, watcher, core) {
    watcher.buildings(0, { matters: new Matcher(core, entry).mayMatch, helps: true, above: 0 });
  },
};

/** Judges `supported` for one selector. */
class Support {
  private readonly buildings: Buildings;

  constructor(
    private readonly core: Core,
    private readonly matcher: Matcher,
    private readonly span: number,
  ) {
    this.buildings = core.use(buildingsFeature);
  }

  /** The cells of a building that nothing holds up. */
  findLoose(subject: Subject): readonly Cell[] {
    const { row, plot } = subject;
    const { base } = plot;
    const [first] = base;
    if (!first?.z) return base;
    if (plot.kind.takes !== 'cell') {
      const rests =
        this.isOnEdge(row, below(first), plot.side) ||
        this.isOver(row, first) ||
        this.isOver(row, plot.across);
      return rests ? [] : base;
    }
    const hanging = base.filter((cell) => !this.rests(row, cell));
    if (this.span === 0 || hanging.length === 0) return hanging;
    const isTaken = (cell: Cell): boolean => includesCell(base, cell) || this.isFloored(subject, cell);
    const rests = (cell: Cell): boolean => this.rests(row, cell);
    const nearby = this.spread(hanging, isTaken, hanging.length === 1 ? rests : undefined);
    if (!nearby) return [];
    const resting = [...nearby.values()].filter(rests);
    const held = this.spread(resting, (_cell, index) => nearby.has(index));
    return hanging.filter((cell) => !held?.has(this.core.board.indexOf(cell)));
  }

  private isOver(row: Row, cell: Cell): boolean {
    return this.matcher.matchesCell(row, below(cell));
  }

  /** Whether a match stands on a side of a cell. */
  private isOnEdge(row: Row, cell: Cell, side: number): boolean {
    const { view, store } = this.buildings;
    for (const layer of store.layersOf.edge) {
      const other = view.rowOnSide('edge', layer, cell, side);
      if (other && standsOnStorey(other, storeyOf(cell)) && this.matcher.matchesBuilding(row, other))
        return true;
    }
    return false;
  }

  private rests(row: Row, cell: Cell): boolean {
    const sides = sideCount(this.core.board.grid);
    const under = below(cell);
    this.core.meter.add(sides * WORK.flood);
    for (let side = 0; side < sides; side++) if (this.isOnEdge(row, under, side)) return true;
    return this.isOver(row, cell);
  }

  /** Whether another building takes a cell on the subject's layer. */
  private isFloored({ row, plot }: Subject, cell: Cell): boolean {
    const { buildings } = this;
    const takes = (other: Row): boolean =>
      other.kind.layer === plot.kind.layer && other.id !== row.id && buildings.takes(other, cell);
    return buildings.view.findAt(cell, takes) !== undefined;
  }

  /**
   * The cells within the span of some others, by side steps through cells that pass, keyed by number. It gives
   * `undefined` as soon as it reaches a cell that `isGoal`.
   */
  private spread(
    from: readonly Cell[],
    passes: (cell: Cell, index: number) => boolean,
    isGoal?: (cell: Cell) => boolean,
  ): Map<number, Cell> | undefined {
    const { board, meter } = this.core;
    const sides = sideCount(board.grid);
    let frontier = from.filter((cell) => board.contains(cell));
    const reached = new Map(frontier.map((cell) => [board.indexOf(cell), cell]));
    for (let steps = 0; steps < this.span && frontier.length > 0; steps++) {
      const next: Cell[] = [];
      meter.add(frontier.length * sides * WORK.flood);
      for (const cell of frontier) {
        for (let side = 0; side < sides; side++) {
          const neighbour = cellAcross(board.grid, cell, side);
          const index = board.indexOf(neighbour);
          if (!board.contains(neighbour) || reached.has(index) || !passes(neighbour, index)) continue;
          if (isGoal?.(neighbour)) return undefined;
          reached.set(index, neighbour);
          next.push(neighbour);
        }
      }
      frontier = next;
    }
    return reached;
  }
}

function below(cell: Cell): Cell {
  return onStorey(cell, storeyOf(cell) - 1);
}

const supported: RuleType<SupportedRule> = {
  name: 'supported',
  fields: (names) => ({ ...buildingSelectorFields(names), span: s.optional(s.whole(0, MOST_SPAN)) }),
  compile(entry, core) {
    const { span = 0 } = entry;
    const matcher = new Matcher(core, entry);
    const support = new Support(core, matcher, span);
    const within = span === 0 ? '' : `, at most ${span} ${span === 1 ? 'cell' : 'cells'} away`;
    const message = `Needs ${matcher.label} below${within}`;
    const problem = { code: 'supported', message, params: { ...matcher.params, span } };
    const check: Check = (subject) => {
      const cells = support.findLoose(subject);
      return cells.length > 0 ? { ...problem, cells } : undefined;
    };
    return { check, needsOthers: true, holdsUp: true };
  },
  watch(entry, watcher, core) {
    const { span = 0 } = entry;
    watcher.buildings(span, { matters: new Matcher(core, entry).mayMatch, helps: true, above: 1 });
    if (span === 0) return;
    const layers = new Set(watcher.kinds.map(({ layer }) => layer));
    const matters = ({ kind }: Row): boolean => kind.takes === 'cell' && layers.has(kind.layer);
    watcher.buildings(span, { matters, helps: true, above: 0 });
  },
};

export const supportRules: readonly RuleType[] = [onBuilding, supported];
