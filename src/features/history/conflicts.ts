import type { Core } from '../../kernel/core.js';
import type { State } from '../../kernel/state.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { type Clock, clockFeature } from '../clock/index.js';
import { economyFeature } from '../economy/index.js';
import { type Conflict, idOf, type Step, type Steps } from './steps.js';

function belongsToBuildings({ buildingOf }: State): boolean {
  return buildingOf !== undefined;
}

/** Notices what happens to a step's buildings that makes the step unfair to take back. */
export class Conflicts {
  private readonly buildings: Buildings;
  private readonly clock: Clock;

  /** `window` is the undo window in ticks. */
  constructor(
    private readonly core: Core,
    private readonly steps: Steps,
    private readonly window: number,
  ) {
    this.buildings = core.use(buildingsFeature);
    this.clock = core.use(clockFeature);
    if (window > 0) this.clock.elapsing.push(() => this.noteEarners());
    // Each firing is noted at its own tick, so that how time is cut makes no difference.
    this.clock.afterFiring.push((mark) => this.noteSince(mark, undefined));
  }

  /** Notes what the running command has done to buildings and their state since a mark. The steps of `spared` are left alone. */
  noteSince(mark: number, spared: string | undefined): void {
    const { state: states } = this.core;
    if (this.steps.rows.size === 0) return;
    const { changes, causes, store } = this.buildings;
    const noteById = (id: number, reason: string): void =>
      this.note(store.rows.get(id)?.owner ?? null, { id, reason }, spared);
    for (const { before, cause, natural } of changes.since(mark)) {
      if (before && !natural) this.note(before.owner, { id: before.id, reason: cause }, spared);
    }
    for (const id of causes.since(mark)) noteById(id, 'used');
    if (!states.hasBuildingParts) return;
    for (const { state, key } of states.writesSince(mark, belongsToBuildings)) {
      const id = state.buildingOf?.(key);
      if (id !== undefined) noteById(id, 'changed');
    }
  }

  /** Bars undoing any step that touched a building. */
  note(owner: string | null, conflict: Conflict, spared?: string): void {
    const { trespassers } = this.steps;
    if (owner !== null && owner !== spared) this.noteFor(owner, conflict);
    if (trespassers.size === 0) return;
    for (const player of trespassers.names())
      if (player !== owner && player !== spared) this.noteFor(player, conflict);
  }

  private noteFor(player: string, conflict: Conflict): void {
    for (const step of this.openSteps(player)) {
      if (this.steps.touches(step, conflict.id)) this.steps.rows.set(step.number, { ...step, conflict });
    }
  }

  private openSteps(player: string): Step[] {
    return this.steps.since(player, this.clock.now - this.window).filter(({ conflict }) => !conflict);
  }

  private noteEarners(): void {
    const { activity } = this.buildings;
    if (!activity.hasNewEarners.get()) return;
    activity.hasNewEarners.set(false);
    for (const player of this.core.use(economyFeature).players.rows.names()) {
      for (const step of this.openSteps(player)) {
        const earner = step.changes.find((change) => activity.isEarning(idOf(change)));
        if (earner)
          this.steps.rows.set(step.number, { ...step, conflict: { id: idOf(earner), reason: 'earned' } });
      }
    }
  }
}
