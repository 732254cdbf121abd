import { TooMuchWork } from '../../kernel/meter.js';
import type { Problem } from '../../kernel/report.js';
import type { Transaction } from '../../kernel/transaction.js';
import type { Placement } from '../placement/placement.js';
import type { BuildingRule } from '../rules/index.js';
import { type Judge, Reversal } from './reversal.js';
import { ruleExcuse } from './saved-excuses.js';
import type { Excuses, RowChange, Step, StepValue } from './steps.js';

const NO_EXCUSES: Excuses = { excused: [], victims: undefined };

function isError({ severity }: Problem): boolean {
  return severity !== 'warning';
}

/** For a check that the command itself never ran, where a custom rule that throws must refuse nothing. */
function tryCheck(findProblems: () => readonly Problem[]): readonly Problem[] | undefined {
  try {
    return findProblems();
  } catch (error) {
    if (error instanceof TooMuchWork) throw error;
    return undefined;
  }
}

export function holds(findProblems: () => readonly Problem[]): boolean {
  return tryCheck(findProblems)?.some(isError) === false;
}

/**
 * Tries the undo at once, and notes each check that fails. Those did not hold before the step either, as
 * with a gift that ignored its rules, and so an undo with nothing changed since always succeeds.
 */
function tryUndo(placement: Placement, step: Pick<Step, 'changes' | 'values' | 'tick'>): Excuses {
  const { tx, meter, state } = placement.core;
  const meetsChecks = ({ before, after }: RowChange): boolean =>
    before !== undefined ||
    (after !== undefined && placement.rules.of(after.kind).some((rule) => rule.onRemoval));
  const hasReactions = (value: StepValue): boolean => state.get(value.state)?.restore !== undefined;
  if (!step.values.some(hasReactions) && !step.changes.some(meetsChecks)) return NO_EXCUSES;
  const excused: string[] = [];
  const victims = new Set<string>();
  const judge: Judge = (key, findProblems) => {
    const errors = tryCheck(findProblems)?.filter(isError);
    if (errors?.length !== 0 && key !== undefined) excused.push(key);
    for (const error of errors ?? []) for (const victim of error.victims?.() ?? []) victims.add(victim);
  };
  const reverse = (): void => new Reversal(placement, step.tick, 'undone', judge).run([step]);
  const read = (): Excuses =>
    excused.length + victims.size > 0 ? { excused, victims: [...victims] } : NO_EXCUSES;
  return meter.tryApart(() => tx.mute(() => tx.probe(reverse, read))) ?? NO_EXCUSES;
}

function excuseFor({ id, kind, rule }: BuildingRule): string {
  return ruleExcuse(id, kind.id, rule.key);
}

export function excusedBy(steps: readonly Step[]): (rule: BuildingRule) => boolean {
  const excused = new Set(steps.flatMap((step) => step.excused));
  return (rule) => excused.has(excuseFor(rule));
}

/** What would refuse an undo at once: the checks that a trial fails, and the standing rules that the step mended. */
export function findExcuses(placement: Placement, step: Pick<Step, 'changes' | 'values' | 'tick'>): Excuses {
  const found = tryUndo(placement, step);
  const mended = placement.rules.mended.items.map(excuseFor);
  if (mended.length === 0) return found;
  return { excused: [...new Set([...found.excused, ...mended])], victims: found.victims ?? [] };
}

/** Raises the problems of taking steps back, apart from those that the steps are excused. */
export function judgeWithExcuses(tx: Transaction, steps: readonly Step[], latestNumber: number): Judge {
  const excused = new Set(steps.flatMap((step) => step.excused));
  const victims = new Set(steps.flatMap((step) => step.victims ?? []));
  // A step from version 1 names no victims. If nobody has built since, they are still the same ones.
  const hasSameVictims = steps.every((step) => !step.victims && step.number === latestNumber);
  return (key, findProblems) => {
    const isExcused = key !== undefined && excused.has(key);
    if (tx.trusted || (isExcused && hasSameVictims)) return;
    for (const problem of isExcused ? (tryCheck(findProblems) ?? []) : findProblems()) {
      const harmed = isError(problem) ? problem.victims?.() : undefined;
      if (harmed ? harmed.some((victim) => !victims.has(victim)) : !isExcused) tx.raise(problem);
    }
  };
}
