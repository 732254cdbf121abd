/** Work that a feature puts off until a command's writes are done, so that it reacts once to all of them. */
export class Worklist<T> {
  /** `undefined` while nothing waits. */
  private items: T[] | undefined = undefined;

  constructor(
    private readonly transaction: { unsettled: boolean; busyWorklists: number },
    readonly drain: (items: T[]) => void,
  ) {}

  push(item: T): void {
    this.transaction.unsettled = true;
    if (this.items) {
      this.items.push(item);
      return;
    }
    this.items = [item];
    this.transaction.busyWorklists++;
  }

  /** Empties it, and gives what it held. */
  take(): T[] | undefined {
    const { items } = this;
    if (!items) return undefined;
    this.items = undefined;
    this.transaction.busyWorklists--;
    return items;
  }
}
