import { CellTable } from '../../kernel/cell-table.js';
import type { Journal } from '../../kernel/journal.js';
import { GrowingTable } from './growing-table.js';

/**
 * A journalled union-find over cells, in which every link carries a parity. Cells are leaves that hang from
 * numbered groups, so that a cell can leave, or move to a new group, without disturbing any other.
 *
 * Parities pass in and out through `sum`, which spares an allocation for each.
 */
export class ParityForest {
  readonly sum: Int32Array;
  /** 1 for each cell that is in a group. */
  readonly members: CellTable<Uint8Array>;
  /** The numbers in a row of either table: a link, then its parity. */
  private readonly span: number;
  /** A cell's link is its group. */
  private readonly cells: CellTable<Int32Array>;
  /** A group's link is its parent or, for a root, its rank negated. Row 0 holds the count of groups. */
  private readonly groups: GrowingTable;

  constructor(journal: Journal, size: number, words: number) {
    this.sum = new Int32Array(words);
    this.members = new CellTable(journal, new Uint8Array(size));
    this.span = 1 + words;
    this.cells = new CellTable(journal, new Int32Array(size * this.span));
    this.groups = new GrowingTable(journal);
  }

  /** How many groups were ever made, those that are now empty included. */
  get groupCount(): number {
    return this.groups.get(0);
  }

  has(cell: number): boolean {
    return this.members.values[cell] !== 0;
  }

  clearSum(): void {
    for (let word = 0; word < this.sum.length; word++) this.sum[word] = 0;
  }

  sumIsZero(): boolean {
    for (let word = 0; word < this.sum.length; word++) if (this.sum[word] !== 0) return false;
    return true;
  }

  /** Gives the root of a cell's group, and adds the parity of the way there to `sum`. */
  climb(cell: number): number {
    let group = this.follow(this.cells.values, cell);
    const { values } = this.groups;
    while ((values[group * this.span] as number) > 0) group = this.follow(values, group);
    return group;
  }

  newGroup(): number {
    const group = this.groupCount + 1;
    this.groups.set(0, group);
    this.link(this.groups, group, 0);
    return group;
  }

  /** Hangs a cell from a group, with `sum` as its parity. */
  attach(cell: number, group: number): void {
    this.members.set(cell, 1);
    this.link(this.cells, cell, group);
  }

  detach(cell: number): void {
    this.members.set(cell, 0);
  }

  /** Joins two roots, with `sum` as the parity between them. */
  unite(a: number, b: number): void {
    const rankA = -this.groups.get(a * this.span);
    const rankB = -this.groups.get(b * this.span);
    if (rankA < rankB) this.link(this.groups, a, b);
    else this.link(this.groups, b, a);
    if (rankA === rankB) this.groups.set(a * this.span, -1 - rankA);
  }

  private follow(table: Int32Array, row: number): number {
    const { sum } = this;
    const at = row * this.span;
    for (let word = 0; word < sum.length; word++) {
      sum[word] = (sum[word] as number) ^ (table[at + 1 + word] as number);
    }
    return table[at] as number;
  }

  private link(table: CellTable<Int32Array> | GrowingTable, row: number, target: number): void {
    const at = row * this.span;
    table.set(at, target);
    for (let word = 0; word < this.sum.length; word++) table.set(at + 1 + word, this.sum[word] as number);
  }
}
