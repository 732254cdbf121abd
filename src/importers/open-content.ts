import { type ContentFields, OPEN_NAMES } from '../content/catalog.js';
import { isRecord } from '../content/json.js';
import { LIMITS } from '../content/limits.js';
import * as s from '../content/schema.js';
import { type Content, contentFields, readContent } from '../world/content.js';
import { definitionOf } from '../world/feature-definition.js';
import { featuresWith, type GameCode } from '../world/features.js';
import { type CustomRule, defineFeature, type Feature } from '../world/index.js';

const RULE_OPTIONS = ['rule', 'id', 'message', 'severity'];
const MOST_STAND_INS = 1000;

export function openFields(): ContentFields[] {
  return contentFields(OPEN_NAMES, featuresWith());
}

/** A rule that always holds, for each custom rule that a catalog names. The game's code is not at hand here. */
function standInRules(catalog: unknown): CustomRule[] {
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

/** A feature that takes any value, for each field with a colon that a catalog has. */
function standInFeatures(catalog: unknown): Feature[] {
  const { buildings, terrains, settings } = isRecord(catalog) ? catalog : ({} as Record<string, unknown>);
  function fieldsIn(entries: readonly unknown[]): Record<string, 'json'> {
    const names = entries.flatMap((entry) => (isRecord(entry) ? Object.keys(entry) : []));
    const own = [...new Set(names)].filter((name) => /^[^\s/]*:[^\s/]*$/.test(name) && !s.nameProblem(name));
    return Object.fromEntries(own.slice(0, MOST_STAND_INS).map((name) => [name, 'json']));
  }
  const entriesOf = (part: unknown): unknown[] => (isRecord(part) ? Object.values(part) : []);
  const fields = {
    kind: fieldsIn(entriesOf(buildings)),
    terrain: fieldsIn(entriesOf(terrains)),
    settings: fieldsIn([settings]),
  };
  const hasFields = Object.values(fields).some((part) => Object.keys(part).length > 0);
  return hasFields ? [defineFeature({ name: 'unknown:fields', fields })] : [];
}

/** The names of the catalog fields that a feature brings. */
export function fieldsOf(feature: Feature): string[] {
  const { kind, terrain, settings } = definitionOf(feature).fields ?? {};
  return Object.keys({ ...kind, ...terrain, ...settings });
}

/** The code that is given, with stand-ins for the custom rules, or the fields, if none are. */
export function withStandIns(
  catalog: unknown,
  { rules, features }: GameCode,
): Required<Pick<GameCode, 'rules' | 'features'>> {
  const ownRules = (features ?? []).flatMap((feature) => Object.keys(definitionOf(feature).rules ?? {}));
  return {
    rules: rules ?? standInRules(catalog).filter(({ name }) => !ownRules.includes(name)),
    features: features ?? standInFeatures(catalog),
  };
}

/** Checks a catalog. Without `rules` or `features`, custom rules or fields pass unchecked. */
export function checkCatalog(catalog: unknown, code: GameCode = {}): Content {
  return readContent(catalog, withStandIns(catalog, code));
}
