import { LIMITS } from '../../content/limits.js';
import type { Core } from '../../kernel/core.js';
import { TooMuchWork, WORK } from '../../kernel/meter.js';
import { absorb, absorbSkipped, type BaseReport, HOST } from '../../kernel/report.js';
import { absorbFor } from '../economy/absorb.js';
import { economyFeature } from '../economy/index.js';

/** Runs a game's code, and the commands that it asks for, within the running command. */
export class Runner {
  /** True within `advance`, where nothing that a game does may hold time up. */
  isInTime = false;

  constructor(private readonly core: Core) {}

  /** Calls a game's function. `what` names it in an error. */
  call(what: string, code: () => unknown): void {
    const { core } = this;
    const outer = core.isInGameCode;
    core.meter.spend(WORK.command);
    core.isInGameCode = true;
    try {
      const result = code();
      if (typeof (result as PromiseLike<unknown> | undefined)?.then !== 'function') return;
      // What it does after its first wait fails, since its `tx` has ended by then. This error says why.
      (result as PromiseLike<unknown>).then(undefined, () => undefined);
      throw new TypeError(`${what} must finish at once, and cannot be async.`);
    } finally {
      core.isInGameCode = outer;
    }
  }

  /** Runs a command in a savepoint of its own. It stays if `keep` is set and it is accepted. */
  run(actor: string, command: unknown, keep: boolean): BaseReport {
    const { tx, commands } = this.core;
    if (tx.depth >= LIMITS.nesting) throw new TooMuchWork();
    const work = (): void => {
      if (actor === HOST || this.core.use(economyFeature).players.find(String(actor))) commands.run(command);
    };
    return tx.actAs(actor, () => tx.savepoint(work, (report) => report, keep));
  }

  /** Adds the outcome of what `actor` ran to the running command's report, which counts its own actor's wallet alone. */
  absorb(actor: string, nested: BaseReport): void {
    const { tx } = this.core;
    if (actor === tx.actor && !tx.isHost) absorb(tx.report, nested);
    else absorbFor(tx.actor, tx.report, nested);
  }

  /** As `absorb` for `HOST`, but a refusal is only warned of. */
  absorbOrWarn(nested: BaseReport): void {
    if (nested.ok) this.absorb(HOST, nested);
    else absorbSkipped(this.core.tx.report, { issues: nested.issues, pieces: [] });
  }

  /**
   * Runs what follows from one completion or timer, under a work limit of its own. Past that limit, or if it
   * throws, it is warned of, and this gives false. `attempt` must roll its own writes back.
   */
  runInTime(what: string, attempt: () => BaseReport): boolean {
    const { tx, meter } = this.core;
    const outer = this.isInTime;
    this.isInTime = true;
    try {
      this.absorbOrWarn(meter.apart(attempt, LIMITS.work));
      return true;
    } catch (error) {
      if (error instanceof TooMuchWork) tx.raise({ ...error.problem, severity: 'warning' });
      else this.warnOfError(what, error);
      return false;
    } finally {
      this.isInTime = outer;
    }
  }

  warnOfError(what: string, error: unknown): void {
    const message = `${what} threw, and was taken back.`;
    this.core.logger.write({ level: 'error', message, error });
    this.core.tx.raise({ code: 'feature-error', severity: 'warning', message });
  }
}
