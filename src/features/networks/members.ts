import type { Journal } from '../../kernel/journal.js';
import { IdTable, ValueTable } from '../../kernel/tables.js';

/** One network's totals. */
export interface Totals {
  readonly size: number;
  readonly supply: number;
  readonly demand: number;
  /** The start of its list of consumers, or 0. */
  readonly firstConsumer: number;
}

export interface Member {
  /** Names its network. Labels depend on the order of events, so they must never show. */
  readonly label: number;
  readonly supply: number;
  readonly demand: number;
}

const EMPTY: Totals = { size: 0, supply: 0, demand: 0, firstConsumer: 0 };

export function isSupplied({ supply, demand }: Totals): boolean {
  return supply >= demand;
}

/**
 * Who is in which network of one sort, with running totals. Consumers are in a linked list for each network, so
 * that a member joins or leaves in constant time, and a blackout touches consumers only.
 */
export class Membership {
  readonly members: IdTable<Member>;
  private readonly totals: IdTable<Totals>;
  private readonly next: IdTable<number>;
  private readonly previous: IdTable<number>;
  private readonly lastLabel: ValueTable<number>;

  /** `onChange` hears of each network's totals just before they change. */
  constructor(
    journal: Journal,
    private readonly onChange: (label: number, before: Totals) => void,
  ) {
    this.members = new IdTable(journal);
    this.totals = new IdTable(journal);
    this.next = new IdTable(journal);
    this.previous = new IdTable(journal);
    this.lastLabel = new ValueTable(journal, 0);
  }

  newLabel(): number {
    this.lastLabel.set(this.lastLabel.get() + 1);
    return this.lastLabel.get();
  }

  totalsOf(label: number): Totals {
    return this.totals.get(label) ?? EMPTY;
  }

  consumersOf(label: number): number[] {
    const ids: number[] = [];
    for (let id = this.totalsOf(label).firstConsumer; id !== 0; id = this.next.get(id) ?? 0) ids.push(id);
    return ids;
  }

  add(id: number, member: Member): void {
    let { firstConsumer } = this.totalsOf(member.label);
    if (member.demand > 0) {
      this.link(id, firstConsumer);
      firstConsumer = id;
    }
    this.members.set(id, member);
    this.count(member, 1, firstConsumer);
  }

  remove(id: number): void {
    const member = this.members.get(id) as Member;
    let { firstConsumer } = this.totalsOf(member.label);
    if (member.demand > 0) {
      const [before, after] = [this.previous.get(id) ?? 0, this.next.get(id) ?? 0];
      this.next.set(id, undefined);
      this.previous.set(id, undefined);
      this.link(before, after);
      if (before === 0) firstConsumer = after;
    }
    this.members.set(id, undefined);
    this.count(member, -1, firstConsumer);
  }

  private link(before: number, after: number): void {
    if (before !== 0) this.next.set(before, after || undefined);
    if (after !== 0) this.previous.set(after, before || undefined);
  }

  private count(member: Member, sign: 1 | -1, firstConsumer: number): void {
    const before = this.totalsOf(member.label);
    const size = before.size + sign;
    const supply = before.supply + sign * member.supply;
    const demand = before.demand + sign * member.demand;
    this.onChange(member.label, before);
    this.totals.set(member.label, size > 0 ? { size, supply, demand, firstConsumer } : undefined);
  }
}
