import { frozenCopy } from '../../content/json.js';
import type { AnyCommand } from '../../kernel/commands.js';
import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import type { BaseReport, Problem } from '../../kernel/report.js';
import type { Write } from '../../kernel/states.js';
import { type Clock, clockFeature, toTicks } from '../clock/index.js';
import { isNothing } from '../economy/amounts.js';
import { placementFeature } from '../placement/index.js';
import type { Placement } from '../placement/placement.js';
import { Conflicts } from './conflicts.js';
import { excusedBy, findExcuses, holds, judgeWithExcuses } from './excuses.js';
import { protectPrices } from './prices.js';
import { changedSince, Reversal } from './reversal.js';
import { buildingsOf, idOf, type Side, type Step, Steps } from './steps.js';
import { stepValueOf } from './values.js';

/** The settings of undo and history. */
export interface HistorySettings {
  /** For how much game time a step can be undone. The default is 0: until time moves. */
  readonly undoWindow?: number | 'unlimited';
  /**
   * The most steps that each player can undo, up to 10,000. A run of commands with one `group` counts as one step.
   * The default is 100.
   */
  readonly undoLimit?: number;
  /** The most commands that the history keeps, up to 100,000. The default is 1,000. */
  readonly historyLimit?: number;
}

/** A group's steps, with the later ones that only delivered to its plans. */
function stepsOfGroup(stack: readonly Step[], group: string): Step[] {
  const plans = new Set<number>();
  return stack.filter(({ group: label, changes, values, cost }) => {
    if (label === group) {
      for (const { after } of changes) if (after?.work?.price) plans.add(after.id);
      return true;
    }
    const isPayment = changes.length > 0 && values.length === 0 && !isNothing(cost);
    return (
      isPayment && changes.every(({ before, after }) => after && before?.work?.price && plans.has(before.id))
    );
  });
}

/** Records what players do, and takes it back when they ask. */
export class Undo {
  readonly steps: Steps;
  readonly conflicts: Conflicts;
  private readonly placement: Placement;
  private readonly clock: Clock;
  private readonly window: number;
  private readonly hasGameFeatures: boolean;
  /** The oldest step that the running undo or redo takes back. */
  private reversing: Step | undefined;

  constructor(private readonly core: Core) {
    const { undoWindow = 0, undoLimit = 100 } = core.catalog.settings as HistorySettings;
    this.placement = core.use(placementFeature);
    this.clock = core.use(clockFeature);
    this.steps = new Steps(core, undoLimit);
    this.window = undoWindow === 'unlimited' ? Number.POSITIVE_INFINITY : toTicks(undoWindow);
    this.conflicts = new Conflicts(core, this.steps, this.window);
    this.hasGameFeatures = core.features.some(({ fromGame }) => fromGame);
  }

  /** A step keeps the shortest window that it has had, since conflicts are noted only within a window. */
  narrowed(window: number | null): number | null {
    const shortest = Math.min(window ?? Number.POSITIVE_INFINITY, this.window);
    return Number.isFinite(shortest) ? shortest : null;
  }

  /** Handles `undo` and `redo`. */
  reverse(side: Side, group: string | undefined): void {
    const { tx } = this.core;
    const stack = this.steps.of(tx.actor, side, group === undefined ? 1 : undefined);
    this.core.meter.add(stack.length * WORK.glance);
    const chosen = group === undefined ? stack : stepsOfGroup(stack, group);
    const problem = this.objection(side, chosen);
    if (problem) {
      tx.raise(problem);
      return;
    }
    const cause = side === 'undo' ? 'undone' : 'redone';
    const judge = judgeWithExcuses(tx, chosen, this.steps.nextNumber.get() - 1);
    const oldest = chosen[0] as Step;
    const taken = new Set(chosen);
    const later = stack.filter((step) => step.number > oldest.number && !taken.has(step));
    if (later.length > 0) this.protectLater(chosen, later);
    if (this.placement.pricing.varies()) protectPrices(this.placement, this.steps, chosen, later);
    if (this.hasGameFeatures) this.protectOthers(chosen);
    tx.isReversing = true;
    this.placement.rules.isExcused = excusedBy(chosen);
    this.reversing = oldest;
    this.steps.remove(tx.actor, side, chosen);
    new Reversal(this.placement, this.clock.now, cause, judge).run(chosen.toReversed());
    // Money comes back before any goes out, so only the net amount has to be at hand.
    for (const { cost } of chosen) this.placement.wallets.refund(tx.actor, cost, cause);
    for (const { refund } of chosen) this.placement.wallets.charge(tx.actor, refund, cause);
  }

