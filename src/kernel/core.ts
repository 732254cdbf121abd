import type { Catalog, Names } from '../content/catalog.js';
import { LIMITS } from '../content/limits.js';
import type { MapHeader } from '../content/map.js';
import { limitSuggestions } from '../content/suggest.js';
import { Board } from '../space/board.js';
import { getGrid } from '../space/grids.js';
import { defineBatch } from './batch.js';
import { type AnyCommand, Commands } from './commands.js';
import { Emitter } from './emitter.js';
import type { FeatureContent } from './feature.js';
import { StateHash } from './hash.js';
import { Journal } from './journal.js';
import { consoleLogger, type Logger } from './logger.js';
import { TooMuchWork, WorkMeter } from './meter.js';
import { type BaseReport, HOST, type Messages } from './report.js';
import { States } from './states.js';
import { type Outcome, Transaction } from './transaction.js';

/** A part of the library. `install` adds its tables, commands and reactions to one world. */
export interface Feature<Installed = unknown> extends FeatureContent {
  install(core: Core): Installed;
}

export interface CoreOptions {
  readonly catalog: Catalog;
  readonly names: Names;
  readonly map: MapHeader;
  readonly features: readonly Feature[];
  readonly messages?: Messages;
  readonly logger?: Logger;
}

/** Where features join the life of an outermost command. */
interface Hooks {
  /** Before anything runs: may raise an issue about the actor. */
  readonly admit: (() => void)[];
  /** Once the command's own rules and effects are done: may write what follows from it, and raise issues. */
  readonly follow: (() => void)[];
  /** Once the last rule has been judged: may raise an issue about the command as a whole. */
  readonly conclude: (() => void)[];
  /** Once judged, and before any rollback: adds fields to the report. It must leave no write behind. */
  readonly describe: ((report: BaseReport) => void)[];
  /** Just before the writes are kept: the last writes, which the report does not depend on. */
  readonly commit: ((command: AnyCommand, report: BaseReport) => void)[];
  /** Once the writes are kept: updates data that is not journalled, and may enqueue events. */
  readonly kept: (() => void)[];
}

/** Keeps from players what they may not know. A world has one if it has fog. */
export interface Censor {
  /** Narrows what can be read to what the actor knows, and gives the way back. */
  veil(actor: string): () => void;
  /** Takes out of a preview's report what the veil itself cannot hide. */
  redact(report: BaseReport): void;
  /** Runs a command by `commit`, or not at all, and gives the report that the actor may see. */
  execute(actor: string, input: unknown): BaseReport;
}

/** The unknown names in one command that get a suggestion. */
const MOST_SUGGESTIONS = 5;

/** One world's machinery: the pipeline from a command to its report and events. It knows no building. */
export class Core {
  readonly catalog: Catalog;
  readonly names: Names;
  readonly map: MapHeader;
  readonly board: Board;
  readonly features: readonly Feature[];
  readonly logger: Logger;
  readonly journal = new Journal();
  readonly hash = new StateHash();
  readonly meter = new WorkMeter();
  readonly tx: Transaction;
  readonly commands: Commands;
  readonly emitter: Emitter;
  readonly state = new States(this.journal, this.hash);
  readonly hooks: Hooks = {
    admit: [],
    follow: [],
    conclude: [],
    describe: [],
    commit: [],
    kept: [],
  };
  censor: Censor | undefined = undefined;
  /** True while a game's command or effect runs. Its queries may preview, within its transaction. */
  isInGameCode = false;
  private readonly installed = new Map<Feature, unknown>();

  constructor(options: CoreOptions) {
    this.catalog = options.catalog;
    this.names = options.names;
    this.map = options.map;
    const { grid, width, height, storeys } = options.map;
    this.board = new Board(getGrid(grid), width, height, storeys);
    this.features = options.features;
    this.logger = options.logger ?? consoleLogger;
    this.tx = new Transaction(this.journal, this.meter, options.messages);
    this.commands = new Commands(this.tx, this.meter);
    this.emitter = new Emitter(this.logger);
    defineBatch(this.commands, this.tx);
    for (const feature of options.features) this.installed.set(feature, feature.install(this));
  }

  has(feature: Feature): boolean {
    return this.installed.has(feature);
  }

  /** What a feature installed in this world. */
  use<Installed>(feature: Feature<Installed>): Installed {
    const installed = this.installed.get(feature);
    if (installed === undefined && !this.has(feature))
      throw new Error(`The feature "${feature.name}" is not installed yet. Name it in "requires".`);
    return installed as Installed;
  }

  preview(actor: string, input: unknown): BaseReport {
    return this.foresee(actor, input).report;
  }

  /** A preview, with the outcome of each part. */
  foresee(actor: string, input: unknown): Outcome {
    return this.simulate(actor, () => this.commands.run(input), this.readOutcome);
  }

  private readonly readOutcome = (report: BaseReport): Outcome => {
    this.describe(report);
    this.censor?.redact(report);
    return this.tx.outcome;
  };

