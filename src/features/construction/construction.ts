import { invalidCommand } from '../../kernel/commands.js';
import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import type { Problem } from '../../kernel/report.js';
import { IdTable } from '../../kernel/tables.js';
import type { Worklist } from '../../kernel/worklist.js';
import type { Building, Job, Writable } from '../buildings/building.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import {
  effortDone,
  FULL_SPEED,
  owedFor,
  type Payment,
  type Row,
  type Work,
  withChangedWork,
  withOtherWork,
} from '../buildings/row.js';
import { DueHeap } from '../clock/due-heap.js';
import { type Clock, clockFeature, TICKS, toTicks } from '../clock/index.js';
import { placementFeature } from '../placement/index.js';
import type { Placement } from '../placement/placement.js';
import type { Purchase } from '../placement/terms.js';
import type { ConstructionFields, ConstructionSettings, Crew, QueueField } from './fields.js';
import { type Busy, type Gate, isGated } from './gate.js';
import { Pools } from './pools.js';
import { type QueueKey, Queues, queueKey, queueNameOf } from './queues.js';

/** A kind's fields, as work needs them. */
interface Recipe {
  /** That of a repair is from no health. */
  readonly efforts: Readonly<Record<Purchase['action'], number>>;
  readonly payment: Payment | undefined;
  readonly crew: Crew | undefined;
  readonly queued: boolean | 'city';
}

function recipeOf(fields: ConstructionFields, upgradeTimeMultiplier: number): Recipe {
  const { buildTime = 0, repairTime = 0, payment, queueName, queued = queueName !== undefined } = fields;
  return {
    efforts: {
      place: toTicks(buildTime) * FULL_SPEED,
      upgrade: toTicks(buildTime * upgradeTimeMultiplier) * FULL_SPEED,
      repair: toTicks(repairTime) * FULL_SPEED,
    },
    payment: payment === 'upfront' ? undefined : payment,
    crew: fields.workers,
    queued,
  };
}

function queueFull(max: number): Problem {
  return { code: 'queue-full', message: `The queue holds at most ${max} orders`, params: { max } };
}

const NO_GATES: readonly Gate[] = [];

/** Keeps each building's work at the right speed, and finishes it on time. */
export class Construction {
  readonly queues: Queues;
  readonly pools: Pools;
  /** What work may have to wait for. `add-work` presses them in this order. */
  readonly gates: Gate[] = [];
  private readonly placement: Placement;
  private readonly buildings: Buildings;
  private readonly clock: Clock;
  private readonly due: DueHeap<number>;
  /** The work that the speed adjusters hold still. */
  private readonly stopped: IdTable<true>;
  private readonly recipeFor: (kind: Kind) => Recipe;
  private readonly queueLimit: number;
  /** The ids of buildings whose speed may be out of date. */
  private readonly unpaced: Worklist<number>;

  constructor(private readonly core: Core) {
    const { queueLimit = 10, upgradeTimeMultiplier = 1 } = core.catalog.settings as ConstructionSettings;
    this.buildings = core.use(buildingsFeature);
    this.clock = core.use(clockFeature);
    this.placement = core.use(placementFeature);
    this.queues = new Queues(core.journal, this.placement.queueHolders);
    this.pools = new Pools(core);
    this.due = new DueHeap(core.journal, new IdTable<number>(core.journal));
    this.stopped = new IdTable(core.journal);
    this.queueLimit = queueLimit;
    this.recipeFor = this.buildings.kinds.derive((fields: ConstructionFields) =>
      recipeOf(fields, upgradeTimeMultiplier),
    );
    const paceAll = (ids: number[]): void => {
      for (const id of ids) this.pace(id);
    };
    // A load must keep each saved speed, so it waits until all that decides a speed is known.
    const loaded = core.tx.worklist(paceAll, 'late');
    this.unpaced = core.tx.worklist((ids) => {
      if (core.tx.loading) for (const id of ids) loaded.push(id);
      else paceAll(ids);
    });

    this.placement.pricing.adjusters.push((terms, { kind, action }) => {
      const { efforts, payment } = this.recipeFor(kind);
      terms.effort = efforts[action];
      if (payment && (action !== 'repair' || terms.effort > 0)) terms.payment = payment;
    });
    this.placement.pricing.speedListeners.push((id) => this.unpaced.push(id));
    this.placement.amendments.push((row, command) => this.schedule(row, command as QueueField));
    this.placement.handovers.push((row) => this.handOver(row));
    this.placement.quoteChecks.push((kind, city) => this.checkRoomFor(kind, city));
    this.buildings.reactions.push((before, after) => this.follow(before, after));
    this.buildings.announcer.decorators.push((building, row) => this.decorate(building, row));
    this.clock.schedules.push({
      next: () => this.due.first?.tick ?? Number.POSITIVE_INFINITY,
      fire: () => this.pace(this.due.first?.key ?? 0),
    });
  }

