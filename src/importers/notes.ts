import { quote } from '../content/faults.js';

const MOST_NOTES = 100;
const MOST_NAMES = 5;

/** Gathers the sentences that tell a user what an import left out or assumed. */
export class Notes {
  private readonly sentences = new Set<string>();
  private unlisted = 0;

  get warnings(): string[] {
    const rest = this.unlisted > 0 ? [`There are ${this.unlisted} more warnings.`] : [];
    return [...this.sentences, ...rest];
  }

  warn(sentence: string): void {
    if (this.sentences.size < MOST_NOTES) this.sentences.add(sentence);
    else this.unlisted++;
  }

  guessed(clause: string): void {
    this.warn(`Guessed: ${clause}.`);
  }

  /** Tells of something that only `guess` reads. `remedy` follows the option's name. */
  unread(clause: string, remedy: string): void {
    this.warn(`${clause}; the option "guess" ${remedy}.`);
  }
}

export function listNames(names: Iterable<string>, most = MOST_NAMES): string {
  const all = [...new Set(names)];
  const listed = all.slice(0, most).map(quote).join(', ');
  return all.length > most ? `${listed} and ${all.length - most} more` : listed;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
