import type { Core } from '../../kernel/core.js';
import { IdTable } from '../../kernel/tables.js';
import { type Box, boxAround } from '../../space/cell.js';
import type { Grid } from '../../space/grid.js';
import type { Players } from '../economy/players.js';
import { Buckets } from './buckets.js';
import { Counts } from './counts.js';
import type { Kinds, Takes } from './kinds.js';
import { Occupancy } from './occupancy.js';
import { Plot } from './plot.js';
import { type Row, samePose, sameRoom } from './row.js';

const OWNER_BITS = 31;

function layersTaking(kinds: Kinds, takes: Takes): number[] {
  const layers = new Set(kinds.all.filter((kind) => kind.takes === takes).map(({ layer }) => layer));
  return [...layers].sort((a, b) => b - a);
}

/** The building rows, with the indexes that are kept in step with them. */
export class Store {
  readonly rows: IdTable<Row>;
  readonly occupancy: Occupancy;
  readonly buckets: Buckets;
  readonly counts: Counts;
  readonly layerCount: number;
  /** The layers that have edge kinds, and those that have face kinds, topmost first. */
  readonly layersOf: Readonly<Record<'edge' | 'face', readonly number[]>>;
  readonly hasSideKinds: boolean;
  private readonly grid: Grid;
  // A command asks for the same plot many times, with others between, so the last two are remembered.
  private latestPlot: Plot | undefined;
  private earlierPlot: Plot | undefined;

  constructor(
    { journal, board, catalog, meter }: Core,
    kinds: Kinds,
    private readonly players: Players,
  ) {
    this.grid = board.grid;
    this.layerCount = catalog.layers.length;
    this.layersOf = { edge: layersTaking(kinds, 'edge'), face: layersTaking(kinds, 'face') };
    this.hasSideKinds = kinds.all.some(({ takes }) => takes !== 'cell');
    this.rows = new IdTable(journal);
    this.occupancy = new Occupancy(journal, meter, board, this.layerCount);
    this.buckets = new Buckets(journal, meter, board, this.rows, {
      bitOf: (owner) => this.ownerBit(owner),
      areShared: () => players.rows.size > OWNER_BITS,
    });
    this.counts = new Counts(journal, kinds.all.length);
  }

  /** The lowest bit is for the unowned. Players may share the others, so a match of bits is only a hint. */
  ownerBit(owner: string | null): number {
    return owner === null ? 1 : 2 << ((this.players.get(owner)?.index ?? 0) % OWNER_BITS);
  }

  /** The room that a building takes as the kind that it is now. */
  plotOf(row: Row): Plot {
    const { latestPlot: latest, earlierPlot: earlier } = this;
    if (latest?.kind === row.kind && samePose(latest.pose, row)) return latest;
    const known = earlier?.kind === row.kind && samePose(earlier.pose, row);
    this.earlierPlot = latest;
    this.latestPlot = known ? earlier : new Plot(this.grid, row.kind, row);
    return this.latestPlot;
  }

  /** Its own plot, then the one that an upgrade under way has reserved. */
  claimsOf(row: Row): Plot[] {
    const target = row.work?.target;
    return target ? [this.plotOf(row), new Plot(this.grid, target, row)] : [this.plotOf(row)];
  }

  replace(before: Row | undefined, after: Row | undefined): void {
    const stays = before !== undefined && after !== undefined && sameRoom(before, after);
    const staysFiled = stays && before.owner === after.owner && before.lineage === after.lineage;
    if (before) {
      if (!staysFiled) this.unfile(before, stays);
      this.counts.count(before, -1);
    }
    this.rows.set(((after ?? before) as Row).id, after);
    if (after) {
      if (!staysFiled) this.file(after, stays);
      this.counts.count(after, 1);
    }
  }

  private file(row: Row, keepsCells: boolean): void {
    const claims = this.claimsOf(row);
    if (!keepsCells) for (const plot of claims) this.occupancy.claim(row.id, plot);
    this.buckets.add(row, reachOf(claims));
  }

  private unfile(row: Row, keepsCells: boolean): void {
    const claims = this.claimsOf(row);
    if (!keepsCells) for (const plot of claims) this.occupancy.release(row.id, plot);
    this.buckets.remove(row.id, reachOf(claims));
  }
}

/** A box round all that a building takes, reserves or keeps clear, or round both cells of an edge. */
function reachOf(claims: readonly Plot[]): Box {
  const own = claims[0] as Plot;
  if (own.kind.takes === 'edge' && own.cells.length > 0) return boxAround([own.pose, own.across]);
  if (claims.length === 1 && own.clear.length === 0) return own.box;
  return boxAround(claims.flatMap((plot) => [...plot.cells, ...plot.clear]));
}
