import { frozenCopy, type Json, sizeOfJson } from '../../content/json.js';
import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { HOST } from '../../kernel/report.js';
import { BagTable, NameTable, type ValueTable } from '../../kernel/tables.js';
import type { Worklist } from '../../kernel/worklist.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { savedId } from '../buildings/saved-row.js';
import { DueHeap } from '../clock/due-heap.js';
import { type Clock, clockFeature } from '../clock/index.js';
import type { Effects } from './effects.js';
import { featureListFeature } from './index.js';
import type { Runner } from './runner.js';

/** Which of a feature's timers is meant. Each building has keys of its own. */
export interface TimerName {
  readonly key?: string;
  /** The timer runs only while this building is active, and goes with it. */
  readonly building?: number;
}

/** It has `due` while it runs, and `left` while its building is not active. Both count ticks. */
export interface TimerRow extends TimerName {
  readonly feature: string;
  readonly command: Json;
  /** Counts up in the order of scheduling. */
  readonly serial: number;
  readonly due?: number;
  readonly left?: number;
}

export const timerSchema: s.Schema<TimerRow> = s.checked(
  s.object<TimerRow>({
    feature: s.text,
    key: s.optional(s.text),
    building: s.optional(savedId),
    command: s.json,
    serial: s.whole(1),
    due: s.optional(s.whole(0)),
    left: s.optional(s.whole(0)),
  }),
  ({ due, left }) =>
    (due === undefined) === (left === undefined) ? 'needs either "due" or "left"' : undefined,
);

function idOf(feature: string, { key, building = 0 }: TimerName, serial = 0): string {
  return `${building} ${feature} ${key === undefined ? `#${serial}` : `=${key}`}`;
}

/** The commands that a game's features have put off. */
export class Timers {
  readonly rows: NameTable<TimerRow>;
  private readonly lastSerial: ValueTable<number>;
  private readonly heap: DueHeap<string>;
  private readonly byBuilding: BagTable<string>;
  /** The buildings that may have stopped or started. */
  private readonly switched: Worklist<number>;
  private readonly buildings: Buildings;
  private readonly clock: Clock;

  constructor(
    private readonly core: Core,
    private readonly runner: Runner,
    effects: Effects,
  ) {
    const { journal, tx } = core;
    this.buildings = core.use(buildingsFeature);
    this.clock = core.use(clockFeature);
    this.rows = new NameTable(journal);
    this.lastSerial = core.use(featureListFeature).timerCount;
    this.heap = new DueHeap(journal, new NameTable<number>(journal));
    this.byBuilding = new BagTable(journal);
    this.switched = tx.worklist((ids) => this.followActivity(ids), 'late');
    this.install(effects);
  }

  get(feature: string, name: TimerName): TimerRow | undefined {
    return this.rows.get(idOf(feature, name));
  }

  ticksLeft({ due, left = 0 }: TimerRow): number {
    return due === undefined ? left : due - this.clock.now;
  }

  schedule(feature: string, { key, building }: TimerName, ticks: number, command: Json): void {
    const serial = this.lastSerial.get() + 1;
    this.core.meter.spend(WORK.building + sizeOfJson(command) * WORK.value);
    this.lastSerial.set(serial);
    this.add({ feature, key, building, command, serial, due: this.clock.now + Math.max(1, ticks) });
  }

  add(timer: TimerRow): void {
    this.write(idOf(timer.feature, timer, timer.serial), frozenCopy(timer));
    if (timer.building !== undefined) this.switched.push(timer.building);
  }

  cancel(feature: string, name: TimerName): void {
    this.write(idOf(feature, name), undefined);
  }

  private install(effects: Effects): void {
    const { buildings, clock } = this;
    this.core.state.declare<string, TimerRow, TimerRow>({
      name: 'timers',
      table: this.rows,
      keys: { schema: () => s.text, write: (id) => id, read: (id) => id },
      decoder: { schema: () => timerSchema },
      undo: 'restore',
      isSame: (a, b) => a.serial === b.serial,
      buildingOf: (id) => Number.parseInt(id, 10) || undefined,
      restore: (id, timer, then) => {
        if (timer)
          this.add(timer.due === undefined ? timer : { ...timer, due: timer.due - then + clock.now });
        else this.write(id, undefined);
      },
    });
    const watch = (id: number): void => {
      if (this.byBuilding.get(id).length > 0) this.switched.push(id);
    };
    buildings.reactions.push((_before, after) => after && watch(after.id));
    buildings.activity.reactions.push((row) => watch(row.id));
    effects.cleaners.push((building) => {
      for (const id of this.byBuilding.get(building).toSorted()) this.write(id, undefined);
    });
    clock.schedules.push({
      next: () => this.heap.first?.tick ?? Number.POSITIVE_INFINITY,
      fire: () => this.fire(),
    });
  }

  private write(id: string, timer: TimerRow | undefined): void {
    const old = this.rows.get(id);
    const building = (timer ?? old)?.building;
    this.rows.set(id, timer);
    if (timer?.due === undefined) this.heap.delete(id);
    else this.heap.set(id, timer.due, timer.serial);
    if (building === undefined || !old === !timer) return;
    if (timer) this.byBuilding.add(building, id);
    else this.byBuilding.remove(building, id);
  }

  private followActivity(ids: readonly number[]): void {
    const { store, activity } = this.buildings;
    for (const building of new Set(ids)) {
      const row = store.rows.get(building);
      const timers = row ? this.byBuilding.get(building).toSorted() : [];
      this.core.meter.add(timers.length * WORK.visit);
      for (const id of timers) {
        const { due, left, ...rest } = this.rows.get(id) as TimerRow;
        const isActive = row !== undefined && activity.isActive(row);
        if (isActive && left !== undefined) this.write(id, { ...rest, due: this.clock.now + left });
        else if (!isActive && due !== undefined) this.write(id, { ...rest, left: due - this.clock.now });
      }
    }
  }

  private fire(): void {
    const id = this.heap.first?.key as string;
    const { feature, command } = this.rows.get(id) as TimerRow;
    this.write(id, undefined);
    this.runner.runInTime(`A timer of "${feature}"`, () => this.runner.run(HOST, command, true));
  }
}
