import { CellTable } from '../../kernel/cell-table.js';
import type { Journal } from '../../kernel/journal.js';
import { WORK, type WorkMeter } from '../../kernel/meter.js';
import { BagTable, type IdTable } from '../../kernel/tables.js';
import type { Board } from '../../space/board.js';
import type { Box } from '../../space/cell.js';
import type { Row } from './row.js';

/** Buckets are squares of 8 cells a side. */
const SHIFT = 3;

/** Bits for the kinds and owners that a search could want. All bits set means any. */
export interface Hint {
  readonly kinds: number;
  readonly owners: number;
}

interface OwnerBits {
  bitOf(owner: string | null): number;
  /** Whether some players have one bit. Which ones do depends on the order in which they joined or were loaded. */
  areShared(): boolean;
}

export const ANYTHING: Hint = { kinds: -1, owners: -1 };

/**
 * The buildings in each part of the map. Each bucket also keeps bits for the kinds and owners in it, so a
 * search passes over a crowd of buildings that cannot match without looking at any of them.
 */
export class Buckets {
  private readonly ids: BagTable<number>;
  private readonly kindBits: CellTable<Int32Array>;
  private readonly ownerBits: CellTable<Int32Array>;
  private readonly columns: number;

  constructor(
    journal: Journal,
    private readonly meter: WorkMeter,
    private readonly board: Board,
    private readonly rows: IdTable<Row>,
    private readonly owners: OwnerBits,
  ) {
    this.columns = (board.width >> SHIFT) + 1;
    const count = this.columns * ((board.height >> SHIFT) + 1);
    this.ids = new BagTable(journal);
    this.kindBits = new CellTable(journal, new Int32Array(count));
    this.ownerBits = new CellTable(journal, new Int32Array(count));
  }

  add(row: Row, box: Box): void {
    const ownerBit = this.owners.bitOf(row.owner);
    for (const bucket of this.bucketsUnder(box)) {
      this.meter.add(this.ids.get(bucket).length * WORK.glance);
      this.ids.add(bucket, row.id);
      this.kindBits.set(bucket, this.kindBits.get(bucket) | row.lineage.bits);
      this.ownerBits.set(bucket, this.ownerBits.get(bucket) | ownerBit);
    }
  }

  remove(id: number, box: Box): void {
    for (const bucket of this.bucketsUnder(box)) {
      this.meter.add(this.ids.get(bucket).length * WORK.glance);
      this.ids.remove(bucket, id);
      let kinds = 0;
      let owners = 0;
      for (const other of this.ids.get(bucket)) {
        const row = this.rows.get(other) as Row;
        kinds |= row.lineage.bits;
        owners |= this.owners.bitOf(row.owner);
      }
      this.kindBits.set(bucket, kinds);
      this.ownerBits.set(bucket, owners);
    }
  }

  /** Tries every building that may touch the box, in no set order and some more than once, until one passes. */
  some(box: Box, hint: Hint, test: (row: Row) => boolean): boolean {
    const kindBits = this.kindBits.values;
    const ownerBits = this.ownerBits.values;
    const { minX, minY, maxX, maxY } = this.board.clip(box);
    if (minX > maxX || minY > maxY) return false;
    const owners = this.owners.areShared() ? -1 : hint.owners;
    for (let y = minY >> SHIFT; y <= maxY >> SHIFT; y++) {
      this.meter.add(((maxX - minX) >> (SHIFT + 2)) * WORK.glance);
      for (let x = minX >> SHIFT; x <= maxX >> SHIFT; x++) {
        const bucket = y * this.columns + x;
        if (!((kindBits[bucket] as number) & hint.kinds && (ownerBits[bucket] as number) & owners)) continue;
        const ids = this.ids.get(bucket);
        this.meter.add(ids.length * WORK.glance);
        if (!((ownerBits[bucket] as number) & hint.owners)) continue;
        for (const id of ids) {
          const row = this.rows.get(id) as Row;
          if (mayTouch(row, box) && test(row)) return true;
        }
      }
    }
    return false;
  }

  private bucketsUnder(box: Box): number[] {
    const { minX, minY, maxX, maxY } = this.board.clip(box);
    if (minX > maxX || minY > maxY) return [];
    const first = (minY >> SHIFT) * this.columns + (minX >> SHIFT);
    if (minX >> SHIFT === maxX >> SHIFT && minY >> SHIFT === maxY >> SHIFT) return [first];
    const buckets: number[] = [];
    for (let y = minY >> SHIFT; y <= maxY >> SHIFT; y++) {
      for (let x = minX >> SHIFT; x <= maxX >> SHIFT; x++) buckets.push(y * this.columns + x);
    }
    return buckets;
  }
}

/** A quick test from `at` alone, which spares working out the cells of most near misses. */
function mayTouch({ x, y, kind, work }: Row, box: Box): boolean {
  if (kind.shape || work?.target) return true;
  const reach = kind.takes === 'edge' ? 1 : kind.footprint.reach;
  return x + reach >= box.minX && x - reach <= box.maxX && y + reach >= box.minY && y - reach <= box.maxY;
}