  crewOf(row: Row): Crew | undefined {
    return this.recipeFor(row.work?.target ?? row.kind).crew;
  }

  /** For an id that is known to have work. */
  busy(id: number): Busy {
    return this.buildings.store.rows.get(id) as Busy;
  }

  /** Has a building's speed worked out again, once the running command's writes are done. */
  repace(id: number): void {
    this.unpaced.push(id);
  }

  /** Whether some gate other than this one holds a building's work at an effort. */
  isHeldByOther(gate: Gate, row: Busy, effort: number): boolean {
    return this.gates.some((other) => other !== gate && other.limitOf(row) <= effort);
  }

  /** Does some of a building's work at once, as far as the gates let it. */
  addWork({ id, work }: Busy, effort: number): void {
    if (!work.task && this.placement.pricing.isHalted(id)) return;
    const { now } = this.clock;
    const before = effortDone(work, now);
    let done = Math.min(work.effort, before + effort);
    for (const gate of this.gates) {
      gate.press?.(this.busy(id), done);
      done = Math.min(done, gate.limitOf(this.busy(id)));
    }
    const row = this.busy(id);
    if (done > before) this.buildings.write(row, withChangedWork(row, { done, since: now }), 'worked', true);
  }

  /** Gives new work its speed and its place in a queue. */
  private schedule(row: Row, command: QueueField): Row {
    const { tx } = this.core;
    const begun = row.work as Work;
    const recipe = this.recipeFor(begun.target ?? row.kind);
    const { effort } = begun;
    const queue = begun.queue ?? (command.queue || recipe.queued ? 'player' : null);
    if (row.owner === null || (effort === 0 && (tx.isHost || queue === null))) return row;

    if (recipe.queued === 'city' && queue !== 'city' && tx.report.ok) {
      tx.raise(invalidCommand('city', 'is missing; say which city builds it'));
    }
    const key = queue === null ? undefined : this.queues.keyOf(withChangedWork(row, { queue }));
    const ahead = key === undefined ? 0 : this.queues.get(key).length;
    const order = key === undefined ? 0 : this.queues.nextOrder(key);
    const speed = ahead === 0 && !recipe.crew ? FULL_SPEED : 0;
    return withOtherWork(row, { ...begun, since: this.clock.now, speed, queue, order });
  }

  /** The workers go home, and an order joins the end of its new owner's queue or, if that is full, goes on alone. */
  private handOver(row: Row): Row {
    const { work, owner } = row;
    if (!work) return row;
    const key = queueKey(owner ?? '', queueNameOf(work.target ?? row.kind));
    if (work.queue === null || owner === null || this.queues.get(key).length >= this.queueLimit)
      return withChangedWork(row, { workers: 0, queue: null });
    return withChangedWork(row, { workers: 0, queue: 'player', order: this.queues.nextOrder(key) });
  }

  private follow(before: Row | undefined, after: Row | undefined): void {
    if (!before?.work && !after?.work && this.placement.queueHolders.length === 0) return;
    this.pools.count(before, -1);
    this.pools.count(after, 1);
    if (after?.work) this.unpaced.push(after.id);
    else if (before) this.forget(before.id);

    const [left, joined] = [this.queues.keyOf(before), this.queues.keyOf(after)];
    if (left !== joined || before?.work?.order !== after?.work?.order) {
      if (before && left !== undefined) this.alterQueue(left, () => this.queues.leave(left, before.id));
      if (after && joined !== undefined) {
        const order = { id: after.id, order: after.work?.order ?? 0 };
        this.alterQueue(joined, () => this.queues.join(joined, order));
        if (left !== joined) this.checkLength(joined);
      }
    }
    if (after && (after.work?.workers ?? 0) > (before?.work?.workers ?? 0))
      this.pools.check(after.owner ?? '');
  }

  private forget(id: number): void {
    this.due.delete(id);
    this.stopped.set(id, undefined);
  }

  /** Only the first order of a queue is worked on, so a change of first order stops one and starts another. */
  private alterQueue(key: QueueKey, alter: () => void): void {
    const oldFirst = this.queues.get(key)[0]?.id;
    this.core.meter.add(this.queues.get(key).length * WORK.flood);
    alter();
    const newFirst = this.queues.get(key)[0]?.id;
    if (oldFirst === newFirst) return;
    for (const id of [oldFirst, newFirst]) if (id !== undefined) this.unpaced.push(id);
    const turn = (id: number | undefined, cause: string): void => {
      const row = this.buildings.store.rows.get(id ?? 0);
      if (row) this.buildings.announcer.touched(row, cause);
    };
    turn(oldFirst, 'reordered');
    turn(newFirst, 'started');
  }

  private checkLength(key: QueueKey): void {
    const { tx } = this.core;
    if (tx.loading) return;
    tx.judgeLater(() => {
      if (this.queues.get(key).length > this.queueLimit) tx.raise(queueFull(this.queueLimit));
    });
  }

