import { copyCells } from '../space/cell.js';
import type { Journal } from './journal.js';
import {
  type AnyEvent,
  type BaseReport,
  emptyReport,
  HOST,
  type Messages,
  type Problem,
  wordMessage,
} from './report.js';

/** Work that a feature puts off until a command's writes are done, so that it reacts once to all of them. */
export class Worklist<T> {
  items: T[] = [];

  constructor(
    private readonly transaction: Transaction,
    readonly drain: (items: T[]) => void,
  ) {}

  push(item: T): void {
    this.items.push(item);
    this.transaction.unsettled = true;
  }
}

/**
 * The command that is running: who asked, what its report says so far, and what is still to react. Nothing
 * here tells whether its writes will be kept.
 */
export class Transaction {
  actor: string = HOST;
  /** The report of the innermost running command. Each savepoint has its own. */
  report: BaseReport = emptyReport();
  /** True while a save is being read: nothing is judged, and nobody listens. */
  loading = false;
  unsettled = false;
  /** Set by a command that gives its pieces their verdicts itself. Otherwise a refusal fails them all. */
  ownVerdicts = false;
  private judges: (() => void)[] | undefined;
  private readonly worklists: Worklist<never>[] = [];
  private lateWorklists = 0;

  constructor(
    private readonly journal: Journal,
    private readonly messages: Messages | undefined,
  ) {}

  get isHost(): boolean {
    return this.actor === HOST;
  }

  /** Adds an issue to the report. An error refuses the command, but the handler may go on to find more. */
  raise(problem: Problem): void {
    const { code, severity = 'error', params = {}, cells } = problem;
    const message = wordMessage(problem, params, this.messages);
    this.report.issues.push({ code, severity, message, params, cells: cells ? copyCells(cells) : [] });
    if (severity === 'error') this.report.ok = false;
  }

  emit<Event extends AnyEvent>(event: Event): void {
    if (!this.loading) this.report.events.push(event);
  }

  /** Runs `judge` once the command's writes are done and the features have reacted. */
  judgeLater(judge: () => void): void {
    if (this.judges) this.judges.push(judge);
    else this.judges = [judge];
  }

  /** Worklists drain in the order in which they were made, the `late` ones after all others. */
  worklist<T>(drain: (items: T[]) => void, when: 'early' | 'late' = 'early'): Worklist<T> {
    const worklist = new Worklist(this, drain);
    if (when === 'late') this.lateWorklists++;
    const position = this.worklists.length - (when === 'late' ? 0 : this.lateWorklists);
    this.worklists.splice(position, 0, worklist as unknown as Worklist<never>);
    return worklist;
  }

  /** Lets the features react until none has more to do. */
  settle(): void {
    const { worklists } = this;
    while (this.unsettled) {
      this.unsettled = false;
      for (let at = 0; at < worklists.length && !this.unsettled; at++) {
        const worklist = worklists[at] as Worklist<never>;
        const { items } = worklist;
        if (items.length === 0) continue;
        worklist.items = [];
        worklist.drain(items);
      }
    }
  }

  /** Runs `work` in a savepoint, with reactions and judges, and rolls it back if it is refused. */
  attempt(work: () => void): BaseReport {
    return this.savepoint(work, (report) => report, true);
  }

  /** Runs `work` as `attempt` does, reads the result, and always rolls back. */
  probe<T>(work: () => void, read: (report: BaseReport) => T): T {
    return this.savepoint(work, read, false);
  }

  /** `finish` sees the writes even of a refused command. They stay if `keep` is set and the report is ok. */
  savepoint<T>(work: () => void, finish: (report: BaseReport) => T, keep: boolean): T {
    this.settle();
    const { report: outerReport, judges: outerJudges, ownVerdicts: outerOwnVerdicts } = this;
    const mark = this.journal.mark();
    const report = emptyReport();
    let stands = false;
    this.report = report;
    this.judges = undefined;
    this.ownVerdicts = false;
    try {
      work();
      this.settle();
      this.runJudges();
      if (!report.ok) this.withdraw(report);
      const result = finish(report);
      stands = keep && report.ok;
      return result;
    } finally {
      if (!stands) this.rollBack(mark);
      this.report = outerReport;
      this.judges = outerJudges;
      this.ownVerdicts = outerOwnVerdicts;
    }
  }

  private runJudges(): void {
    if (this.judges) for (const judge of this.judges) judge();
  }

  /** A refused command still quotes its price, but nothing happened. */
  private withdraw(report: BaseReport): void {
    report.events = [];
    report.placed = [];
    if (!this.ownVerdicts) for (const piece of report.pieces) piece.ok = false;
  }

  /** The world was settled when the savepoint began, so any work still listed was caused by what is undone. */
  private rollBack(mark: number): void {
    this.journal.rollBack(mark);
    for (const worklist of this.worklists) if (worklist.items.length > 0) worklist.items = [];
    this.unsettled = false;
  }
}
