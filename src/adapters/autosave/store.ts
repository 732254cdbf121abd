import { Database, type Records } from './database.js';
import { compareKeys, type Entry, type EntryKey } from './entries.js';
import { cannotStash, cannotWrite } from './problems.js';
import { Stash, type Stashed } from './stash.js';
import type { AutosaveProblem } from './types.js';

/** In characters. An entry above this may well not fit localStorage, whose quota the game shares. */
const SMALL_ENTRY = 500_000;
const RETRY_MILLISECONDS = 3000;

/** The entries of one autosave, and the queue of those on their way to the database. */
export class Store {
  /** From a failed write until a snapshot is stored. */
  isFailing = false;
  private readonly database: Database;
  private readonly stash: Stash;
  /** This tab's number, while it has the game. */
  private owner: number | undefined;
  /** In order. Each is stashed under its `owner`, if it fitted. */
  private queue: Stashed[] = [];
  private sending: Promise<void> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private hasStashFailed = false;

  constructor(
    name: string,
    private readonly onProblem: (problem: AutosaveProblem) => void,
    private readonly onTakenOver: () => void,
  ) {
    this.database = new Database(name);
    this.stash = new Stash(name);
  }

  get isOwner(): boolean {
    return this.owner !== undefined;
  }

  /** Shuts other tabs out, and takes on what the last owner left in the stash. Throws if the store is blocked. */
  async claim(): Promise<void> {
    const lastOwner = await this.database.transact('readonly', (records) => records.owner());
    const stashed = this.stash.list();
    // A tab that was shut out may have stashed more before it heard.
    for (const entry of stashed) if (entry.owner < lastOwner) this.stash.remove(entry.owner, entry);
    this.queue = stashed.filter(({ owner }) => owner >= lastOwner);
    this.queue.sort((a, b) => compareKeys(a, b) || a.owner - b.owner);
    // Two tabs that open at one moment must not take the same number.
    const unique = Math.floor((Date.now() + Math.random()) * 1000);
    this.owner =
      this.queue.reduce((most, { owner }) => Math.max(most, owner), Math.max(lastOwner, unique)) + 1;
    await this.send();
  }

  /** Stops writing. What is still stashed is left for the next owner. */
  release(): void {
    clearTimeout(this.retry);
    this.retry = undefined;
    this.owner = undefined;
    this.queue = [];
    this.database.close();
  }

  add(entry: Entry): void {
    const { owner } = this;
    if (owner === undefined) return;
    const isSmall = entry.text.length <= SMALL_ENTRY;
    try {
      if (isSmall || !entry.isCheckpoint) this.stash.put(owner, entry);
    } catch (error) {
      if (isSmall && !entry.isCheckpoint && !this.hasStashFailed) {
        this.hasStashFailed = true;
        this.onProblem(cannotStash(error));
      }
    }
    this.queue.push({ ...entry, owner });
    if (this.retry === undefined) void this.send();
  }

  /** Writes the queue now, and says whether all of it is stored. */
  async send(): Promise<boolean> {
    clearTimeout(this.retry);
    this.retry = undefined;
    this.sending ??= this.drain();
    await this.sending;
    return this.isOwner && this.queue.length === 0;
  }

  /** The keys of all entries, stored or queued, in order. */
  async keys(): Promise<EntryKey[]> {
    const queued = [...this.queue];
    return inOrder(await this.database.transact('readonly', (records) => records.keys()), queued);
  }

  /** The entries that `choose` picks from all the keys, read at one moment. */
  read(choose: (keys: EntryKey[]) => EntryKey[]): Promise<Entry[]> {
    const queued = [...this.queue];
    return this.database.transact('readonly', async (records) => {
      const keys = choose(inOrder(await records.keys(), queued));
      return Promise.all(keys.map((key) => ('text' in key ? (key as Entry) : records.get(key))));
    });
  }

  private async drain(): Promise<void> {
    do {
      const batch = [...this.queue];
      try {
        await this.write(batch);
      } catch (error) {
        this.fail(batch, error);
      }
    } while (this.queue.length > 0 && this.retry === undefined);
    this.sending = undefined;
  }

  private async write(batch: readonly Stashed[]): Promise<void> {
    const { owner } = this;
    if (owner === undefined) return;
    const hasSnapshot = batch.some(({ type }) => type === 'snapshot');
    const writeIfOwner = async (records: Records): Promise<boolean> => {
      if ((await records.owner()) > owner) return false;
      records.setOwner(owner);
      for (const entry of batch) records.put(entry);
      if (hasSnapshot) await records.prune();
      return true;
    };
    const isWritten = await this.database.transact('readwrite', writeIfOwner);
    this.forget(batch);
    if (!isWritten && this.owner === owner) this.onTakenOver();
    if (hasSnapshot) this.isFailing = false;
  }

  private fail(batch: readonly Stashed[], error: unknown): void {
    if (!this.isOwner) return;
    // The changes are small, and may fit without the checkpoints.
    const checkpoints = batch.filter(({ isCheckpoint }) => isCheckpoint);
    this.forget(checkpoints);
    if (checkpoints.length === 0) this.retry = setTimeout(() => this.send(), RETRY_MILLISECONDS);
    const wasFailing = this.isFailing;
    this.isFailing = true;
    if (!wasFailing) this.onProblem(cannotWrite(error));
  }

  private forget(entries: readonly Stashed[]): void {
    const gone = new Set(entries);
    this.queue = this.queue.filter((entry) => !gone.has(entry));
    for (const entry of entries) this.stash.remove(entry.owner, entry);
  }
}

/** Sorts two lists as one. Of keys that are equal, the last stays. */
function inOrder(stored: readonly EntryKey[], queued: readonly EntryKey[]): EntryKey[] {
  const keys = [...stored, ...queued].sort(compareKeys);
  return keys.filter((key, at) => {
    const next = keys[at + 1];
    return !next || compareKeys(key, next) !== 0;
  });
}
