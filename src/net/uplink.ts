import { type Connection, ConnectionError, type Link } from './link.js';
import type { Mirror } from './mirror.js';
import type { Outbox } from './outbox.js';
import type { Presences } from './presences.js';
import { type Hello, parseObject, type Sync, type SyncReply, type ToReplica } from './protocol.js';

const MOST_SILENT_BEATS = 15;

/** What an uplink needs of its replica. */
export interface UplinkOwner {
  readonly mirror: Mirror;
  readonly outbox: Outbox;
  readonly presences: Presences;
  readonly hello: Hello;
  readonly heartbeat: number;
  /** Throws a `ConnectionError` if the replica has been someone else. */
  becomes(player: string): void;
  /** The world is as the authority's was at `mirror.seq`. */
  inStep(): void;
  dropped(): void;
  close(error: ConnectionError): void;
}

/** A replica's end of one connection. */
export class Uplink implements Connection {
  private isOpen = true;
  /** Known from the first reply on. Until then, only heartbeats are sent. */
  private player: string | undefined;
  private isInStep = false;
  private beat = 0;
  /** The heartbeat that asked for the save that is awaited. */
  private askedAt: number | undefined;
  private silentBeats = 0;
  private readonly timer: ReturnType<typeof setInterval>;

  constructor(
    private readonly owner: UplinkOwner,
    private readonly link: Link,
  ) {
    this.timer = setInterval(() => this.pulse(), owner.heartbeat);
    // The caller needs this connection in hand before anything is sent.
    queueMicrotask(() => this.sync(!owner.mirror.hasWorld));
  }

  /** What is not sent now is sent after the first reply. */
  send(text: string): void {
    if (this.player !== undefined) this.transmit(text);
  }

  receive(text: string): void {
    if (!this.isOpen) return;
    this.silentBeats = 0;
    try {
      this.handle(parseObject(text) as ToReplica | undefined);
    } catch (error) {
      const unreadable = new ConnectionError('bad-message', `The server's message made no sense: ${error}`);
      this.owner.close(error instanceof ConnectionError ? error : unreadable);
    }
    if (this.isOpen && this.isInStep) this.owner.inStep();
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    clearInterval(this.timer);
    this.owner.dropped();
  }

  hangUp(): void {
    if (!this.isOpen) return;
    this.close();
    this.link.close();
  }

  private handle(message: ToReplica | undefined): void {
    const { mirror, outbox, presences } = this.owner;
    switch (message?.type) {
      case 'update':
        if (this.player !== undefined) presences.hear(message.presence ?? [], this.player);
        if (this.isInStep && !mirror.apply(message)) this.sync(true);
        break;
      case 'outcomes':
        outbox.hold(message.outcomes);
        break;
      case 'synced':
        this.hearReply(message);
        break;
      case 'refused':
        throw new ConnectionError(message.code, message.message);
      default:
        throw new TypeError('it has no known type');
    }
  }

  private hearReply(reply: SyncReply): void {
    const { outbox, presences } = this.owner;
    const isFirst = this.player === undefined;
    this.owner.becomes(reply.player);
    this.player = reply.player;
    outbox.hold(reply.outcomes);
    if (isFirst) outbox.alignWith(reply.judged);
    if (isFirst || reply.judged < reply.sent) {
      const lost = outbox.waiting.filter(({ number }) => number > reply.judged);
      for (const item of lost) this.transmit(outbox.messageFor(item));
    }
    this.catchUp(reply);
    if (isFirst && this.isOpen) presences.restart(reply.presence ?? [], reply.player);
  }

  private catchUp({ beat, seq, hash, save }: SyncReply): void {
    const { mirror } = this.owner;
    if (this.askedAt === undefined) {
      const isOld = this.isInStep && seq < mirror.seq;
      if (isOld || (seq === mirror.seq && hash === mirror.world.hash())) this.isInStep = true;
      else this.sync(true);
    } else if (save && beat >= this.askedAt) {
      mirror.load(save, seq, hash);
      this.askedAt = undefined;
      this.isInStep = true;
    } else if (beat > this.askedAt) {
      // A later heartbeat was answered, so the save is not merely slow.
      this.sync(true);
    }
  }

  private pulse(): void {
    if (++this.silentBeats > MOST_SILENT_BEATS) this.hangUp();
    else this.sync(false);
  }

  private sync(wantsSave: boolean): void {
    const { outbox } = this.owner;
    const beat = ++this.beat;
    if (wantsSave) {
      this.askedAt = beat;
      this.isInStep = false;
    }
    const hello = this.player === undefined ? this.owner.hello : undefined;
    const sent = hello ? 0 : outbox.last;
    const sync: Sync = { type: 'sync', beat, sent, settled: outbox.settled, wantsSave, hello };
    this.transmit(JSON.stringify(sync));
  }

  private transmit(text: string): void {
    try {
      if (this.isOpen) this.link.send(text);
    } catch (error) {
      this.owner.mirror.logger.write({ level: 'error', message: 'The link to the authority threw.', error });
      this.hangUp();
    }
  }
}
