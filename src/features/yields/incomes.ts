import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { IdTable, NameTable, Trail } from '../../kernel/tables.js';
import type { Worklist } from '../../kernel/worklist.js';
import { type Cell, onStorey } from '../../space/cell.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import { countsAsFinished, type Row, samePose } from '../buildings/row.js';
import { economyFeature } from '../economy/index.js';
import { terrainFeature } from '../terrain/index.js';
import { type ExactRates, Sources } from './sources.js';

/** What one building earns. Equal incomes are shared. */
export interface Income {
  readonly owner: string;
  readonly kind: Kind;
  /** How many times each of the kind's sources pays. */
  readonly times: readonly number[];
  readonly rates: ExactRates;
}

export interface IncomeChange {
  readonly row: Row;
  readonly before: Income | undefined;
}

const MOST_SHARED_INCOMES = 10_000;

export function addRates(total: ExactRates, rates: ExactRates, times: number): ExactRates {
  const factor = BigInt(times);
  return total.map((sum, at) => sum + factor * (rates[at] as bigint));
}

/** Keeps each building's income, and each player's total, in step with whatever they depend on. */
export class Incomes {
  readonly sources: Sources;
  readonly ofBuildings: IdTable<Income>;
  readonly totals: NameTable<ExactRates>;
  /** The incomes that the running command has changed. Reports are read from here. */
  readonly changes: Trail<IncomeChange>;
  readonly zero: ExactRates;
  private readonly buildings: Buildings;
  private readonly stale: Worklist<Row>;
  private readonly shared = new Map<string, Income>();

  constructor(private readonly core: Core) {
    this.buildings = core.use(buildingsFeature);
    this.sources = new Sources(core);
    this.ofBuildings = new IdTable(core.journal);
    this.totals = new NameTable(core.journal);
    this.changes = new Trail(core.journal);
    this.zero = core.catalog.resources.map(() => 0n);
    this.stale = core.tx.worklist((rows) => {
      for (const row of rows.length > 1 ? new Set(rows) : rows) this.refresh(row);
    });
    if (!this.sources.isEmpty) this.watch();
  }

  /** Whether finishing a building of a kind can change any income. */
  readonly dependOn = (kind: Kind): boolean =>
    this.sources.areNeighbourly ||
    this.sources.of(kind).length > 0 ||
    this.buildings.activity.influential.has(kind);

  private watch(): void {
    const { buildings, sources, core } = this;
    buildings.reactions.push((before, after) => {
      if (before && after && yieldsAlike(before, after)) return;
      for (const row of [before, after]) {
        if (!row || !countsAsFinished(row)) continue;
        this.touch(row);
        if (!sources.areNeighbourly || core.tx.loading) continue;
        const plot = buildings.store.plotOf(row);
        this.touchAll([...plot.cells, ...plot.border(true)], sources.watchesNeighbours);
        if (row.kind.takes !== 'edge') continue;
        for (const { z } of plot.cells) this.touchAround(plot.across, z, sources.watchesNeighbours);
      }
    });
    buildings.activity.reactions.push((row) => this.touch(row));
    core.use(terrainFeature).reactions.push((cell) => {
      for (let z = 0; z < core.board.storeys; z++) this.touchAround(cell, z, () => true);
    });
    core.use(economyFeature).players.reactions.push((player, joinedWith) => {
      if (joinedWith || !buildings.kinds.all.some(sources.watchesFlags)) return;
      core.meter.add(buildings.store.rows.size * WORK.glance);
      buildings.store.rows.forEach((row) => {
        if (row.owner === player && sources.watchesFlags(row.kind)) this.touch(row);
      });
    });
  }

  private touch(row: Row): void {
    if (this.sources.of(row.kind).length > 0) this.stale.push(row);
  }

  private touchAll(cells: readonly Cell[], cares: (kind: Kind) => boolean): void {
    const visit = (row: Row): boolean => {
      if (cares(row.kind)) this.touch(row);
      return false;
    };
    for (const cell of cells) {
      this.buildings.view.findAt(cell, visit);
      this.buildings.view.rowsAround(cell).forEach(visit);
    }
  }

  private touchAround(cell: Cell, z: number | undefined, cares: (kind: Kind) => boolean): void {
    const cells = [cell, ...this.core.board.grid.ring(cell, 1)];
    this.touchAll(
      cells.map((flat) => onStorey(flat, z)),
      cares,
    );
  }

  private refresh(touched: Row): void {
    const { id } = touched;
    const row = this.buildings.store.rows.get(id);
    const before = this.ofBuildings.get(id);
    const after = row && this.incomeOf(row);
    if (before === after) return;
    this.ofBuildings.set(id, after);
    this.changes.push({ row: touched, before });
    this.count(before, -1);
    this.count(after, 1);
    this.buildings.activity.setEarning(id, after?.rates.some((rate) => rate > 0n) ?? false);
  }

  private count(income: Income | undefined, sign: 1 | -1): void {
    if (!income) return;
    this.totals.set(income.owner, addRates(this.totals.get(income.owner) ?? this.zero, income.rates, sign));
  }

  private incomeOf(row: Row): Income | undefined {
    const { owner, kind } = row;
    if (owner === null || !this.buildings.activity.isActive(row)) return undefined;
    const sources = this.sources.of(kind);
    const plot = this.buildings.store.plotOf(row);
    this.core.meter.add(sources.length * (WORK.visit + plot.cells.length * WORK.cell));
    const times = sources.map((source) => source.find(row, plot).times);
    if (times.every((count) => count === 0)) return undefined;

    const key = `${kind.index} ${times.join()} ${owner}`;
    let income = this.shared.get(key);
    if (!income) {
      const rates = sources.reduce(
        (sum, source, at) => addRates(sum, source.rates, times[at] ?? 0),
        this.zero,
      );
      income = { owner, kind, times, rates };
      if (this.shared.size >= MOST_SHARED_INCOMES) this.shared.clear();
      this.shared.set(key, income);
    }
    return income;
  }
}

/** Whether a change leaves alone all that any income depends on. */
function yieldsAlike(a: Row, b: Row): boolean {
  return (
    a.lineage === b.lineage &&
    a.owner === b.owner &&
    countsAsFinished(a) === countsAsFinished(b) &&
    samePose(a, b)
  );
}
