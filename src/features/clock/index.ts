import { LIMITS } from '../../content/limits.js';
import * as s from '../../content/schema.js';
import { invalidCommand } from '../../kernel/commands.js';
import type { Core, Feature } from '../../kernel/core.js';
import { ValueTable } from '../../kernel/tables.js';

/** Ticks in a unit of time. It divides evenly by every common frame rate. */
export const TICKS = 3_600_000;

/** Moves game time on, finishing work and paying income on the way. `HOST` only. */
export interface AdvanceCommand {
  readonly type: 'advance';
  readonly time: number;
}

/** Something that happens at a set time. */
export interface Timer {
  /** The tick at which it next fires, or infinity. */
  next(): number;
  fire(): void;
}

export function toTicks(time: number): number {
  return Math.round(time * TICKS);
}

export class Clock {
  readonly timers: Timer[] = [];
  /** Each hears of a span of time in which nothing else happens, before the clock moves over it. */
  readonly elapsing: ((ticks: number) => void)[] = [];
  private readonly time: ValueTable<number>;

  constructor(private readonly core: Core) {
    this.time = new ValueTable(core.journal, 0);
    core.hash.follow('ticks', this.time);
    core.addSection<number>({
      name: 'ticks',
      schema: () => s.whole(0, LIMITS.time * TICKS),
      save: () => this.now,
      load: (ticks) => this.time.set(ticks),
    });
    core.commands.define<AdvanceCommand>({
      type: 'advance',
      hostOnly: true,
      fields: { time: s.number(0, LIMITS.time) },
      handle: ({ time }) => this.advanceTo(this.now + toTicks(time)),
    });
  }

  get now(): number {
    return this.time.get();
  }

  /** Stops at every timer on the way, so that the size of the steps makes no difference. */
  private advanceTo(end: number): void {
    if (end > LIMITS.time * TICKS) {
      this.core.tx.raise(invalidCommand('time', `game time ends at ${LIMITS.time}`));
      return;
    }
    for (let timer = this.firstDue(end); timer; timer = this.firstDue(end)) {
      this.fire(timer);
    }
    this.elapseUntil(end);
  }

  /** Finishing work is never refused, so it is counted but not limited. */
  private fire(timer: Timer): void {
    this.core.meter.apart(() => {
      this.elapseUntil(timer.next());
      timer.fire();
      this.core.tx.settle();
    }, Infinity);
  }

  private firstDue(end: number): Timer | undefined {
    let first: Timer | undefined;
    for (const timer of this.timers) {
      if (timer.next() < (first ? first.next() : end + 1)) first = timer;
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
