import type { Core } from '../../kernel/core.js';
import type { Board } from '../../space/board.js';
import type { Cell } from '../../space/cell.js';
import { buildingsFeature } from '../buildings/index.js';
import type { KindFields } from '../buildings/kind-fields.js';
import type { Kind } from '../buildings/kinds.js';
import type { Plot } from '../buildings/plot.js';
import { blocksWalkers, carriesWalkers, type Row } from '../buildings/row.js';
import type { Store } from '../buildings/store.js';
import type { View } from '../buildings/view.js';
import { economyFeature } from '../economy/index.js';
import type { Players } from '../economy/players.js';
import { terrainFeature } from '../terrain/index.js';
import { NORMAL_COST, type RouteKindFields, type RouteTerrainFields, wholeCost } from './fields.js';
import type { CostRange } from './ground.js';

interface Traits {
  readonly door: boolean;
  /** It has both solid and walkable cells. */
  readonly mixed: boolean;
  readonly walkable: boolean;
  readonly bridges: boolean;
  /** 0 leaves the cost to the terrain. */
  readonly cost: number;
}

function traitsOf(
  { door = false, moveCost = 0, bridges = true, footprint }: KindFields & RouteKindFields,
  kind: Kind,
): Traits {
  const marks = footprint?.join('') ?? 'x';
  const walkable = kind.walkable || !marks.includes('x');
  return { door, mixed: !walkable && marks.includes('='), walkable, bridges, cost: wholeCost(moveCost) };
}

/** How a footing differs from that of walkers as they walk now. */
export interface FootingOptions {
  /** A site that walkers still cross counts as if it stood. */
  readonly sitesStand?: boolean;
  /** Terrains that count as walkable too. */
  readonly terrain?: readonly string[];
}

/**
 * The one place that says who may walk on a cell or across an edge, and at what cost. A site opens no ground,
 * cheapens no step and leads up no stairs. During an upgrade, a way must be open both before and after it. So
 * neither finishing nor cancelling can close a way.
 */
export class Footing {
  readonly range: CostRange;
  readonly hasDoors: boolean;
  readonly hasStairs: boolean;
  private readonly name: string;
  private readonly board: Board;
  private readonly store: Store;
  private readonly players: Players;
  private readonly terrainCosts: readonly number[];
  private readonly traits: (kind: Kind) => Traits;
  /** For each plot that is not the same all over: whether each of its cells is solid. */
  private readonly solidity = new WeakMap<Plot, Map<number, boolean>>();
  /** For each flight of stairs: the cells from which it leads up. */
  private readonly lastSteps = new WeakMap<Plot, Set<number>>();
  private readonly claims = new WeakMap<Row, Plot[]>();

  constructor(
    core: Core,
    private readonly options: FootingOptions = {},
  ) {
    const { kinds, store } = core.use(buildingsFeature);
    this.name = Object.keys(options).length > 0 ? JSON.stringify(options) : '';
    this.board = core.board;
    this.store = store;
    this.players = core.use(economyFeature).players;
    this.traits = kinds.derive(traitsOf);
    this.terrainCosts = core
      .use(terrainFeature)
      .terrains.map(({ id, walkable, fields }) =>
        walkable || options.terrain?.includes(id)
          ? wholeCost((fields as RouteTerrainFields).moveCost ?? 1)
          : 0,
      );
    const traits = kinds.all.map(this.traits);
    this.hasDoors = traits.some(({ door }) => door);
    this.hasStairs = kinds.all.some(({ stairs }) => stairs);
    const costs = new Set([NORMAL_COST, ...this.terrainCosts, ...traits.map(({ cost }) => cost)]);
    costs.delete(0);
    this.range = { least: Math.min(...costs), most: Math.max(...costs) };
  }

  /** A name shared by all the players whom the same doors let through, on footings with the same options. */
  classOf(player: string | null): string {
    return player === null || !this.hasDoors ? this.name : this.name + this.players.sideOf(player);
  }

