import { quote } from '../content/faults.js';
import type { Issue } from '../kernel/report.js';
import type { Command } from '../world/commands.js';
import { readContent } from '../world/content.js';
import type { Report } from '../world/reports.js';
import { editionOf } from './edition.js';
import { NET_LIMITS } from './limits.js';
import { type Connection, ConnectionError, type Link } from './link.js';
import { Mirror } from './mirror.js';
import { Outbox, type Waiting } from './outbox.js';
import { refusal, type Summary, summarise, writeCommand } from './outcome.js';
import { Presences } from './presences.js';
import type { Hello } from './protocol.js';
import { randomKey } from './random-key.js';
import type { PendingCommand, ReplicaOptions, ReplicaStatus, Verdict } from './replica-types.js';
import { type Home, Uplink } from './uplink.js';
import { wordingFor } from './wording.js';

const USUAL_HEARTBEAT = 2000;
/** Characters that a message needs besides its command. */
const ENVELOPE = 100;

/** A replica's life across its connections: who it is, its status, and its commands' way to their verdicts. */
export class Follower implements Home {
  readonly mirror: Mirror;
  readonly outbox = new Outbox();
  readonly presences: Presences;
  readonly hello: Hello;
  readonly heartbeat: number;
  readonly ready: Promise<void>;
  status: ReplicaStatus = 'connecting';
  player: string | undefined;
  private uplink: Uplink | undefined;
  private readonly word: (issues: readonly Issue[]) => readonly Issue[];
  private announceReady: (error?: ConnectionError) => void = () => undefined;

  constructor(options: ReplicaOptions) {
    const { catalog } = readContent(options.catalog, options.rules);
    this.hello = { ...editionOf(catalog, options.version), replica: randomKey() };
    this.heartbeat = options.heartbeat ?? USUAL_HEARTBEAT;
    this.word = wordingFor(catalog, options.messages);
    this.mirror = new Mirror(options);
    this.presences = new Presences(this.mirror, (text) => this.uplink?.send(text));
    this.ready = new Promise((resolve, reject) => {
      this.announceReady = (error) => (error ? reject(error) : resolve());
    });
    // A game may follow the status instead of awaiting this.
    this.ready.catch(() => undefined);
  }

  connect(link: Link): Connection {
    this.uplink?.hangUp();
    if (this.status === 'closed') throw new Error('The replica is closed. Make a new one.');
    this.outbox.forgetOutcomes();
    this.uplink = new Uplink(this, link);
    return this.uplink;
  }

  execute(actor: string, command: Command, resolve?: (verdict: Verdict) => void): Report {
    const { world } = this.mirror;
    const text = this.findObstacle(actor) ?? this.write(command);
    if (typeof text !== 'string') {
      const report = { ...text, issues: this.word(text.issues) };
      resolve?.({ ...summarise(report), command, predicted: report });
      return report;
    }
    const predicted = world.preview(actor, command);
    const item = this.outbox.add(text, predicted, resolve);
    this.uplink?.send(this.outbox.messageFor(item));
    this.mirror.tell({ type: 'pending', pending: this.pending() });
    return predicted;
  }

  pending(): PendingCommand[] {
    return this.outbox.waiting.map(({ command, predicted }) => ({ command, pieces: predicted.pieces }));
  }

  becomes(player: string): void {
    this.player ??= player;
    if (this.player === player) return;
    const message = `The server took this client for ${quote(this.player)}, and now for ${quote(player)}.`;
    throw new ConnectionError('different-player', message);
  }

  inStep(): void {
    this.announceReady();
    this.setStatus('live');
    this.conclude(this.outbox.takeSettled(this.mirror.seq), (item) => item.outcome as Summary);
  }

  dropped(): void {
    this.uplink = undefined;
    this.presences.clear();
    if (this.status !== 'closed') this.setStatus('connecting');
  }

  close(error?: ConnectionError): void {
    if (this.status === 'closed') return;
    this.status = 'closed';
    this.uplink?.hangUp();
    this.announceReady(
      error ?? new ConnectionError('closed', 'The replica was closed before it had a world.'),
    );
    const unknown = refusal('disconnected', 'The connection ended; this may or may not have happened');
    this.conclude(this.outbox.waiting.splice(0), () => unknown);
    this.mirror.tell({ type: 'status', status: 'closed', ...(error && { error }) });
  }

  private setStatus(status: ReplicaStatus): void {
    if (status === this.status) return;
    this.status = status;
    this.mirror.tell({ type: 'status', status });
  }

  private conclude(items: readonly Waiting[], summaryOf: (item: Waiting) => Summary): void {
    if (items.length === 0) return;
    const verdicts = items.map((item) => {
      const summary = summarise(summaryOf(item));
      const { command, predicted } = item;
      const verdict: Verdict = { ...summary, issues: this.word(summary.issues), command, predicted };
      item.resolve?.(verdict);
      return { type: 'verdict', ...verdict };
    });
    this.mirror.tell<{ type: string; pending?: unknown }>(
      { type: 'pending', pending: this.pending() },
      ...verdicts,
    );
  }

  private findObstacle(actor: string): Report | undefined {
    if (actor !== this.player) {
      const message = `This client acts only for ${quote(this.player as string)}`;
      return refusal('forbidden', message, { reason: 'other-actor' });
    }
    if (this.status === 'closed') return refusal('disconnected', 'The connection has ended');
    if (this.outbox.waiting.length < NET_LIMITS.pending) return undefined;
    return refusal('too-fast', `${NET_LIMITS.pending} commands are already waiting for the server`);
  }

  private write(command: Command): string | Report {
    const text = writeCommand(command);
    const limit = NET_LIMITS.messageSize;
    if (typeof text !== 'string' || text.length + ENVELOPE <= limit) return text;
    return refusal('too-large', `A command is sent as at most ${limit} characters`, { limit });
  }
}
