import { CellTable } from '../../kernel/cell-table.js';
import type { Journal } from '../../kernel/journal.js';
import type { Kind } from './kinds.js';
import { countsAsFinished, type Row } from './row.js';

/** `begun` includes sites and upgrades under way towards the kind. `finished` does not. */
export type Stage = 'begun' | 'finished';

/** Kinds that are counted together. A building that has been several of them counts once. */
export interface KindGroup {
  /** It follows those of the kinds. */
  readonly index: number;
  readonly members: readonly Kind[];
}

export type Counted = Kind | KindGroup;

export function kindsIn(counted: Counted): readonly Kind[] {
  return 'members' in counted ? counted.members : [counted];
}

export function countsAs(row: Row, kind: Counted, stage: Stage): boolean {
  if ('members' in kind) return kind.members.some((member) => countsAs(row, member, stage));
  if (stage === 'finished') return countsAsFinished(row) && row.lineage.kinds.includes(kind);
  return row.lineage.kinds.includes(kind) || row.work?.target === kind;
}

/** How many buildings of each kind each owner has. */
export class Counts {
  private readonly tables = new Map<string | null, CellTable<Int32Array>>();
  private readonly groups = new Map<readonly Kind[], KindGroup>();
  private readonly groupsByKind: KindGroup[][] = [];

  constructor(
    private readonly journal: Journal,
    private readonly kindCount: number,
  ) {}

  /** The group of a list from `Kinds.tagged`. Each must first be asked for before the world has any building. */
  groupOf(members: readonly Kind[]): KindGroup {
    let group = this.groups.get(members);
    if (!group) {
      group = { index: this.kindCount + this.groups.size, members };
      this.groups.set(members, group);
      for (const { index } of members) {
        this.groupsByKind[index] ??= [];
        this.groupsByKind[index].push(group);
      }
    }
    return group;
  }

  get(owner: string | null, kind: Counted, stage: Stage): number {
    return this.tables.get(owner)?.get(2 * kind.index + (stage === 'finished' ? 1 : 0)) ?? 0;
  }

  count(row: Row, step: 1 | -1): void {
    let table = this.tables.get(row.owner);
    if (!table) {
      table = new CellTable(this.journal, new Int32Array(2 * (this.kindCount + this.groups.size)));
      this.tables.set(row.owner, table);
    }
    const { kinds } = row.lineage;
    for (const { index } of kinds) {
      table.add(2 * index, step);
      if (countsAsFinished(row)) table.add(2 * index + 1, step);
    }
    const target = row.work?.target;
    if (target && !kinds.includes(target)) table.add(2 * target.index, step);
    if (this.groups.size === 0) return;
    const begun = target ? [...kinds, target] : kinds;
    for (const group of new Set(begun.flatMap(({ index }) => this.groupsByKind[index] ?? []))) {
      table.add(2 * group.index, step);
      if (countsAs(row, group, 'finished')) table.add(2 * group.index + 1, step);
    }
  }
}
