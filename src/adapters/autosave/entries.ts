import type { CatalogInput, Command } from '../../index.js';

/**
 * Where an entry stands. A game is a snapshot and the changes after it, whose steps count up by one.
 * A snapshot holds all the changes up to its step, and sorts after them.
 */
export interface EntryKey {
  readonly game: number;
  readonly step: number;
  readonly type: 'changes' | 'snapshot';
}

/** What is stored, as JSON text. */
export interface Entry extends EntryKey {
  readonly text: string;
  /** A snapshot that only repeats the entries before it, so that nothing is lost if it cannot be stored. */
  readonly isCheckpoint?: boolean;
}

interface Stamp {
  readonly savedAt: number;
  /** The world's hash, with this entry applied. */
  readonly hash: string;
}

export interface Snapshot extends Stamp {
  /** The catalog that the changes after it were played with. */
  readonly catalog: CatalogInput;
  readonly world: unknown;
  readonly state?: unknown;
}

export interface Changes extends Stamp {
  readonly commands: readonly (readonly [actor: string, command: Command])[];
  /** Left out when it is as before. */
  readonly state?: unknown;
}

export function compareKeys(a: EntryKey, b: EntryKey): number {
  return a.game - b.game || a.step - b.step || Number(a.type === 'snapshot') - Number(b.type === 'snapshot');
}

/** An entry's text, from fields that are JSON text already. */
export function writeEntry(hash: string, fields: Record<string, string | undefined>): string {
  let text = `{"savedAt":${Date.now()},"hash":"${hash}"`;
  for (const [name, json] of Object.entries(fields)) {
    if (json !== undefined) text += `,"${name}":${json}`;
  }
  return `${text}}`;
}

/** Throws if the entry is damaged. */
export function readEntry<Content extends Stamp>({ text, type, step }: Entry): Content {
  const content = JSON.parse(text);
  const isCommand = (item: unknown): boolean => Array.isArray(item) && item.length === 2;
  const hasBody =
    type === 'snapshot'
      ? content?.world
      : Array.isArray(content?.commands) && content.commands.every(isCommand);
  if (!hasBody || typeof content.hash !== 'string' || typeof content.savedAt !== 'number') {
    throw new Error(`Step ${step} of the autosave is damaged.`);
  }
  return content;
}
