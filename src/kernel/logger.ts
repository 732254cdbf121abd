/** Each level includes those before it: listeners that threw, then executed commands, then every rule's verdict. */
export type LogLevel = 'error' | 'info' | 'trace';

/** One thing that a world has to tell its developer. */
export interface LogEntry {
  readonly level: LogLevel;
  readonly message: string;
  /** What a listener threw. */
  readonly error?: unknown;
  /** The `id` of the rule that was judged, or else its name. */
  readonly rule?: string;
  /** Whether the rule held or the command was accepted. */
  readonly ok?: boolean;
  /** How long the rule took. */
  readonly milliseconds?: number;
}

/** Where a world's log goes. Without one, only errors are logged, to the console. */
export interface Logger {
  readonly level: LogLevel;
  write(entry: LogEntry): void;
}

// Every JavaScript runtime has these two, but the language's own types do not.
declare const console: { error(...values: unknown[]): void };
declare const performance: { now(): number };

export const consoleLogger: Logger = {
  level: 'error',
  write: ({ message, error }) =>
    error === undefined ? console.error(message) : console.error(message, error),
};

/** For the log only. Nothing that is saved or reported may depend on it. */
export function stopwatch(): number {
  return performance.now();
}
