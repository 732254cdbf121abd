import { createStore, get, set, type UseStore } from 'idb-keyval';

export const SLOTS = ['Slot 1', 'Slot 2', 'Slot 3'];
/** Version 0.1 kept its autosave, and the game that was last replaced, in these. They are only read. */
export const OLD_AUTOSAVE = 'Autosave';
export const OLD_PREVIOUS = 'Previous game';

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

  /** A store that is blocked reads as empty. */
  async read(slot: string): Promise<Stored | undefined> {
    try {
      return await get<Stored>(`${this.game}/${slot}`, this.#open());
    } catch {
      return undefined;
    }
  }

  async write(slot: string, stored: Stored): Promise<void> {
    await set(`${this.game}/${slot}`, stored, this.#open());
  }

  #open(): UseStore {
    this.#store ??= createStore('groundplan-playground', 'saves');
    return this.#store;
  }
}
