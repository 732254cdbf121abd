import { type Catalog, kindEntries, type Names } from '../../content/catalog.js';
import type * as s from '../../content/schema.js';
import type { Core, Feature } from '../../kernel/core.js';
import type { FeatureContent } from '../../kernel/feature.js';
import type { Problem } from '../../kernel/report.js';
import type { Plot } from '../buildings/plot.js';
import { isInStock, type Row } from '../buildings/row.js';
import type { Watcher } from './watcher.js';

/**
 * What happens when a building's rule ceases to hold. `refuse` bars the commands of its owner's team that would break
 * it. With `stop`, the building is not active, and its construction or upgrade stands still, `add-work` too.
 * `demolish` removes it with a refund, and `destroy` without.
 *
 * Work that takes time is also judged as if it were finished. A partial batch or paste leaves out each piece that
 * would break a `refuse` rule. Buildings fall together, so two that break each other's `away-from` both fall, as do
 * all that are past a `limit`.
 */
export type WhenBroken = 'refuse' | 'stop' | 'demolish' | 'destroy';

/** What any rule in a catalog may carry. */
export interface RuleOptions {
  /** Tells this rule from others of its sort: it is the `rule` in an issue's `params` and in the log. */
  readonly id?: string;
  /** Replaces the rule's own message. */
  readonly message?: string;
  /** A `warning` is reported, but refuses nothing. The default is `error`. */
  readonly severity?: 'error' | 'warning';
  /** While it fails, menus leave the kind out, and panels the upgrade. A menu judges only rules that need no cell. */
  readonly hides?: boolean;
  /**
   * Keeps the rule in force once the building stands. Give one value, or `refuse` and one other. Put it on the
   * outermost rule of an `any`, `all` or `not`. `keep-routes-open`, `clear-of-units` and `explored` judge a command,
   * so they cannot have it.
   */
  readonly whenBroken?: WhenBroken | readonly WhenBroken[];
  /**
   * `whenBroken` applies only to a site, an upgrade to the kind, or an order that is held in stock. A broken rule
   * stops or cancels an upgrade, and the building stays.
   */
  readonly untilFinished?: boolean;
}

export interface RuleEntry extends RuleOptions {
  readonly rule: string;
}

/**
 * The building being judged. `plot.kind` is the kind whose rule this is: for an upgrade, the target. The row
 * is already written unless something blocked it, so a rule must pass over its id.
 */
export interface Subject {
  readonly row: Row;
  readonly plot: Plot;
  /** Set when it leaves the plot: it is taken away, moved off or made another kind. Only `onRemoval` rules see this. */
  readonly removed?: boolean;
  /** Set when it only moves or turns. Rules that hold `anywhere` are then not judged. */
  readonly moved?: boolean;
  /** Set when it is judged as a standing rule, which may not read what changes with time. */
  readonly standing?: boolean;
}

export type Check = (subject: Subject) => Problem | readonly Problem[] | undefined;

/** A rule of a catalog, ready to judge. */
export interface Rule {
  /** Tells it from the kind's other rules, in saves too. */
  readonly key: string;
  readonly anywhere: boolean;
  readonly onRemoval: boolean;
  readonly needsOthers: boolean;
  readonly holdsUp: boolean;
  readonly cityWide: boolean;
  readonly ridesOn: CompiledCheck['ridesOn'];
  /** Unbuildable terrains that the kind may stand on because of this rule. */
  readonly admits: readonly string[];
  /** Present when that depends on which branch of an `any` holds: those of `admits` that this subject may. */
  readonly admitsFor: ((subject: Subject) => readonly string[]) | undefined;
  judge(subject: Subject): readonly Problem[];
}

export interface CompiledCheck {
  readonly check: Check;
  /** Its verdict does not depend on the place, so a menu can show it before any cell is chosen. */
  readonly anywhere?: boolean;
  /** It is judged also when a player removes the building, after the row has gone. */
  readonly onRemoval?: boolean;
  /** Another building can make it hold, so the pieces of a paste could prop one another up. */
  readonly needsOthers?: boolean;
  /** It says what the building rests on, so players may place the kind above the ground. */
  readonly holdsUp?: boolean;
  /** Its verdict depends on the city and not on the cell, so a city's menu can show it. */
  readonly cityWide?: boolean;
  /** Whether the subject lies wholly on a building, and so moves with it. */
  readonly ridesOn?: (subject: Subject, carrier: Row) => boolean;
  readonly admits?: readonly string[];
  readonly admitsFor?: (subject: Subject) => readonly string[];
}

/** Whether a rule has a say about a subject. */
export function applies(rule: Rule, { row, removed, moved }: Subject): boolean {
  if (isInStock(row)) return !removed && rule.anywhere;
  return removed ? rule.onRemoval : !(moved && rule.anywhere);
}

export function admittedBy(rule: Rule, subject: Subject): readonly string[] {
  return rule.admitsFor?.(subject) ?? rule.admits;
}

/** A sort of rule that catalogs can name. */
export interface RuleType<Fields = never> {
  readonly name: string;
  /** `rule` is the schema of a nested rule. */
  fields(names: Names, rule: s.Schema<RuleEntry>): s.AnyFields;
  compile(fields: Fields, core: Core, compileNested: (entry: RuleEntry) => Rule): CompiledCheck;
  /** Says what its verdict depends on. Only a rule that has this can take `whenBroken`. It runs as the world is set up. */
  watch?(fields: Fields, watcher: Watcher, core: Core): void;
  /** For a game's rule: the names of its parameters, which go before any common field. */
  readonly params?: readonly string[];
}

/** A feature that brings rules. */
export interface RuleFeature<State = unknown> extends Feature<State> {
  readonly rules: readonly RuleType[];
}

export function ruleTypesOf(features: readonly FeatureContent[]): RuleType[] {
  const types = features.flatMap((feature) => (feature as Partial<RuleFeature>).rules ?? []);
  const names = new Set<string>();
  const repeated = types.find(({ name }) => names.has(name) || !names.add(name));
  if (repeated) throw new TypeError(`Two custom rules are called "${repeated.name}".`);
  return types;
}

const MOST_WORDS = 6;

/** Such as "a, b or c". A long list ends as in "e, f or 20 more". */
export function listWords(words: readonly string[], conjunction: 'and' | 'or'): string {
  if (words.length < 2) return words.join('');
  const isLong = words.length > MOST_WORDS;
  const first = words.slice(0, isLong ? MOST_WORDS - 1 : -1);
  const last = isLong ? `${words.length - first.length} more` : words.at(-1);
  return `${first.join(', ')} ${conjunction} ${last}`;
}

interface RuleHolder {
  readonly rule?: string;
  readonly scope?: string;
  readonly rules?: readonly RuleHolder[];
}

/** Whether any kind has a rule of this name, at any depth. */
export function usesRule(catalog: Catalog, name: string): boolean {
  return someRule(catalog, ({ rule }) => rule === name);
}

/** Whether any kind has a rule that passes a test, at any depth. */
export function someRule(catalog: Catalog, test: (entry: RuleHolder) => boolean): boolean {
  const holds = ({ rules }: RuleHolder): boolean =>
    Array.isArray(rules) && rules.some((entry) => entry && (test(entry) || holds(entry)));
  return kindEntries(catalog).some(([, fields]) => holds(fields));
}

/** How many levels of rules a kind or a rule holds. */
export function ruleDepth({ rules }: RuleHolder): number {
  return Array.isArray(rules)
    ? rules.reduce((deepest, rule) => Math.max(deepest, 1 + ruleDepth(rule ?? {})), 0)
    : 0;
}
