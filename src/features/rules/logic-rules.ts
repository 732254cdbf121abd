import type { Names } from '../../content/catalog.js';
import * as s from '../../content/schema.js';
import type { Problem } from '../../kernel/report.js';
import type { Check, CompiledCheck, Rule, RuleEntry, RuleOptions, RuleType } from './rule-type.js';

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

function combined(rules: readonly Rule[], check: Check): CompiledCheck {
  return {
    check,
    anywhere: rules.every(({ anywhere }) => anywhere),
    admits: rules.flatMap(({ admits }) => admits),
  };
}

const all: RuleType<LogicRule> = {
  name: 'all',
  description: 'All of the rules hold.',
  fields,
  compile(entry, _core, compileNested) {
    const rules = entry.rules.map(compileNested);
    const check: Check = (subject) => {
      const applying = subject.removed ? rules.filter(({ onRemoval }) => onRemoval) : rules;
      return applying.flatMap((rule) => rule.judge(subject));
    };
    return { ...combined(rules, check), onRemoval: rules.some(({ onRemoval }) => onRemoval) };
  },
};

const any: RuleType<LogicRule> = {
  name: 'any',
  description: 'At least one of the rules holds.',
  fields,
  compile(entry, _core, compileNested) {
    const rules = entry.rules.map(compileNested);
    return combined(rules, (subject) => {
      const failures: Problem[] = [];
      for (const rule of rules) {
        const problems = rule.judge(subject);
        if (holds(problems)) return problems;
        failures.push(...problems);
      }
      const reasons = failures.map(({ message }, at) =>
        at === 0 ? message : message.charAt(0).toLowerCase() + message.slice(1),
      );
      const cells = failures.some((failure) => failure.cells?.length) ? subject.plot.cells : [];
      return {
        code: 'any',
        message: reasons.join(', or '),
        params: { codes: failures.map(({ code }) => code) },
        cells,
      };
    });
  },
};

const not: RuleType<LogicRule> = {
  name: 'not',
  description: 'None of the rules holds. Give it a `message`, since it cannot say much by itself.',
  fields,
  compile(entry, _core, compileNested) {
    const rules = entry.rules.map(compileNested);
    const anywhere = rules.every((rule) => rule.anywhere);
    const check: Check = (subject) => {
      if (!rules.some((rule) => holds(rule.judge(subject)))) return undefined;
      if (anywhere) return { code: 'not', message: 'Not allowed' };
      return { code: 'not', message: 'Not allowed here', cells: subject.plot.cells };
    };
    return { check, anywhere };
  },
};

export const logicRules: readonly RuleType[] = [any, all, not];
