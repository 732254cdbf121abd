import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { IdTable } from '../../kernel/tables.js';
import type { Kind } from '../buildings/kinds.js';
import type { Row } from '../buildings/row.js';

/** The ids of the buildings that have standing rules, under each kind that they count as or are becoming. */
export class Holders {
  private readonly byKind: (IdTable<true> | undefined)[] = [];

  constructor(private readonly core: Core) {}

  set(row: Row, isIn: boolean): void {
    const target = row.work?.target;
    for (const { index } of target ? [...row.lineage.kinds, target] : row.lineage.kinds) {
      this.byKind[index] ??= new IdTable(this.core.journal);
      this.byKind[index].set(row.id, isIn || undefined);
    }
  }

  forEach({ index }: Kind, visit: (id: number) => void): void {
    const ids = this.byKind[index];
    if (!ids?.size) return;
    this.core.meter.add(ids.size * WORK.glance);
    ids.forEach((_isIn, id) => {
      visit(id);
    });
  }
}
