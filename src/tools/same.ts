import { withoutProgress } from '../features/buildings/announcer.js';
import type { Report } from '../world/index.js';
import type { ToolState } from './state.js';

/** Whether two plain values are equal all the way down. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  const keys = Object.keys(left);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(right).length &&
    keys.every((key) => Object.hasOwn(right, key) && same(left[key], right[key]))
  );
}

function reportWithoutProgress(report: Report | undefined): unknown {
  const events = report?.events.map((event) =>
    event.type === 'added' || event.type === 'changed' || event.type === 'removed'
      ? { ...event, building: withoutProgress(event.building) }
      : event,
  );
  return report && { ...report, events };
}

/** The progress of work runs on with the clock, and is no reason to tell anybody. */
function sameField(last: ToolState, next: ToolState, key: keyof ToolState): boolean {
  if (last[key] === next[key]) return true;
  if (key === 'occupant' || key === 'selection')
    return same(last[key] && withoutProgress(last[key]), next[key] && withoutProgress(next[key]));
  if (key === 'report') return same(reportWithoutProgress(last.report), reportWithoutProgress(next.report));
  return same(last[key], next[key]);
}

/** `next`, sharing each field that equals the one in `last`. If all do, it is `last` itself. */
export function shareEqual(last: ToolState, next: ToolState): ToolState {
  const keys = Object.keys(next) as (keyof ToolState)[];
  const equal = keys.filter((key) => sameField(last, next, key));
  if (equal.length === keys.length) return last;
  return { ...next, ...Object.fromEntries(equal.map((key) => [key, last[key]])) };
}
