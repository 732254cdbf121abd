import { NET_LIMITS } from './limits.js';

/** A connection gives way once its messages have taken this many milliseconds, or this much work. */
const TURN_MILLISECONDS = 4;
const TURN_WORK = 200_000;
/** It then rests for this many times as long as its turn took. */
const REST = 2;

/** Handles one connection's messages in order and by turns, so that other connections and rooms run in between. */
export class Inbox {
  private readonly waiting: string[] = [];
  private characters = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isHandling = false;
  private milliseconds = 0;
  private work = 0;

  /** `handle` gives the work that a message took. */
  constructor(private readonly handle: (text: string) => number) {}

  /** Whether more is waiting than a connection may send at once. */
  get overflows(): boolean {
    return this.waiting.length > NET_LIMITS.messages.burst || this.characters > NET_LIMITS.characters.burst;
  }

  add(text: string): void {
    this.waiting.push(text);
    this.characters += text.length;
    this.drain();
  }

  clear(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.waiting.length = 0;
    this.characters = 0;
  }

  private drain(): void {
    if (this.isHandling) return;
    this.isHandling = true;
    try {
      while (this.timer === undefined && this.waiting.length > 0) this.handleNext();
    } finally {
      this.isHandling = false;
    }
  }

  private handleNext(): void {
    const text = this.waiting.shift() as string;
    const started = performance.now();
    this.characters -= text.length;
    this.work += this.handle(text);
    this.milliseconds += performance.now() - started;
    if (this.milliseconds < TURN_MILLISECONDS && this.work < TURN_WORK) return;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.drain();
    }, this.milliseconds * REST);
    this.milliseconds = 0;
    this.work = 0;
  }
}
