import type { Command } from '../world/commands.js';
import type { Report } from '../world/reports.js';
import type { Outcome } from './outcome.js';
import type { Verdict } from './replica-types.js';

export interface Waiting {
  readonly number: number;
  readonly text: string;
  readonly command: Command;
  readonly predicted: Report;
  readonly resolve: ((verdict: Verdict) => void) | undefined;
  /** Held here until the replica has caught up with it. */
  outcome?: Outcome;
}

/** A replica's commands from when they are executed until their verdicts, in order. */
export class Outbox {
  readonly waiting: Waiting[] = [];
  /** Every command up to this number has had its verdict. */
  settled = 0;

  get last(): number {
    return this.settled + this.waiting.length;
  }

  add(text: string, predicted: Report, resolve: Waiting['resolve']): Waiting {
    const item = { number: this.last + 1, text, command: JSON.parse(text), predicted, resolve };
    this.waiting.push(item);
    return item;
  }

  messageFor({ number, text }: Waiting): string {
    return `{"type":"command","number":${number},"settled":${this.settled},"command":${text}}`;
  }

  hold(outcomes: readonly Outcome[]): void {
    for (const outcome of outcomes) {
      const item = this.waiting[outcome.number - this.settled - 1];
      if (item) item.outcome = outcome;
    }
  }

  /** A new connection says again what still holds. */
  forgetOutcomes(): void {
    for (const item of this.waiting) item.outcome = undefined;
  }

  /** Takes out the oldest commands whose outcomes the world shows at `seq`. */
  takeSettled(seq: number): Waiting[] {
    const firstOpen = this.waiting.findIndex(({ outcome }) => !outcome || outcome.seq > seq);
    const taken = this.waiting.splice(0, firstOpen < 0 ? this.waiting.length : firstOpen);
    this.settled += taken.length;
    return taken;
  }
}
