import { toExact } from '../buildings/earnings.js';
import { type Factors, STAGES, type Stage } from './fields.js';
import type { Modifier } from './modifier.js';

/** A modifier that reaches a building. */
export interface Applied {
  readonly modifier: Modifier;
  /** How many give it. */
  givers: number;
}

/** One number that modifiers can change, as a whole number of some small unit. */
export interface Quantity {
  readonly field: keyof Factors;
  /** What is added for an `add` of this size. */
  toUnits(amount: number): bigint;
  /** Whether it may be negative. */
  readonly isSigned: boolean;
  readonly roundsUp: boolean;
  /** Results stop at this size. */
  readonly most: bigint;
}

/** What one stage of one modifier does to a number. The steps' changes add up to the whole change. */
export interface Step {
  readonly applied: Applied;
  readonly stage: Stage;
  /** As the modifier gives it. */
  readonly amount: number;
  readonly change: bigint;
}

/** A factor of 1. The product of up to 32 percentages is exact, and that of more is good to 64 decimals. */
const ONE = 100n ** 32n;
const MOST_FACTOR = ONE * ONE;

export function timesOf({ modifier, givers }: Applied): number {
  return modifier.definition.stacks === false ? 1 : givers;
}

export function wholeQuantity(field: keyof Factors, most: number, roundsUp: boolean, unit = 1): Quantity {
  const toUnits = (amount: number): bigint => BigInt(Math.round(amount * unit));
  return { field, toUnits, isSigned: false, roundsUp, most: toUnits(most) };
}

export function exactQuantity(field: keyof Factors, most: number): Quantity {
  return { field, toUnits: toExact, isSigned: true, roundsUp: false, most: toExact(most) };
}

function product(a: bigint, b: bigint): bigint {
  const result = (a * b) / ONE;
  return result < MOST_FACTOR ? result : MOST_FACTOR;
}

/** By squaring, so that many givers cost little. */
function timesPower(factor: bigint, percent: number, exponent: number): bigint {
  let [result, square] = [factor, (BigInt(percent) * ONE) / 100n];
  for (let left = exponent; left > 0; left >>= 1) {
    if (left & 1) result = product(result, square);
    if (left > 1) square = product(square, square);
  }
  return result;
}

function rounded(dividend: bigint, divisor: bigint, { isSigned, roundsUp, most }: Quantity): bigint {
  const result = (roundsUp ? dividend + divisor - 1n : dividend) / divisor;
  const least = isSigned ? -most : 0n;
  return result < least ? least : result > most ? most : result;
}

/** `name` is a resource, a property or a network. */
export function amountOf(
  { definition }: Modifier,
  stage: Stage,
  field: keyof Factors,
  name: string,
): number | undefined {
  const given = (definition[stage] as Factors | undefined)?.[field];
  if (typeof given !== 'object') return given;
  return Object.hasOwn(given, name) ? given[name] : undefined;
}

/** Applies modifiers to one number. Each running result is rounded from the exact value, so the last is rounded once. */
export function stepsOf(base: bigint, all: readonly Applied[], quantity: Quantity, name = ''): Step[] {
  const steps: Step[] = [];
  let [sum, percent, factor, result] = [base, 100, ONE, base];
  for (const stage of STAGES) {
    const isLoss = stage !== 'add' && quantity.field === 'yields' && sum < 0n;
    for (const applied of all) {
      const amount = amountOf(applied.modifier, stage, isLoss ? 'upkeep' : quantity.field, name);
      if (amount === undefined) continue;
      const times = timesOf(applied);
      if (stage === 'add') sum += quantity.toUnits(amount) * BigInt(times);
      else if (stage === 'percent') percent += amount * times;
      else factor = timesPower(factor, amount, times);
      const scaled = sum * BigInt(Math.max(0, percent));
      const next =
        factor === ONE ? rounded(scaled, 100n, quantity) : rounded(scaled * factor, 100n * ONE, quantity);
      if (next !== result) steps.push({ applied, stage, amount, change: next - result });
      result = next;
    }
  }
  return steps;
}

export function resultOf(base: bigint, steps: readonly Step[]): bigint {
  return steps.reduce((sum, { change }) => sum + change, base);
}
