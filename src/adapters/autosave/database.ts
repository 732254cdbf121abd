import type { Entry, EntryKey } from './entries.js';

const DATABASE = 'groundplan-autosave';
const STORE = 'entries';
const BACKUPS_KEPT = 10;

type StoredKey = [name: string, game: number, step: number, type: Entry['type']];

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return resultOf(request);
}

/** One autosave's records, within a transaction. */
export class Records {
  constructor(
    private readonly store: IDBObjectStore,
    private readonly name: string,
  ) {}

  /** The number of the last tab to claim the game. Each takes a higher one. */
  async owner(): Promise<number> {
    const owner: unknown = await resultOf(this.store.get(this.name));
    return Number.isSafeInteger(owner) ? (owner as number) : 0;
  }

  setOwner(owner: number): void {
    this.store.put(owner, this.name);
  }

  async keys(): Promise<EntryKey[]> {
    const keys = (await resultOf(this.store.getAllKeys(this.range(0, Infinity)))) as StoredKey[];
    return keys.map(([, game, step, type]) => ({ game, step, type }));
  }

  async get(key: EntryKey): Promise<Entry> {
    return { ...key, text: String(await resultOf(this.store.get(this.keyOf(key)))) };
  }

  put(entry: Entry): void {
    this.store.put(entry.text, this.keyOf(entry));
  }

  /** Drops the oldest backups, and what comes before the latest game's last two snapshots. */
  async prune(): Promise<void> {
    const keys = await this.keys();
    const games = [...new Set(keys.map(({ game }) => game))];
    const lastDropped = games.at(-BACKUPS_KEPT - 2);
    if (lastDropped !== undefined) this.store.delete(this.range(0, lastDropped));
    const spare = keys.filter(({ game, type }) => game === games.at(-1) && type === 'snapshot').at(-2);
    if (spare) this.store.delete(IDBKeyRange.bound([this.name, spare.game], this.keyOf(spare), false, true));
  }

  private range(firstGame: number, lastGame: number): IDBKeyRange {
    // An array sorts after every number.
    return IDBKeyRange.bound([this.name, firstGame], [this.name, lastGame, []]);
  }

  private keyOf({ game, step, type }: EntryKey): StoredKey {
    return [this.name, game, step, type];
  }
}

/** One autosave in IndexedDB. */
export class Database {
  private connection: IDBDatabase | undefined;

  constructor(private readonly name: string) {}

  /** Runs `work` as one transaction, which is kept whole or not at all. */
  async transact<Result>(
    mode: IDBTransactionMode,
    work: (records: Records) => Promise<Result>,
  ): Promise<Result> {
    this.connection ??= await connect();
    this.connection.onversionchange = () => this.close();
    this.connection.onclose = () => this.close();
    const transaction = this.connection.transaction(STORE, mode);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const worked = work(new Records(transaction.objectStore(STORE), this.name)).catch((error: unknown) => {
      if (transaction.error) throw transaction.error;
      transaction.abort();
      throw error;
    });
    const [result] = await Promise.all([worked, committed]);
    return result;
  }

  /** The next transaction connects again. */
  close(): void {
    this.connection?.close();
    this.connection = undefined;
  }
}
