import { hashJson } from '../../kernel/hash.js';
import type { Amounts, Problem } from '../../kernel/report.js';
import { changed, effortDone, isBuilt, isInStock, type Row, samePose, sameRoom } from '../buildings/row.js';
import { saveBareRow } from '../buildings/saved-row.js';
import { lessAmounts, NOTHING } from '../economy/amounts.js';
import type { Placement } from '../placement/placement.js';
import { applies } from '../rules/rule-type.js';
import { findStranded } from './ground.js';
import { ruleExcuse } from './saved-excuses.js';
import { idOf, type RowChange, type Step } from './steps.js';
import { restoreValues } from './values.js';

/** Hears a check's verdict on one building. `key` names the check, and is the same at any later time. */
export type Judge = (key: string | undefined, findProblems: () => readonly Problem[]) => void;

function sameStage(a: Row, b: Row): boolean {
  if (a.kind !== b.kind || a.level !== b.level || a.owner !== b.owner) return false;
  if (!a.work || !b.work) return a.work === b.work;
  return hashJson(saveBareRow(a).work) === hashJson(saveBareRow(b).work);
}

/** Takes back the fields that differ between `before` and `after`. An upgrade that has finished since keeps what it gave. */
function withFieldsOf(before: Row, after: Row, current: Row, upgradeHeals: boolean): Row {
  const wasUpgraded = current.level !== after.level;
  const { x, y, z, rotation, mirrored } = samePose(before, after) ? current : before;
  const keepsData = before.data === after.data || hashJson(before.data) === hashJson(after.data);
  const data = keepsData ? current.data : (before.data ?? (wasUpgraded ? current.kind.data : null));
  const keepsDamage = before.damage === after.damage || (wasUpgraded && upgradeHeals);
  const damage = keepsDamage ? current.damage : before.damage;
  return changed(current, { x, y, z, rotation, mirrored, data, damage });
}

function isMove({ before, after }: RowChange): boolean {
  return before !== undefined && after !== undefined && !samePose(before, after);
}

/** The changes of each building, oldest first. It is empty unless buildings may have changed places. */
function changesById(changes: readonly RowChange[]): Map<number, RowChange[]> {
  const byId = new Map<number, RowChange[]>();
  if (changes.filter(isMove).length < 2) return byId;
  for (const change of changes) {
    const own = byId.get(idOf(change));
    if (own) own.push(change);
    else byId.set(idOf(change), [change]);
  }
  return byId;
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
  upgradeHeals: boolean,
): Row | undefined {
  if (!before) return undefined;
  if (after && current && sameStage(before, after)) {
    return withFieldsOf(before, after, current, upgradeHeals);
  }
  const { work } = before;
  return work ? changed(before, { work: { ...work, done: effortDone(work, then), since: now } }) : before;
}

