import type { Core } from '../../kernel/core.js';
import type { State } from '../../kernel/state.js';
import { IdTable } from '../../kernel/tables.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { type Clock, clockFeature } from '../clock/index.js';
import { type Conflict, idOf, type Step, type Steps } from './steps.js';

function belongsToBuildings({ buildingOf }: State): boolean {
  return buildingOf !== undefined;
}

/** Notices what happens to a step's buildings that makes the step unfair to take back. */
export class Conflicts {
  private readonly buildings: Buildings;
  private readonly clock: Clock;
  /** The earning buildings whose steps have not been looked at since they began to earn, or got a new step. */
  private readonly newEarners: IdTable<number>;

  /** `window` is the undo window in ticks. */
  constructor(
    private readonly core: Core,
    private readonly steps: Steps,
    private readonly window: number,
  ) {
    this.buildings = core.use(buildingsFeature);
    this.clock = core.use(clockFeature);
    this.newEarners = new IdTable(core.journal);
    this.buildings.activity.earningReactions.push((id) => this.watchEarner(id));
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
    for (const step of this.openSteps(owner, conflict.id, spared))
      this.steps.rows.set(step.number, { ...step, conflict });
  }

  /** If a building still earns when time next passes, the steps that wrote it are barred. */
  watchEarner(id: number): void {
    if (this.window > 0) this.newEarners.set(id, this.buildings.activity.isEarning(id) ? id : undefined);
  }

  /** The steps that touched a building, and can still be taken back. */
  private openSteps(owner: string | null, id: number, spared?: string): Step[] {
    const { trespassers } = this.steps;
    const others = trespassers.size === 0 ? [] : trespassers.names().filter((player) => player !== owner);
    const earliest = this.clock.now - this.window;
    return (owner === null ? others : [owner, ...others])
      .flatMap((player) => (player === spared ? [] : this.steps.touching(player, id)))
      .filter(({ tick, conflict }) => tick >= earliest && !conflict);
  }

  private noteEarners(): void {
    if (this.newEarners.size === 0) return;
    const { activity, store } = this.buildings;
    for (const id of this.newEarners.values()) {
      this.newEarners.set(id, undefined);
      if (!activity.isEarning(id)) continue;
      for (const step of this.openSteps(store.rows.get(id)?.owner ?? null, id)) {
        const earner = step.changes.find((change) => activity.isEarning(idOf(change)));
        if (earner)
          this.steps.rows.set(step.number, { ...step, conflict: { id: idOf(earner), reason: 'earned' } });
      }
    }
  }
}
