import type { Names } from '../../content/catalog.js';
import * as s from '../../content/schema.js';
import type { Problem } from '../../kernel/report.js';
import {
  admittedBy,
  applies,
  type Check,
  type CompiledCheck,
  type Rule,
  type RuleEntry,
  type RuleOptions,
  type RuleType,
  type Subject,
} from './rule-type.js';

/** One of the rules holds (`any`), all do (`all`), or none does (`not`). */
export interface LogicRule<Nested = RuleEntry> extends RuleOptions {
  readonly rule: 'any' | 'all' | 'not';
  readonly rules: readonly Nested[];
}

function fields(_names: Names, rule: s.Schema<RuleEntry>): s.AnyFields {
  return { rules: s.filledList(rule) };
}

function holds(problems: readonly Problem[]): boolean {
  return problems.every(({ severity }) => severity === 'warning');
}

function isCityWide(rules: readonly Rule[]): boolean {
  return rules.every(({ anywhere, cityWide }) => anywhere || cityWide);
}

function combined(rules: readonly Rule[], check: Check): CompiledCheck {
  const riding = rules.filter(({ ridesOn }) => ridesOn);
  const ridesOn: Rule['ridesOn'] = (subject, carrier) =>
    riding.some((rule) => rule.ridesOn?.(subject, carrier));
  return {
    cityWide: isCityWide(rules),
    ridesOn: riding.length > 0 ? ridesOn : undefined,
    check,
    anywhere: rules.every(({ anywhere }) => anywhere),
    needsOthers: rules.some(({ needsOthers }) => needsOthers),
    holdsUp: rules.some(({ holdsUp }) => holdsUp),
    admits: rules.flatMap(({ admits }) => admits),
  };
}

const all: RuleType<LogicRule> = {
  name: 'all',
  fields,
  watch: ({ rules }, watcher) => watcher.nested(rules),
  compile(entry, _core, compileNested) {
    const rules = entry.rules.map(compileNested);
    const check: Check = (subject) =>
      rules.flatMap((rule) => (applies(rule, subject) ? rule.judge(subject) : []));
    const admitsFor = (subject: Subject): string[] => rules.flatMap((rule) => admittedBy(rule, subject));
    return {
      ...combined(rules, check),
      onRemoval: rules.some(({ onRemoval }) => onRemoval),
      ...(rules.some((rule) => rule.admitsFor) && { admitsFor }),
    };
  },
};

/** A branch is judged whole even in a move, or a lost flag would open every place that it once allowed. */
function asNew(subject: Subject): Subject {
  return subject.moved ? { ...subject, moved: false } : subject;
}

const MOST_REASONS = 4;

function noneHolds(failures: readonly Problem[], { plot }: Subject): Problem {
  const reasons = failures
    .slice(0, MOST_REASONS)
    .map(({ message }, at) => (at === 0 ? message : message.charAt(0).toLowerCase() + message.slice(1)));
  if (failures.length > MOST_REASONS)
    reasons.push(`meet one of ${failures.length - MOST_REASONS} other rules`);
  const harmful = failures.filter(({ victims }) => victims);
  return {
    code: 'any',
    message: reasons.join(', or '),
    params: { codes: failures.map(({ code }) => code) },
    cells: failures.some((failure) => failure.cells?.length) ? plot.cells : [],
    victims: harmful.length > 0 ? () => harmful.flatMap(({ victims }) => victims?.() ?? []) : undefined,
  };
}

const any: RuleType<LogicRule> = {
  name: 'any',
  fields,
  watch: ({ rules }, watcher) => watcher.nested(rules),
  compile(entry, _core, compileNested) {
    const rules = entry.rules.map(compileNested);
    const check: Check = (subject) => {
      const failures: Problem[] = [];
      for (const rule of rules) {
        const problems = rule.judge(asNew(subject));
        if (holds(problems)) return problems;
        failures.push(...problems);
      }
      return noneHolds(failures, subject);
    };
    const compiled = combined(rules, check);
    function admitsFor(subject: Subject): readonly string[] {
      const holding = rules.filter((rule) => holds(rule.judge(asNew(subject))));
      // With no branch holding, the rule refuses by itself, and one issue is enough.
      if (holding.length === 0 && entry.severity !== 'warning') return compiled.admits ?? [];
      return holding.flatMap((rule) => admittedBy(rule, subject));
    }
    return compiled.admits?.length ? { ...compiled, admitsFor } : compiled;
  },
};

const not: RuleType<LogicRule> = {
  name: 'not',
  fields,
  watch: ({ rules }, watcher) => watcher.nested(rules, true),
  compile(entry, _core, compileNested) {
    const rules = entry.rules.map(compileNested);
    const anywhere = rules.every((rule) => rule.anywhere);
    const check: Check = (subject) => {
      if (!rules.some((rule) => holds(rule.judge(asNew(subject))))) return undefined;
      if (anywhere) return { code: 'not', message: 'Not allowed' };
      return { code: 'not', message: 'Not allowed here', cells: subject.plot.cells };
    };
    return { check, anywhere, cityWide: isCityWide(rules), needsOthers: true };
  },
};

export const logicRules: readonly RuleType[] = [any, all, not];
