import { kindEntries, type Names } from '../../content/catalog.js';
import { quote } from '../../content/faults.js';
import { isRecord } from '../../content/json.js';
import { LIMITS } from '../../content/limits.js';
import { expected, fail } from '../../content/parse.js';
import * as s from '../../content/schema.js';
import { closestName, unknownName } from '../../content/suggest.js';
import type { Core } from '../../kernel/core.js';
import { stopwatch } from '../../kernel/logger.js';
import { WORK } from '../../kernel/meter.js';
import type { Problem } from '../../kernel/report.js';
import { Trail } from '../../kernel/tables.js';
import type { Box } from '../../space/cell.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import { Plot } from '../buildings/plot.js';
import { isInStock, type Row } from '../buildings/row.js';
import { branchGroundRule } from './ground-check.js';
import { groundRules } from './ground-rules.js';
import { logicRules } from './logic-rules.js';
import { neighbourRules } from './neighbour-rules.js';
import { countTaggedGroups, playerRules } from './player-rules.js';
import { ruleKeys } from './rule-keys.js';
import {
  applies,
  type Rule,
  type RuleEntry,
  type RuleFeature,
  type RuleType,
  ruleDepth,
  ruleTypesOf,
  type Subject,
  type WhenBroken,
} from './rule-type.js';
import type { RegionsByScope } from './scopes.js';
import { supportRules } from './support-rules.js';

const NO_PROBLEMS: readonly Problem[] = [];

const oneWay = s.oneOf(['refuse', 'stop', 'demolish', 'destroy']);
const manyWays = s.checked(s.filledList(oneWay), (ways) =>
  ways.length > 2 || (ways.length === 2 && (ways[0] === 'refuse') === (ways[1] === 'refuse'))
    ? 'can hold only "refuse" and one other'
    : undefined,
);
/** A game's own parameter of the same name wins over these. */
const laterOptions = {
  hides: s.optional(s.flag),
  whenBroken: s.optional(
    s.union<WhenBroken | WhenBroken[]>([oneWay, manyWays], (given) =>
      Array.isArray(given) ? manyWays : oneWay,
    ),
  ),
  untilFinished: s.optional(s.flag),
};

/** One rule of one building. */
export interface BuildingRule {
  readonly id: number;
  readonly kind: Kind;
  readonly rule: Rule;
}

function ruleSchema(names: Names, types: readonly RuleType[]): s.Schema<RuleEntry> {
  const variants: s.Schema<RuleEntry>[] = [];
  const known = types.map(({ name }) => name);
  const rule = s.union(variants, (entry, found) => {
    if (!isRecord(entry)) return expected(found, 'an object', entry);
    if (typeof entry.rule !== 'string') return fail(found, 'is missing; name a rule', 'rule');
    return variants[known.indexOf(entry.rule)] ?? fail(found, unknownRule(entry.rule, known), 'rule');
  });
  const options = {
    id: s.optional(s.name),
    message: s.optional(s.text),
    severity: s.optional(s.oneOf(['error', 'warning'])),
  };
  for (const type of types) {
    variants.push(
      s.object<RuleEntry>({
        rule: s.oneOf([type.name]),
        ...laterOptions,
        ...type.fields(names, rule),
        ...options,
      }),
    );
  }
  return rule;
}

function unknownRule(name: string, known: readonly string[]): string {
  const isCustom = name.includes(':') && closestName(name, known) === undefined;
  return isCustom
    ? `no rule ${quote(name)}; make it with defineRule and pass it in "rules", or pass its feature in "features"`
    : unknownName('rule', name, known);
}

/** Each kind's rules. They are compiled when first needed, by which time every feature is installed. */
export class Rules {
  /** Each gives what is wrong with the running command's changes to the terrain, which no kind's rule answers for. */
  readonly groundGuards: (() => readonly Problem[])[] = [];
  readonly regions: RegionsByScope = {};
  /** The buildings of a city that take no tile, in no set order. */
  tilelessOf: (city: number) => readonly Row[] = () => [];
  /** The standing rules that the running command has mended. Its undo may break them again. */
  readonly mended: Trail<BuildingRule>;
  /** Whether the running undo or redo may break a standing rule. */
  isExcused: (rule: BuildingRule) => boolean = () => false;
  /** By a game's feature: each hears of a change to its state, in a box or else anywhere, for its standing rules. */
  readonly stateReactions = new Map<string, ((where: Box | undefined) => void)[]>();
  private readonly byKind: (readonly Rule[] | undefined)[] = [];
  private readonly types: ReadonlyMap<string, RuleType>;

  constructor(private readonly core: Core) {
    this.mended = new Trail(core.journal);
    this.types = new Map(ruleTypesOf(core.features).map((type) => [type.name, type]));
    countTaggedGroups(core);
  }

  of(kind: Kind): readonly Rule[] {
    let rules = this.byKind[kind.index];
    if (!rules) {
      const { rules: entries = [] } = kind.fields as { rules?: readonly RuleEntry[] };
      const keys = ruleKeys(kind);
      rules = entries.map((entry, at) => this.compile(entry, keys[at] as string));
      if (rules.some(({ admitsFor }) => admitsFor)) rules = [...rules, branchGroundRule(this.core, rules)];
      this.byKind[kind.index] = rules;
    }
    return rules;
  }

