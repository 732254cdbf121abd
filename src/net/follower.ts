import { quote } from '../content/faults.js';
import type { Issue } from '../kernel/report.js';
import type { Command } from '../world/commands.js';
import { readContent } from '../world/content.js';
import type { Report } from '../world/reports.js';
import { editionOf } from './edition.js';
import { NET_LIMITS } from './limits.js';
import { type Connection, ConnectionError, type Link } from './link.js';
import { Mirror } from './mirror.js';
import { Outbox, unknownOutcome, type Waiting } from './outbox.js';
import { refusal, type Summary, summarise, writeCommand } from './outcome.js';
import { readPending, type SavedPending, writePending } from './pending-store.js';
import { Presences } from './presences.js';
import type { Hello } from './protocol.js';
import { randomKey } from './random-key.js';
import type {
  PendingCommand,
  PendingStore,
  ReplicaOptions,
  ReplicaStatus,
  Verdict,
} from './replica-types.js';
import { Uplink, type UplinkOwner } from './uplink.js';
import { wordingFor } from './wording.js';

const USUAL_HEARTBEAT = 2000;
/** Characters that a message needs besides its command. */
const ENVELOPE = 100;
/** A waiting command may be the cause of these, and would then close the next replica too. */
const OWN_FAULTS = ['bad-message', 'too-large', 'too-fast'];

/** A replica's life across its connections: who it is, its status, and its commands' way to their verdicts. */
export class Follower implements UplinkOwner {
  readonly mirror: Mirror;
  readonly outbox: Outbox;
  readonly presences: Presences;
  readonly hello: Hello;
  readonly heartbeat: number;
  readonly ready: Promise<void>;
  status: ReplicaStatus = 'connecting';
  player: string | undefined;
  private uplink: Uplink | undefined;
  private readonly store: PendingStore | undefined;
  /** What an earlier replica left waiting, until the world has arrived. */
  private inherited: SavedPending | undefined;
  private holdsVerdicts = false;
  private readonly word: (issues: readonly Issue[]) => readonly Issue[];
  private announceReady: (error?: ConnectionError) => void = () => undefined;

  constructor(options: ReplicaOptions) {
    const { catalog } = readContent(options.catalog, options);
    this.heartbeat = options.heartbeat ?? USUAL_HEARTBEAT;
    this.word = wordingFor(catalog, options.messages);
    this.mirror = new Mirror(options);
    this.store = options.pendingStore;
    this.inherited = this.store && readPending(this.store, this.mirror.logger);
    this.hello = { ...editionOf(catalog, options), replica: this.inherited?.replica ?? randomKey() };
    this.outbox = new Outbox(this.inherited?.settled);
    for (const text of this.inherited?.commands ?? []) this.outbox.add(text, unknownOutcome());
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
    this.storePending();
    this.uplink?.send(this.outbox.messageFor(item));
    this.mirror.tell({ type: 'pending', pending: this.pending() });
    return predicted;
  }

  pending(): PendingCommand[] {
    return this.outbox.waiting.map(({ command, predicted }) => ({ command, pieces: predicted.pieces }));
  }

  becomes(player: string): void {
    if (this.player === undefined && this.inherited && this.inherited.player !== player) {
      // One player's commands must never run as another's.
      this.outbox.waiting.length = 0;
      this.storePending();
    }
    this.player ??= player;
    if (this.player === player) return;
    const message = `The server took this client for ${quote(this.player)}, and now for ${quote(player)}.`;
    throw new ConnectionError('different-player', message);
  }

  inStep(): void {
    if (this.inherited) this.adoptInherited();
    this.announceReady();
    this.setStatus('live');
    this.settle();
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
    const abandoned = this.outbox.waiting.splice(0);
    if (error && OWN_FAULTS.includes(error.code)) this.storePending();
    this.conclude(abandoned, unknownOutcome);
    this.mirror.tell({ type: 'status', status: 'closed', ...(error && { error }) });
  }

  /** Their verdicts wait a moment, so that whoever awaits `ready` can listen for them first. */
  private adoptInherited(): void {
    this.inherited = undefined;
    for (const item of this.outbox.waiting) {
      item.predicted = this.mirror.world.preview(this.player as string, item.command);
    }
    this.holdsVerdicts = true;
    setTimeout(() => {
      this.holdsVerdicts = false;
      if (this.status === 'live') this.settle();
    });
  }

  private settle(): void {
    if (this.holdsVerdicts) return;
    const settled = this.outbox.takeSettled(this.mirror.seq);
    if (settled.length > 0) this.storePending();
    this.conclude(settled, (item) => item.outcome as Summary);
  }

  private storePending(): void {
    if (!this.store) return;
    const { settled, waiting } = this.outbox;
    const commands = waiting.map(({ text }) => text);
    const saved = { replica: this.hello.replica, player: this.player as string, settled, commands };
    writePending(this.store, commands.length > 0 ? saved : undefined, this.mirror.logger);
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
