import type { Journal } from '../../kernel/journal.js';
import { BagTable, IdTable, ValueTable } from '../../kernel/tables.js';

/** What a stack keeps of a step. */
export interface Entry {
  readonly number: number;
  readonly group: string | null;
  /** How many changes it holds. */
  readonly size: number;
  /** The ids of the buildings that it touched, each once. */
  readonly buildings: readonly number[];
}

function inOneRun(a: Entry | undefined, b: Entry | undefined): boolean {
  return a !== undefined && a.group !== null && a.group === b?.group;
}

/** One stack of steps, which grows at its top and is forgotten from its bottom. Nothing costs more as it grows. */
export class Stack {
  /** By position, from `bottom` up without gaps. */
  private readonly entries: IdTable<Entry>;
  private readonly bottom: ValueTable<number>;
  private readonly runCount: ValueTable<number>;
  private readonly totalSize: ValueTable<number>;
  private readonly numbersByBuilding: BagTable<number>;

  constructor(journal: Journal) {
    this.entries = new IdTable(journal);
    this.bottom = new ValueTable(journal, 0);
    this.runCount = new ValueTable(journal, 0);
    this.totalSize = new ValueTable(journal, 0);
    this.numbersByBuilding = new BagTable(journal);
  }

  get length(): number {
    return this.entries.size;
  }

  /** A run is a step with no label, or steps in a row with one label. */
  get runs(): number {
    return this.runCount.get();
  }

  /** The changes of all its steps. */
  get size(): number {
    return this.totalSize.get();
  }

  get top(): Entry | undefined {
    return this.at(this.length - 1);
  }

  /** Counts from the oldest. */
  at(index: number): Entry | undefined {
    return index < 0 ? undefined : this.entries.get(this.bottom.get() + index);
  }

  /** The numbers of the steps that touched a building, in no set order. */
  touching(id: number): readonly number[] {
    return this.numbersByBuilding.get(id);
  }

  push(entry: Entry): void {
    this.count(entry, this.top, 1);
    this.entries.set(this.bottom.get() + this.length, entry);
  }

  /** It must not be empty. */
  pop(): Entry {
    const entry = this.top as Entry;
    this.entries.set(this.bottom.get() + this.length - 1, undefined);
    this.count(entry, this.top, -1);
    return entry;
  }

  /** Forgets the oldest step. It says whether the next one was in the same run. */
  shift(): boolean {
    const [entry, next] = [this.at(0) as Entry, this.at(1)];
    this.entries.set(this.bottom.get(), undefined);
    this.bottom.set(this.bottom.get() + 1);
    this.count(entry, next, -1);
    return inOneRun(entry, next);
  }

  private count(entry: Entry, neighbour: Entry | undefined, step: 1 | -1): void {
    if (!inOneRun(entry, neighbour)) this.runCount.set(this.runs + step);
    this.totalSize.set(this.size + step * entry.size);
    for (const id of entry.buildings) {
      if (step > 0) this.numbersByBuilding.add(id, entry.number);
      else this.numbersByBuilding.remove(id, entry.number);
    }
  }
}
