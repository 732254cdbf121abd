import { describeFault, Faults } from '../content/faults.js';
import { isRecord } from '../content/json.js';
import { parse } from '../content/parse.js';
import * as s from '../content/schema.js';
import { unknownName } from '../content/suggest.js';
import type { Problem } from './report.js';
import type { Transaction } from './transaction.js';

/** What every command has. */
export interface CommandBase {
  /** A label that history keeps. All of a player's commands with one label can be undone together. */
  readonly group?: string;
}

export interface AnyCommand extends CommandBase {
  readonly type: string;
}

export interface CommandType<Command extends AnyCommand> {
  readonly type: Command['type'];
  readonly hostOnly?: boolean;
  readonly fields: s.Fields<Omit<Command, 'type' | 'group'>>;
  /** How many commands an unchecked one counts as towards the limit of a batch. The default is 1. */
  weigh?(input: Record<string, unknown>): number;
  handle(command: Command): void;
}

interface Entry {
  readonly hostOnly: boolean;
  readonly weigh: ((input: Record<string, unknown>) => number) | undefined;
  readonly handle: (command: never) => void;
  schema?: s.Schema<AnyCommand>;
}

/** The commands that a world knows, and the first steps of running one: parse, authorise, handle. */
export class Commands {
  private readonly entries = new Map<string, Entry>();
  private readonly fields = new Map<string, s.AnyFields>();

  constructor(private readonly tx: Transaction) {}

  define<Command extends AnyCommand>({
    type,
    hostOnly = false,
    fields,
    weigh,
    handle,
  }: CommandType<Command>): void {
    this.entries.set(type, { hostOnly, weigh, handle });
    this.extend(type, fields);
  }

  /** Adds optional fields to another feature's command. */
  extend<Extra>(type: string, fields: s.Fields<Extra>): void {
    this.fields.set(type, { ...this.fields.get(type), ...(fields as s.AnyFields) });
  }

  weigh(input: unknown): number {
    return (isRecord(input) && this.entries.get(input.type as string)?.weigh?.(input)) || 1;
  }

  /** Any value at all is either handled or raises an issue. Gives the command as it was understood. */
  run(input: unknown): AnyCommand | undefined {
    const command = this.parse(input);
    if (command) this.dispatch(command);
    return command;
  }

  /** Handles a command that `parse` has passed. */
  dispatch(command: AnyCommand): void {
    const entry = this.entries.get(command.type) as Entry;
    if (entry.hostOnly && !this.tx.isHost) {
      this.tx.raise(forbidden('host-only', `Only the game may send "${command.type}"`));
    } else {
      entry.handle(command as never);
    }
  }

  /** Raises `invalid-command` for each fault of a malformed command. */
  parse(input: unknown): AnyCommand | undefined {
    const faults = new Faults();
    let command: AnyCommand | undefined;
    try {
      command = this.read(input, faults);
    } catch {
      // Only a getter or proxy that throws gets here.
      faults.add([], 'could not be read; send plain JSON');
    }
    for (const fault of faults.list) this.tx.raise(invalidCommand(fault.path, fault.message));
    return command;
  }

  private read(input: unknown, faults: Faults): AnyCommand | undefined {
    const type = isRecord(input) ? input.type : undefined;
    if (typeof type !== 'string') {
      faults.add([], 'expected an object with a "type"');
      return undefined;
    }
    const entry = this.entries.get(type);
    if (!entry) {
      faults.add(['type'], unknownName('command', type, this.entries.keys()));
      return undefined;
    }
    entry.schema ??= s.object<AnyCommand>({
      ...this.fields.get(type),
      type: s.text,
      group: s.optional(s.name),
    });
    return parse(entry.schema, input, faults);
  }
}

export function invalidCommand(path: string, message: string): Problem {
  const detail = describeFault({ path, message });
  return { code: 'invalid-command', message: `Invalid command: ${detail}`, params: { path, detail } };
}

/** `reason` tells apart the things that an actor may not do. */
export function forbidden(reason: string, message: string): Problem {
  return { code: 'forbidden', message, params: { reason } };
}
