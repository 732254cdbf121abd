import type { Catalog, Names } from '../content/catalog.js';
import type { MapHeader } from '../content/map.js';
import { Board } from '../space/board.js';
import { getGrid } from '../space/grids.js';
import { defineBatch } from './batch.js';
import { type AnyCommand, Commands } from './commands.js';
import { Emitter } from './emitter.js';
import type { FeatureContent, Section } from './feature.js';
import { StateHash } from './hash.js';
import { Journal } from './journal.js';
import { consoleLogger, type Logger } from './logger.js';
import type { BaseReport, Messages } from './report.js';
import { Transaction } from './transaction.js';

/** A part of the library. `install` adds its tables, commands and reactions to one world, and gives its state. */
export interface Feature<State = unknown> extends FeatureContent {
  install(core: Core): State;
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
  /** Before a preview: may narrow what can be read to what the actor knows, and gives the way back. */
  veil?: (actor: string) => () => void;
  /** Stands round each execute, and may answer in its place. */
  gate?: (actor: string, input: unknown, execute: () => BaseReport) => BaseReport;
  /** Once judged, and before any rollback: adds fields to the report. It must leave no write behind. */
  readonly describe: ((report: BaseReport) => void)[];
  /** Just before the writes are kept: the last writes, which the report does not depend on. */
  readonly commit: ((command: AnyCommand, report: BaseReport) => void)[];
  /** Once the writes are kept: updates data that is not journalled, and may enqueue events. */
  readonly kept: (() => void)[];
}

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
  readonly tx: Transaction;
  readonly commands: Commands;
  readonly emitter: Emitter;
  readonly sections: Section<unknown>[] = [];
  readonly hooks: Hooks = { admit: [], describe: [], commit: [], kept: [] };
  private readonly states = new Map<Feature, unknown>();

  constructor(options: CoreOptions) {
    this.catalog = options.catalog;
    this.names = options.names;
    this.map = options.map;
    this.board = new Board(getGrid(options.map.grid), options.map.width, options.map.height);
    this.features = options.features;
    this.logger = options.logger ?? consoleLogger;
    this.tx = new Transaction(this.journal, options.messages);
    this.commands = new Commands(this.tx);
    this.emitter = new Emitter(this.logger);
    defineBatch(this.commands, this.tx);
    for (const feature of options.features) this.use(feature);
  }

  /** A feature's state in this world. */
  use<State>(feature: Feature<State>): State {
    if (!this.states.has(feature)) this.states.set(feature, feature.install(this));
    return this.states.get(feature) as State;
  }

  addSection<Saved>(section: Section<Saved>): void {
    this.sections.push(section);
  }

  preview(actor: string, input: unknown): BaseReport {
    return this.imagine(actor, () => this.commands.run(input), this.describe);
  }

  /** Runs `work` as a preview on the actor's view, lets `read` look at the world it made, and rolls back. */
  imagine<T>(actor: string, work: () => void, read: (report: BaseReport) => T): T {
    this.open(actor);
    let unveil: (() => void) | undefined;
    try {
      unveil = this.hooks.veil?.(actor);
      return this.tx.probe(() => this.admit(work), read);
    } finally {
      unveil?.();
      this.journal.recording = false;
    }
  }

  execute(actor: string, input: unknown): BaseReport {
    const { gate } = this.hooks;
    return gate ? gate(actor, input, () => this.commit(actor, input)) : this.commit(actor, input);
  }

  private commit(actor: string, input: unknown): BaseReport {
    let command: AnyCommand | undefined;
    const run = (): void => {
      command = this.commands.run(input);
    };
    const finish = (report: BaseReport): BaseReport => {
      this.describe(report);
      if (report.ok) for (const hook of this.hooks.commit) hook(command as AnyCommand, report);
      return report;
    };
    this.open(actor);
    let report: BaseReport;
    try {
      report = this.tx.savepoint(() => this.admit(run), finish, true);
      this.journal.keep();
    } finally {
      this.journal.recording = false;
    }
    if (report.ok) this.announce(actor, input, report);
    if (this.logger.level !== 'error') this.log(command, report);
    this.emitter.deliver();
    return report;
  }

  /** Throws if a command is running, as when a custom rule calls back into its world. */
  assertIdle(): void {
    if (this.journal.recording) {
      throw new Error('A rule cannot run commands on its world, save it or hash it. Read through its view.');
    }
  }

  /** Completes a report with what the features add. */
  readonly describe = (report: BaseReport): BaseReport => {
    for (const hook of this.hooks.describe) hook(report);
    return report;
  };

  private open(actor: string): void {
    this.assertIdle();
    this.journal.recording = true;
    this.tx.actor = actor;
  }

  private admit(work: () => void): void {
    for (const hook of this.hooks.admit) hook();
    if (this.tx.report.ok) work();
  }

  private announce(actor: string, command: unknown, report: BaseReport): void {
    for (const event of report.events) this.emitter.enqueue(event);
    for (const hook of this.hooks.kept) hook();
    // From inside a listener the event waits its turn, and the caller may reuse its object meanwhile.
    this.emitter.enqueue({
      type: 'executed',
      actor,
      command: this.emitter.isDelivering ? copyOf(command) : command,
    });
  }

  private log(command: AnyCommand | undefined, { ok, issues }: BaseReport): void {
    const outcome = ok ? 'accepted' : `refused (${issues.map(({ code }) => code).join(', ')})`;
    this.logger.write({ level: 'info', message: `${command?.type ?? 'command'} ${outcome}`, ok });
  }
}

/** A partial batch may hold a member that is no JSON at all. Such a batch is passed on as it is. */
function copyOf(command: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(command));
  } catch {
    return command;
  }
}
