import type { Path } from '../../content/faults.js';
import * as s from '../../content/schema.js';
import type { Loader } from '../../kernel/feature.js';
import { type Amounts, addAmounts } from '../../kernel/report.js';

export const NOTHING: Amounts = Object.freeze({});

/** Applies `change` to each amount, and leaves out the zeros. */
export function mapAmounts(amounts: Amounts, change: (amount: number) => number): Amounts {
  const result: Record<string, number> = {};
  for (const resource in amounts) {
    const amount = change(amounts[resource] as number);
    if (amount !== 0) result[resource] = amount;
  }
  return result;
}

export function withoutZeros(amounts: Amounts | undefined): Amounts {
  return Object.freeze(mapAmounts(amounts ?? NOTHING, (amount) => amount));
}

export function isNothing(amounts: Amounts): boolean {
  for (const _ in amounts) return false;
  return true;
}

export function sumAmounts(a: Amounts, b: Amounts): Amounts {
  if (isNothing(a)) return b;
  const total = { ...a };
  addAmounts(total, b);
  return mapAmounts(total, (amount) => Math.min(amount, Number.MAX_SAFE_INTEGER));
}

/** What `a` has beyond `b`. Nothing is negative. */
export function lessAmounts(a: Amounts, b: Amounts): Amounts {
  const rest: Record<string, number> = {};
  for (const resource in a) {
    const amount = (a[resource] as number) - (b[resource] ?? 0);
    if (amount > 0) rest[resource] = amount;
  }
  return rest;
}

/** A fraction of each amount, rounded down, with no floating-point error. */
export function shareOf(amounts: Amounts, part: bigint, whole: bigint): Amounts {
  return mapAmounts(amounts, (amount) => Number((BigInt(amount) * part) / whole));
}

/** A whole percentage of each amount, rounded down, with no floating-point error. */
export function percentOf(amounts: Amounts, percent: number): Amounts {
  return mapAmounts(
    amounts,
    (amount) => Math.floor(amount / 100) * percent + Math.floor(((amount % 100) * percent) / 100),
  );
}

/** Such as "10 wood and 5 gold". */
export function describeAmounts(amounts: Amounts): string {
  return Object.entries(amounts)
    .map(([resource, amount]) => `${amount} ${resource}`)
    .join(' and ');
}

export const savedAmounts: s.Schema<Amounts> = s.record(s.name, s.whole(0));
/** What was paid or refunded in all. Version 1 let such a sum pass the largest exact number. */
export const savedTotals: s.Schema<Amounts> = s.record(s.name, s.whole(0, Number.MAX_VALUE));

/** Saved amounts under today's names. Two resources renamed to one are added together. */
export function loadAmounts(saved: Amounts | undefined, loader: Pick<Loader, 'need'>, path: Path): Amounts {
  const amounts: Record<string, number> = {};
  for (const oldName in saved) {
    const amount = saved[oldName] as number;
    const resource = amount === 0 ? undefined : loader.need('resources', oldName, path);
    if (resource !== undefined) amounts[resource] = (amounts[resource] ?? 0) + amount;
  }
  return isNothing(amounts) ? NOTHING : amounts;
}