  /** For a quote: whether a city's order, or a kind that always joins the player's queue, would find room. */
  private checkRoomFor(kind: Kind, city: number | undefined): void {
    const { tx } = this.core;
    const isFull = this.queues.get(queueKey(city ?? tx.actor, queueNameOf(kind))).length >= this.queueLimit;
    if (isFull && (city !== undefined || (kind.needsTile && this.recipeFor(kind).queued === true)))
      tx.raise(queueFull(this.queueLimit));
  }

  private crewSpeedOf(row: Busy): number {
    const { effort, workers } = row.work;
    const crew = this.crewOf(row);
    if (!crew || effort === 0) return FULL_SPEED;
    const hands = Math.min(workers, crew.max);
    return crew.speeds ? (crew.speeds[hands - 1] ?? 0) : hands * FULL_SPEED;
  }

  /** Works out the speed if no gate holds it. Repairs and demolitions are not adjusted, so a stopped building can come down. */
  private adjustSpeed(row: Busy): number {
    const base = row.work.paused || this.queues.isWaiting(row) ? 0 : this.crewSpeedOf(row);
    const speed = base === 0 || row.work.task ? base : this.placement.pricing.speedOf(base, row);
    const isStopped = (base > 0 && speed === 0) || undefined;
    if (this.stopped.get(row.id) !== isStopped) {
      this.stopped.set(row.id, isStopped);
      this.buildings.announcer.touched(row, isStopped ? 'deactivated' : 'activated');
    }
    return speed;
  }

  /** Brings a building's speed up to date, and finishes its work or books that. No event shows speed, so none is emitted. */
  private pace(id: number): void {
    const { rows } = this.buildings.store;
    const row = rows.get(id) as Busy | undefined;
    if (!row?.work) return;
    const { now } = this.clock;
    const { effort } = row.work;
    const done = effortDone(row.work, now);
    let limit = Number.POSITIVE_INFINITY;
    const gates = isGated(row.work) ? this.gates : NO_GATES;
    for (const gate of gates) limit = Math.min(limit, gate.limitOf(row));
    const wanted = this.adjustSpeed(row);
    const speed = done < limit ? wanted : 0;
    const ticksLeft = (this.placement.pricing.endsEarly(row) ? Math.floor : Math.ceil)(
      (effort - done) / speed,
    );
    const isOver =
      (done >= effort || (ticksLeft === 0 && limit > effort)) && done < limit && (wanted > 0 || effort > 0);
    if (speed !== row.work.speed) rows.set(id, withChangedWork(row, { done, since: now, speed }));

    if (isOver && !this.core.tx.loading) {
      this.finish(this.busy(id));
      return;
    }
    if (isOver) this.due.set(id, now, id);
    else if (speed > 0 && limit > effort) this.due.set(id, now + ticksLeft, id);
    else this.due.delete(id);
    for (const gate of gates) gate.follow?.(this.busy(id), wanted > 0);
  }

  private finish(row: Busy): void {
    if (row.work.task === 'demolish') this.placement.demolish(row);
    else this.buildings.finish(row);
  }

  /** For work that stands still: the speed that it would have with nothing in its way. */
  private usualSpeedOf(row: Row): number {
    return (!row.work?.task && this.placement.pricing.speedOf(FULL_SPEED, row)) || FULL_SPEED;
  }

  /** Modified work ends on the next whole tick, and says so. A crew's own speed keeps its released, exact figure. */
  private ticksLeftOf(row: Busy, done: number): number {
    const { effort, speed } = row.work;
    const ticks = (effort - done) / (speed || this.usualSpeedOf(row));
    const isCrewSpeed = this.crewOf(row) !== undefined && speed === this.crewSpeedOf(row);
    return speed === 0 || isCrewSpeed || this.placement.pricing.endsEarly(row) ? ticks : Math.ceil(ticks);
  }

  private decorate(building: Writable<Building>, row: Row): void {
    const { work } = row;
    if (!work) return;
    const done = effortDone(work, this.clock.now);
    const job: Writable<Job> = {
      kind: (work.target ?? row.kind).id,
      paused: work.paused,
      waiting: this.queues.isWaiting(row),
      workers: work.workers,
      maxWorkers: this.crewOf(row)?.max ?? 0,
      timeLeft: this.ticksLeftOf(row as Busy, done) / TICKS,
    };
    if (work.task) job.task = work.task;
    else building.work = work.target ? 'upgrade' : 'build';
    if (work.payment) Object.assign(job, { payment: work.payment, owed: owedFor(work) });
    if (work.stalled) job.stalled = true;
    if (work.blocked) job.blocked = true;
    if (this.stopped.get(row.id)) job.stopped = true;
    building.progress = work.effort === 0 ? 0 : done / work.effort;
    building.job = job;
  }
}
