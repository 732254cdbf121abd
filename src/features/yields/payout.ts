import type { Path } from '../../content/faults.js';
import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import type { Loader } from '../../kernel/feature.js';
import type { Amounts } from '../../kernel/report.js';
import { NameTable } from '../../kernel/tables.js';
import { type ExactRates, RATE_SCALE } from '../buildings/earnings.js';
import { clockFeature, TICKS } from '../clock/index.js';
import { isNothing, loadAmounts, mapAmounts } from '../economy/amounts.js';
import { economyFeature } from '../economy/index.js';
import type { Incomes } from './incomes.js';

/** Upkeep took more than a player had. The balance stopped at 0, and the buildings keep working. */
export interface ShortfallEvent {
  readonly type: 'shortfall';
  readonly player: string;
  /** What went unpaid in this span of time. It may be a fraction. */
  readonly missing: Amounts;
}

/** An exact rate times ticks counts in parts, of which this many make one of a resource. */
const PARTS = RATE_SCALE * TICKS;
const BIG_PARTS = BigInt(PARTS);

function renameParts(saved: Amounts, loader: Pick<Loader, 'need'>, path: Path): Amounts | undefined {
  const parts = mapAmounts(loadAmounts(saved, loader, path), (count) => Math.min(count, PARTS - 1));
  return isNothing(parts) ? undefined : parts;
}

/** Parts with a gain added, which stops at the cap. What was above the cap already stays. */
function capped(opening: bigint, gain: bigint, cap: number): bigint {
  if (gain <= 0n || cap === Number.POSITIVE_INFINITY) return opening + gain;
  const room = BigInt(cap) * BIG_PARTS - opening;
  if (room <= 0n) return opening;
  return opening + (gain < room ? gain : room);
}

/** Pays income as time passes, and carries each fraction over to the next payment. */
export class Payout {
  /** The parts that each player has beyond its whole balances. */
  private readonly carried: NameTable<Amounts>;

  constructor(
    private readonly core: Core,
    incomes: Incomes,
  ) {
    this.carried = new NameTable(core.journal);
    core.state.declare<string, Amounts, Amounts>({
      name: 'fractions',
      table: this.carried,
      keys: core.use(economyFeature).players.keys,
      decoder: { schema: () => s.record(s.name, s.whole(0, PARTS - 1)), rename: renameParts },
      hasSection: true,
      undo: 'none',
    });
    core.use(economyFeature).wallets.forecast = (player, price) =>
      this.forecast(player, incomes.totals.get(player) ?? incomes.zero, price);
    core.use(clockFeature).elapsing.push((ticks) => {
      if (incomes.totals.size === 0) return;
      incomes.totals.forEach((rates, player) => {
        this.pay(player, rates, BigInt(ticks));
      });
    });
  }

  /** A rising balance is enough from some tick on, and a falling one until some tick. */
  private forecast(player: string, rates: ExactRates, price: Amounts): number {
    const { wallets } = this.core.use(economyFeature);
    let [from, until] = [0, Number.POSITIVE_INFINITY];
    for (const resource in price) {
      const [amount, balance] = [price[resource] as number, wallets.balance(player, resource)];
      const rate = rates[this.core.catalog.resources.indexOf(resource)] as bigint;
      if (amount > balance && (rate <= 0n || amount > wallets.capOf(player, resource)))
        return Number.POSITIVE_INFINITY;
      const lack = BigInt(amount - balance) * BIG_PARTS - BigInt(this.carried.get(player)?.[resource] ?? 0);
      if (lack > 0n) from = Math.max(from, Number((lack + rate - 1n) / rate));
      else if (rate < 0n) until = Math.min(until, Number(lack / rate));
    }
    return from <= until ? from : Number.POSITIVE_INFINITY;
  }

  private carry(player: string, parts: Amounts): void {
    this.carried.set(player, isNothing(parts) ? undefined : parts);
  }

  private pay(player: string, rates: ExactRates, ticks: bigint): void {
    const { wallets } = this.core.use(economyFeature);
    const before = this.carried.get(player);
    const carried: Record<string, number> = {};
    const earned: Record<string, number> = {};
    const missing: Record<string, number> = {};
    this.core.catalog.resources.forEach((resource, at) => {
      const balance = BigInt(wallets.balance(player, resource));
      const opening = balance * BIG_PARTS + BigInt(before?.[resource] ?? 0);
      const owned = capped(opening, (rates[at] as bigint) * ticks, wallets.capOf(player, resource));
      const kept = owned > 0n ? owned : 0n;
      if (owned < 0n) missing[resource] = Number(-owned) / PARTS;
      if (kept % BIG_PARTS > 0n) carried[resource] = Number(kept % BIG_PARTS);
      earned[resource] = Number(kept / BIG_PARTS - balance);
    });
    this.carry(player, carried);
    wallets.shift(player, earned, 1, 'income');
    if (!isNothing(missing)) this.core.tx.emit<ShortfallEvent>({ type: 'shortfall', player, missing });
  }
}
