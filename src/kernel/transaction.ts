import { copyCells } from '../space/cell.js';
import type { Journal } from './journal.js';
import { WORK, type WorkMeter } from './meter.js';
import {
  type AnyEvent,
  type BaseReport,
  emptyReport,
  firstError,
  HOST,
  type Issue,
  type Messages,
  type Problem,
  wordMessage,
} from './report.js';
import { Trail } from './tables.js';
import { Worklist } from './worklist.js';

/** A command's report, with those of the parts that it can leave out. */
export interface Outcome {
  readonly report: BaseReport;
  /** By the part's place in the command. */
  parts: Outcome[] | undefined;
}

/** What belongs to one savepoint. */
interface Frame extends Outcome {
  judges: (() => void)[] | undefined;
  ownVerdicts: boolean;
  /** The events that effects have yet to hear. */
  unheard: AnyEvent[] | undefined;
  /** Runs last of all, and may still refuse. */
  conclude: (() => void) | undefined;
  /** Under fog: how the player's preview of this command came out. */
  foreseen: Outcome | undefined;
}

/** The judges that one change to one building can have. The work limit is checked from the next one on. */
const FEW_JUDGES = 4;

function newFrame(): Frame {
  return {
    report: emptyReport(),
    parts: undefined,
    judges: undefined,
    ownVerdicts: false,
    unheard: undefined,
    conclude: undefined,
    foreseen: undefined,
  };
}

function passOn(events: readonly AnyEvent[], frame: Frame): void {
  frame.unheard ??= [];
  for (const event of events) frame.unheard.push(event);
}

/**
 * The command that is running: who asked, what its report says so far, and what is still to react. Nothing
 * here tells whether its writes will be kept.
 */
export class Transaction {
  /** Who the innermost running command is from. */
  actor: string = HOST;
  /** Who the outermost one is from. Guards, fog and undo follow this actor. */
  sender: string = HOST;
  /** How many commands that a game's feature ran lie round the running one. */
  depth = 0;
  /** Set in a world that has effects. It gets the events of a command, and adds those that they lead to. */
  hear: ((events: AnyEvent[]) => void) | undefined = undefined;
  /** Called as a part begins that its command can leave out, to judge it by what otherwise judges only the whole. */
  partGuard: (() => void) | undefined = undefined;
  /** True in a probe that wants only an outcome: there are no building events, and no effects. */
  muted = false;
  /** Set by an undo or a redo, which runs no effects. */
  isReversing = false;
  /** Has an item once the running command has done something that cannot be undone. */
  readonly irreversible: Trail<true>;
  private isHearing = false;
  /** True while a save is being read: nothing is judged, and nobody listens. */
  loading = false;
  /** True for what an earlier release accepted, in a map or a log: only what cannot be written is refused. */
  trusted = false;
  unsettled = false;
  /** How many worklists hold something. */
  busyWorklists = 0;
  /** Under fog: the first error of each part that the player's preview kept, and the true world refused. */
  readonly surprises: Trail<Issue>;
  private frame = newFrame();
  private readonly worklists: Worklist<never>[] = [];
  private lateWorklists = 0;

  constructor(
    private readonly journal: Journal,
    private readonly meter: WorkMeter,
    private readonly messages: Messages | undefined,
  ) {
    this.surprises = new Trail(journal);
    this.irreversible = new Trail(journal);
  }

  /** The report of the innermost running command. Each savepoint has its own. */
  get report(): BaseReport {
    return this.frame.report;
  }

  /** The innermost running command's report and parts. */
  get outcome(): Outcome {
    return this.frame;
  }

  get isHost(): boolean {
    return this.actor === HOST;
  }

  /** Adds an issue to the report. An error refuses the command, but the handler may go on to find more. */
  raise(problem: Problem): void {
    const issue = this.word(problem);
    this.meter.add(WORK.issue + issue.cells.length * WORK.cell);
    this.report.issues.push(issue);
    if (issue.severity === 'error') this.report.ok = false;
  }

  /** Puts a problem into the game's language. */
  word(problem: Problem): Issue {
    const { code, severity = 'error', params = {}, cells } = problem;
    const message = wordMessage(problem, params, this.messages);
    return { code, severity, message, params, cells: cells ? copyCells(cells) : [] };
  }

  emit<Event extends AnyEvent>(event: Event): void {
    if (this.loading) return;
    this.report.events.push(event);
    if (!this.hear || this.muted) return;
    this.frame.unheard ??= [];
    this.frame.unheard.push(event);
  }

