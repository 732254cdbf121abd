import type { Journal, Journalled } from '../../kernel/journal.js';

const PUSHED = -1;

/** The ids of the buildings whose standing rules the running command has yet to judge again. */
export class WakeList implements Journalled<number, undefined> {
  private readonly ids: number[] = [];
  private taken = 0;

  constructor(private readonly journal: Journal) {}

  get hasNew(): boolean {
    return this.taken < this.ids.length;
  }

  /** A place to `skipTo`. */
  get end(): number {
    return this.ids.length;
  }

  push(id: number): void {
    if (!this.journal.recording) return;
    this.journal.record<number, undefined>(this, PUSHED, undefined, undefined);
    this.ids.push(id);
  }

  /** The new ids, in order and each once. */
  take(): number[] {
    const ids = this.ids.slice(this.taken);
    this.skipTo(this.ids.length);
    return ids.length === 1 ? ids : [...new Set(ids)].sort((a, b) => a - b);
  }

  skipTo(place: number): void {
    this.journal.record<number, undefined>(this, this.taken, undefined, undefined);
    this.taken = place;
  }

  revert(taken: number): void {
    if (taken === PUSHED) this.ids.pop();
    else this.taken = taken;
  }

  kept(): void {
    if (this.ids.length > 0) this.ids.length = 0;
    this.taken = 0;
  }
}
