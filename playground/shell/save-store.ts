import { createStore, get, set, type UseStore } from 'idb-keyval';

/** What a slot holds. */
export interface Stored {
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** The same text as an exported file. */
  readonly text: string;
}

/** One game's slots in IndexedDB. A write is one transaction, so one that fails leaves the slot as it was. */
export class SaveStore {
  #store: UseStore | undefined;

  constructor(private readonly game: string) {}

  async read(slot: string): Promise<Stored | undefined> {
    return get<Stored>(`${this.game}/${slot}`, this.#open());
  }

  async write(slot: string, stored: Stored): Promise<void> {
    await set(`${this.game}/${slot}`, stored, this.#open());
  }

  #open(): UseStore {
    this.#store ??= createStore('groundplan-playground', 'saves');
    return this.#store;
  }
}
