import type { AnyCommand } from '../../kernel/commands.js';
import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import type { BaseReport, Problem } from '../../kernel/report.js';
import { ValueTable } from '../../kernel/tables.js';
import type { Change } from '../buildings/buildings.js';
import { type Clock, clockFeature, toTicks } from '../clock/index.js';
import { economyFeature } from '../economy/index.js';
import { placementFeature } from '../placement/index.js';
import type { Placement } from '../placement/placement.js';
import { findExcuses, holds, judgeWithExcuses } from './excuses.js';
import { changedSince, Reversal } from './reversal.js';
import { idOf, type Side, type Step, Steps } from './steps.js';

/** The settings of undo and history. */
export interface HistorySettings {
  /** For how much game time a step can be undone. The default is 0: until time moves. */
  readonly undoWindow?: number | 'unlimited';
  /** The most steps that each player can undo. The default is 100. */
  readonly undoLimit?: number;
  /** The most commands that the history keeps. The default is 1,000. */
  readonly historyLimit?: number;
}

/** Records what players do, takes it back when they ask, and notices what makes that unfair. */
export class Undo {
  readonly steps: Steps;
  private readonly placement: Placement;
  private readonly clock: Clock;
  private readonly window: number;
  /** Whether some open step's building may have begun to earn since time last moved. */
  private readonly mayEarn: ValueTable<boolean>;
  /** The oldest step that the running undo or redo takes back. */
  private reversing: Step | undefined;

  constructor(private readonly core: Core) {
    const { undoWindow = 0, undoLimit = 100 } = core.catalog.settings as HistorySettings;
    this.placement = core.use(placementFeature);
    this.clock = core.use(clockFeature);
    this.steps = new Steps(core, undoLimit);
    this.window = undoWindow === 'unlimited' ? Number.POSITIVE_INFINITY : toTicks(undoWindow);
    this.mayEarn = new ValueTable(core.journal, true);
    if (this.window === 0) return;
    this.placement.buildings.activity.earningReactions.push(() => this.mayEarn.set(true));
    this.clock.elapsing.push(() => this.spoilEarners());
  }

  /** A step keeps the shortest window that it has lived under, since nothing spoils it while it is past one. */
  narrowed(window: number | null): number | null {
    const shortest = Math.min(window ?? Number.POSITIVE_INFINITY, this.window);
    return Number.isFinite(shortest) ? shortest : null;
  }

  /** Handles `undo` and `redo`. */
  reverse(side: Side, group: string | undefined): void {
    const { tx } = this.core;
    const stack = this.steps.of(tx.actor, side);
    this.core.meter.add(stack.length * WORK.glance);
    const chosen = group === undefined ? stack.slice(-1) : stack.filter((step) => step.group === group);
    const problem = this.objection(side, chosen);
    if (problem) {
      tx.raise(problem);
      return;
    }
    const cause = side === 'undo' ? 'undone' : 'redone';
    const judge = judgeWithExcuses(tx, chosen, this.steps.nextNumber.get() - 1);
    const oldest = chosen[0] as Step;
    const later = stack.filter((step) => step.number > oldest.number && step.group !== group);
    if (later.length > 0) this.protectLater(later);
    this.reversing = oldest;
    this.steps.remove(tx.actor, side, chosen);
    new Reversal(this.placement, this.clock.now, cause, judge).run(chosen.toReversed());
    // Money comes back before any goes out, so only the net amount has to be at hand.
    for (const { cost } of chosen) this.placement.wallets.refund(tx.actor, cost, cause);
    for (const { refund } of chosen) this.placement.wallets.charge(tx.actor, refund, cause);
  }

  /** Records a player's accepted command as a step. */
  record(command: AnyCommand, report: BaseReport, writes: readonly Change[]): void {
    const { steps, clock } = this;
    const player = this.core.tx.actor;
    const reversed = command.type === 'undo' || command.type === 'redo' ? this.reversing : undefined;
    const changes = writes.map(({ before, after }) => ({ before, after }));
    const number = steps.nextNumber.get();
    if (!reversed) steps.remove(player, 'redo', steps.of(player, 'redo'));
    steps.nextNumber.set(number + 1);
    steps.push({
      number,
      player,
      side: command.type === 'undo' ? 'redo' : 'undo',
      tick: clock.now,
      origin: reversed?.origin ?? clock.now,
      window: this.narrowed(reversed?.window ?? null),
      group: reversed ? reversed.group : (command.group ?? null),
      changes,
      cost: { ...report.cost },
      refund: { ...report.refund },
      ...findExcuses(this.placement, changes, clock.now),
      spoiled: null,
    });
    this.mayEarn.set(true);
  }

  /** Bars undoing any step that touched a building. */
  spoil(owner: string | null, id: number, reason: string): void {
    if (owner === null) return;
    for (const step of this.openSteps(owner)) {
      if (this.steps.touches(step, id))
        this.steps.rows.set(step.number, { ...step, spoiled: { id, reason } });
    }
  }

  private openSteps(player: string): Step[] {
    return this.steps.since(player, this.clock.now - this.window).filter(({ spoiled }) => !spoiled);
  }

  private spoilEarners(): void {
    if (!this.mayEarn.get()) return;
    this.mayEarn.set(false);
    const { activity } = this.placement.buildings;
    for (const player of this.core.use(economyFeature).players.rows.names()) {
      for (const step of this.openSteps(player)) {
        const earner = step.changes.find((change) => activity.isEarning(idOf(change)));
        if (earner)
          this.steps.rows.set(step.number, { ...step, spoiled: { id: idOf(earner), reason: 'earned' } });
      }
    }
  }

  private objection(side: Side, chosen: readonly Step[]): Problem | undefined {
    if (chosen.length === 0) return { code: `nothing-to-${side}`, message: `Nothing to ${side}` };
    const spoiled = chosen.find((step) => step.spoiled)?.spoiled;
    if (spoiled) return changedSince(spoiled.id, spoiled.reason);
    if (chosen.some(({ origin, window }) => window !== null && this.clock.now - origin > window)) {
      return { code: 'too-late', message: `Too late to ${side}` };
    }
    return undefined;
  }

  /**
   * A group is taken out from under later steps. That is sound only if it leaves their buildings alone, even
   * through reactions, and if none of those leans on it for a rule.
   */
  private protectLater(later: readonly Step[]): void {
    const { tx } = this.core;
    const { buildings, rules } = this.placement;
    const ids = new Set(later.flatMap(({ changes }) => changes.map(idOf)));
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
      const shared = buildings.changes.items.map(idOf).find((id) => ids.has(id));
      const problems =
        shared === undefined ? held.flatMap((check) => check()) : [changedSince(shared, 'changed')];
      for (const problem of problems) tx.raise(problem);
    });
  }
}
