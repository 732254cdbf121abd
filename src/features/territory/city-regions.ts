import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { BagTable, IdTable, NameTable, ValueTable } from '../../kernel/tables.js';
import type { Worklist } from '../../kernel/worklist.js';
import { type Box, boxAround, type Cell } from '../../space/cell.js';
import { ANYTHING } from '../buildings/buckets.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { type Row, samePose } from '../buildings/row.js';
import type { Cities } from '../rules/scopes.js';
import type { Territory } from './territory.js';

const NO_IDS: readonly number[] = [];

/** Which city each building is in. The index is kept only while something has asked for it with `track`. */
export class CityRegions implements Cities {
  readonly reactions: Cities['reactions'] = [];
  /** While tracked, each hears of a box whose cells may have changed city, or whose city has changed hands. */
  readonly shifts: ((box: Box) => void)[] = [];
  private readonly buildings: Buildings;
  private readonly trackers: ValueTable<number>;
  private readonly cityOf: IdTable<number>;
  private readonly byCity: BagTable<number>;
  /** What each city ordered. It outlives the city, which an undo may bring back. */
  private readonly ordered: BagTable<number>;
  private readonly byOwner: NameTable<readonly number[]>;
  private readonly stale: Worklist<number>;

  constructor(
    private readonly core: Core,
    private readonly territory: Territory,
  ) {
    const { journal, tx } = core;
    this.buildings = core.use(buildingsFeature);
    this.trackers = new ValueTable(journal, 0);
    this.cityOf = new IdTable(journal);
    this.byCity = new BagTable(journal);
    this.ordered = new BagTable(journal);
    this.byOwner = new NameTable(journal);
    this.stale = tx.worklist((ids) => {
      for (const id of [...new Set(ids)].sort((a, b) => a - b)) this.refile(id);
    });
    this.buildings.reactions.push((before, after) => {
      if (this.trackers.get() > 0) this.follow(before, after);
    });
    territory.reactions.push((box) => {
      if (this.trackers.get() > 0) this.shift(box);
    });
  }

  track(): void {
    this.trackers.set(this.trackers.get() + 1);
    if (this.trackers.get() === 1) this.fileAll(true);
  }

  untrack(): void {
    this.trackers.set(this.trackers.get() - 1);
    if (this.trackers.get() === 0) this.fileAll(false);
  }

  of(row: Row): number | undefined {
    const { territory } = this;
    const { view, store } = this.buildings;
    if (territory.isCity(store.rows.get(row.id))) return row.id;
    if (territory.isCity(view.get(row.city))) return row.city;
    const first = store.plotOf(row).cells[0];
    return first && territory.cityAt(first)?.id;
  }

  isCity(row: Row | undefined): boolean {
    return this.territory.isCity(row);
  }

  at(cell: Cell, apartFrom: number): Row | undefined {
    return this.territory.cityAt(cell, apartFrom);
  }

  filedUnder(id: number): number | undefined {
    return this.cityOf.get(id);
  }

  members(city: number): Row[] {
    const { view, store } = this.buildings;
    const isMember = (row: Row): boolean => this.of(row) === city;
    if (this.trackers.get() === 0) return view.all().filter(isMember);
    const ids = this.byCity.get(city);
    this.core.meter.add(ids.length * WORK.glance);
    const filed = ids.map((id) => store.rows.get(id)).filter((row) => row !== undefined);
    if (!view.veil) return filed.sort((a, b) => a.id - b.id);
    // Under fog, a building may seem to be in a city although an older one, out of sight, has its cell.
    const centre = view.get(city);
    const near = centre ? view.rowsNear(this.territory.boxOf(centre), () => true) : [];
    const known = new Set([...filed.filter((row) => view.knows(row)), ...near]);
    return [...known].filter(isMember).sort((a, b) => a.id - b.id);
  }

  ownedBy(player: string | null): readonly number[] {
    const { view } = this.buildings;
    const ids = this.byOwner.get(player ?? '') ?? NO_IDS;
    return view.veil ? ids.filter((id) => view.get(id)) : ids;
  }

  /** Fills the index, or empties it. A loaded world may be tracked from the start, and must count the same work. */
  private fileAll(isIn: boolean): void {
    this.core.meter.uncounted(() => {
      this.buildings.store.rows.forEach((row) => {
        this.list(row, isIn);
        this.file(row.id, isIn ? this.of(row) : undefined);
      });
    });
  }

  private follow(before: Row | undefined, after: Row | undefined): void {
    const { territory } = this;
    const [wasCity, isCity] = [territory.isCity(before), territory.isCity(after)];
    const stays = before && after && before.kind === after.kind && samePose(before, after);
    if (stays && wasCity === isCity && before.city === after.city && before.owner === after.owner) return;
    if (before) this.list(before, false);
    if (after) this.list(after, true);
    this.stale.push(((after ?? before) as Row).id);
    if (this.core.tx.loading) return;
    for (const row of [before, after]) if (territory.isCity(row)) this.shiftAround(row);
  }

  /** Puts a row in the lists that follow from it alone, or takes it out. */
  private list(row: Row, isIn: boolean): void {
    if (row.city !== 0 && isIn) this.ordered.add(row.city, row.id);
    else if (row.city !== 0) this.ordered.remove(row.city, row.id);
    if (!this.territory.isCity(row)) return;
    const others = (this.byOwner.get(row.owner ?? '') ?? NO_IDS).filter((id) => id !== row.id);
    this.core.meter.add(others.length * WORK.glance);
    this.byOwner.set(row.owner ?? '', isIn ? [...others, row.id].sort((a, b) => a - b) : others);
  }

  private shiftAround(city: Row): void {
    const { territory, core } = this;
    for (const id of this.ordered.get(city.id)) this.stale.push(id);
    this.shift(territory.boxOf(city));
    territory.assigned.forEachRun((owner, start, end) => {
      core.meter.add(WORK.glance);
      if (owner === city.id) this.shift(boxAround([core.board.cellOf(start), core.board.cellOf(end - 1)]));
    });
  }

  private shift(box: Box): void {
    this.buildings.view.someNear(box, ANYTHING, ({ id }) => {
      this.stale.push(id);
      return false;
    });
    for (const hear of this.shifts) hear(box);
  }

  private refile(id: number): void {
    const row = this.buildings.store.rows.get(id);
    const [earlier, city] = [this.cityOf.get(id), row && this.of(row)];
    this.core.meter.add(WORK.visit);
    if (earlier === city) return;
    this.file(id, city);
    if (row) for (const react of this.reactions) react(row, earlier);
  }

  private file(id: number, city: number | undefined): void {
    const earlier = this.cityOf.get(id);
    if (earlier !== undefined) this.byCity.remove(earlier, id);
    if (city !== undefined) this.byCity.add(city, id);
    this.cityOf.set(id, city);
  }
}
