import { sameJson } from '../content/json.js';
import { Breach } from './game.js';

const MOST_SHOWN = 300;

function show(value: unknown): string {
  return (JSON.stringify(value) ?? 'nothing').slice(0, MOST_SHOWN);
}

function firstDifference(a: unknown, b: unknown, path: string): string {
  const areAlike =
    typeof a === 'object' && typeof b === 'object' && a && b && Array.isArray(a) === Array.isArray(b);
  if (areAlike) {
    const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
    const key = Object.keys({ ...left, ...right }).find((one) => !sameJson(left[one], right[one]));
    if (key !== undefined) return firstDifference(left[key], right[key], `${path}.${key}`);
  }
  return `At ${path || 'the top'}: ${show(a)} against ${show(b)}`;
}

/** Throws a breach of a law unless two JSON values are equal. */
export function same(law: number, claim: string, actual: unknown, wanted: unknown): void {
  if (JSON.stringify(actual) === JSON.stringify(wanted) || sameJson(actual, wanted)) return;
  throw new Breach(law, `${claim}. ${firstDifference(actual, wanted, '')}`);
}
