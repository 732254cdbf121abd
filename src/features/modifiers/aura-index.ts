import type { Core } from '../../kernel/core.js';
import { BagTable } from '../../kernel/tables.js';
import type { Box } from '../../space/cell.js';

/** The smallest buckets are squares of 8 cells a side. */
const LEAST_SHIFT = 3;

/**
 * Boxes of any size, in a loose grid for each power of two. A box lies in one bucket: the one that holds its top-left
 * corner, in the finest grid whose buckets are as large as it is.
 */
export class AuraIndex<Item extends { readonly reach: Box | undefined }> {
  private readonly grids: (BagTable<Item> | undefined)[] = [];

  constructor(private readonly core: Core) {}

  get isEmpty(): boolean {
    return !this.grids.some((grid) => grid && !grid.isEmpty);
  }

  file(item: Item, isIn: boolean): void {
    if (!item.reach) return;
    const { minX, minY, maxX, maxY } = this.core.board.clip(item.reach);
    const shift = Math.max(LEAST_SHIFT, 32 - Math.clz32(Math.max(maxX - minX, maxY - minY, 0)));
    const grid = this.grids[shift] ?? new BagTable<Item>(this.core.journal);
    this.grids[shift] = grid;
    const key = this.keyOf(minX >> shift, minY >> shift, shift);
    if (isIn) grid.add(key, item);
    else grid.remove(key, item);
  }

  /** Visits each item whose box meets this one, once, in no set order. */
  forEachOver(box: Box, visit: (item: Item) => void): void {
    const { minX, minY, maxX, maxY } = this.core.board.clip(box);
    if (minX > maxX || minY > maxY) return;
    for (let shift = LEAST_SHIFT; shift < this.grids.length; shift++) {
      const grid = this.grids[shift];
      if (!grid || grid.isEmpty) continue;
      for (let y = Math.max(0, (minY >> shift) - 1); y <= maxY >> shift; y++) {
        for (let x = Math.max(0, (minX >> shift) - 1); x <= maxX >> shift; x++) {
          const items = grid.get(this.keyOf(x, y, shift));
          this.core.meter.add(items.length);
          for (const item of items) if (meet(item.reach as Box, box)) visit(item);
        }
      }
    }
  }

  private keyOf(x: number, y: number, shift: number): number {
    return y * ((this.core.board.width >> shift) + 1) + x;
  }
}

function meet(a: Box, b: Box): boolean {
  return a.minX <= b.maxX && b.minX <= a.maxX && a.minY <= b.maxY && b.minY <= a.maxY;
}
