import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { IdTable, NameTable, Trail } from '../../kernel/tables.js';
import type { Worklist } from '../../kernel/worklist.js';
import { type Cell, growBox, onStorey } from '../../space/cell.js';
import type { Buildings } from '../buildings/buildings.js';
import type { ExactRates, IncomeModifiers, IncomeShare } from '../buildings/earnings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import { countsAsFinished, type Row, samePose } from '../buildings/row.js';
import { economyFeature } from '../economy/index.js';
import { rulesFeature } from '../rules/index.js';
import { terrainFeature } from '../terrain/index.js';
import { Sources } from './sources.js';

/** What one building earns. Equal incomes are shared. */
export interface Income {
  readonly owner: string;
  readonly kind: Kind;
  /** How many times each of the kind's sources pays. */
  readonly times: readonly number[];
  readonly modifiers: IncomeModifiers | undefined;
  /** What each modifier adds to that. */
  readonly shares: readonly IncomeShare[];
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
  /** What reaches each player's wallet. */
  readonly totals: NameTable<ExactRates>;
  /** What each player's cities build with instead. */
  readonly withheld: NameTable<ExactRates>;
  /** Each hears the id of a building whose income has been worked out again. */
  readonly reactions: ((id: number) => void)[] = [];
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
    this.withheld = new NameTable(core.journal);
    this.changes = new Trail(core.journal);
    this.zero = core.catalog.resources.map(() => 0n);
    this.stale = core.tx.worklist((rows) => {
      for (const row of rows.length > 1 ? new Set(rows) : rows) this.refresh(row);
    });
    const { earnings } = this.buildings;
    earnings.changed = (row) => this.stale.push(row);
    earnings.hasShare = ({ id }, start) =>
      this.ofBuildings.get(id)?.shares.some(({ key }) => key.startsWith(start)) ?? false;
    this.watch();
  }

  /** Whether anything in the world can have an income. */
  get arePossible(): boolean {
    return !this.sources.isEmpty || this.buildings.earnings.areModified();
  }

  /** Keeps part of a player's income from its wallet. A negative rate gives it back. */
  withhold(player: string, resource: number, rate: bigint): void {
    const rates = this.zero.with(resource, rate);
    this.totals.set(player, addRates(this.totals.get(player) ?? this.zero, rates, -1));
    this.withheld.set(player, addRates(this.withheld.get(player) ?? this.zero, rates, 1));
  }

  /** An earlier income of a building, as the player of a preview under fog would have worked it out. */
  asKnown(income: Income | undefined, row: Row): Income | undefined {
    const { view, earnings } = this.buildings;
    if (!income?.modifiers || !view.veil) return income;
    return this.intern(income.owner, income.kind, income.times, earnings.asKnown(income.modifiers, row));
  }

  /** Whether finishing a building of a kind can change any income. */
  readonly dependOn = (kind: Kind): boolean =>
    this.sources.areNeighbourly ||
    this.buildings.earnings.areModified() ||
    this.sources.of(kind).length > 0 ||
    this.buildings.activity.influential.has(kind);

  private watch(): void {
    const { buildings, sources, core } = this;
    buildings.reactions.push((before, after) => {
      if (!this.arePossible || (before && after && yieldsAlike(before, after))) return;
      for (const row of [before, after]) {
        if (!row || !countsAsFinished(row)) continue;
        this.touch(row);
        this.touchTileless(row);
        if (!sources.areNeighbourly || core.tx.loading) continue;
        const plot = buildings.store.plotOf(row);
        this.touchAll([...plot.cells, ...plot.border(true)], sources.watchesNeighbours);
        if (row.kind.takes !== 'edge') continue;
        for (const { z } of plot.cells) this.touchAround(plot.across, z, sources.watchesNeighbours);
      }
    });
    buildings.activity.reactions.push((row) => this.touch(row));
    core.use(terrainFeature).blockReactions.push((box) => {
      if (sources.isEmpty) return;
      for (const row of buildings.view.rowsIn(growBox(box, 1))) {
        this.touch(row);
        this.touchTileless(row);
      }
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
    if (this.sources.of(row.kind).length > 0 || this.buildings.earnings.areModified()) this.stale.push(row);
  }

  private touchTileless(city: Row): void {
    if (!this.sources.followCities) return;
    const rows = this.core.use(rulesFeature).tilelessOf(city.id);
    for (const row of rows.toSorted((a, b) => a.id - b.id)) this.touch(row);
  }

  private touchAll(cells: readonly Cell[], cares: (kind: Kind) => boolean): void {
    const visit = (row: Row): boolean => {
      if (cares(row.kind)) this.touch(row);
      this.touchTileless(row);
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
    if (before || after) for (const react of this.reactions) react(id);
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

  /** Works it out afresh, through the actor's view. */
  incomeOf(row: Row): Income | undefined {
    const { owner, kind } = row;
    if (owner === null || !this.buildings.activity.isActive(row)) return undefined;
    const sources = this.sources.of(kind);
    const plot = this.buildings.store.plotOf(row);
    this.core.meter.add(sources.length * (WORK.visit + plot.cells.length * WORK.cell));
    const times = sources.map((source) => source.find(row, plot).times);
    const modifiers = this.buildings.earnings.modifiersOf(row);
    if (!modifiers && times.every((count) => count === 0)) return undefined;
    return this.intern(owner, kind, times, modifiers);
  }

  private intern(
    owner: string,
    kind: Kind,
    times: readonly number[],
    modifiers: Income['modifiers'],
  ): Income {
    const key = `${kind.index} ${times.join()} ${modifiers?.key ?? ''}\n${owner}`;
    let income = this.shared.get(key);
    if (!income) {
      const plain = this.sources
        .of(kind)
        .reduce((sum, source, at) => addRates(sum, source.rates, times[at] ?? 0), this.zero);
      const shares = modifiers?.sharesOf(plain) ?? [];
      const rates = shares.reduce((sum, share) => addRates(sum, share.rates, 1), plain);
      income = { owner, kind, times, modifiers, shares, rates };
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
