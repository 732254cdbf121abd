import { describeFault, Faults } from '../content/faults.js';
import { isRecord, sizeOfJson } from '../content/json.js';
import { LIMITS } from '../content/limits.js';
import { parse } from '../content/parse.js';
import * as s from '../content/schema.js';
import { unknownName } from '../content/suggest.js';
import { WORK, type WorkMeter } from './meter.js';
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
  /** A game's feature may not run it. */
  readonly outermostOnly?: boolean;
  readonly fields: s.Fields<Omit<Command, 'type' | 'group'>>;
  /** How many commands an unchecked one counts as towards the limit of a batch. The default is 1. */
  weigh?(input: Record<string, unknown>): number;
  handle(command: Command): void;
  /** For a batch of nothing else, whose members are in one another's way: gives the work that runs them as one. */
  together?(commands: readonly Command[]): (() => void) | undefined;
}

/** The faults of one malformed command that are reported. */
const MOST_FAULTS = 20;

interface Entry {
  readonly hostOnly: boolean;
  readonly outermostOnly: boolean;
  readonly weigh: ((input: Record<string, unknown>) => number) | undefined;
  readonly handle: (command: never) => void;
  readonly together: ((commands: readonly never[]) => (() => void) | undefined) | undefined;
  schema?: s.Schema<AnyCommand>;
}

/** The commands that a world knows, and the first steps of running one: parse, authorise, handle. */
export class Commands {
  private readonly entries = new Map<string, Entry>();
  private readonly fields = new Map<string, s.AnyFields>();

  constructor(
    private readonly tx: Transaction,
    private readonly meter: WorkMeter,
  ) {}

  define<Command extends AnyCommand>({
    type,
    hostOnly = false,
    outermostOnly = false,
    fields,
    weigh,
    handle,
    together,
  }: CommandType<Command>): void {
    if (this.entries.has(type)) throw new TypeError(`The command "${type}" is defined twice.`);
    this.entries.set(type, { hostOnly, outermostOnly, weigh, handle, together });
    this.extend(type, fields);
  }

  /** Adds optional fields to another feature's command. */
  extend<Extra>(type: string, fields: s.Fields<Extra>): void {
    const known = this.fields.get(type) ?? {};
    const repeated = Object.keys(fields).find((field) => Object.hasOwn(known, field));
    if (repeated) throw new TypeError(`The field "${repeated}" of the command "${type}" is defined twice.`);
    this.fields.set(type, { ...known, ...(fields as s.AnyFields) });
  }

  /** A command's fields so far, for another that takes the same. */
  fieldsOf(type: string): s.AnyFields {
    return this.fields.get(type) ?? {};
  }

  /** Every type of command, in the order of definition. */
  get types(): string[] {
    return [...this.entries.keys()];
  }

  /** What the log calls a command. */
  nameOf(input: unknown): string {
    const type = typeOf(input) ?? '';
    return this.entries.has(type) ? type : 'command';
  }

  weigh(input: unknown): number {
    return (isRecord(input) && this.entries.get(input.type as string)?.weigh?.(input)) || 1;
  }

  /** The work that runs a batch's members as one, if they are sound, of one type, and need it. */
  together(inputs: readonly unknown[]): (() => void) | undefined {
    const type = inputs.length > 1 ? typeOf(inputs[0]) : undefined;
    const together = this.entries.get(type ?? '')?.together;
    if (!together || inputs.some((input) => typeOf(input) !== type)) return undefined;
    const faults = new Faults();
    const commands = inputs.map((input) =>
      faults.list.length === 0 ? this.tryRead(input, faults) : undefined,
    );
    return faults.list.length === 0 ? together(commands as never[]) : undefined;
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
    this.meter.add(WORK.command);
    if (entry.hostOnly && !this.tx.isHost) {
      this.tx.raise(forbidden('host-only', `Only the game may send "${command.type}"`));
    } else if (entry.outermostOnly && this.tx.depth > 0) {
      this.tx.raise(invalidCommand('type', `a feature cannot run "${command.type}"`));
    } else {
      entry.handle(command as never);
    }
  }

  /** Raises `invalid-command` for each fault of a malformed command. */
  parse(input: unknown): AnyCommand | undefined {
    const faults = new Faults();
    const command = this.tryRead(input, faults);
    this.meter.spend(faults.list.length * WORK.issue);
    if (faults.list.length === 0) return command;
    for (const { path, message } of faults.list.slice(0, MOST_FAULTS))
      this.tx.raise(invalidCommand(path, message));
    return command;
  }

  private tryRead(input: unknown, faults: Faults): AnyCommand | undefined {
    try {
      return this.read(input, faults);
    } catch {
      // Only a getter or proxy that throws gets here.
      faults.add([], 'could not be read; send plain JSON');
      return undefined;
    }
  }

  private read(input: unknown, faults: Faults): AnyCommand | undefined {
    const type = isRecord(input) ? input.type : undefined;
    if (typeof type !== 'string') {
      faults.add([], 'expected an object with a "type"');
      return undefined;
    }
    const entry = this.entries.get(type);
    if (!entry) {
      const advice = type.includes(':') ? ' (is its feature in "features"?)' : '';
      faults.add(['type'], unknownName('command', type, this.entries.keys()) + advice);
      return undefined;
    }
    entry.schema ??= s.object<AnyCommand>({
      ...this.fields.get(type),
      type: s.text,
      group: s.optional(s.name),
    });
    const command = parse(entry.schema, input, faults);
    this.meter.add(
      sizeOfFields(input as Record<string, unknown>, command ? LIMITS.work : LIMITS.dataSize * WORK.value) *
        WORK.value,
    );
    return command;
  }
}

function typeOf(input: unknown): string | undefined {
  try {
    return isRecord(input) && typeof input.type === 'string' ? input.type : undefined;
  } catch {
    return undefined;
  }
}

/** A position is too small to count, and a batch's members are counted as each is read. */
function sizeOfFields(command: Record<string, unknown>, most: number): number {
  let size = 0;
  for (const field in command) {
    if (field === 'type' || field === 'at' || field === 'commands') continue;
    const value = command[field];
    if (typeof value === 'number') continue;
    size += typeof value === 'string' ? value.length >> 4 : sizeOfJson(value, most / WORK.value);
  }
  return size;
}

export function invalidCommand(path: string, message: string): Problem {
  const detail = describeFault({ path, message });
  return { code: 'invalid-command', message: `Invalid command: ${detail}`, params: { path, detail } };
}

/** `reason` tells apart the things that an actor may not do. */
export function forbidden(reason: string, message: string): Problem {
  return { code: 'forbidden', message, params: { reason } };
}
