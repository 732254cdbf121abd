import type { Journal } from '../../kernel/journal.js';
import type { Amounts } from '../../kernel/report.js';
import { IdTable, ValueTable } from '../../kernel/tables.js';
import { type Due, DueHeap } from '../clock/due-heap.js';
import { isNothing, lessAmounts } from '../economy/amounts.js';
import type { Wallets } from '../economy/wallets.js';

/** The work that waits for one and the same instalment from one wallet. Only its lowest id can be next. */
interface Group {
  readonly name: string;
  readonly player: string;
  readonly instalment: Amounts;
  readonly ids: DueHeap<number>;
}

/** Whether whoever can pay for one group can pay for another. */
function covers(dear: Group, cheap: Group): boolean {
  return dear.player === cheap.player && isNothing(lessAmounts(cheap.instalment, dear.instalment));
}

/** The groups that cover no other: the Pareto front. One of them is the first within reach. */
function cheapestOf(groups: readonly Group[]): Group[] {
  let front: Group[] = [];
  for (const group of groups) {
    if (front.some((other) => covers(group, other))) continue;
    front = [...front.filter((other) => !covers(other, group)), group];
  }
  return front;
}

/** Work that is stalled for money. Waiting costs a look at the cheapest instalments, and paying one at each distinct one. */
export class StalledWork {
  private readonly groups: ValueTable<readonly Group[]>;
  private readonly groupOf: IdTable<Group>;
  /** An id is in one heap at a time, so the heaps share this. */
  private readonly positions: IdTable<number>;
  private cheapest: { readonly of: readonly Group[]; readonly groups: readonly Group[] } | undefined;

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

  /** In how many ticks some of it can pay, at the present income, or infinity. */
  ticksToWait(): number {
    const { wallets } = this;
    const groups = this.groups.get();
    if (this.cheapest?.of !== groups) this.cheapest = { of: groups, groups: cheapestOf(groups) };
    let ticks = Number.POSITIVE_INFINITY;
    for (const { player, instalment } of this.cheapest.groups) {
      if (wallets.canAfford(player, instalment)) return 0;
      ticks = Math.min(ticks, wallets.forecast(player, instalment));
    }
    return ticks;
  }

  /** The lowest id that can pay now, or infinity. */
  firstToPay(): number {
    let first = Number.POSITIVE_INFINITY;
    for (const { player, instalment, ids } of this.groups.get()) {
      const { key } = ids.first as Due<number>;
      if (key < first && this.wallets.canAfford(player, instalment)) first = key;
    }
    return first;
  }
}
