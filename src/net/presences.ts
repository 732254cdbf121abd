import { frozenCopy, type Json } from '../content/json.js';
import type { Mirror } from './mirror.js';
import { type PresenceChange, presenceProblem } from './protocol.js';

/** Twenty a second, well within what an authority allows. */
const MILLISECONDS_BETWEEN = 50;

/** What a replica's player shows, and what the others do. */
export class Presences {
  readonly others = new Map<string, Json>();
  private own = 'null';
  private sent = 'null';
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly mirror: Mirror,
    private readonly send: (message: string) => void,
  ) {}

  set(data: Json): void {
    const problem = presenceProblem(data);
    if (problem) throw new RangeError(`A presence ${problem}.`);
    this.own = JSON.stringify(data);
    if (this.pause === undefined) this.flush();
  }

  /** Starts again from what a new connection says of everyone. */
  restart(everyone: readonly PresenceChange[], self: string): void {
    this.hear(everyone, self);
    this.sent = 'null';
    if (this.pause === undefined) this.flush();
  }

  hear(changes: readonly PresenceChange[], self: string | undefined): void {
    for (const [player, raw] of changes) {
      if (player === self || (raw === undefined && !this.others.has(player))) continue;
      const data = frozenCopy(raw);
      if (data === undefined) this.others.delete(player);
      else this.others.set(player, data);
      this.mirror.tell({ type: 'presence', player, data });
    }
  }

  /** Without a connection, nobody is known to be there. */
  clear(): void {
    clearTimeout(this.pause);
    this.pause = undefined;
    this.hear(
      [...this.others.keys()].map((player) => [player]),
      undefined,
    );
  }

  private flush(): void {
    this.pause = undefined;
    if (this.own === this.sent) return;
    this.sent = this.own;
    this.pause = setTimeout(() => this.flush(), MILLISECONDS_BETWEEN);
    this.send(`{"type":"presence","data":${this.own}}`);
  }
}
