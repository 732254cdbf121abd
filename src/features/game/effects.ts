import type { Core } from '../../kernel/core.js';
import { TooMuchWork } from '../../kernel/meter.js';
import { type AnyEvent, HOST } from '../../kernel/report.js';
import type { BuildingEvent } from '../buildings/building.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { clockFeature } from '../clock/index.js';
import type { Runner } from './runner.js';

export interface Effect {
  /** Names it in an error. */
  readonly what: string;
  run(event: AnyEvent): void;
}

const BUILDING_EVENTS: readonly string[] = ['added', 'changed', 'removed'];

function buildingIn(event: AnyEvent): number | undefined {
  return BUILDING_EVENTS.includes(event.type) ? (event as BuildingEvent).building.id : undefined;
}

/** Lets a game's effects hear events inside the transaction, and clears away what belongs to removed buildings. */
export class Effects {
  /** Each deletes what belongs to a building, once every effect has heard of its removal. */
  readonly cleaners: ((id: number) => void)[] = [];
  /** The building whose event is being heard. It may have been removed. */
  subject: number | undefined;
  private readonly byType = new Map<string, Effect[]>();
  private readonly buildings: Buildings;
  private onlyCleans = false;

  constructor(
    private readonly core: Core,
    private readonly runner: Runner,
  ) {
    this.buildings = core.use(buildingsFeature);
    core.tx.hear = (events) => this.hear(events);
    core.use(clockFeature).hear = () => this.hearInTime();
  }

  add(type: string, effect: Effect): void {
    this.byType.set(type, [...(this.byType.get(type) ?? []), effect]);
  }

  /** For a write of what belongs to a building: raises `unknown-building` if there is none, and says whether to go on. */
  mayWriteTo(id: number): boolean {
    const { tx } = this.core;
    if (id === this.subject && !this.buildings.store.rows.get(id)) return false;
    return tx.actAs(tx.actor, () => this.buildings.find(id)) !== undefined;
  }

  private hear(events: readonly AnyEvent[]): void {
    const hasEffects = !this.onlyCleans && !this.core.tx.isReversing;
    for (const event of events) {
      const effects = hasEffects ? this.byType.get(event.type) : undefined;
      const isIncome = event.type === 'resources' && (event as { cause?: string }).cause === 'income';
      if (effects && !isIncome) for (const effect of effects) this.run(effect, event);
      const id = event.type === 'removed' ? buildingIn(event) : undefined;
      if (id !== undefined && !this.buildings.store.rows.get(id))
        for (const clean of this.cleaners) clean(id);
    }
  }

  /** The effects of a completion run at its tick. */
  private hearInTime(): void {
    const { tx } = this.core;
    const events = tx.takeUnheard();
    if (!events.some(({ type }) => type === 'removed' || this.byType.has(type))) return;
    if (this.runner.runInTime('An effect', () => tx.attempt(() => tx.runEffects([...events])))) return;
    this.onlyCleans = true;
    tx.runEffects(events);
    this.onlyCleans = false;
  }

  private run(effect: Effect, event: AnyEvent): void {
    const { runner } = this;
    const { tx, journal, state } = this.core;
    const { changes, causes } = this.buildings;
    const [mark, changeCount] = [journal.mark(), changes.items.length];
    const id = buildingIn(event);
    this.subject = id;
    try {
      const report = tx.actAs(tx.sender, () => tx.attempt(() => effect.run(event)));
      if (tx.sender === HOST) runner.absorbOrWarn(report);
      else runner.absorb(tx.sender, report);
    } catch (error) {
      if (!runner.isInTime || error instanceof TooMuchWork) throw error;
      runner.warnOfError(effect.what, error);
    } finally {
      this.subject = undefined;
    }
    if (id !== undefined && (changes.items.length > changeCount || state.writesSince(mark).length > 0))
      causes.push(id);
  }
}