  /** Where a building's rules are judged: on its own plot or, if it takes no tile, where its city stands. */
  placeOf(row: Row, plot: Plot): Plot {
    const city = plot.kind.needsTile ? undefined : this.core.use(buildingsFeature).view.get(row.city);
    return city ? new Plot(this.core.board.grid, plot.kind, city, city.kind) : plot;
  }

  /** Raises the issues of the rules that apply to the subject, or of those among them that pass `only`. */
  enforce(subject: Subject, only?: (rule: Rule) => boolean): void {
    const { tx } = this.core;
    if (tx.trusted) return;
    for (const rule of this.of(subject.plot.kind)) {
      if (!applies(rule, subject) || (only && !only(rule))) continue;
      for (const problem of rule.judge(subject)) tx.raise(problem);
    }
  }

  /** What is wrong with a building's leaving the place or kind that it had, apart from what the report says already. */
  findDepartureProblems(before: Row): Problem[] {
    const { tx } = this.core;
    const rules = this.of(before.kind).filter(({ onRemoval }) => onRemoval);
    if (rules.length === 0 || tx.trusted || isInStock(before)) return [];
    const subject = {
      row: before,
      plot: this.core.use(buildingsFeature).store.plotOf(before),
      removed: true,
    };
    return rules.flatMap((rule) => rule.judge(subject)).filter(this.isNews);
  }

  findGroundProblems(): Problem[] {
    return this.core.tx.trusted ? [] : this.groundGuards.flatMap((guard) => guard()).filter(this.isNews);
  }

  private readonly isNews = ({ code, severity }: Problem): boolean =>
    !this.core.tx.report.issues.some(
      (issue) => issue.code === code && (issue.severity === 'error' || severity === 'warning'),
    );

  private compile(entry: RuleEntry, key: string): Rule {
    const type = this.types.get(entry.rule) as RuleType;
    const compiled = type.compile(entry as never, this.core, (nested) => this.compile(nested, key));
    const { check, anywhere = false, onRemoval = false, holdsUp = false, admits = [], admitsFor } = compiled;
    const needsOthers = compiled.needsOthers === true && entry.severity !== 'warning';
    // A custom rule's own parameter wins over a common field.
    const hides = entry.hides === true && !type.params?.includes('hides');
    const judge = (subject: Subject): readonly Problem[] => {
      this.core.meter.add(WORK.cell * (1 + subject.plot.cells.length));
      const result = check(subject);
      if (result === undefined) return NO_PROBLEMS;
      return ('code' in result ? [result] : result).map((problem) => withOptions(problem, entry, hides));
    };
    const traced = this.core.logger.level === 'trace';
    return {
      key,
      anywhere,
      onRemoval,
      needsOthers,
      holdsUp,
      cityWide: compiled.cityWide ?? false,
      ridesOn: compiled.ridesOn,
      admits,
      admitsFor,
      judge: traced ? this.trace(entry, judge) : judge,
    };
  }

  private trace(entry: RuleEntry, judge: Rule['judge']): Rule['judge'] {
    const rule = entry.id ?? entry.rule;
    return (subject) => {
      const started = stopwatch();
      const problems = judge(subject);
      const milliseconds = stopwatch() - started;
      const verdict = problems.map(({ message }) => message).join('; ') || 'holds';
      const message = `${subject.plot.kind.id} at ${subject.row.x},${subject.row.y}: ${rule}: ${verdict}`;
      this.core.logger.write({ level: 'trace', message, rule, ok: problems.length === 0, milliseconds });
      return problems;
    };
  }
}

function withOptions(problem: Problem, { rule, id, message, severity }: RuleEntry, hides: boolean): Problem {
  return {
    code: problem.code,
    cells: problem.cells,
    victims: problem.victims,
    message: message ?? problem.message,
    verbatim: message !== undefined || problem.verbatim,
    severity: severity ?? problem.severity,
    params: { rule, ...problem.params, ...(id !== undefined && { rule: id }), ...(hides && { hides }) },
  };
}

export const rulesFeature: RuleFeature<Rules> = {
  name: 'rules',
  requires: ['buildings'],
  rules: [
    ...groundRules,
    ...neighbourRules,
    ...supportRules,
    ...playerRules((core): RegionsByScope => core.use(rulesFeature).regions),
    ...logicRules,
  ],
  fields: (names, features) => ({
    kind: { rules: s.optional(s.list(ruleSchema(names, ruleTypesOf(features)))) },
  }),
  check(catalog, faults) {
    for (const [kind, fields] of kindEntries(catalog)) {
      if (ruleDepth(fields) <= LIMITS.nesting) continue;
      faults.add(['buildings', kind, 'rules'], `is nested more than ${LIMITS.nesting} deep`);
    }
  },
  install: (core) => new Rules(core),
};
