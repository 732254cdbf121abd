import { type Catalog, kindEntries } from '../../content/catalog.js';
import type { Faults, Path } from '../../content/faults.js';
import { LIMITS } from '../../content/limits.js';
import type { FeatureContent } from '../../kernel/feature.js';
import type { Kind } from '../buildings/kinds.js';
import {
  type RuleEntry,
  type RuleType,
  ruleDepth,
  ruleTypesOf,
  type WhenBroken,
} from '../rules/rule-type.js';

/** A rule that goes on being judged. */
export interface StandingRule {
  readonly kind: Kind;
  /** Its place among the kind's rules. */
  readonly position: number;
  readonly entry: RuleEntry;
  readonly refuses: boolean;
  readonly outcome: Exclude<WhenBroken, 'refuse'> | undefined;
  readonly untilFinished: boolean;
}

export type RuleTypes = ReadonlyMap<string, RuleType>;

export function typesByName(features: readonly FeatureContent[]): RuleTypes {
  return new Map(ruleTypesOf(features).map((type) => [type.name, type]));
}

/** A common field of a rule, unless a game's rule has a parameter of that name. */
function common<Field extends keyof RuleEntry>(
  entry: RuleEntry,
  field: Field,
  types: RuleTypes,
): RuleEntry[Field] | undefined {
  return types.get(entry.rule)?.params?.includes(field) ? undefined : entry[field];
}

function whenBrokenOf(entry: RuleEntry, types: RuleTypes): WhenBroken[] {
  return [common(entry, 'whenBroken', types) ?? []].flat();
}

function entriesOf(holder: object): readonly RuleEntry[] {
  return (holder as { rules?: readonly RuleEntry[] }).rules ?? [];
}

export function standingRulesOf(kind: Kind, types: RuleTypes): StandingRule[] {
  return entriesOf(kind.fields).flatMap((entry, position) => {
    const ways = whenBrokenOf(entry, types);
    if (ways.length === 0) return [];
    const outcome = ways.find((way) => way !== 'refuse');
    const untilFinished = common(entry, 'untilFinished', types) ?? false;
    return { kind, position, entry, refuses: ways.includes('refuse'), outcome, untilFinished };
  });
}

export function checkStanding(catalog: Catalog, faults: Faults, features: readonly FeatureContent[]): void {
  const types = typesByName(features);

  /** `isStanding` says whether the outermost rule has `whenBroken`. */
  function check(entry: RuleEntry, path: Path, isStanding: boolean, isNested: boolean): void {
    const type = types.get(entry.rule);
    const hasWays = whenBrokenOf(entry, types).length > 0;
    if (hasWays && isNested) {
      faults.add([...path, 'whenBroken'], 'is on a rule inside another; move it to the outermost rule');
    } else if (!hasWays && common(entry, 'untilFinished', types)) {
      faults.add([...path, 'untilFinished'], 'does nothing without "whenBroken"; add that, or remove this');
    }
    if (isStanding && !type?.watch) {
      const reason = type?.params
        ? 'until its definition states a "reach": how many cells round the building it reads'
        : 'since it judges a command and not a building that stands';
      faults.add([...path, 'rule'], `"${entry.rule}" cannot go with "whenBroken", ${reason}`);
    }
    if (type?.params) return;
    entriesOf(entry).forEach((nested, at) => {
      check(nested, [...path, 'rules', at], isStanding, true);
    });
  }

  for (const [kind, fields] of kindEntries(catalog)) {
    if (ruleDepth(fields) > LIMITS.nesting) continue;
    entriesOf(fields).forEach((entry, at) => {
      check(entry, ['buildings', kind, 'rules', at], whenBrokenOf(entry, types).length > 0, false);
    });
  }
}
