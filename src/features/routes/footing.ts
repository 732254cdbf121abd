import type { Core } from '../../kernel/core.js';
import type { Board } from '../../space/board.js';
import type { Cell } from '../../space/cell.js';
import { buildingsFeature } from '../buildings/index.js';
import type { KindFields } from '../buildings/kind-fields.js';
import type { Kind } from '../buildings/kinds.js';
import type { Plot } from '../buildings/plot.js';
import { isSite, type Row } from '../buildings/row.js';
import type { Store } from '../buildings/store.js';
import type { View } from '../buildings/view.js';
import { economyFeature } from '../economy/index.js';
import type { Players } from '../economy/players.js';
import { terrainFeature } from '../terrain/index.js';
import { NORMAL_COST, type RouteKindFields, type RouteTerrainFields, wholeCost } from './fields.js';
import type { CostRange } from './ground.js';
import type { Lattice } from './lattice.js';

interface Traits {
  readonly door: boolean;
  /** It has both solid and walkable cells. */
  readonly mixed: boolean;
  readonly walkable: boolean;
  /** 0 leaves the cost to the terrain. */
  readonly cost: number;
}

function traitsOf(
  { door = false, moveCost = 0, footprint }: KindFields & RouteKindFields,
  kind: Kind,
): Traits {
  const marks = footprint?.join('') ?? 'x';
  const walkable = kind.walkable || !marks.includes('x');
  return { door, mixed: !walkable && marks.includes('='), walkable, cost: wholeCost(moveCost) };
}

/**
 * The one place that says who may walk on a cell, and at what cost. A site opens no ground and cheapens
 * no step. During an upgrade, a cell must be walkable both before and after it. So neither finishing nor cancelling
 * can close a way.
 */
export class Footing {
  readonly range: CostRange;
  readonly hasDoors: boolean;
  private readonly board: Board;
  private readonly store: Store;
  private readonly players: Players;
  private readonly terrainCosts: readonly number[];
  private readonly traits: (kind: Kind) => Traits;
  /** For each plot that is not the same all over: whether each of its cells is solid. */
  private readonly solidity = new WeakMap<Plot, Map<number, boolean>>();
  private readonly claims = new WeakMap<Row, Plot[]>();

  constructor(core: Core) {
    const { kinds, store } = core.use(buildingsFeature);
    this.board = core.board;
    this.store = store;
    this.players = core.use(economyFeature).players;
    this.traits = kinds.derive(traitsOf);
    this.terrainCosts = core
      .use(terrainFeature)
      .terrains.map(({ walkable, fields }) =>
        walkable ? wholeCost((fields as RouteTerrainFields).moveCost ?? 1) : 0,
      );
    const traits = kinds.all.map(this.traits);
    this.hasDoors = traits.some(({ door }) => door);
    const costs = new Set([NORMAL_COST, ...this.terrainCosts, ...traits.map(({ cost }) => cost)]);
    costs.delete(0);
    this.range = { least: Math.min(...costs), most: Math.max(...costs) };
  }

  /** A name shared by all the players whom the same doors let through. */
  classOf(player: string | null): string {
    return player === null || !this.hasDoors ? '' : this.players.sideOf(player);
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
      if (passes && isSite(row)) {
        siteCost ||= cost === 0 ? this.traits(row.kind).cost : 0;
      } else if (passes) {
        carried = true;
        cost ||= this.traits(row.kind).cost;
      }
      return passes === false;
    });
    if (solid) return 0;
    const finished = cost || (this.terrainCosts[index] ?? NORMAL_COST) || (carried ? NORMAL_COST : 0);
    return finished && Math.max(finished, siteCost);
  }

  /** `costAt` for every cell of a lattice. */
  allCosts(view: View, lattice: Lattice, player: string | null): Uint8Array {
    const costs = new Uint8Array(lattice.size);
    const cell = { x: 0, y: 0 };
    for (cell.y = 0; cell.y < lattice.height; cell.y++) {
      for (cell.x = 0; cell.x < lattice.width; cell.x++) {
        costs[lattice.index(cell.x, cell.y)] = this.terrainCosts[view.terrainAt(cell).index] ?? NORMAL_COST;
      }
    }
    const readCellsOf = (row: Row): void => {
      for (const plot of this.store.claimsOf(row)) {
        for (const taken of plot.cells)
          costs[lattice.index(taken.x, taken.y)] = this.costAt(view, taken, player);
      }
    };
    this.store.rows.forEach(readCellsOf);
    view.remembered.forEach(readCellsOf);
    return costs;
  }

  /** Whether a plot with this owner lets a player's walkers onto a cell; `undefined` for one that it does not take. */
  letsPass(plot: Plot, owner: string | null, cell: Cell, player: string | null): boolean | undefined {
    let solidity = this.solidity.get(plot);
    if (!solidity) {
      solidity = new Map(plot.cells.map((taken) => [this.board.indexOf(taken), false]));
      for (const solid of plot.solid) solidity.set(this.board.indexOf(solid), true);
      this.solidity.set(plot, solidity);
    }
    const solid = solidity.get(this.board.indexOf(cell));
    return solid === undefined ? undefined : this.admits(plot.kind, solid, owner, player);
  }

  private rowLetsPass(row: Row, cell: Cell, player: string | null): boolean | undefined {
    const { mixed, walkable } = this.traits(row.kind);
    if (!mixed && !row.work?.target) return this.admits(row.kind, !walkable, row.owner, player);
    let claims = this.claims.get(row);
    if (!claims) {
      claims = this.store.claimsOf(row);
      this.claims.set(row, claims);
    }
    const answers = claims.map((plot) => this.letsPass(plot, row.owner, cell, player));
    return answers.includes(false) ? false : answers.includes(undefined) ? undefined : true;
  }

  private admits(kind: Kind, solid: boolean, owner: string | null, player: string | null): boolean {
    const { door, mixed } = this.traits(kind);
    if (!door) return !solid;
    return !(mixed && solid) && this.players.areAllies(owner, player);
  }
}
