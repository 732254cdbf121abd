import { type ContentFields, type Names, namesIn } from '../content/catalog.js';
import { isRecord } from '../content/json.js';
import { LIMITS } from '../content/limits.js';
import * as s from '../content/schema.js';
import { type Content, contentFields, readContent } from '../world/content.js';
import { featuresWith } from '../world/features.js';
import type { CustomRule } from '../world/index.js';

const RULE_OPTIONS = ['rule', 'id', 'message', 'severity'];
const MOST_STAND_INS = 1000;

/** Accepts any name, for content that is read without its catalog. */
export const OPEN_NAMES = Object.fromEntries(
  Object.keys(namesIn({})).map((noun) => [noun, s.name]),
) as unknown as Names;

export function openFields(): ContentFields[] {
  return contentFields(OPEN_NAMES, featuresWith());
}

/** A rule that always holds, for each custom rule that a catalog names. The game's code is not at hand here. */
export function standInRules(catalog: unknown): CustomRule[] {
  const params = new Map<string, Record<string, 'json?'>>();
  function visit(owner: unknown, depth: number): void {
    if (!isRecord(owner) || !Array.isArray(owner.rules) || depth > LIMITS.nesting) return;
    for (const entry of owner.rules) {
      visit(entry, depth + 1);
      if (!isRecord(entry) || typeof entry.rule !== 'string' || !entry.rule.includes(':')) continue;
      const known = params.get(entry.rule) ?? {};
      for (const key of Object.keys(entry)) {
        if (!RULE_OPTIONS.includes(key) && !s.nameProblem(key)) known[key] = 'json?';
      }
      if (params.size < MOST_STAND_INS) params.set(entry.rule, known);
    }
  }
  const kinds = isRecord(catalog) && isRecord(catalog.buildings) ? catalog.buildings : {};
  for (const kind of Object.values(kinds)) visit(kind, 0);
  return [...params].map(([name, known]) => ({ name, params: known, check: () => true }));
}

/** Checks a catalog. Without `rules`, custom rules pass unchecked. */
export function checkCatalog(catalog: unknown, rules?: readonly CustomRule[]): Content {
  return readContent(catalog, rules ?? standInRules(catalog));
}