  /** Runs `work` as a preview on the actor's view, lets `read` look at the world it made, and rolls back. */
  simulate<T>(actor: string, work: () => void, read: (report: BaseReport) => T): T {
    const { tx } = this;
    if (this.isInGameCode) return tx.actAs(actor, () => tx.probe(work, read));
    this.assertIdle();
    const unveil = this.censor?.veil(actor);
    try {
      return this.transact(actor, work, read, false);
    } finally {
      unveil?.();
    }
  }

  execute(actor: string, input: unknown): BaseReport {
    const censor = this.tx.trusted ? undefined : this.censor;
    const report = censor ? censor.execute(actor, input) : this.commit(actor, input);
    if (this.logger.level !== 'error') this.log(input, report);
    this.emitter.deliver();
    return report;
  }

  /** Runs a command on the true world, and queues its events if it is kept. `prepare` runs just before it. */
  commit(actor: string, input: unknown, prepare?: () => void): BaseReport {
    let command: AnyCommand | undefined;
    const run = (): void => {
      prepare?.();
      command = this.commands.run(input);
    };
    const finish = (report: BaseReport): BaseReport => {
      this.describe(report);
      if (report.ok) this.meter.apart(() => this.runCommitHooks(command as AnyCommand, report), Infinity);
      return report;
    };
    this.assertIdle();
    const report = this.transact(actor, run, finish, true);
    if (report.ok) this.announce(actor, command as AnyCommand, report);
    return report;
  }

  /** Runs work as `HOST` on a world that nobody listens to yet, with no limit. */
  setUp(work: () => void): BaseReport {
    const finish = (report: BaseReport): BaseReport => {
      if (report.ok) this.runCommitHooks({ type: 'set-up' }, report);
      return report;
    };
    const report = this.meter.unlimited(() => this.transact(HOST, work, finish, true));
    if (report.ok) for (const hook of this.hooks.kept) hook();
    return report;
  }

  /** Throws if a command is running, as when a custom rule calls back into its world. */
  assertIdle(): void {
    if (this.journal.recording) {
      throw new Error(
        'A rule cannot run commands on its world, save it or hash it. Nor can a feature: it must use its "tx".',
      );
    }
  }

  /** Completes a report with what the features add. */
  readonly describe = (report: BaseReport): BaseReport => {
    for (const hook of this.hooks.describe) hook(report);
    return report;
  };

  /** One outermost command. Past the work limit, all of it is rolled back, and `finish` gets only that refusal. */
  private transact<T>(actor: string, work: () => void, finish: (report: BaseReport) => T, keep: boolean): T {
    const { tx, journal } = this;
    const suggestions = limitSuggestions(MOST_SUGGESTIONS);
    journal.recording = true;
    tx.actor = actor;
    tx.sender = actor;
    tx.isReversing = false;
    try {
      const result = this.meter.apart(() => tx.savepoint(() => this.admit(work), finish, keep));
      journal.keep();
      return result;
    } catch (error) {
      if (!(error instanceof TooMuchWork)) throw error;
      return tx.probe(() => tx.raise(error.problem), finish);
    } finally {
      journal.recording = false;
      limitSuggestions(suggestions);
    }
  }

  private admit(work: () => void): void {
    for (const hook of this.hooks.admit) hook();
    if (!this.tx.report.ok) return;
    work();
    this.tx.judgeLast(this.conclude);
  }

  /** Runs what follows from an outermost command. */
  readonly follow = (): void => {
    for (const hook of this.hooks.follow) hook();
  };

  private readonly conclude = (): void => {
    this.follow();
    for (const hook of this.hooks.conclude) hook();
  };

  private runCommitHooks(command: AnyCommand, report: BaseReport): void {
    for (const hook of this.hooks.commit) hook(command, report);
  }

  private announce(actor: string, command: AnyCommand, report: BaseReport): void {
    const { emitter } = this;
    for (const event of report.events) emitter.enqueue(event);
    for (const hook of this.hooks.kept) hook();
    // The caller, or a listener that comes first, may reuse its object.
    emitter.enqueue({
      type: 'executed',
      actor,
      command: emitter.isHeard('executed') ? copyOf(command) : command,
    });
  }

  private log(input: unknown, { ok, issues }: BaseReport): void {
    const outcome = ok ? 'accepted' : `refused (${issues.map(({ code }) => code).join(', ')})`;
    this.logger.write({ level: 'info', message: `${this.commands.nameOf(input)} ${outcome}`, ok });
  }
}

/** A partial batch may hold a member that is no JSON at all. It was refused, and so is the `null` in its place. */
function copyOf(command: unknown, depth = 0): unknown {
  try {
    return JSON.parse(JSON.stringify(command));
  } catch {
    const { commands } = command as { commands?: unknown };
    return Array.isArray(commands) && depth < LIMITS.nesting
      ? { ...(command as object), commands: commands.map((member) => copyOf(member, depth + 1)) }
      : null;
  }
}
