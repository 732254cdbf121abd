import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { BagTable, IdTable } from '../../kernel/tables.js';
import type { Worklist } from '../../kernel/worklist.js';
import type { Buildings } from '../buildings/buildings.js';
import { RATE_SCALE } from '../buildings/earnings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import type { Row } from '../buildings/row.js';
import { placementFeature } from '../placement/index.js';
import type { Cities } from '../rules/scopes.js';
import type { Incomes } from './incomes.js';

/** What one building gives its city's queue. */
interface Credit {
  readonly city: number;
  readonly owner: string;
  /** An index into the catalog's resources. */
  readonly resource: number;
  readonly rate: bigint;
}

const MOST_SPEED = 1_000_000_000;

export function buildsWith({ fields }: Kind): string | undefined {
  return (fields as { city?: { buildsWith?: string } }).city?.buildsWith;
}

function orderedBy(row: Row | undefined): number | undefined {
  return row?.work?.queue === 'city' ? row.city : undefined;
}

/** Turns what the buildings of a city yield of the resource that it `buildsWith` into the speed of its queue. */
export class CityOutput {
  private readonly buildings: Buildings;
  private readonly credits: IdTable<Credit>;
  private readonly outputs: IdTable<bigint>;
  /** The ids of the orders in each city's queues. */
  private readonly orders: BagTable<number>;
  private readonly stale: Worklist<number>;

  constructor(
    private readonly core: Core,
    private readonly incomes: Incomes,
    private readonly cities: Cities,
  ) {
    this.buildings = core.use(buildingsFeature);
    this.credits = new IdTable(core.journal);
    this.outputs = new IdTable(core.journal);
    this.orders = new BagTable(core.journal);
    this.stale = core.tx.worklist((ids) => {
      const changed = new Set<number>();
      for (const id of new Set(ids)) this.refresh(id, changed);
      for (const city of changed) this.repace(city);
    });
    cities.track();
    cities.reactions.push(({ id }) => this.stale.push(id));
    incomes.reactions.push((id) => this.stale.push(id));
    this.buildings.reactions.push((before, after) => this.follow(before, after));
    const { pricing } = core.use(placementFeature);
    pricing.speedAdjusters.push((speed, row) => this.speedOf(speed, row));
    pricing.endsEarly = (row) => this.builderOf(row) !== undefined;
  }

  private follow(before: Row | undefined, after: Row | undefined): void {
    const [left, joined] = [orderedBy(before), orderedBy(after)];
    if (left !== joined && before && left !== undefined) this.orders.remove(left, before.id);
    if (left !== joined && after && joined !== undefined) this.orders.add(joined, after.id);
    if (!before || !after || !this.cities.isCity(after)) return;
    if (before.owner === after.owner && buildsWith(before.kind) === buildsWith(after.kind)) return;
    for (const { id } of this.cities.members(after.id)) this.stale.push(id);
    this.repace(after.id);
  }

  /** The city that builds an order with its output. */
  private builderOf(row: Row): Row | undefined {
    const city = this.buildings.store.rows.get(orderedBy(row) ?? 0);
    return city && buildsWith(city.kind) !== undefined && row.work?.effort !== 0 ? city : undefined;
  }

  private speedOf(speed: number, row: Row): number {
    const city = this.builderOf(row);
    if (!city) return speed;
    const scaled = (BigInt(speed) * this.outputOf(city)) / BigInt(RATE_SCALE);
    return Math.max(0, Math.min(Number(scaled), MOST_SPEED));
  }

  /** What is kept may hold a hidden rival's modifiers, so a preview under fog adds it up again. */
  private outputOf(city: Row): bigint {
    const { view, earnings } = this.buildings;
    if (!view.veil || !earnings.areModified()) return this.outputs.get(city.id) ?? 0n;
    const resource = this.core.catalog.resources.indexOf(buildsWith(city.kind) ?? '');
    return this.cities
      .members(city.id)
      .filter(({ owner }) => owner === city.owner)
      .reduce((sum, row) => sum + (this.incomes.incomeOf(row)?.rates[resource] ?? 0n), 0n);
  }

  private creditOf(id: number): Credit | undefined {
    const { rows } = this.buildings.store;
    const income = this.incomes.ofBuildings.get(id);
    const city = income && rows.get(this.cities.of(rows.get(id) as Row) ?? 0);
    if (!city || city.owner !== income.owner) return undefined;
    const resource = this.core.catalog.resources.indexOf(buildsWith(city.kind) ?? '');
    const rate = income.rates[resource];
    return rate ? { city: city.id, owner: income.owner, resource, rate } : undefined;
  }

  private refresh(id: number, changed: Set<number>): void {
    const [before, after] = [this.credits.get(id), this.creditOf(id)];
    this.core.meter.add(WORK.visit);
    this.credits.set(id, after);
    for (const [credit, sign] of [
      [before, -1n],
      [after, 1n],
    ] as const) {
      if (!credit) continue;
      const { city, owner, resource, rate } = credit;
      this.outputs.set(city, (this.outputs.get(city) ?? 0n) + sign * rate || undefined);
      this.incomes.withhold(owner, resource, sign * rate);
      changed.add(city);
    }
  }

  private repace(city: number): void {
    const { pricing } = this.core.use(placementFeature);
    for (const id of this.orders.get(city).toSorted((a, b) => a - b)) pricing.speedChanged(id);
  }
}
