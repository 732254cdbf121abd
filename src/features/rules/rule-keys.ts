import { hashJson } from '../../kernel/hash.js';
import type { Kind } from '../buildings/kinds.js';
import type { RuleEntry } from './rule-type.js';

interface RuleFields {
  readonly rules?: readonly RuleEntry[];
  readonly extends?: unknown;
}

function keyByContent(entry: RuleEntry): string {
  return `${entry.rule}~${hashJson(entry)}`;
}

/**
 * What saves call each rule of a kind: its `id`, or else its sort and position. A parent's new rule would shift
 * every position, so in a kind that inherits, a hash of the rule takes the place of that.
 */
export function ruleKeys(kind: Kind): string[] {
  const { rules = [], extends: parents } = kind.fields as RuleFields;
  return rules.map((entry, at) => entry.id ?? (parents ? keyByContent(entry) : `${entry.rule}#${at}`));
}

/**
 * Today's keys for a key that may have been saved with another catalog. When the rule cannot be told from others
 * of its sort, it gives them all.
 */
export function currentRuleKeys(kind: Kind, saved: string): string[] {
  const keys = ruleKeys(kind);
  if (keys.includes(saved)) return [saved];
  const { rules = [] } = kind.fields as RuleFields;
  const keysWhere = (matches: (entry: RuleEntry) => boolean): string[] =>
    keys.filter((_, at) => matches(rules[at] as RuleEntry));
  const same = keysWhere((entry) => keyByContent(entry) === saved);
  const sort = /^(.*)[#~]\w+$/.exec(saved)?.[1];
  return same.length > 0 ? same : keysWhere(({ rule }) => rule === sort);
}