  /** What a player's walkers pay to enter a cell, or 0 if they cannot. */
  costAt(view: View, cell: Cell, player: string | null): number {
    const { index } = view.terrainAt(cell);
    if (index === 0) return 0;
    let carried = false;
    let cost = 0;
    let siteCost = 0;
    const solid = view.findAt(cell, (row) => {
      const passes = this.rowLetsPass(row, cell, player);
      if (passes && carriesWalkers(row)) {
        carried ||= this.bridges(row);
        cost ||= this.traits(row.kind).cost;
      } else if (passes) {
        siteCost ||= cost === 0 ? this.traits(row.kind).cost : 0;
      }
      return passes === false && this.stands(row);
    });
    const bare = this.board.storeyOf(cell) === 0 ? this.terrainCost(index) : 0;
    if (solid || !(bare || carried)) return 0;
    return Math.max(cost || bare || NORMAL_COST, siteCost);
  }

  /** What bare ground costs, by the index of its terrain. Unexplored ground costs the usual. */
  terrainCost(index: number): number {
    return this.terrainCosts[index] ?? NORMAL_COST;
  }

  /** Whether something on an edge stops a player's walkers. */
  isWalled(view: View, cell: Cell, side: number, player: string | null): boolean {
    for (const layer of this.store.layersOf.edge) {
      const row = view.rowOnSide('edge', layer, cell, side);
      if (!row || !this.stands(row)) continue;
      // An upgrade may be taller or lower.
      const stops = (kind: Kind): boolean =>
        this.board.storeyOf(cell) < row.z + kind.storeys &&
        !this.admits(kind, !kind.walkable, row.owner, player);
      if (stops(row.kind) || (row.work?.target && stops(row.work.target))) return true;
    }
    return false;
  }

  /** A bit for each side of a cell through which stairs lead up. */
  stairsAt(view: View, cell: Cell): number {
    let sides = 0;
    const leadsUp = (plot: Plot): boolean =>
      plot.kind.stairs && this.lastStepsOf(plot).has(this.board.placeOf(cell));
    view.findAt(cell, (row) => {
      if (row.kind.stairs && carriesWalkers(row) && this.claimsOf(row).every(leadsUp))
        sides |= 1 << this.store.plotOf(row).side;
      return false;
    });
    return sides;
  }

  /** Whether a plot with this owner lets a player's walkers onto a cell; `undefined` for one that it does not take. */
  letsPass(plot: Plot, owner: string | null, cell: Cell, player: string | null): boolean | undefined {
    let solidity = this.solidity.get(plot);
    if (!solidity) {
      solidity = new Map(plot.cells.map((taken) => [this.board.placeOf(taken), false]));
      for (const solid of plot.solid) solidity.set(this.board.placeOf(solid), true);
      this.solidity.set(plot, solidity);
    }
    const solid = solidity.get(this.board.placeOf(cell));
    return solid === undefined ? undefined : this.admits(plot.kind, solid, owner, player);
  }

  private stands(row: Row): boolean {
    return blocksWalkers(row) || this.options.sitesStand === true;
  }

  private bridges({ kind, work }: Row): boolean {
    return this.traits(kind).bridges && this.traits(work?.target ?? kind).bridges;
  }

  private claimsOf(row: Row): Plot[] {
    const claims = this.claims.get(row) ?? this.store.claimsOf(row);
    this.claims.set(row, claims);
    return claims;
  }

  private lastStepsOf(plot: Plot): ReadonlySet<number> {
    const steps =
      this.lastSteps.get(plot) ?? new Set(plot.stairLinks.map(({ from }) => this.board.placeOf(from)));
    this.lastSteps.set(plot, steps);
    return steps;
  }

  private rowLetsPass(row: Row, cell: Cell, player: string | null): boolean | undefined {
    const { mixed, walkable } = this.traits(row.kind);
    if (!mixed && !row.work?.target) return this.admits(row.kind, !walkable, row.owner, player);
    const answers = this.claimsOf(row).map((plot) => this.letsPass(plot, row.owner, cell, player));
    return answers.includes(false) ? false : answers.includes(undefined) ? undefined : true;
  }

  private admits(kind: Kind, solid: boolean, owner: string | null, player: string | null): boolean {
    const { door, mixed } = this.traits(kind);
    if (!door) return !solid;
    return !(mixed && solid) && this.players.areAllies(owner, player);
  }
}
