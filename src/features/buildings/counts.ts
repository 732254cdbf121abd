import { CellTable } from '../../kernel/cell-table.js';
import type { Journal } from '../../kernel/journal.js';
import type { Kind } from './kinds.js';
import { countsAsFinished, type Row } from './row.js';

/** `begun` includes sites and upgrades under way towards the kind. `finished` does not. */
export type Stage = 'begun' | 'finished';

export function countsAs(row: Row, kind: Kind, stage: Stage): boolean {
  if (stage === 'finished') return countsAsFinished(row) && row.lineage.kinds.includes(kind);
  return row.lineage.kinds.includes(kind) || row.work?.target === kind;
}

/** How many buildings of each kind each owner has. */
export class Counts {
  private readonly tables = new Map<string | null, CellTable<Int32Array>>();

  constructor(
    private readonly journal: Journal,
    private readonly kindCount: number,
  ) {}

  get(owner: string | null, kind: Kind, stage: Stage): number {
    return this.tables.get(owner)?.get(2 * kind.index + (stage === 'finished' ? 1 : 0)) ?? 0;
  }

  count(row: Row, step: 1 | -1): void {
    let table = this.tables.get(row.owner);
    if (!table) {
      table = new CellTable(this.journal, new Int32Array(2 * this.kindCount));
      this.tables.set(row.owner, table);
    }
    const { kinds } = row.lineage;
    for (const { index } of kinds) {
      table.add(2 * index, step);
      if (countsAsFinished(row)) table.add(2 * index + 1, step);
    }
    const target = row.work?.target;
    if (target && !kinds.includes(target)) table.add(2 * target.index, step);
  }
}
