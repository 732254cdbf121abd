import type { Core } from '../../kernel/core.js';
import { IdTable, ValueTable } from '../../kernel/tables.js';
import type { Worklist } from '../../kernel/worklist.js';
import type { Row } from '../buildings/row.js';
import type { Regions } from '../rules/scopes.js';

/** Stands for the catalog, whose modifiers never go. No building has this id. */
export const CATALOG = 0;

/** Hears of buildings that change city, or enclosure, for just as long as some modifier has that scope. */
export class RegionWatch {
  private readonly holders: IdTable<true>;
  private readonly isOn: ValueTable<boolean>;
  private readonly released: Worklist<number>;

  constructor(
    { journal, tx }: Core,
    private readonly regions: Regions,
    moved: (row: Row) => void,
  ) {
    this.holders = new IdTable(journal);
    this.isOn = new ValueTable(journal, false);
    // It ends late, so that whatever the last holder reached is heard of first.
    this.released = tx.worklist(() => this.update(), 'late');
    regions.reactions.push((row) => {
      if (this.isOn.get()) moved(row);
    });
  }

  /** Says whether a building's lists, or the catalog, have a modifier with this scope. */
  set(holder: number, hasScope: boolean): void {
    if (hasScope === (this.holders.get(holder) ?? false)) return;
    this.holders.set(holder, hasScope || undefined);
    if (hasScope) this.update();
    else this.released.push(holder);
  }

  private update(): void {
    const isNeeded = this.holders.size > 0;
    if (isNeeded === this.isOn.get()) return;
    this.isOn.set(isNeeded);
    if (isNeeded) this.regions.track();
    else this.regions.untrack();
  }
}
