import { hashJson } from '../../kernel/hash.js';
import type { Problem } from '../../kernel/report.js';
import type { Plot } from '../buildings/plot.js';
import { changed, effortDone, type Row, samePose, sameRoom } from '../buildings/row.js';
import { saveRow } from '../buildings/saved-row.js';
import type { Placement } from '../placement/placement.js';
import type { Rule } from '../rules/rule-type.js';
import { idOf, type RowChange, type Step } from './steps.js';

/** Hears a check's verdict on one building. `key` names the check, and is the same at any later time. */
export type Judge = (key: string, findProblems: () => readonly Problem[]) => void;

function sameStage(a: Row, b: Row): boolean {
  if (a.kind !== b.kind || a.level !== b.level || a.owner !== b.owner) return false;
  if (!a.work || !b.work) return a.work === b.work;
  return hashJson(saveRow(a).work) === hashJson(saveRow(b).work);
}

/**
 * What a building goes back to. A change to its work or kind restores the whole row, with the progress that
 * it had then. Any other change restores just its own fields, so undoing a move loses no progress.
 */
function restored(
  { before, after }: RowChange,
  current: Row | undefined,
  then: number,
  now: number,
): Row | undefined {
  if (!before) return undefined;
  if (after && current && sameStage(before, after)) {
    const { x, y, rotation, mirrored, data } = before;
    const damage = before.damage === after.damage ? current.damage : before.damage;
    return changed(current, { x, y, rotation, mirrored, data, damage });
  }
  const { work } = before;
  return work ? changed(before, { work: { ...work, done: effortDone(work, then), since: now } }) : before;
}

export function changedSince(id: number, reason: string): Problem {
  const happened: Readonly<Record<string, string>> = {
    damaged: 'been damaged',
    destroyed: 'been destroyed',
    earned: 'earned',
    used: 'been used',
  };
  const message = `The building has ${happened[reason] ?? 'changed'} since`;
  return { code: 'changed-since', message, params: { id, reason } };
}

/** Takes steps back, newest change first, through the same writes, reactions and rules as any command. */
export class Reversal {
  /** The last row of each building that was taken away, or that came to take other room. */
  private readonly toJudge = new Map<number, Row>();
  private readonly stuck = new Set<number>();

  constructor(
    private readonly placement: Placement,
    private readonly now: number,
    private readonly cause: string,
    private readonly judge: Judge,
  ) {}

  /** The steps come newest first. */
  run(steps: readonly Pick<Step, 'changes' | 'tick'>[]): void {
    for (const { changes, tick } of steps) {
      for (const change of changes.toReversed()) this.reverse(change, tick);
    }
    this.placement.core.tx.judgeLater(() => {
      for (const row of this.toJudge.values()) this.judgeRules(row);
    });
  }

  private reverse(change: RowChange, then: number): void {
    const { placement, cause } = this;
    const { buildings } = placement;
    const id = idOf(change);
    const current = buildings.store.rows.get(id);
    if (this.stuck.has(id)) return;
    if (!current !== !change.after) {
      this.stuck.add(id);
      placement.core.tx.raise(changedSince(id, 'destroyed'));
      return;
    }
    const row = restored(change, current, then, this.now);
    if (row && current && sameRoom(row, current)) {
      buildings.write(current, row, cause);
    } else if (row) {
      this.stand(current, row);
    } else if (current) {
      placement.addPiece('remove', current, buildings.store.plotOf(current));
      buildings.write(current, undefined, cause);
      this.toJudge.set(id, current);
    }
  }

  private stand(current: Row | undefined, row: Row): void {
    const { placement } = this;
    const { store } = placement.buildings;
    const action = !current ? 'place' : samePose(current, row) ? 'upgrade' : 'move';
    placement.addPiece(action, row, store.plotOf(row));
    const problems = placement.stand(current, row, store.claimsOf(row), this.cause);
    if (store.rows.get(row.id) === row) {
      for (const problem of problems) this.judge(`${row.id} ${problem.code}`, () => [problem]);
      this.toJudge.set(row.id, row);
    } else {
      for (const problem of problems) placement.core.tx.raise(problem);
      this.stuck.add(row.id);
    }
  }

  private judgeRules(last: Row): void {
    const { buildings, rules } = this.placement;
    const standing = buildings.store.rows.get(last.id);
    const row = standing ?? last;
    const judgeRule = (rule: Rule, plot: Plot): void =>
      this.judge(`${row.id} ${plot.kind.id} ${rule.key}`, () =>
        rule.judge({ row, plot, removed: !standing }),
      );
    for (const plot of buildings.store.claimsOf(row)) {
      for (const rule of rules.of(plot.kind)) if (standing || rule.onRemoval) judgeRule(rule, plot);
    }
  }
}
