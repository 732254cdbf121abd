import type { Json } from '../content/json.js';
import type { Report } from '../world/reports.js';
import { Allowance } from './allowance.js';
import type { CommandLog, Cut } from './command-log.js';
import { Inbox } from './inbox.js';
import { NET_LIMITS } from './limits.js';
import { type Connection, ConnectionError, type Link } from './link.js';
import { type Outcome, refusal } from './outcome.js';
import {
  type Hello,
  type PresenceChange,
  readMessage,
  type Sync,
  type SyncReply,
  withField,
} from './protocol.js';
import { confirm, type Session } from './sessions.js';

/** What a peer needs of its authority. */
export interface PeerHost {
  readonly log: CommandLog;
  /** Lets a peer in, or says why not. */
  admit(peer: Peer, hello: Hello): Session | ConnectionError;
  leave(peer: Peer): void;
  show(player: string, data: Json): void;
  everyone(): PresenceChange[];
  /** Asks for a round, in which the peer can answer. */
  wake(): void;
}

/** An authority's end of one connection. */
export class Peer implements Connection {
  /** Absent until its hello is accepted. */
  session: Session | undefined;
  private isOpen = true;
  private outcomes: Outcome[] = [];
  private unanswered: Sync | undefined;
  private readonly messages = new Allowance(NET_LIMITS.messages);
  private readonly characters = new Allowance(NET_LIMITS.characters);
  private readonly commands = new Allowance(NET_LIMITS.commands);
  private readonly pieces = new Allowance(NET_LIMITS.pieces);
  private readonly work = new Allowance(NET_LIMITS.work);
  private readonly saves = new Allowance(NET_LIMITS.saves);
  private readonly presence = new Allowance(NET_LIMITS.presence);
  private readonly inbox = new Inbox((text) => this.meter(text));

  constructor(
    private readonly host: PeerHost,
    readonly player: string,
    private readonly link: Link,
  ) {}

  receive(text: string): void {
    if (!this.isOpen || this.host.log.isClosed) return;
    const breach = this.findBreach(text);
    if (breach) this.dismiss(breach);
    else this.inbox.add(text);
  }

  /** Handles a message, and charges the connection for its work. */
  private meter(text: string): number {
    const { log } = this.host;
    const before = log.workDone;
    if (!log.isClosed) this.handle(text);
    this.work.owe(log.workDone - before);
    return log.workDone - before;
  }

  private handle(text: string): void {
    const message = readMessage(text);
    if (!message) {
      this.dismiss(new ConnectionError('bad-message', 'The server could not read a message.'));
    } else if (message.type === 'sync') {
      this.sync(message);
    } else if (this.session && message.type === 'command') {
      confirm(this.session, message.settled);
      // A repeat is dropped, and so is a command that overtook another. The next heartbeat puts both right.
      if (message.number !== this.session.judged + 1) return;
      this.outcomes.push(this.host.log.conclude(this.session, this.judge(message.command)));
      this.host.wake();
    } else if (this.session && message.type === 'presence' && this.presence.take()) {
      this.host.show(this.player, message.data);
    }
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.inbox.clear();
    this.host.leave(this);
  }

  /** Ends the connection. Given a reason, the replica does not come back. */
  dismiss(reason?: ConnectionError): void {
    if (reason) this.send(JSON.stringify({ type: 'refused', code: reason.code, message: reason.message }));
    if (!this.isOpen) return;
    this.close();
    this.guard(() => this.link.close());
  }

  send(text: string): void {
    if (this.isOpen) this.guard(() => this.link.send(text));
  }

  /** What this round says to this peer. Outcomes go first, so that a ghost ends as its building appears. */
  compose(cut: Cut, update: string | undefined): string[] {
    const { session, outcomes, unanswered } = this;
    if (!session) return [];
    const texts = update ? [update] : [];
    if (outcomes.length > 0) texts.unshift(JSON.stringify({ type: 'outcomes', outcomes }));
    if (unanswered) texts.push(this.answer(unanswered, session, cut));
    this.outcomes = [];
    this.unanswered = undefined;
    return texts;
  }

  private answer({ beat, sent, hello, wantsSave }: Sync, session: Session, cut: Cut): string {
    const { player, judged, outcomes } = session;
    const { seq, hash } = cut;
    const presence = hello && this.host.everyone();
    const reply: SyncReply = { type: 'synced', beat, sent, player, seq, hash, judged, outcomes, presence };
    const text = JSON.stringify(reply);
    return wantsSave && this.saves.take() ? withField(text, 'save', cut.saveText()) : text;
  }

  private sync(sync: Sync): void {
    if (!this.session && sync.hello) {
      const admission = this.host.admit(this, sync.hello);
      if (admission instanceof ConnectionError) this.dismiss(admission);
      else this.session = admission;
    }
    if (!this.session) return;
    confirm(this.session, sync.settled);
    this.unanswered = { ...sync, wantsSave: sync.wantsSave || this.unanswered?.wantsSave === true };
    this.host.wake();
  }

  private judge(command: unknown): Report {
    if (!this.pieces.take(0) || !this.work.take(0) || !this.commands.take()) {
      return refusal('too-fast', 'Too much at once; wait a moment');
    }
    const report = this.host.log.attempt(this.player, command);
    this.pieces.owe(report.pieces.length);
    return report;
  }

  private findBreach(text: string): ConnectionError | undefined {
    const { messageSize, messages, characters } = NET_LIMITS;
    if (typeof text !== 'string') return new ConnectionError('bad-message', 'A message must be text.');
    if (text.length > messageSize) {
      return new ConnectionError('too-large', `A message holds at most ${messageSize} characters.`);
    }
    if (this.messages.take() && this.characters.take(text.length) && !this.inbox.overflows) return undefined;
    const limit = `${messages.perSecond} messages and ${characters.perSecond} characters a second`;
    return new ConnectionError('too-fast', `A connection may send at most ${limit}.`);
  }

  /** One broken link must not stop the round for the others. */
  private guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.host.log.logger.write({
        level: 'error',
        message: `The link to "${this.player}" threw.`,
        error,
      });
      this.dismiss();
    }
  }
}
