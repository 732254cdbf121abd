import type { AnyCommand } from '../../kernel/commands.js';
import type { Core } from '../../kernel/core.js';
import { IdTable, ValueTable } from '../../kernel/tables.js';
import type { Change } from '../buildings/buildings.js';
import { type Pose, type Row, samePose } from '../buildings/row.js';

/** Where a building stood when a command touched it. */
export interface Mark extends Omit<Pose, 'z'> {
  /** Left out when 0. */
  readonly z?: number;
  readonly id: number;
  readonly kind: string;
}

export interface LogRow {
  readonly tick: number;
  readonly player: string;
  readonly type: string;
  readonly group: string | null;
  readonly marks: readonly Mark[];
}

/** The most marks that the log remembers, apart from those of its newest row. */
const MOST_MARKS = 10_000;

function markOf({ id, kind, x, y, z, rotation, mirrored }: Row): Mark {
  const mark = { id, kind: kind.id, x, y, rotation, mirrored };
  return z === 0 ? mark : { ...mark, z };
}

export function poseOfMark(mark: Mark): Pose {
  return { ...mark, z: mark.z ?? 0 };
}

function marksOf({ before, after }: Change): Mark[] {
  const moved = before && after && !samePose(before, after);
  return moved ? [markOf(after), markOf(before)] : [markOf((after ?? before) as Row)];
}

/** The latest commands that players had accepted, numbered without gaps. */
export class Log {
  readonly rows: IdTable<LogRow>;
  readonly nextNumber: ValueTable<number>;
  private readonly markCount: ValueTable<number>;

  constructor(
    { journal }: Core,
    private readonly mostRows: number,
  ) {
    this.rows = new IdTable(journal);
    this.nextNumber = new ValueTable(journal, 0);
    this.markCount = new ValueTable(journal, 0);
  }

  record(tick: number, player: string, { type, group }: AnyCommand, changes: readonly Change[]): void {
    this.append({ tick, player, type, group: group ?? null, marks: changes.flatMap(marksOf) });
  }

  append(row: LogRow): void {
    const { rows, nextNumber, markCount } = this;
    rows.set(nextNumber.get(), row);
    nextNumber.set(nextNumber.get() + 1);
    markCount.set(markCount.get() + row.marks.length);
    while (rows.size > this.mostRows || (rows.size > 1 && markCount.get() > MOST_MARKS)) {
      const oldest = nextNumber.get() - rows.size;
      markCount.set(markCount.get() - (rows.get(oldest) as LogRow).marks.length);
      rows.set(oldest, undefined);
    }
  }
}
