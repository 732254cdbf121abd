import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { BagTable, IdTable } from '../../kernel/tables.js';
import type { Point } from '../../space/cell.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { owedFor, type Row, sameRoom } from '../buildings/row.js';
import type { ConstructionFields } from './fields.js';

/** Which of a player's plans to list. */
export interface PlanFilter {
  /**
   * Lists the nearest first, in a straight line to each plan's nearest cell, whatever the `z`. A repair in stock
   * comes last. Without it, the oldest come first.
   */
  readonly near?: Point;
  /** The most to list. With `near`, the search then visits only the plans round about. */
  readonly limit?: number;
  /** Lists only those that lack this resource. */
  readonly resource?: string;
  /** Lists instead the jobs that are ready for `add-work`: those of kinds with `workers: { max: 0 }` that lack no delivery. */
  readonly ready?: boolean;
}

/** Leaves are squares of 8 cells a side. */
const LEAF_SHIFT = 3;
/** Node 1 is the whole map, and node `n` has the quarters `4n` to `4n + 3`. */
const ROOT = 1;
/** The bag for plans that have no cell. */
const NOWHERE = 0;

/** What a job that is ready needs. No resource has this name. */
const LABOUR = '';
const NO_NEEDS: readonly string[] = [];

/** A quadtree of the plans of one player that have one need. */
interface Tree {
  /** For each node, how many of its quarters, or for a leaf its plans, are not empty. */
  readonly counts: IdTable<number>;
  readonly leaves: BagTable<number>;
}

interface Found {
  readonly row: Row;
  readonly squaredDistance: number;
}

/** The resources that a job waits for, or else `LABOUR` if only `add-work` moves it. */
function needsOf(row: Row | undefined): readonly string[] {
  if (!row?.work || row.owner === null) return NO_NEEDS;
  const { work } = row;
  const owed = work.payment === 'delivered' ? Object.keys(owedFor(work)) : NO_NEEDS;
  if (owed.length > 0) return owed;
  const { workers } = (work.target ?? row.kind).fields as ConstructionFields;
  return workers?.max === 0 ? [LABOUR] : NO_NEEDS;
}

function compareFound(a: Found, b: Found): number {
  return a.squaredDistance - b.squaredDistance || a.row.id - b.row.id;
}

/** Where the jobs that wait for materials or for labour are. It follows from the rows. */
export class Plans {
  private readonly trees = new Map<string, Tree>();
  private readonly buildings: Buildings;
  private readonly depth: number;

  constructor(private readonly core: Core) {
    const longest = Math.max(core.board.width, core.board.height);
    this.depth = 32 - Math.clz32((longest - 1) >> LEAF_SHIFT);
    this.buildings = core.use(buildingsFeature);
    this.buildings.reactions.push((before, after) => {
      const [old, next] = [needsOf(before), needsOf(after)];
      const stays = before && after && before.owner === after.owner && sameRoom(before, after);
      for (const need of old) if (!(stays && next.includes(need))) this.file(before as Row, need, -1);
      for (const need of next) if (!(stays && old.includes(need))) this.file(after as Row, need, 1);
    });
  }

  /** A branch-and-bound search: it passes over each quarter that is farther than the last of `limit` plans found. */
  find(player: string, { near, limit = Number.POSITIVE_INFINITY, resource, ready }: PlanFilter): Row[] {
    const { board, catalog, meter } = this.core;
    const { store } = this.buildings;
    const origin = near && board.grid.center({ x: Math.floor(near.x), y: Math.floor(near.y) });
    const seen = new Set<number>();
    const found: Found[] = [];
    let farthest = Number.POSITIVE_INFINITY;

    const gapTo = (low: Point, high: Point, margin: number): number => {
      if (!origin) return 0;
      const [from, to] = [board.grid.center(low), board.grid.center(high)];
      const x = Math.max(0, from.x - margin - origin.x, origin.x - to.x - margin);
      const y = Math.max(0, from.y - margin - origin.y, origin.y - to.y - margin);
      return x * x + y * y;
    };
    const collect = (ids: readonly number[]): void => {
      meter.add(ids.length * WORK.visit);
      for (const id of ids) {
        if (seen.has(id)) continue;
        seen.add(id);
        const row = store.rows.get(id) as Row;
        let squaredDistance = origin ? Number.MAX_VALUE : 0;
        for (const cell of origin ? store.plotOf(row).cells : [])
          squaredDistance = Math.min(squaredDistance, gapTo(cell, cell, 0));
        if (squaredDistance <= farthest) found.push({ row, squaredDistance });
      }
      if (!origin || found.length < limit) return;
      found.sort(compareFound).length = limit;
      farthest = found.at(-1)?.squaredDistance ?? -1;
    };
    const visit = (tree: Tree, node: number, x: number, y: number, side: number): void => {
      const half = side / 2;
      if (side === 1 << LEAF_SHIFT) {
        collect(tree.leaves.get(node));
        return;
      }
      const quarters = [0, 1, 2, 3]
        .filter((quarter) => tree.counts.get(4 * node + quarter))
        .map((quarter) => {
          const low = { x: x + (quarter & 1) * half, y: y + (quarter >> 1) * half };
          // The margin allows for the stagger of hexes.
          return {
            node: 4 * node + quarter,
            low,
            gap: gapTo(low, { x: low.x + half - 1, y: low.y + half - 1 }, 1),
          };
        });
      for (const quarter of quarters.sort((a, b) => a.gap - b.gap))
        if (quarter.gap <= farthest) visit(tree, quarter.node, quarter.low.x, quarter.low.y, half);
    };

    const resources = resource === undefined ? catalog.resources : [resource];
    for (const need of ready ? [LABOUR] : resources) {
      const tree = this.treeOf(player, need);
      visit(tree, ROOT, 0, 0, 1 << (LEAF_SHIFT + this.depth));
      collect(tree.leaves.get(NOWHERE));
    }
    return found
      .sort(compareFound)
      .slice(0, limit)
      .map(({ row }) => row);
  }

  private treeOf(player: string, need: string): Tree {
    const { journal, catalog } = this.core;
    const key = `${catalog.resources.indexOf(need)} ${player}`;
    let tree = this.trees.get(key);
    if (!tree) {
      tree = { counts: new IdTable(journal), leaves: new BagTable(journal) };
      this.trees.set(key, tree);
    }
    return tree;
  }

  private leafOf({ x, y }: Point): number {
    let node = ROOT;
    for (let bit = LEAF_SHIFT + this.depth - 1; bit >= LEAF_SHIFT; bit--)
      node = 4 * node + ((x >> bit) & 1) + 2 * ((y >> bit) & 1);
    return node;
  }

  private file(row: Row, need: string, step: 1 | -1): void {
    const { counts, leaves } = this.treeOf(row.owner as string, need);
    const { cells } = this.buildings.store.plotOf(row);
    this.core.meter.add(WORK.visit);
    for (const leaf of cells.length > 0 ? new Set(cells.map((cell) => this.leafOf(cell))) : [NOWHERE]) {
      if (step > 0) leaves.add(leaf, row.id);
      else leaves.remove(leaf, row.id);
      for (let node = leaf; node >= ROOT; node >>= 2) {
        const before = counts.get(node) ?? 0;
        counts.set(node, before + step || undefined);
        if (before > 0 && before + step > 0) break;
      }
    }
  }
}
