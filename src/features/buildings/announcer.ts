import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import type { Worklist } from '../../kernel/worklist.js';
import { copyCells } from '../../space/cell.js';
import type { Building, BuildingEvent, Writable } from './building.js';
import { atOf, countsAsFinished, firstForEachRow, type Row } from './row.js';
import type { Store } from './store.js';
import type { View } from './view.js';

interface Pending {
  readonly row: Row;
  /** The event that waits for its building, or nothing for a change that was only derived. */
  readonly event: Writable<BuildingEvent> | undefined;
  readonly cause: string;
}

/** Progress alone emits no event, and nor do the instalments and the health that follow it. */
export function withoutProgress(building: Building): Building {
  const { job } = building;
  if (!job) return building;
  return {
    ...building,
    progress: 0,
    health: job.task === 'repair' ? 0 : building.health,
    job: { ...job, timeLeft: 0, owed: job.payment === 'gradual' ? undefined : job.owed },
  };
}

/** Turns rows into the buildings that users see, and changes into events once every feature has reacted. */
export class Announcer {
  /** Each fills in a feature's own fields. */
  readonly decorators: ((building: Writable<Building>, row: Row) => void)[] = [];
  private readonly pending: Worklist<Pending>;

  constructor(
    private readonly core: Core,
    private readonly store: Store,
    private readonly view: View,
  ) {
    this.pending = core.tx.worklist((items) => this.flush(items), 'late');
  }

  /** False while nobody will read the events: in a load, or in a probe that wants only the outcome. */
  get isHeard(): boolean {
    return !this.core.tx.muted && !this.core.tx.loading;
  }

  snapshot(row: Row): Building {
    const { cells, clear } = this.store.plotOf(row);
    this.core.meter.add(WORK.visit + cells.length * WORK.cell);
    const building: Writable<Building> = {
      id: row.id,
      kind: row.kind.id,
      owner: row.owner,
      layer: this.core.catalog.layers[row.kind.layer] as string,
      at: atOf(row),
      rotation: row.rotation,
      mirrored: row.mirrored,
      cells: copyCells(cells),
      health: null,
      level: row.level,
      work: null,
      progress: null,
      active: countsAsFinished(row),
      data: row.data?.value ?? null,
    };
    if (clear.length > 0) building.clear = copyCells(clear);
    for (const decorate of this.decorators) decorate(building, row);
    return building;
  }

  /** Call it before the row goes. */
  removed(row: Row, cause: string): void {
    if (!this.isHeard) return;
    this.core.tx.emit<BuildingEvent>({ type: 'removed', building: this.snapshot(row), cause });
  }

  /** The event takes its place in the order now, and gets its building when the world has settled. */
  written(type: 'added' | 'changed', row: Row, cause: string): void {
    if (!this.isHeard) return;
    const event = { type, building: undefined as unknown as Building, cause };
    this.core.tx.emit(event);
    this.pending.push({ row, event, cause });
  }

  /** Emits `changed` for a derived change, unless another event already shows the building as it ends up. */
  touched(row: Row, cause: string): void {
    if (this.isHeard) this.pending.push({ row, event: undefined, cause });
  }

  private flush(items: readonly Pending[]): void {
    for (const { row, event } of items) {
      if (event) event.building = this.snapshot(this.store.rows.get(row.id) ?? row);
    }
    if (items.every(({ event }) => event)) return;
    const writtenFirst = [...items.filter(({ event }) => event), ...items.filter(({ event }) => !event)];
    for (const { row, event, cause } of firstForEachRow(writtenFirst)) {
      const current = event ? undefined : this.view.get(row.id);
      if (current)
        this.core.tx.emit<BuildingEvent>({ type: 'changed', building: this.snapshot(current), cause });
    }
  }
}
