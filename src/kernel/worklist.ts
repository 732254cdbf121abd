/** Work that a feature puts off until a command's writes are done, so that it reacts once to all of them. */
export class Worklist<T> {
  items: T[] = [];

  constructor(
    private readonly transaction: { unsettled: boolean },
    readonly drain: (items: T[]) => void,
  ) {}

  push(item: T): void {
    this.items.push(item);
    this.transaction.unsettled = true;
  }
}
