import type { Logger } from './logger.js';
import type { AnyEvent } from './report.js';

interface Subscription {
  readonly listener: (event: never) => void;
  active: boolean;
}

/** Delivers events in order. Events caused by a listener join the end of the queue. */
export class Emitter {
  private readonly subscriptions = new Map<string, readonly Subscription[]>();
  private queue: AnyEvent[] = [];
  private delivering = false;

  constructor(private readonly logger: Logger) {}

  on(type: string, listener: (event: never) => void): () => void {
    const subscription: Subscription = { listener, active: true };
    this.subscriptions.set(type, [...(this.subscriptions.get(type) ?? []), subscription]);
    return () => {
      subscription.active = false;
      const remaining = (this.subscriptions.get(type) ?? []).filter(({ active }) => active);
      this.subscriptions.set(type, remaining);
    };
  }

  /** Lets a feature skip the work of an event that nobody would hear. */
  isHeard(type: string): boolean {
    return (this.subscriptions.get(type)?.length ?? 0) > 0;
  }

  enqueue<Event extends AnyEvent>(event: Event): void {
    this.queue.push(event);
  }

  deliver(): void {
    if (this.delivering) return;
    this.delivering = true;
    try {
      for (const event of this.queue) this.tell(event);
    } finally {
      this.queue = [];
      this.delivering = false;
    }
  }

  private tell(event: AnyEvent): void {
    for (const subscription of this.subscriptions.get(event.type) ?? []) {
      try {
        if (subscription.active) subscription.listener(event as never);
      } catch (error) {
        this.logger.write({ level: 'error', message: `A listener for "${event.type}" threw.`, error });
      }
    }
  }
}
