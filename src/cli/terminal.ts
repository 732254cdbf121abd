export { counted } from '../importers/notes.js';

const QUIET_MILLISECONDS = 300;

/** Names come from users' files, and must not reach a terminal as control codes. */
function printable(text: string): string {
  return text.replace(
    /(?![\n\t])\p{Cc}/gu,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function printLine(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printError(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Passes the items on. When that takes a while and a terminal is watching, shows how far it has come. */
export function* withProgress<T>(label: string, total: number, items: Iterable<T>): Generator<T> {
  if (!process.stderr.isTTY) return yield* items;
  let due = performance.now() + QUIET_MILLISECONDS;
  let done = 0;
  let isShown = false;
  try {
    for (const item of items) {
      if (performance.now() >= due) {
        process.stderr.write(
          `\r\x1b[K${printable(label)} ${Math.min(Math.floor((100 * done) / total), 100)}%`,
        );
        due = performance.now() + QUIET_MILLISECONDS;
        isShown = true;
      }
      yield item;
      done++;
    }
  } finally {
    if (isShown) process.stderr.write('\r\x1b[K');
  }
}