/** The instalments and deliveries since a change, which taking it back would lose. Work that has ended was paid in full. */
function paidSince({ before, after }: RowChange, current: Row | undefined): Amounts {
  if (!after?.work?.price || (before && sameStage(before, after))) return NOTHING;
  return lessAmounts(current?.work?.paid ?? after.work.price, after.work.paid);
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
  /** The first row of each building that left its place, its kind or its finished state. */
  private readonly departed = new Map<number, Row | undefined>();
  private readonly stuck = new Set<number>();
  /** Buildings that are off the map for a moment, so that another can have their place back. */
  private readonly lifted = new Map<number, Row>();
  /** What is still to be taken back of the present step. */
  private remaining = new Map<number, RowChange[]>();

  constructor(
    private readonly placement: Placement,
    private readonly now: number,
    private readonly cause: string,
    private readonly judge: Judge,
  ) {}

  /** The steps come newest first. */
  run(steps: readonly Pick<Step, 'changes' | 'values' | 'tick'>[]): void {
    const { rules, core } = this.placement;
    for (const { changes, values, tick } of steps) {
      // The ground comes back before what stood on it.
      restoreValues(core, values, tick, this.cause);
      this.remaining = changesById(changes);
      for (const change of changes.toReversed()) this.reverse(change, tick);
    }
    core.tx.judgeLater(() => {
      for (const row of this.toJudge.values()) {
        if (this.toJudge.size > 1) core.meter.spend(0);
        this.judgeRules(row);
      }
      for (const [id, row] of this.departed) {
        if (row && row !== this.toJudge.get(id) && !this.stuck.has(id))
          this.judge(undefined, () => rules.findDepartureProblems(row));
      }
      for (const { values } of steps) {
        for (const [key, problem] of findStranded(this.placement, values)) this.judge(key, () => [problem]);
      }
      this.judge(undefined, () => rules.findGroundProblems());
    });
  }

  private reverse(change: RowChange, then: number): void {
    const { placement, cause } = this;
    const { buildings } = placement;
    const id = idOf(change);
    const current = buildings.store.rows.get(id) ?? this.lifted.get(id);
    this.lifted.delete(id);
    this.remaining.get(id)?.pop();
    if (this.stuck.has(id)) return;
    if (!current !== !change.after) {
      this.stuck.add(id);
      placement.core.tx.raise(changedSince(id, 'destroyed'));
      return;
    }
    this.giveBack(current?.owner ?? null, paidSince(change, current));
    const row = restored(change, current, then, this.now, buildings.upgradeHeals);
    const stays = row && current && sameRoom(row, current);
    if (!(stays && isBuilt(row) === isBuilt(current)) && !this.departed.has(id))
      this.departed.set(id, current);
    if (stays) {
      buildings.write(current, row, cause);
    } else if (row && !(current && isInStock(row))) {
      this.stand(current, row);
    } else if (current) {
      placement.addPiece('remove', current, buildings.store.plotOf(current));
      buildings.write(current, row, cause);
      this.toJudge.set(id, current);
    }
  }

  /** A report counts its sender's wallet alone. */
  private giveBack(owner: string | null, amounts: Amounts): void {
    const { wallets, core } = this.placement;
    if (owner === null || amounts === NOTHING) return;
    if (owner === core.tx.actor) wallets.refund(owner, amounts, this.cause);
    else wallets.shift(owner, amounts, 1, this.cause);
  }

  private stand(current: Row | undefined, row: Row): void {
    const { placement } = this;
    const { store } = placement.buildings;
    const action = !current || isInStock(current) ? 'place' : samePose(current, row) ? 'upgrade' : 'move';
    placement.addPiece(action, row, store.plotOf(row));
    if (this.remaining.size > 0) this.makeWay(row);
    const problems = placement.stand(current, row, store.claimsOf(row), this.cause);
    if (store.rows.get(row.id) === row) {
      for (const problem of problems) this.judge(`${row.id} ${problem.code}`, () => [problem]);
      this.toJudge.set(row.id, row);
    } else {
      for (const problem of problems) placement.core.tx.raise(problem);
      this.stuck.add(row.id);
    }
  }

  /** Lifts each building in the way that is itself about to move back. */
  private makeWay(row: Row): void {
    const { buildings } = this.placement;
    for (const plot of buildings.store.claimsOf(row)) {
      for (const { row: other } of buildings.fit.clashes(row.id, plot)) {
        const next = this.remaining.get(other.id)?.at(-1);
        if (!next || !isMove(next) || this.stuck.has(other.id)) continue;
        buildings.lift(other);
        this.lifted.set(other.id, other);
      }
    }
  }

  private judgeRules(last: Row): void {
    const { buildings, rules } = this.placement;
    const present = buildings.store.rows.get(last.id);
    const standing = present && isInStock(present) === isInStock(last) ? present : undefined;
    const row = standing ?? last;
    const first = this.departed.get(row.id);
    const moved = first?.kind === row.kind && !isInStock(first) && first.work?.target === row.work?.target;
    for (const plot of buildings.store.claimsOf(row)) {
      const subject = { row, plot: rules.placeOf(row, plot), removed: !standing, moved };
      for (const rule of rules.of(plot.kind)) {
        if (applies(rule, subject))
          this.judge(ruleExcuse(row.id, plot.kind.id, rule.key), () => rule.judge(subject));
      }
    }
  }
}
