import type { Core } from '../../kernel/core.js';
import { onStorey } from '../../space/cell.js';
import { countInRuns, forEachInRuns, type Runs } from '../../space/cell-runs.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Plot } from '../buildings/plot.js';
import type { Row } from '../buildings/row.js';
import type { Memory } from '../buildings/view.js';
import { unrecorded } from './ground.js';
import type { Toolkit } from './toolkit.js';
import { Walkways } from './walkways.js';

/** Past this share of the map's cells, reading all of them is quicker than listing the stale ones. */
const MOST_STALE = 1 / 8;

/**
 * Where walkers can go as one side knows it under fog. Between that side's previews it only lists the places
 * that have changed, or come into or gone out of sight.
 */
export class KnownWalkways {
  readonly walkways: Walkways;
  private readonly buildings: Buildings;
  /** By their numbers on the board. */
  private readonly staleCells = new Set<number>();
  private readonly stalePlots: Plot[] = [];
  private isAllStale = false;
  private memory: Memory | undefined;

  /** The view must wear that side's veil. */
  constructor(
    private readonly core: Core,
    private readonly tools: Toolkit,
  ) {
    this.buildings = core.use(buildingsFeature);
    this.walkways = new Walkways(core, tools, this.buildings.view);
    this.memory = this.buildings.view.veil?.memory;
  }

  markCell(index: number): void {
    if (this.hasRoom()) this.staleCells.add(index);
  }

  markRuns(runs: Runs): void {
    if (countInRuns(runs) > this.core.board.size * MOST_STALE) this.markAll();
    else forEachInRuns(runs, (index) => this.markCell(index));
  }

  markAll(): void {
    this.isAllStale = true;
  }

  markPlot(plot: Plot): void {
    if (this.hasRoom()) this.stalePlots.push(plot);
  }

  /** Reads what is stale again, as kept changes. The view must wear the veil, and no command have written anything. */
  catchUp(): void {
    const { staleCells, stalePlots } = this;
    const memory = this.buildings.view.veil?.memory;
    if (!this.isAllStale && staleCells.size + stalePlots.length === 0 && memory === this.memory) return;
    const { journal, meter } = this.core;
    meter.uncounted(() => unrecorded(journal, () => this.refreshStale(memory)));
    staleCells.clear();
    stalePlots.length = 0;
    this.isAllStale = false;
    this.memory = memory;
  }

  private hasRoom(): boolean {
    this.isAllStale ||= this.staleCells.size + this.stalePlots.length > this.core.board.size * MOST_STALE;
    return !this.isAllStale;
  }

  private refreshStale(memory: Memory | undefined): void {
    const { walkways, staleCells, stalePlots } = this;
    if (this.isAllStale) {
      walkways.refreshAll();
      return;
    }
    const rows = new Set(
      memory === this.memory ? [] : [...(memory?.rows ?? []), ...(this.memory?.rows ?? [])],
    );
    for (const index of staleCells) this.refreshCell(index, rows);
    for (const row of rows) stalePlots.push(...this.tools.store.claimsOf(row));
    for (const plot of stalePlots) walkways.refreshPlot(plot);
  }

  /** Also gathers the buildings on and round the cell, since seeing any part of one makes all of it known. */
  private refreshCell(index: number, rows: Set<Row>): void {
    const { board } = this.core;
    const { truth, store } = this.buildings;
    const ground = board.cellOf(index);
    this.walkways.refreshColumn(ground);
    for (let z = 0; z < board.storeys; z++) {
      const cell = onStorey(ground, z);
      for (const row of truth.rowsAt(cell)) rows.add(row);
      if (store.layersOf.edge.length > 0) for (const row of truth.rowsAround(cell)) rows.add(row);
    }
  }
}