  /** Records a player's accepted command as a step, if it wrote anything. */
  record(command: AnyCommand, report: BaseReport, writes: readonly Write[]): void {
    const { steps, clock } = this;
    const { buildings, wallets } = this.placement;
    const player = this.core.tx.actor;
    const changes = buildings.changes.items.map(({ before, after }) => ({ before, after }));
    const values = writes
      .filter(({ state, key }) => state !== wallets.state || key !== player)
      .map(stepValueOf);
    if (changes.length + writes.length === 0) return;

    const reversed = command.type === 'undo' || command.type === 'redo' ? this.reversing : undefined;
    const number = steps.nextNumber.get();
    const written = { tick: clock.now, changes, values: frozenCopy(values) };
    if (!reversed) steps.remove(player, 'redo', steps.of(player, 'redo'));
    steps.nextNumber.set(number + 1);
    steps.push({
      number,
      player,
      side: command.type === 'undo' ? 'redo' : 'undo',
      origin: reversed?.origin ?? clock.now,
      window: this.narrowed(reversed?.window ?? null),
      group: reversed ? reversed.group : (command.group ?? null),
      ...written,
      cost: { ...report.cost },
      refund: { ...report.refund },
      ...findExcuses(this.placement, written),
      conflict: null,
    });
    for (const change of changes) this.conflicts.watchEarner(idOf(change));
  }

  private objection(side: Side, chosen: readonly Step[]): Problem | undefined {
    if (chosen.length === 0) return { code: `nothing-to-${side}`, message: `Nothing to ${side}` };
    const conflict = chosen.find((step) => step.conflict)?.conflict;
    if (conflict) return changedSince(conflict.id, conflict.reason);
    if (chosen.some(({ origin, window }) => window !== null && this.clock.now - origin > window)) {
      return { code: 'too-late', message: `Too late to ${side}` };
    }
    return undefined;
  }

  /** No effect hears of a building that an undo removes, so it may remove only the steps' own. */
  private protectOthers(chosen: readonly Step[]): void {
    const { tx } = this.core;
    tx.judgeLater(() => {
      const own = new Set(chosen.flatMap(({ changes }) => changes.map(idOf)));
      const lost = this.placement.buildings.changes.items.find(
        (change) => !change.after && !own.has(idOf(change)),
      )?.before;
      if (lost)
        tx.raise({
          code: 'would-break',
          message: `It would remove ${lost.kind.label}`,
          params: { id: lost.id, kind: lost.kind.id },
        });
    });
  }

  /**
   * A group is taken out from under later steps. That is sound only if it leaves their buildings alone, even
   * through reactions, and if none of those leans on it for a rule.
   */
  private protectLater(chosen: readonly Step[], later: readonly Step[]): void {
    const { tx } = this.core;
    const { buildings, rules } = this.placement;
    const ids = new Set(later.flatMap(buildingsOf));
    const held = [...ids].flatMap((id) => {
      const row = buildings.store.rows.get(id);
      this.core.meter.spend(0);
      const subjects = row
        ? buildings.store.claimsOf(row).map((plot) => ({ row, plot: rules.placeOf(row, plot) }))
        : [];
      const checks = subjects.flatMap((subject) =>
        rules.of(subject.plot.kind).map((rule) => () => rule.judge(subject)),
      );
      return checks.filter(holds);
    });
    tx.judgeLater(() => {
      const shared = [
        ...buildings.changes.items.map(idOf),
        ...chosen.flatMap(({ values }) => buildingsOf({ changes: [], values })),
      ].find((id) => ids.has(id));
      const problems =
        shared === undefined ? held.flatMap((check) => check()) : [changedSince(shared, 'changed')];
      for (const problem of problems) tx.raise(problem);
    });
  }
}
