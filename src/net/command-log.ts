import { coreOf } from '../kernel/handle.js';
import type { Logger } from '../kernel/logger.js';
import { HOST } from '../kernel/report.js';
import type { Report } from '../world/reports.js';
import type { World } from '../world/world.js';
import { type Outcome, refusal, summarise, writeCommand } from './outcome.js';
import { noteOutcome, type Session, type Sessions } from './sessions.js';
import { type Judgement, type Restored, type RoomStorage, writeChanges, writeSnapshot } from './storage.js';

/** A snapshot is due when the records since the last are longer than it, and than this. */
const LEAST_BETWEEN_SNAPSHOTS = 256_000;

/** What has happened since the last cut, and the world as it left it. */
export interface Cut {
  readonly seq: number;
  readonly hash: string;
  readonly entryCount: number;
  readonly entriesText: string;
  /** Call it before the world changes again. */
  saveText(): string;
  /** Nothing of the cut may be told to anyone until this resolves. */
  readonly stored: Promise<void>;
}

/** An authority's world, with the record of every command that it runs. */
export class CommandLog {
  /** The world as the game gets it: whatever it executes is recorded. */
  readonly world: World;
  readonly sessions: Sessions;
  readonly logger: Logger;
  isClosed = false;
  private readonly inner: World;
  private seq: number;
  private entries: (string | undefined)[] = [];
  private judgements: Judgement[] = [];
  private untilSnapshot = 0;

  constructor(
    { world, seq, sessions }: Restored,
    private readonly storage: RoomStorage | undefined,
    private readonly onChange: () => void,
  ) {
    this.inner = world;
    this.seq = seq;
    this.sessions = sessions;
    this.logger = coreOf(world).logger;
    this.world = {
      ...world,
      execute: (actor, command) => this.execute(actor, command),
      advance: (time) => this.execute(HOST, { type: 'advance', time }),
    };
  }

  /** All the work that the world has counted. */
  get workDone(): number {
    return coreOf(this.inner).meter.total;
  }

  /** As `world.execute`, but a rule or a feature that throws is logged and refuses the command. */
  attempt(actor: string, command: unknown): Report {
    try {
      return this.execute(actor, command);
    } catch (error) {
      this.logger.write({ level: 'error', message: `A command from "${actor}" threw.`, error });
      return refusal('server-error', 'The server could not judge this');
    }
  }

  /** Notes the report as the outcome of the session's next command. */
  conclude(session: Session, report: Report): Outcome {
    const outcome = { number: session.judged + 1, seq: this.seq, ...summarise(report) };
    noteOutcome(session, outcome);
    this.sessions.touch(session);
    this.judgements.push([session.player, session.replica, outcome]);
    return outcome;
  }

  /** Starts one write for all that has happened. The previous cut must have been stored. */
  cut(forcesSnapshot: boolean): Cut {
    const { seq, judgements, storage } = this;
    const entries = this.entries.filter((entry) => entry !== undefined);
    this.entries = [];
    this.judgements = [];
    const hash = this.inner.hash();
    const entriesText = `[${entries.join(',')}]`;
    let save: string | undefined;
    const saveText = (): string => {
      save ??= JSON.stringify(this.inner.save());
      return save;
    };
    const store = async (): Promise<void> => {
      if (!storage || (!forcesSnapshot && entries.length + judgements.length === 0)) return;
      const changes = writeChanges(hash, judgements, entriesText);
      this.untilSnapshot -= changes.length;
      if (!forcesSnapshot && this.untilSnapshot > 0) return storage.append(changes);
      const snapshot = writeSnapshot(seq, this.sessions, saveText());
      this.untilSnapshot = Math.max(snapshot.length, LEAST_BETWEEN_SNAPSHOTS);
      return storage.replace(snapshot);
    };
    return { seq, hash, entryCount: entries.length, entriesText, saveText, stored: store() };
  }

  private execute(actor: string, command: unknown): Report {
    if (this.isClosed) return refusal('closed', 'The game has closed');
    const text = writeCommand(command);
    if (typeof text !== 'string') return text;
    // The place is taken first, because a listener's commands come later but finish sooner.
    const place = this.entries.push(undefined) - 1;
    this.onChange();
    // It runs as replicas will read it, since JSON does not keep every value.
    const report = this.inner.execute(actor, JSON.parse(text));
    if (report.ok) {
      this.entries[place] = `[${JSON.stringify(actor)},${text}]`;
      this.seq++;
    }
    return report;
  }
}
