import type { Core } from '../../kernel/core.js';
import { TooMuchWork, WORK } from '../../kernel/meter.js';
import type { Problem } from '../../kernel/report.js';
import { IdTable } from '../../kernel/tables.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import type { Plot } from '../buildings/plot.js';
import { isBuilt, isInStock, type Row } from '../buildings/row.js';
import { placementFeature } from '../placement/index.js';
import { type Rules, rulesFeature } from '../rules/index.js';
import type { Rule } from '../rules/rule-type.js';
import { type RuleTypes, type StandingRule, standingRulesOf } from './fields.js';

/** A standing rule that does not hold, and what it said when it broke. */
export interface Failure {
  readonly rule: StandingRule;
  readonly problem: Problem;
}

export const NO_FAILURES: readonly Failure[] = [];

export function includesRule(failures: readonly Failure[], rule: StandingRule): boolean {
  return failures.some((failure) => failure.rule === rule);
}

/** Which standing rules of each building are broken. It follows from the rest of the world, and is not saved. */
export class Verdicts {
  readonly rulesOf: (kind: Kind) => readonly StandingRule[];
  readonly broken: IdTable<readonly Failure[]>;
  private readonly buildings: Buildings;
  private readonly rules: Rules;

  constructor(
    private readonly core: Core,
    types: RuleTypes,
  ) {
    this.buildings = core.use(buildingsFeature);
    this.rules = core.use(rulesFeature);
    this.rulesOf = this.buildings.kinds.derive((_fields, kind) => standingRulesOf(kind, types));
    this.broken = new IdTable(core.journal);
  }

  of(id: number): readonly Failure[] {
    return this.broken.get(id) ?? NO_FAILURES;
  }

  isHolder({ kind, work }: Row): boolean {
    return this.rulesOf(kind).length > 0 || (!!work?.target && this.rulesOf(work.target).length > 0);
  }

  /** Whether a standing rule has a say about a building as it is now. The rule may be that of its upgrade's target. */
  isInForce({ kind, untilFinished }: StandingRule, row: Row): boolean {
    if (!isBuilt(row)) return true;
    if (isInStock(row)) return this.core.use(placementFeature).isHeldOrder(row);
    return !untilFinished || kind !== row.kind;
  }

  compiled({ kind, position }: StandingRule): Rule {
    return this.rules.of(kind)[position] as Rule;
  }

  /** Judges a building's own standing rules, then those of its upgrade. With `lenient`, one that throws holds. */
  judge(row: Row, lenient: boolean): readonly Failure[] {
    let failures = NO_FAILURES;
    if (!this.isHolder(row)) return failures;
    this.core.meter.spend(WORK.visit);
    for (const plot of this.buildings.store.claimsOf(row)) {
      for (const rule of this.rulesOf(plot.kind)) {
        const problem = this.isInForce(rule, row) && this.findProblem(rule, row, plot, lenient);
        if (problem) failures = [...failures, { rule, problem }];
      }
    }
    return failures;
  }

  private findProblem(rule: StandingRule, row: Row, plot: Plot, lenient: boolean): Problem | undefined {
    const compiled = this.compiled(rule);
    if (isInStock(row) && !compiled.anywhere) return undefined;
    try {
      const problems = compiled.judge({ row, plot: this.rules.placeOf(row, plot), standing: true });
      return problems.find(({ severity }) => severity !== 'warning' || rule.entry.severity === 'warning');
    } catch (error) {
      if (!lenient || error instanceof TooMuchWork) throw error;
      const message = `The rule "${rule.entry.rule}" of ${row.kind.label} threw, and is taken to hold.`;
      this.core.logger.write({ level: 'error', message, error });
      return undefined;
    }
  }
}
