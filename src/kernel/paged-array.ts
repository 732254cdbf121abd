const PAGE_BITS = 8;
const PAGE_SIZE = 1 << PAGE_BITS;

interface Page<T> {
  readonly slots: (T | undefined)[];
  filled: number;
}

/**
 * A sparse array that frees its empty pages. It stands in for a `Map` keyed by id, which becomes very slow
 * when one key is set and deleted over and over, as previews do with the next id.
 */
export class PagedArray<T> {
  size = 0;
  private readonly pages: (Page<T> | undefined)[] = [];
  private spare: Page<T> | undefined;

  get(index: number): T | undefined {
    const number = index >>> PAGE_BITS;
    return number < this.pages.length ? this.pages[number]?.slots[index & (PAGE_SIZE - 1)] : undefined;
  }

  set(index: number, value: T | undefined): void {
    const number = index >>> PAGE_BITS;
    while (this.pages.length <= number) this.pages.push(undefined);
    const page = this.pages[number] ?? this.openPage(number);
    const slot = index & (PAGE_SIZE - 1);
    const growth = (value === undefined ? 0 : 1) - (page.slots[slot] === undefined ? 0 : 1);
    page.slots[slot] = value;
    page.filled += growth;
    this.size += growth;
    if (page.filled === 0) {
      this.pages[number] = undefined;
      this.spare = page;
    }
  }

  /** Visits the values in index order. */
  forEach(visit: (value: T, index: number) => void): void {
    this.pages.forEach((page, number) => {
      page?.slots.forEach((value, slot) => {
        if (value !== undefined) visit(value, number * PAGE_SIZE + slot);
      });
    });
  }

  private openPage(number: number): Page<T> {
    const page = this.spare ?? { slots: new Array<T | undefined>(PAGE_SIZE).fill(undefined), filled: 0 };
    this.spare = undefined;
    this.pages[number] = page;
    return page;
  }
}
