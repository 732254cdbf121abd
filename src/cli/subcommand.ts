import type { ParseArgsConfig } from 'node:util';

/** What a subcommand was given. */
export interface Invocation {
  readonly positionals: readonly string[];
  /** The value of an option that takes one. */
  option(name: string): string | undefined;
  /** Every value of an option that may be repeated. */
  repeated(name: string): readonly string[];
  flag(name: string): boolean;
  /** Prints the result: `json` under `--json`, and otherwise `text`. */
  print(text: string, json: object): void;
}

export interface Subcommand {
  /** The text of `--help`, from the usage line on. */
  readonly help: string;
  /** Besides `--help` and `--json`. */
  readonly options: NonNullable<ParseArgsConfig['options']>;
  /** The fewest and the most arguments that are not options. */
  readonly positionals: readonly [min: number, max: number];
  /** Gives whether all was well. */
  run(invocation: Invocation): Promise<boolean>;
}

/** The command line itself is wrong. */
export class UsageError extends Error {}

/** The work could not be done, for a reason that the message gives in full. */
export class Failure extends Error {}
