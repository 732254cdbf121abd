/** Anything whose writes the journal can take back. */
export interface Journalled<Key = never, Value = never> {
  /** Puts back what a write replaced. Writes are reverted newest first. */
  revert(key: Key, before: Value): void;
  /** Hears of each write that was kept, oldest first. */
  kept?(key: Key, before: Value, after: Value): void;
}

/** One value, written to the keys from `start` up to `end`. It takes one entry, and counts as a write to each key. */
export interface RunWrite<Value> {
  readonly table: { kept: ((key: number, before: Value, after: Value) => void) | undefined };
  readonly start: number;
  readonly end: number;
  readonly after: Value;
  before(key: number): Value;
  revert(): void;
}

/** Stands in the log for the table of a `RunWrite`. */
const RUNS: Journalled<RunWrite<unknown>, undefined> = {
  revert: (write) => write.revert(),
  kept({ table, start, end, before, after }) {
    if (table.kept) for (let key = start; key < end; key++) table.kept(key, before(key), after);
  },
};

const SLOTS_PER_WRITE = 4;
/** A log that grew past this is let go once it is empty, so that one huge command holds no memory. */
const MOST_IDLE_SLOTS = 1 << 16;

/** The log of a transaction's writes. Outside a transaction, as while loading, it records nothing. */
export class Journal {
  recording = false;
  private log: unknown[] = [];
  private length = 0;

  record<Key, Value>(store: Journalled<Key, Value>, key: Key, before: Value, after: Value): void {
    if (!this.recording) return;
    const { log, length } = this;
    log[length] = store;
    log[length + 1] = key;
    log[length + 2] = before;
    log[length + 3] = after;
    this.length = length + SLOTS_PER_WRITE;
  }

  recordRun<Value>(write: RunWrite<Value>): void {
    this.record(RUNS, write as RunWrite<unknown>, undefined, undefined);
  }

  /** A savepoint to roll back to. */
  mark(): number {
    return this.length;
  }

  /** Visits the writes since a savepoint, oldest first. */
  forEachSince(mark: number, visit: (store: unknown, key: unknown, before: unknown) => void): void {
    const { log, length } = this;
    for (let at = mark; at < length; at += SLOTS_PER_WRITE) {
      if (log[at] !== RUNS) {
        visit(log[at], log[at + 1], log[at + 2]);
        continue;
      }
      const { table, start, end, before } = log[at + 1] as RunWrite<unknown>;
      for (let key = start; key < end; key++) visit(table, key, before(key));
    }
  }

  rollBack(mark: number): void {
    const { log } = this;
    for (let at = this.length - SLOTS_PER_WRITE; at >= mark; at -= SLOTS_PER_WRITE) {
      (log[at] as Journalled<unknown, unknown>).revert(log[at + 1], log[at + 2]);
    }
    this.truncate(mark);
  }

  /** Keeps every write, and tells the stores that follow kept writes. */
  keep(): void {
    const { log, length } = this;
    for (let at = 0; at < length; at += SLOTS_PER_WRITE) {
      (log[at] as Journalled<unknown, unknown>).kept?.(log[at + 1], log[at + 2], log[at + 3]);
    }
    this.truncate(0);
  }

  private truncate(length: number): void {
    this.length = length;
    if (length === 0 && this.log.length > MOST_IDLE_SLOTS) this.log = [];
  }
}
