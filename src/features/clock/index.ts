import { LIMITS } from '../../content/limits.js';
import * as s from '../../content/schema.js';
import { invalidCommand } from '../../kernel/commands.js';
import type { Core, Feature } from '../../kernel/core.js';
import { SINGLE } from '../../kernel/state.js';
import { ValueTable } from '../../kernel/tables.js';

/** Ticks in a unit of time. It divides evenly by every common frame rate. */
export const TICKS = 3_600_000;

/** Moves game time on, finishing work and paying income on the way. `HOST` only. */
export interface AdvanceCommand {
  readonly type: 'advance';
  /** In units of game time. It is rounded to a tick, which is 1/3,600,000 of a unit. */
  readonly time: number;
}

/** A source of things that happen at set times. */
export interface Schedule {
  /** The tick at which it next fires, or infinity. */
  next(): number;
  fire(): void;
}

export function toTicks(time: number): number {
  return Math.round(time * TICKS);
}

export class Clock {
  /** At one tick, they fire in this order. */
  readonly schedules: Schedule[] = [];
  /** Set in a world that has effects. It lets them hear what has happened at this tick. */
  hear: (() => void) | undefined = undefined;
  /** Each runs after something has fired and the world has settled, still at its tick. It gets the journal's mark from before. */
  readonly afterFiring: ((mark: number) => void)[] = [];
  /** Each hears of a span of time in which nothing else happens, before the clock moves over it. */
  readonly elapsing: ((ticks: number) => void)[] = [];
  private readonly time: ValueTable<number>;

  constructor(private readonly core: Core) {
    this.time = new ValueTable(core.journal, 0);
    core.state.declare({
      name: 'ticks',
      table: this.time,
      keys: SINGLE,
      decoder: { schema: () => s.whole(0, LIMITS.time * TICKS) },
      hasSection: true,
      undo: 'none',
    });
    core.commands.define<AdvanceCommand>({
      type: 'advance',
      hostOnly: true,
      outermostOnly: true,
      fields: { time: s.number(0, LIMITS.time) },
      handle: ({ time }) => this.advanceTo(this.now + toTicks(time)),
    });
  }

  get now(): number {
    return this.time.get();
  }

  /** Stops at every firing on the way, so that the size of the steps makes no difference. */
  private advanceTo(end: number): void {
    if (end > LIMITS.time * TICKS) {
      this.core.tx.raise(invalidCommand('time', `game time ends at ${LIMITS.time}`));
      return;
    }
    for (let schedule = this.firstDue(end); schedule; schedule = this.firstDue(end)) {
      this.fire(schedule);
    }
    this.elapseUntil(end);
  }

  /** Finishing work is never refused, so it is counted but not limited. */
  private fire(schedule: Schedule): void {
    this.core.meter.apart(() => {
      this.elapseUntil(schedule.next());
      const mark = this.core.journal.mark();
      schedule.fire();
      this.core.tx.settle();
      this.hear?.();
      for (const listener of this.afterFiring) listener(mark);
    }, Infinity);
  }

  private firstDue(end: number): Schedule | undefined {
    let first: Schedule | undefined;
    for (const schedule of this.schedules) {
      if (schedule.next() < (first ? first.next() : end + 1)) first = schedule;
    }
    return first;
  }

  private elapseUntil(tick: number): void {
    if (tick <= this.now) return;
    for (const listener of this.elapsing) listener(tick - this.now);
    this.time.set(tick);
  }
}

export const clockFeature: Feature<Clock> = { name: 'clock', install: (core) => new Clock(core) };
