import { forbidden, invalidCommand } from '../../kernel/commands.js';
import type { Core } from '../../kernel/core.js';
import type { Loader } from '../../kernel/feature.js';
import type { Problem } from '../../kernel/report.js';
import { BagTable } from '../../kernel/tables.js';
import type { Worklist } from '../../kernel/worklist.js';
import { changed, isBuilt, type Row } from '../buildings/row.js';
import { placementFeature } from '../placement/index.js';
import type { Placement } from '../placement/placement.js';
import type { Territory } from './territory.js';

/** What territory adds to `place` and `upgrade`. */
export interface CityField {
  /** The id of one of the player's cities. The work becomes an order in that city's queue. */
  readonly city?: number;
}

export function unknownCity(id: number): Problem {
  return { code: 'unknown-city', message: 'There is no such city', params: { id } };
}

/** Whether a command names a city of this owner. If not, it raises why. */
export function isOwnCity(core: Core, id: number, owner: string | null): boolean {
  const { buildings, rules } = core.use(placementFeature);
  const city = buildings.lookUp(id);
  if (!city || !rules.regions.city?.isCity(city)) core.tx.raise(unknownCity(id));
  else if (city.owner !== owner)
    core.tx.raise(forbidden('not-owner', `This ${city.kind.label} is not yours`));
  else return true;
  return false;
}

/** Whether a building cannot be without its city: it takes no tile, or is an order in the city's queue. */
function isDependant(row: Row | undefined): row is Row {
  return row !== undefined && row.city !== 0 && (!row.kind.needsTile || row.work?.queue === 'city');
}

/** A city's orders and tile-less buildings. They change hands with it, and end with it. */
export class Dependants {
  private readonly placement: Placement;
  private readonly byCity: BagTable<number>;
  private readonly changedCities: Worklist<number>;

  constructor(
    private readonly core: Core,
    private readonly territory: Territory,
  ) {
    this.placement = core.use(placementFeature);
    this.byCity = new BagTable(core.journal);
    this.changedCities = core.tx.worklist((ids) => {
      for (const id of ids) this.followCity(id);
    });
    this.placement.amendments.push((row, command) => this.order(row, (command as CityField).city));
    this.placement.handovers.push((row) => changed(row, { city: 0 }));
    this.placement.buildings.reactions.push((before, after) => this.follow(before, after));
    this.placement.rules.tilelessOf = (city) =>
      this.byCity
        .get(city)
        .toSorted((a, b) => a - b)
        .flatMap((id) => {
          const row = this.placement.buildings.store.rows.get(id);
          return row && !row.kind.needsTile ? row : [];
        });
  }

  /** After a load: whatever belonged to a city that the catalog has lost is lost with it. */
  loseOrphans(loader: Loader): void {
    const { buildings } = this.placement;
    if (this.byCity.isEmpty) return;
    for (const row of buildings.store.rows.values()) {
      if (!isDependant(row) || this.territory.isCity(buildings.store.rows.get(row.city))) continue;
      const stays = row.kind.needsTile && isBuilt(row);
      loader.lose(
        ['buildings'],
        `${stays ? 'the upgrade of ' : ''}"${row.kind.id}" ${row.id} has lost its city`,
      );
      buildings.write(row, stays ? changed(row, { work: null }) : undefined, 'loaded');
    }
  }

  private order(row: Row, id: number | undefined): Row {
    const { tx } = this.core;
    if (id === undefined) {
      if (!row.kind.needsTile && row.city === 0)
        tx.raise(invalidCommand('city', 'is missing; say which city builds it'));
      return row;
    }
    const isNew = !isBuilt(row);
    const owner =
      tx.isHost && isNew ? (row.owner ?? this.placement.buildings.lookUp(id)?.owner ?? null) : row.owner;
    if (!isOwnCity(this.core, id, owner)) return row;
    if (!isNew && !row.kind.needsTile && id !== row.city) {
      tx.raise(forbidden('needs-city', `${row.kind.label} belongs to another city`));
      return row;
    }
    const nowhere = row.kind.needsTile ? {} : { x: 0, y: 0 };
    return changed(row, { ...nowhere, owner, city: id, work: row.work && { ...row.work, queue: 'city' } });
  }

  private follow(before: Row | undefined, after: Row | undefined): void {
    const { tx } = this.core;
    if (isDependant(before)) this.byCity.remove(before.city, before.id);
    if (isDependant(after)) this.byCity.add(after.city, after.id);
    if (tx.loading) return;
    if (this.territory.isCity(before) && (!this.territory.isCity(after) || after.owner !== before.owner)) {
      this.changedCities.push(before.id);
    }
    // An undo can bring back an order whose city has been lost since.
    if (isDependant(after) && !isDependant(before)) tx.judgeLater(() => this.checkCity(after.id));
  }

  private checkCity(id: number): void {
    const { rows } = this.placement.buildings.store;
    const row = rows.get(id);
    if (!isDependant(row)) return;
    const city = rows.get(row.city);
    if (!this.territory.isCity(city) || city.owner !== row.owner) this.core.tx.raise(unknownCity(row.city));
  }

  private followCity(id: number): void {
    const { placement } = this;
    const { buildings } = placement;
    const city = buildings.store.rows.get(id);
    for (const dependant of this.byCity.get(id).toSorted((a, b) => a - b)) {
      const row = buildings.store.rows.get(dependant) as Row;
      if (this.territory.isCity(city)) {
        const work = row.work && { ...row.work, workers: 0 };
        if (row.owner !== city.owner)
          buildings.write(row, changed(row, { owner: city.owner, work }), 'captured');
      } else if (row.kind.needsTile || !isBuilt(row)) {
        placement.cancel(row);
      } else if (this.core.tx.isHost || !placement.permissions(row.kind).demolishable) {
        buildings.write(row, undefined, 'destroyed');
      } else {
        placement.demolish(row);
      }
    }
  }
}
