import type { Entry, EntryKey } from './entries.js';

/** An entry that a tab had yet to store when it went. */
export interface Stashed extends Entry {
  readonly owner: number;
}

/**
 * Holds each entry in localStorage until the database has it. That write is synchronous, so it outlives a
 * page that goes in the meantime.
 */
export class Stash {
  private readonly prefix: string;

  constructor(name: string) {
    this.prefix = `groundplan-autosave/${encodeURIComponent(name)}/`;
  }

  /** Throws if localStorage is full or blocked. */
  put(owner: number, entry: Entry): void {
    localStorage.setItem(this.keyOf(owner, entry), entry.text);
  }

  remove(owner: number, entry: EntryKey): void {
    try {
      localStorage.removeItem(this.keyOf(owner, entry));
    } catch {
      // It is blocked, so it holds nothing.
    }
  }

  list(): Stashed[] {
    try {
      return Object.keys(localStorage).flatMap((key) => this.read(key) ?? []);
    } catch {
      return [];
    }
  }

  private read(key: string): Stashed | undefined {
    if (!key.startsWith(this.prefix)) return undefined;
    const parts = /^(\d+)\/(\d+)\/(\d+)\/(changes|snapshot)$/.exec(key.slice(this.prefix.length));
    const text = localStorage.getItem(key);
    if (!parts || text === null) return undefined;
    const [, owner, game, step, type] = parts;
    return {
      owner: Number(owner),
      game: Number(game),
      step: Number(step),
      type: type as Entry['type'],
      text,
    };
  }

  private keyOf(owner: number, { game, step, type }: EntryKey): string {
    return `${this.prefix}${owner}/${game}/${step}/${type}`;
  }
}
