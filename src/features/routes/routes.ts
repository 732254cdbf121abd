import type { Core } from '../../kernel/core.js';
import { ValueTable } from '../../kernel/tables.js';
import { type Cell, compareCells } from '../../space/cell.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { blocksWalkers, carriesWalkers, type Row, sameRoom } from '../buildings/row.js';
import { economyFeature } from '../economy/index.js';
import type { Players } from '../economy/players.js';
import { terrainFeature } from '../terrain/index.js';
import type { Ground } from './ground.js';
import { Toolkit } from './toolkit.js';
import { type Unit, Units } from './units.js';
import { type Plan, type RouteBook, Walkways } from './walkways.js';

/** Cells changed for some walker: they opened or closed, or have a new cost, wall or stairs. It comes after a command's own events. */
export interface WalkabilityEvent {
  readonly type: 'walkability';
  /** Storey by storey, and row by row. */
  readonly cells: readonly Cell[];
}

export const NO_ROUTES: RouteBook = Object.freeze({});

function walkAlike(a: Row, b: Row): boolean {
  const sameStage = blocksWalkers(a) === blocksWalkers(b) && carriesWalkers(a) === carriesWalkers(b);
  return sameStage && sameRoom(a, b) && a.owner === b.owner;
}

/** A world's routes and live units. It holds nothing more until a route, query or listener needs it. */
export class Routes {
  readonly book: ValueTable<RouteBook>;
  readonly units: Units;
  readonly players: Players;
  private readonly buildings: Buildings;
  private madeTools: Toolkit | undefined;
  private truth: Walkways | undefined;
  /** What the last player to preview under fog knows. It is stale once any command is kept. */
  private known: { readonly walkways: Walkways; actor: string | undefined } | undefined;

  constructor(private readonly core: Core) {
    this.book = new ValueTable(core.journal, NO_ROUTES);
    this.units = new Units(core);
    this.players = core.use(economyFeature).players;
    this.buildings = core.use(buildingsFeature);
    this.buildings.reactions.push((before, after) => this.follow(before, after));
    core.use(terrainFeature).reactions.push((cell, what) => {
      if (what === 'terrain') this.inUse?.refreshColumn(cell);
    });
    core.hooks.admit.push(() => this.prepare());
    this.announceChanges();
  }

  get tools(): Toolkit {
    this.madeTools ??= new Toolkit(this.core);
    return this.madeTools;
  }

  /** As the running command's actor knows them. Outside a preview under fog, that is as they are. */
  get walkways(): Walkways {
    const { view, truth } = this.buildings;
    if (view.veil) {
      this.known ??= { walkways: new Walkways(this.core, this.tools, view), actor: this.core.tx.sender };
      return this.known.walkways;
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

  /** Replaces the routes. Their ground is made at once, so that it sees every later change. */
  setBook(book: RouteBook): void {
    this.book.set(Object.keys(book).length > 0 ? book : NO_ROUTES);
    if (this.core.journal.recording) this.walkways.plan(this.book.get());
  }

  /** The cells that differ for some walker in an earlier world. */
  differencesFrom(earlier: Routes): WalkabilityEvent[] {
    const walkers = [null, ...(this.tools.footing.hasDoors ? this.players.rows.names() : [])];
    const changed: Cell[] = [];
    for (const player of walkers) {
      const [old, now] = [earlier.walkways.of(player).ground, this.walkways.of(player).ground];
      // The two worlds may have added other storeys, or the same in another order.
      const compare = (one: Routes, its: Ground, other: Routes, theirs: Ground): void => {
        for (let index = 0; index < one.tools.lattice.size; index++) {
          if (its.get(index) === 0) continue;
          const cell = one.tools.lattice.cell(index);
          const same = other.tools.lattice.indexOf(cell);
          if (same < 0 || theirs.get(same) !== its.get(index)) changed.push(cell);
        }
      };
      compare(earlier, old, this, now);
      compare(this, now, earlier, old);
    }
    return changed.length > 0 ? [this.eventFor(changed)] : [];
  }

  private eventFor(changed: readonly Cell[]): WalkabilityEvent {
    const byPlace = new Map(changed.map((cell) => [this.core.board.placeOf(cell), cell]));
    return { type: 'walkability', cells: [...byPlace.values()].sort(compareCells) };
  }

  private get inUse(): Walkways | undefined {
    return this.buildings.view.veil ? this.known?.walkways : this.truth;
  }

  /** Makes whatever has to see a command's changes from the first. */
  private prepare(): void {
    const { known, core, players } = this;
    const veiled = this.buildings.view.veil !== undefined;
    if (veiled && known && known.actor !== core.tx.sender) {
      known.walkways.refreshAll();
      known.actor = core.tx.sender;
    }
    this.inUse?.makeMissed((player) => players.get(player) !== undefined);
    if (this.book.get() !== NO_ROUTES) this.walkways.plan(this.book.get());
    if (veiled || !core.emitter.isHeard('walkability')) return;
    this.walkways.of(null);
    if (this.tools.footing.hasDoors) for (const player of players.rows.names()) this.walkways.of(player);
  }

  private follow(before: Row | undefined, after: Row | undefined): void {
    const walkways = this.inUse;
    if (!walkways || (before && after && walkAlike(before, after))) return;
    const { store } = this.buildings;
    if (before) for (const plot of store.claimsOf(before)) walkways.refreshPlot(plot);
    if (after) for (const plot of store.claimsOf(after)) walkways.refreshPlot(plot);
  }

  private announceChanges(): void {
    const { hooks, emitter } = this.core;
    let changed: number[] = [];
    hooks.commit.push(() => {
      if (!this.truth || !emitter.isHeard('walkability')) return;
      changed = this.truth.all
        .filter(({ footing }) => footing === this.tools.footing)
        .flatMap(({ ground }) =>
          ground.changedCells(0).filter((cell) => ground.get(cell) !== ground.committed.get(cell)),
        );
    });
    hooks.kept.push(() => {
      if (this.known) this.known.actor = undefined;
      if (changed.length === 0) return;
      emitter.enqueue(this.eventFor(changed.map((cell) => this.tools.lattice.cell(cell))));
      changed = [];
    });
  }
}
