import type { Journal } from '../../kernel/journal.js';
import { IdTable } from '../../kernel/tables.js';
import type { Kind } from '../buildings/kinds.js';
import { isBuilt, isInStock, type Row } from '../buildings/row.js';
import { DueHeap } from '../clock/due-heap.js';

/** Ids in a heap, so that the oldest is at hand however many there are. */
export class Shelf {
  private readonly positions: IdTable<number>;
  private readonly heap: DueHeap<number>;

  constructor(journal: Journal) {
    this.positions = new IdTable(journal);
    this.heap = new DueHeap(journal, this.positions);
  }

  get size(): number {
    return this.positions.size;
  }

  get oldest(): number | undefined {
    return this.heap.first?.key;
  }

  ids(): number[] {
    const ids: number[] = [];
    this.positions.forEach((_position, id) => {
      ids.push(id);
    });
    return ids;
  }

  add(id: number): void {
    this.heap.set(id, 0, id);
  }

  remove(id: number): void {
    this.heap.delete(id);
  }
}

/** What each player has in stock, by kind and by whether it is ready. It follows from the rows. */
export class Shelves {
  private readonly byOwner = new Map<string, (Shelf | undefined)[]>();

  constructor(private readonly journal: Journal) {}

  get(owner: string, kind: Kind, ready: boolean): Shelf | undefined {
    return this.byOwner.size === 0 ? undefined : this.byOwner.get(owner)?.[slotOf(kind, ready)];
  }

  follow(before: Row | undefined, after: Row | undefined): void {
    const [left, joined] = [this.shelfOf(before), this.shelfOf(after)];
    if (left === joined) return;
    if (before) left?.remove(before.id);
    if (after) joined?.add(after.id);
  }

  private shelfOf(row: Row | undefined): Shelf | undefined {
    if (!row || !isInStock(row) || row.owner === null) return undefined;
    const shelves = this.byOwner.get(row.owner) ?? [];
    const slot = slotOf(row.kind, isBuilt(row));
    shelves[slot] ??= new Shelf(this.journal);
    this.byOwner.set(row.owner, shelves);
    return shelves[slot];
  }
}

function slotOf(kind: Kind, ready: boolean): number {
  return 2 * kind.index + (ready ? 1 : 0);
}
