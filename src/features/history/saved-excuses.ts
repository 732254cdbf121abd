import type { Kind } from '../buildings/kinds.js';
import type { SavedRow } from '../buildings/saved-row.js';
import { currentRuleKeys } from '../rules/rule-keys.js';

/** The key by which one rule of one building is excused. */
export function ruleExcuse(id: number, kind: string, ruleKey: string): string {
  return `${id} ${kind} ${ruleKey}`;
}

/**
 * A saved step's excuses under today's catalog, in which a kind may have been renamed, or its rules moved or
 * inherited. `rows` are those of the step, and `kindCalled` looks up a saved name.
 */
export function loadExcuses(
  excused: readonly string[],
  rows: readonly SavedRow[],
  kindCalled: (saved: string) => Kind | undefined,
): readonly string[] {
  if (excused.length === 0) return excused;
  const kindsOf = new Map<number, Set<string>>();
  for (const { id, kind, work } of rows) {
    const names = kindsOf.get(id) ?? new Set();
    kindsOf.set(id, names.add(kind).add(work?.target ?? kind));
  }
  return excused.flatMap((excuse) => {
    const id = Number.parseInt(excuse, 10);
    for (const name of kindsOf.get(id) ?? []) {
      const start = ruleExcuse(id, name, '');
      const kind = excuse.startsWith(start) ? kindCalled(name) : undefined;
      const keys = kind ? currentRuleKeys(kind, excuse.slice(start.length)) : [];
      if (kind && keys.length > 0) return keys.map((key) => ruleExcuse(id, kind.id, key));
    }
    return excuse;
  });
}
