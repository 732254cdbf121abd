import { isRecord } from '../content/json.js';
import { LIMITS } from '../content/limits.js';
import * as s from '../content/schema.js';
import { type CommandBase, type Commands, invalidCommand } from './commands.js';
import { absorb, absorbParts } from './report.js';
import type { Transaction } from './transaction.js';

/** What `batch` takes. */
export interface BatchFields<Command = unknown> extends CommandBase {
  readonly type: 'batch';
  /** The commands, in the order in which they run. */
  readonly commands: readonly Command[];
  /**
   * Keeps the commands that succeed, and reports the others as warnings. It is `ok` if any is kept, and `cost` covers
   * those. The default is all or nothing.
   */
  readonly partial?: boolean;
}

/** Walks the whole tree first, so that a batch past the limits is refused before any of it runs. */
function sizeProblem(commands: Commands, members: readonly unknown[]): string | undefined {
  let count = 0;
  function visit(level: readonly unknown[], depth: number): string | undefined {
    if (depth > LIMITS.nesting) return `batches are nested more than ${LIMITS.nesting} deep`;
    for (const command of level) {
      count += commands.weigh(command);
      if (count > LIMITS.batch) return `a batch holds at most ${LIMITS.batch} commands`;
      if (!isRecord(command) || command.type !== 'batch' || !Array.isArray(command.commands)) continue;
      const problem = visit(command.commands, depth + 1);
      if (problem) return problem;
    }
    return undefined;
  }
  return visit(members, 1);
}

export function defineBatch(commands: Commands, tx: Transaction): void {
  function runMember(input: unknown, isOptional = false): void {
    if (isOptional) tx.partGuard?.();
    const command = commands.parse(input);
    if (command?.type === 'undo' || command?.type === 'redo') {
      tx.raise(invalidCommand('commands', 'a batch holds no undo or redo'));
    } else if (command) {
      commands.dispatch(command);
    }
  }

  /** Runs members of one type as one, where that type offers it, and says whether they were accepted so. */
  function runAtOnce(given: readonly unknown[]): boolean {
    const work = commands.together(given);
    const outcome = work && tx.attempt(work);
    if (!outcome?.ok) return false;
    absorb(tx.report, outcome);
    tx.report.kept = given.map(() => true);
    return true;
  }

  const members = s.checked(s.list(s.anything, LIMITS.batch), (given) => sizeProblem(commands, given));
  commands.define<BatchFields>({
    type: 'batch',
    fields: { commands: members, partial: s.optional(s.flag) },
    handle({ commands: given, partial }) {
      tx.giveOwnVerdicts();
      if (!partial && runAtOnce(given)) return;
      const outcomes = given.map((member, at) => tx.attemptPart(at, () => runMember(member, partial)));
      absorbParts(tx.report, outcomes, partial === true && outcomes.some(({ ok }) => ok));
      tx.report.kept = outcomes.map(({ ok }) => ok && tx.report.ok);
    },
  });
}
