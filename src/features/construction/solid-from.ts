import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { IdTable } from '../../kernel/tables.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { effortDone, isBuilt, type Row, type Work, withChangedWork } from '../buildings/row.js';
import { type Clock, clockFeature } from '../clock/index.js';
import { placementFeature } from '../placement/index.js';
import type { Construction } from './construction.js';
import type { ConstructionFields } from './fields.js';
import type { Busy, Gate } from './gate.js';

function solidFromOf({ kind }: Row): ConstructionFields['solidFrom'] {
  return (kind.fields as ConstructionFields).solidFrom ?? 'ordered';
}

/** `solidFrom`: a site that walkers cross, and that turns solid only while no live unit is on it. */
export class SolidFrom implements Gate {
  private readonly buildings: Buildings;
  private readonly clock: Clock;
  /** The sites that wait for a unit to leave. */
  private readonly blocked: IdTable<true>;

  constructor(
    private readonly core: Core,
    private readonly construction: Construction,
  ) {
    this.buildings = core.use(buildingsFeature);
    this.clock = core.use(clockFeature);
    this.blocked = new IdTable(core.journal);
    if (this.buildings.kinds.all.some(({ fields }) => 'solidFrom' in fields))
      core.use(placementFeature).amendments.push((row) => this.open(row as Busy));
    this.buildings.reactions.push((before, after) => {
      if (before?.work?.blocked) this.blocked.set(before.id, undefined);
      if (after?.work?.blocked) this.blocked.set(after.id, true);
    });
    this.buildings.crowd.moved.push(() => {
      core.meter.add(this.blocked.size * WORK.visit);
      this.blocked.forEach((_, id) => {
        construction.repace(id);
      });
    });
  }

  limitOf(row: Busy): number {
    const { work } = row;
    if (!work.open) return Number.POSITIVE_INFINITY;
    const limit = solidFromOf(row) === 'finished' ? work.effort : 0;
    const isThere = effortDone(work, this.clock.now) >= limit;
    return isThere && this.buildings.crowd.isInTheWay(row) ? limit : Number.POSITIVE_INFINITY;
  }

  follow(row: Busy, isWanted: boolean): void {
    const { work } = row;
    if (!work.open || this.core.tx.loading) return;
    const done = effortDone(work, this.clock.now);
    if (this.limitOf(row) <= done) {
      // Units are watched only for work that waits for nothing else.
      if ((isWanted || done > 0) && !this.construction.isHeldByOther(this, row, done)) this.block(row);
    } else if (solidFromOf(row) !== 'finished' && (work.speed > 0 || done > 0)) {
      this.alter(row, { open: undefined, blocked: undefined }, 'started');
    } else if (work.blocked) {
      this.alter(row, { blocked: undefined }, 'unblocked');
    }
  }

  press(row: Busy, effort: number): void {
    if (this.limitOf(row) < effort) this.block(row);
  }

  /** What is finished at once needs to be a site only while a unit is on it. */
  private open(row: Busy): Row {
    if (isBuilt(row) || solidFromOf(row) === 'ordered') return row;
    const { effort, queue, payment } = row.work;
    const isInstant = effort === 0 && queue === null && !payment;
    if (effort === 0 && this.core.tx.isHost) return row;
    return isInstant && !this.buildings.crowd.isInTheWay(row) ? row : withChangedWork(row, { open: true });
  }

  private block(row: Busy): void {
    if (!row.work.blocked) this.alter(row, { blocked: true }, 'blocked');
  }

  private alter(row: Busy, changes: Partial<Work>, cause: string): void {
    this.buildings.write(row, withChangedWork(row, changes), cause, true);
  }
}
