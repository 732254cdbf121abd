import type { Cell } from './cell.js';

interface Entry<Item> {
  readonly item: Item;
  /** How far down the screen its farthest cell lies. */
  depth: number;
  /** Its places in the strips that it covers, less those already followed. */
  readonly slots: Slot<Item>[];
  state: 'new' | 'waiting' | 'drawn';
}

/** An item's place in one upright strip of the screen, half a cell wide. */
interface Slot<Item> {
  readonly entry: Entry<Item>;
  depth: number;
  behind: Slot<Item> | undefined;
}

const byDepth = (a: { depth: number }, b: { depth: number }): number => a.depth - b.depth;

/** Links each item to the one just behind it in every strip. Items that share no strip cannot hide each other. */
function linkEntries<Item extends { readonly cells: readonly Cell[] }>(items: Iterable<Item>): Entry<Item>[] {
  const strips = new Map<number, Slot<Item>[]>();
  const entries = Array.from(items, (item) => {
    const entry: Entry<Item> = { item, depth: Number.MAX_VALUE, slots: [], state: 'new' };
    for (const { x, y } of item.cells) {
      const depth = x + y;
      entry.depth = Math.min(entry.depth, depth);
      for (let column = x - y; column <= x - y + 1; column++) {
        let strip = strips.get(column);
        if (!strip) {
          strip = [];
          strips.set(column, strip);
        }
        const last = strip.at(-1);
        if (last?.entry === entry) last.depth = Math.min(last.depth, depth);
        else {
          const slot = { entry, depth, behind: undefined };
          strip.push(slot);
          entry.slots.push(slot);
        }
      }
    }
    return entry;
  });
  for (const strip of strips.values()) {
    let behind: Slot<Item> | undefined;
    for (const slot of strip.sort(byDepth)) {
      slot.behind = behind;
      behind = slot;
    }
  }
  return entries.sort(byDepth);
}

/**
 * Sorts items on a square grid from back to front for an isometric view, whatever their size and shape.
 * Items on the same cells keep their order; sort layers that overlap in other ways one at a time. No order is
 * right for an item that is both behind and before another, as in the mouth of a U: such items come in some
 * order among themselves, and in the right one against all others.
 */
export function sortIsometric<Item extends { readonly cells: readonly Cell[] }>(
  items: Iterable<Item>,
): Item[] {
  const sorted: Item[] = [];
  const waiting: Entry<Item>[] = [];
  const visit = (entry: Entry<Item> | undefined): void => {
    if (entry?.state !== 'new') return;
    entry.state = 'waiting';
    waiting.push(entry);
  };
  for (const first of linkEntries(items)) {
    visit(first);
    for (let entry = waiting.at(-1); entry; entry = waiting.at(-1)) {
      const slot = entry.slots.pop();
      if (slot) {
        let { behind } = slot;
        // One that waits for this item closes a cycle. Whatever lies behind that one must still come first.
        while (behind?.entry.state === 'waiting') behind = behind.behind;
        visit(behind?.entry);
      } else {
        entry.state = 'drawn';
        sorted.push(entry.item);
        waiting.pop();
      }
    }
  }
  return sorted;
}
