import type { Journal } from '../../kernel/journal.js';
import { IdTable, NameTable, ValueTable } from '../../kernel/tables.js';

/** The consumers of one priority in one network. */
interface Tier {
  readonly demand: number;
  /** The start of their list, or 0. */
  readonly first: number;
}

/** One network's totals. */
export interface Totals {
  readonly size: number;
  readonly supply: number;
  readonly demand: number;
  /** From the lowest priority up. */
  readonly tiers: readonly Tier[];
}

export interface Member {
  /** Names its network. Labels depend on the order of events, so they must never show. */
  readonly label: number;
  /** Empty for the unowned. */
  readonly owner: string;
  readonly supply: number;
  readonly demand: number;
  /** An index into its network's `tiers`. */
  readonly tier: number;
}

export function isSupplied({ supply, demand }: Totals): boolean {
  return supply >= demand;
}

/** How many tiers, from the lowest, must go without for the rest to be supplied. */
export function countShed({ supply, demand, tiers }: Totals): number {
  let count = 0;
  for (let left = demand; left > supply; count++) left -= (tiers[count] as Tier).demand;
  return count;
}

/**
 * Who is in which network of one sort, with running totals. Consumers are in a linked list for each tier of each
 * network, so that a member joins or leaves in constant time, and a blackout touches only those that it stops.
 */
export class Membership {
  readonly members: IdTable<Member>;
  private readonly totals: IdTable<Totals>;
  /** How many of each owner's networks are short. */
  private readonly shortCounts: NameTable<number>;
  private readonly next: IdTable<number>;
  private readonly previous: IdTable<number>;
  private readonly lastLabel: ValueTable<number>;
  private readonly empty: Totals;

  /** `onChange` hears that a member joins or leaves, with its network's totals, just before they change. */
  constructor(
    journal: Journal,
    tierCount: number,
    private readonly onChange: (member: Member, before: Totals) => void,
  ) {
    this.members = new IdTable(journal);
    this.totals = new IdTable(journal);
    this.shortCounts = new NameTable(journal);
    this.next = new IdTable(journal);
    this.previous = new IdTable(journal);
    this.lastLabel = new ValueTable(journal, 0);
    this.empty = { size: 0, supply: 0, demand: 0, tiers: new Array(tierCount).fill({ demand: 0, first: 0 }) };
  }

  newLabel(): number {
    this.lastLabel.set(this.lastLabel.get() + 1);
    return this.lastLabel.get();
  }

  totalsOf(label: number): Totals {
    return this.totals.get(label) ?? this.empty;
  }

  hasShortNetwork(owner: string): boolean {
    return this.shortCounts.get(owner) !== undefined;
  }

  /** The consumers in the tiers from `start` up to, but not including, `end`. */
  consumersOf(label: number, start: number, end: number): number[] {
    const ids: number[] = [];
    for (const { first } of this.totalsOf(label).tiers.slice(start, end))
      for (let id = first; id !== 0; id = this.next.get(id) ?? 0) ids.push(id);
    return ids;
  }

  add(id: number, member: Member): void {
    if (member.demand > 0) this.link(id, this.firstBeside(member));
    this.members.set(id, member);
    this.count(member, 1, id);
  }

  remove(id: number): void {
    const member = this.members.get(id) as Member;
    let first = this.firstBeside(member);
    if (member.demand > 0) {
      const [before, after] = [this.previous.get(id) ?? 0, this.next.get(id) ?? 0];
      this.next.set(id, undefined);
      this.previous.set(id, undefined);
      this.link(before, after);
      if (before === 0) first = after;
    }
    this.members.set(id, undefined);
    this.count(member, -1, first);
  }

  private firstBeside({ label, tier }: Member): number {
    return this.totalsOf(label).tiers[tier]?.first ?? 0;
  }

  private link(before: number, after: number): void {
    if (before !== 0) this.next.set(before, after || undefined);
    if (after !== 0) this.previous.set(after, before || undefined);
  }

  /** For a consumer, `first` is the new start of its tier's list. */
  private count(member: Member, sign: 1 | -1, first: number): void {
    const before = this.totalsOf(member.label);
    const added = sign * member.demand;
    const after: Totals = {
      size: before.size + sign,
      supply: before.supply + sign * member.supply,
      demand: before.demand + added,
      tiers:
        member.demand === 0
          ? before.tiers
          : before.tiers.map((tier, at) =>
              at === member.tier ? { demand: tier.demand + added, first } : tier,
            ),
    };
    this.onChange(member, before);
    this.totals.set(member.label, after.size > 0 ? after : undefined);
    if (isSupplied(before) === isSupplied(after)) return;
    const shortCount = (this.shortCounts.get(member.owner) ?? 0) + (isSupplied(after) ? -1 : 1);
    this.shortCounts.set(member.owner, shortCount || undefined);
  }
}
