import type { Journal } from '../../kernel/journal.js';
import type { Amounts } from '../../kernel/report.js';
import { IdTable, ValueTable } from '../../kernel/tables.js';
import { type Due, DueHeap } from '../clock/due-heap.js';
import type { Wallets } from '../economy/wallets.js';

/** The work that waits for one and the same instalment from one wallet. Only its lowest id can be next. */
interface Group {
  readonly name: string;
  readonly player: string;
  readonly instalment: Amounts;
  readonly ids: DueHeap<number>;
}

export function earlierOf(a: Due<number> | undefined, b: Due<number> | undefined): Due<number> | undefined {
  if (!a || !b) return a ?? b;
  return a.tick < b.tick || (a.tick === b.tick && a.order < b.order) ? a : b;
}

/** Work that is stalled for money. Finding the next to pay costs one look at each distinct instalment. */
export class StalledWork {
  private readonly groups: ValueTable<readonly Group[]>;
  private readonly groupOf: IdTable<Group>;
  /** An id is in one heap at a time, so the heaps share this. */
  private readonly positions: IdTable<number>;

  constructor(
    private readonly journal: Journal,
    private readonly wallets: Wallets,
  ) {
    this.groups = new ValueTable<readonly Group[]>(journal, []);
    this.groupOf = new IdTable(journal);
    this.positions = new IdTable(journal);
  }

  add(id: number, player: string, instalment: Amounts): void {
    this.delete(id);
    const name = JSON.stringify([player, instalment]);
    let group = this.groups.get().find((other) => other.name === name);
    if (!group) {
      group = { name, player, instalment, ids: new DueHeap(this.journal, this.positions) };
      this.groups.set([...this.groups.get(), group]);
    }
    group.ids.set(id, 0, id);
    this.groupOf.set(id, group);
  }

  delete(id: number): void {
    const group = this.groupOf.get(id);
    if (!group) return;
    group.ids.delete(id);
    this.groupOf.set(id, undefined);
    if (!group.ids.first) this.groups.set(this.groups.get().filter((other) => other !== group));
  }

  /** The work that can pay soonest at the present income, and when. Of equals, it is the lowest id. */
  firstToPay(now: number): Due<number> | undefined {
    const { wallets } = this;
    let first: Due<number> | undefined;
    for (const { player, instalment, ids } of this.groups.get()) {
      const { key } = ids.first as Due<number>;
      const tick = wallets.canAfford(player, instalment) ? now : now + wallets.forecast(player, instalment);
      if (Number.isFinite(tick)) first = earlierOf(first, { key, tick, order: key });
    }
    return first;
  }
}