  /** Runs work that will be rolled back, without its building events and effects. */
  mute<T>(work: () => T): T {
    const { muted } = this;
    this.muted = true;
    try {
      return work();
    } finally {
      this.muted = muted;
    }
  }

  /** Runs work for a game's feature, as another actor. */
  actAs<T>(actor: string, work: () => T): T {
    const outer = this.actor;
    this.actor = actor;
    this.depth++;
    try {
      return work();
    } finally {
      this.actor = outer;
      this.depth--;
    }
  }

  /** Takes the events that effects have yet to hear. */
  takeUnheard(): AnyEvent[] {
    const { unheard = [] } = this.frame;
    this.frame.unheard = undefined;
    return unheard;
  }

  /**
   * Lets effects hear some events. What an effect's own commands emit joins the end of the queue, so that a long
   * chain of them needs no deep stack.
   */
  runEffects(events: AnyEvent[]): void {
    this.frame.unheard = events;
    this.isHearing = true;
    try {
      this.hear?.(events);
    } finally {
      this.isHearing = false;
      this.frame.unheard = undefined;
    }
  }

  /** Runs work whose savepoints leave their events for effects to hear later. */
  deferEffects<T>(work: () => T): T {
    const { isHearing } = this;
    this.isHearing = true;
    try {
      return work();
    } finally {
      this.isHearing = isHearing;
    }
  }

  /** Runs `judge` after the running command's rules and effects. */
  judgeLast(judge: () => void): void {
    this.frame.conclude = judge;
  }

  /** Runs `judge` once the command's writes are done and the features have reacted. */
  judgeLater(judge: () => void): void {
    const { frame } = this;
    if (frame.judges) frame.judges.push(judge);
    else frame.judges = [judge];
  }

  /** For a command that gives its pieces their verdicts itself. Otherwise a refusal fails them all. */
  giveOwnVerdicts(): void {
    this.frame.ownVerdicts = true;
  }

  /** Holds the running command to its preview: a part that was left out there is not tried. */
  follow(foreseen: Outcome | undefined): void {
    this.frame.foreseen = foreseen;
  }

  /** Whether the preview that the running command follows tried this part by itself. */
  foresawPart(index: number): boolean {
    return this.frame.foreseen?.parts?.[index] !== undefined;
  }

  /** As `attempt`, for a part that the running command can do without, such as a batch's member. */
  attemptPart(index: number, work: () => void): BaseReport {
    const whole = this.frame;
    const foreseen = whole.foreseen?.parts?.[index];
    if (foreseen && !foreseen.report.ok) return { ...foreseen.report, pieces: [] };
    const report = this.attempt(() => {
      whole.parts ??= [];
      whole.parts[index] = this.frame;
      this.follow(foreseen);
      work();
    });
    const error = whole.foreseen && !report.ok && firstError(report);
    if (error) this.surprises.push(error);
    return report;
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
      for (let at = 0; at < worklists.length && this.busyWorklists > 0 && !this.unsettled; at++) {
        const worklist = worklists[at] as Worklist<never>;
        const items = worklist.take();
        if (items) worklist.drain(items);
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
    const outer = this.frame;
    const mark = this.journal.mark();
    const frame = newFrame();
    const { report } = frame;
    let stands = false;
    this.frame = frame;
    try {
      work();
      this.settle();
      if (frame.judges) this.runJudges(frame.judges);
      if (frame.unheard && !this.isHearing) this.runEffects(frame.unheard);
      frame.conclude?.();
      if (!report.ok) this.withdraw(frame);
      const result = finish(report);
      stands = keep && report.ok;
      return result;
    } finally {
      if (!stands) this.rollBack(mark);
      else if (frame.unheard) passOn(frame.unheard, outer);
      frame.judges = undefined;
      this.frame = outer;
    }
  }

  private runJudges(judges: readonly (() => void)[]): void {
    for (let at = 0; at < judges.length; at++) {
      if (at >= FEW_JUDGES) this.meter.spend(0);
      judges[at]?.();
    }
  }

  /** A refused command still quotes its price, but nothing happened. */
  private withdraw({ report, ownVerdicts }: Frame): void {
    report.events = [];
    report.placed = [];
    if (!ownVerdicts) for (const piece of report.pieces) piece.ok = false;
  }

  /** The world was settled when the savepoint began, so any work still listed was caused by what is undone. */
  private rollBack(mark: number): void {
    this.journal.rollBack(mark);
    if (this.busyWorklists > 0) for (const worklist of this.worklists) worklist.take();
    this.unsettled = false;
  }
}
