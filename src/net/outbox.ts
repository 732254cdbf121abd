import type { Command } from '../world/commands.js';
import type { Report } from '../world/reports.js';
import { type Outcome, refusal, summarise } from './outcome.js';
import type { Verdict } from './replica-types.js';

/** The verdict on a command whose outcome will never be known. */
export function unknownOutcome(): Report {
  return refusal('disconnected', 'The connection ended; this may or may not have happened');
}

export interface Waiting {
  readonly number: number;
  readonly text: string;
  readonly command: Command;
  /** For a command from an earlier replica, it is worked out when the world arrives. */
  predicted: Report;
  readonly resolve: ((verdict: Verdict) => void) | undefined;
  /** Held here until the replica has caught up with it. */
  outcome?: Outcome;
}

/** A replica's commands from when they are executed until their verdicts, in order. */
export class Outbox {
  readonly waiting: Waiting[] = [];

  /** `last` is the number of the newest command. */
  constructor(public last = 0) {}

  /** Every command up to this number has had its verdict. */
  get settled(): number {
    const [oldest] = this.waiting;
    return oldest ? oldest.number - 1 : this.last;
  }

  add(text: string, predicted: Report, resolve?: Waiting['resolve']): Waiting {
    const item = { number: ++this.last, text, command: JSON.parse(text), predicted, resolve };
    this.waiting.push(item);
    return item;
  }

  messageFor({ number, text }: Waiting): string {
    return `{"type":"command","number":${number},"settled":${this.settled},"command":${text}}`;
  }

  hold(outcomes: readonly Outcome[]): void {
    const byNumber = new Map(outcomes.map((outcome) => [outcome.number, outcome]));
    for (const item of this.waiting) item.outcome = byNumber.get(item.number) ?? item.outcome;
  }

  /**
   * Takes in a connection's first reply, which has every outcome that the authority still knows. After an
   * out-of-date `pendingStore`, it has judged commands that this outbox lacks, and forgotten some that it has.
   */
  alignWith(judged: number): void {
    this.last = Math.max(this.last, judged);
    for (const item of this.waiting) {
      if (item.number > judged) break;
      item.outcome ??= { ...summarise(unknownOutcome()), number: item.number, seq: 0 };
    }
  }

  /** A new connection says again what still holds. */
  forgetOutcomes(): void {
    for (const item of this.waiting) item.outcome = undefined;
  }

  /** Takes out the oldest commands whose outcomes the world shows at `seq`. */
  takeSettled(seq: number): Waiting[] {
    const firstOpen = this.waiting.findIndex(({ outcome }) => !outcome || outcome.seq > seq);
    return this.waiting.splice(0, firstOpen < 0 ? this.waiting.length : firstOpen);
  }
}
