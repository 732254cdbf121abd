import { buildingsFeature } from '../features/buildings/index.js';
import type { Core } from '../kernel/core.js';
import { hashJson } from '../kernel/hash.js';
import { type BaseReport, firstError } from '../kernel/report.js';
import type { Command } from '../world/commands.js';
import type { Outcome } from './outcome.js';
import type { Entry } from './protocol.js';

const MOST_QUOTED = 300;

/** Stops a command from being kept. */
class NotAsAcknowledged extends Error {}

function describe(actor: string, command: Command): string {
  return `${JSON.stringify(command).slice(0, MOST_QUOTED)} from "${actor}"`;
}

/** A partial batch as it turned out. */
function keptPart(command: Command, outcome: Outcome | undefined): Command {
  if (command.type !== 'batch' || !outcome?.kept) return command;
  return { ...command, commands: command.commands.filter((_member, at) => outcome.kept?.[at]) };
}

/**
 * Replays a log that an earlier protocol wrote, in which a command that was accepted may be refused today. Such a
 * command is run again without its rules. Whatever still differs is listed.
 */
export class OlderLog {
  /** What could not be done as it was acknowledged. */
  readonly losses: string[] = [];
  /** The server's own partial commands that leave something out, which nothing says that they did before. */
  readonly unconfirmed: string[] = [];
  /** Set when a difference is one that only a changed catalog explains. */
  suspectsCatalog = false;

  constructor(private readonly core: Core) {}

  /** `outcome` is what its sender was told. The server's own commands have none. */
  run([actor, command]: Entry, outcome: Outcome | undefined): void {
    const report =
      this.attempt(actor, command, false, outcome) ??
      this.attempt(actor, keptPart(command, outcome), true, outcome) ??
      this.settleFor(actor, command, outcome);
    if (!outcome && report.ok && report.pieces.some(({ ok }) => !ok))
      this.unconfirmed.push(describe(actor, command));
    const isOnePrice = command.type === 'place' || command.type === 'upgrade';
    if (
      outcome &&
      isOnePrice &&
      this.losses.length === 0 &&
      hashJson(report.cost) !== hashJson(outcome.cost)
    ) {
      this.suspectsCatalog = true;
    }
  }

  /** Keeps the command only if it is accepted, and builds what was acknowledged. */
  private attempt(
    actor: string,
    command: Command,
    trusted: boolean,
    outcome: Outcome | undefined,
  ): BaseReport | undefined {
    const { core } = this;
    const summary = ({ placed, kept }: Pick<Outcome, 'placed' | 'kept'>): string =>
      hashJson([placed, kept?.filter(Boolean) ?? []]);
    core.hooks.commit.unshift((_command, report) => {
      if (outcome && summary(report) !== summary(outcome)) throw new NotAsAcknowledged();
    });
    core.tx.trusted = trusted;
    try {
      const report = core.execute(actor, command);
      return report.ok ? report : undefined;
    } catch (error) {
      if (trusted && !(error instanceof NotAsAcknowledged)) throw error;
      return undefined;
    } finally {
      core.tx.trusted = false;
      core.hooks.commit.shift();
    }
  }

  /** Takes today's result, and keeps the ids of later buildings as they were acknowledged. */
  private settleFor(actor: string, command: Command, outcome: Outcome | undefined): BaseReport {
    const { nextId, store } = this.core.use(buildingsFeature);
    const report = this.core.execute(actor, command);
    const error = firstError(report);
    const acknowledged = outcome?.placed ?? [];
    const missing = acknowledged.filter((id) => !store.rows.get(id));
    this.suspectsCatalog ||= error?.code === 'unknown-kind';
    this.losses.push(
      `${describe(actor, command)} ` +
        (error ? `is now refused (${error.message})` : 'now has another result') +
        (missing.length > 0 ? `, so these buildings are missing: ${missing.join(', ')}` : ''),
    );
    const afterThem = (acknowledged.at(-1) ?? 0) + 1;
    if (afterThem <= nextId.get()) return report;
    // Only a write in the journal reaches the hash.
    this.core.journal.recording = true;
    nextId.set(afterThem);
    this.core.journal.keep();
    this.core.journal.recording = false;
    return report;
  }
}
