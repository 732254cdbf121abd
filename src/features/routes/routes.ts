import type { Core } from '../../kernel/core.js';
import { HOST } from '../../kernel/report.js';
import { ValueTable } from '../../kernel/tables.js';
import { areaOfBox, type Box, cellsInBox } from '../../space/cell.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { blocksWalkers, carriesWalkers, type Row, sameRoom } from '../buildings/row.js';
import type { Veil } from '../buildings/view.js';
import { economyFeature } from '../economy/index.js';
import type { Players } from '../economy/players.js';
import { terrainFeature } from '../terrain/index.js';
import type { Walker } from './course.js';
import { KnownWalkways } from './known-walkways.js';
import { Toolkit } from './toolkit.js';
import { type Unit, Units } from './units.js';
import { type Plan, type RouteBook, type Walkway, Walkways } from './walkways.js';

export const NO_ROUTES: RouteBook = Object.freeze({});

/** A larger block of terrain has the grounds read afresh, which takes no memory for each cell that changes. */
const MOST_FOLLOWED = 65_536;

const NOBODY: readonly KnownWalkways[] = [];

function walkAlike(a: Row, b: Row): boolean {
  const sameStage = blocksWalkers(a) === blocksWalkers(b) && carriesWalkers(a) === carriesWalkers(b);
  return sameStage && sameRoom(a, b) && a.owner === b.owner;
}

/** A world's routes and live units. It holds nothing more until a route, query or listener needs it. */
export class Routes {
  readonly book: ValueTable<RouteBook>;
  readonly units: Units;
  readonly players: Players;
  /** Each runs before a command writes anything, to make the grounds that its rules will read. */
  readonly preparations: (() => void)[] = [];
  /** Where walkers can truly go, once anything has asked. */
  truth: Walkways | undefined;
  private readonly buildings: Buildings;
  private madeTools: Toolkit | undefined;
  /** What each side that has previewed under fog knows. */
  private readonly known = new Map<string, KnownWalkways>();

  constructor(private readonly core: Core) {
    this.book = new ValueTable(core.journal, NO_ROUTES);
    this.units = new Units(core);
    this.players = core.use(economyFeature).players;
    this.buildings = core.use(buildingsFeature);
    this.buildings.reactions.push((before, after) => this.follow(before, after));
    core.use(terrainFeature).blockReactions.push((box, what) => {
      if (what === 'terrain') this.followTerrain(box);
    });
    this.buildings.sightReactions.push((player, runs) => {
      if (this.known.size > 0) this.known.get(this.players.sideOf(player))?.markRuns(runs);
    });
    core.hooks.admit.push(() => this.prepare());
  }

  get tools(): Toolkit {
    this.madeTools ??= new Toolkit(this.core);
    return this.madeTools;
  }

  /** As the running command's actor knows them. Outside a preview under fog, that is as they are. */
  get walkways(): Walkways {
    const { view, truth } = this.buildings;
    if (view.veil) {
      const side = this.sideOf(view.veil);
      const known = this.known.get(side) ?? new KnownWalkways(this.core, this.tools);
      this.known.set(side, known);
      return known.walkways;
    }
    this.truth ??= new Walkways(this.core, this.tools, truth);
    return this.truth;
  }

  get plan(): Plan {
    return this.walkways.plan(this.book.get());
  }

  /** The player whose team's doors let a unit through. */
  playerOf({ player, route = '' }: Unit): string | null {
    return player ?? this.book.get()[route]?.player ?? null;
  }

  /** Those of some units whose route runs on a ground. */
  walkersOn({ ground }: Walkway, units: readonly Unit[]): Walker[] {
    const { plan, tools } = this;
    const walkers: Walker[] = [];
    for (const { at, route, leg = 0 } of units) {
      const trip = route === undefined ? undefined : plan.trips.get(route);
      const cell = tools.lattice.indexOf(at);
      if (trip?.ground === ground && cell >= 0) walkers.push({ course: trip.course, cell, leg });
    }
    return walkers;
  }

  /** Replaces the routes. Their ground is made at once, so that it sees every later change. */
  setBook(book: RouteBook): void {
    this.book.set(Object.keys(book).length > 0 ? book : NO_ROUTES);
    if (this.core.journal.recording) this.walkways.plan(this.book.get());
  }

  /** A player of each class of walker, and `null` for those who have none. */
  everyWalker(): (string | null)[] {
    return [null, ...(this.tools.footing.hasDoors ? this.players.rows.names() : [])];
  }

  /** Every name that is no player's shares one side, which knows nothing. */
  private sideOf({ player }: Veil): string {
    return this.players.get(player) ? this.players.sideOf(player) : '';
  }

  private get inUse(): Walkways | undefined {
    const { veil } = this.buildings.view;
    if (!veil) return this.truth;
    return this.known.size > 0 ? this.known.get(this.sideOf(veil))?.walkways : undefined;
  }

  /** The sides that have yet to learn of what is being written. What a preview under fog writes never lasts. */
  private get unaware(): Iterable<KnownWalkways> {
    return this.known.size === 0 || this.buildings.view.veil ? NOBODY : this.known.values();
  }

  /** Makes whatever has to see a command's changes from the first. */
  private prepare(): void {
    const { core, players } = this;
    const { veil } = this.buildings.view;
    if (veil && this.known.size > 0) this.known.get(this.sideOf(veil))?.catchUp();
    this.inUse?.makeMissed((player) => players.get(player) !== undefined);
    if (this.book.get() !== NO_ROUTES) this.walkways.plan(this.book.get());
    for (const prepare of this.preparations) prepare();
    if (veil || !core.emitter.isHeard('walkability')) return;
    for (const player of this.everyWalker()) this.walkways.of(player);
  }

  private followTerrain(box: Box): void {
    const { board, tx } = this.core;
    const walkways = this.inUse;
    if (!walkways && this.known.size === 0) return;
    // A player's command has to be judged change by change. Its work limit keeps its blocks small.
    if (tx.sender === HOST && areaOfBox(box) * board.storeys > MOST_FOLLOWED) {
      walkways?.readAfresh();
      for (const known of this.unaware) known.markAll();
      return;
    }
    for (const cell of cellsInBox(box)) {
      walkways?.refreshColumn(cell);
      for (const known of this.unaware) known.markCell(board.indexOf(cell));
    }
  }

  private follow(before: Row | undefined, after: Row | undefined): void {
    const walkways = this.inUse;
    if ((!walkways && this.known.size === 0) || (before && after && walkAlike(before, after))) return;
    if (before) this.followPlots(before, walkways);
    if (after) this.followPlots(after, walkways);
  }

  private followPlots(row: Row, walkways: Walkways | undefined): void {
    for (const plot of this.buildings.store.claimsOf(row)) {
      walkways?.refreshPlot(plot);
      for (const known of this.unaware) known.markPlot(plot);
    }
  }
}
