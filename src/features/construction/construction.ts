import { invalidCommand } from '../../kernel/commands.js';
import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import type { Problem } from '../../kernel/report.js';
import { IdTable } from '../../kernel/tables.js';
import type { Worklist } from '../../kernel/worklist.js';
import type { Building, Writable } from '../buildings/building.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import { changed, effortDone, FULL_SPEED, type Row, type Work } from '../buildings/row.js';
import { DueHeap } from '../clock/due-heap.js';
import { type Clock, clockFeature, TICKS, toTicks } from '../clock/index.js';
import { placementFeature } from '../placement/index.js';
import type { ConstructionFields, ConstructionSettings, Crew, QueueField } from './fields.js';
import { Pools } from './pools.js';
import { type QueueKey, Queues, queueOf } from './queues.js';

interface Plan {
  readonly buildEffort: number;
  readonly upgradeEffort: number;
  readonly crew: Crew | undefined;
  readonly queued: boolean | 'city';
}

function queueFull(max: number): Problem {
  return { code: 'queue-full', message: `The queue holds at most ${max} orders`, params: { max } };
}

/** Keeps each building's work at the right speed, and finishes it on time. */
export class Construction {
  readonly queues: Queues;
  readonly pools: Pools;
  private readonly buildings: Buildings;
  private readonly clock: Clock;
  private readonly due: DueHeap<number>;
  private readonly planOf: (kind: Kind) => Plan;
  private readonly queueLimit: number;
  /** The ids of buildings whose speed may be out of date. */
  private readonly unpaced: Worklist<number>;

  constructor(private readonly core: Core) {
    const { queueLimit = 10, upgradeTimeMultiplier = 1 } = core.catalog.settings as ConstructionSettings;
    this.buildings = core.use(buildingsFeature);
    this.clock = core.use(clockFeature);
    this.queues = new Queues(core.journal);
    this.pools = new Pools(core);
    this.due = new DueHeap(core.journal, new IdTable<number>(core.journal));
    this.queueLimit = queueLimit;
    this.planOf = this.buildings.kinds.derive(
      ({ buildTime = 0, workers, queued = false }: ConstructionFields) => ({
        buildEffort: toTicks(buildTime) * FULL_SPEED,
        upgradeEffort: toTicks(buildTime * upgradeTimeMultiplier) * FULL_SPEED,
        crew: workers,
        queued,
      }),
    );
    this.unpaced = core.tx.worklist((ids) => {
      for (const id of ids) this.pace(id);
    });

    core.use(placementFeature).pricing.adjusters.push((terms, { kind, action }) => {
      const plan = this.planOf(kind);
      if (action !== 'repair') terms.effort = action === 'upgrade' ? plan.upgradeEffort : plan.buildEffort;
    });
    core.use(placementFeature).pricing.speedListeners.push((id) => this.unpaced.push(id));
    core.use(placementFeature).amendments.push((row, command) => this.schedule(row, command as QueueField));
    core.use(placementFeature).handovers.push((row) => this.handOver(row));
    core.use(placementFeature).quoteChecks.push((kind) => this.checkRoomFor(kind));
    this.buildings.reactions.push((before, after) => this.follow(before, after));
    this.buildings.announcer.decorators.push((building, row) => this.decorate(building, row));
    this.clock.schedules.push({
      next: () => this.due.first?.tick ?? Number.POSITIVE_INFINITY,
      fire: () => this.buildings.finish(this.buildings.store.rows.get(this.due.first?.key ?? 0) as Row),
    });
  }

  crewOf(row: Row): Crew | undefined {
    return this.planOf(row.work?.target ?? row.kind).crew;
  }

  /** Gives new work its speed and its place in a queue. */
  private schedule(row: Row, command: QueueField): Row {
    const { tx } = this.core;
    const begun = row.work as Work;
    const plan = this.planOf(begun.target ?? row.kind);
    const { effort } = begun;
    const queue = begun.queue ?? (command.queue || plan.queued ? 'player' : null);
    if (tx.isHost || (effort === 0 && queue === null)) return row;

    if (plan.queued === 'city' && queue !== 'city' && tx.report.ok) {
      tx.raise(invalidCommand('city', 'is missing; say which city builds it'));
    }
    const key = queue === null ? undefined : queue === 'city' ? row.city : tx.actor;
    const ahead = key === undefined ? 0 : this.queues.get(key).length;
    const { target, paid } = begun;
    const order = key === undefined ? 0 : this.queues.nextOrder(key);
    const speed = ahead === 0 && !plan.crew ? FULL_SPEED : 0;
    const since = this.clock.now;
    return changed(row, {
      work: { target, effort, done: 0, since, speed, paused: false, workers: 0, paid, queue, order },
    });
  }

  /** The workers go home, and an order joins the end of its new owner's queue or, if that is full, goes on alone. */
  private handOver(row: Row): Row {
    const { work, owner } = row;
    if (!work) return row;
    if (work.queue === null || owner === null || this.queues.get(owner).length >= this.queueLimit)
      return changed(row, { work: { ...work, workers: 0, queue: null } });
    return changed(row, {
      work: { ...work, workers: 0, queue: 'player', order: this.queues.nextOrder(owner) },
    });
  }

  private follow(before: Row | undefined, after: Row | undefined): void {
    if (!before?.work && !after?.work) return;
    this.pools.count(before, -1);
    this.pools.count(after, 1);
    if (after?.work) this.unpaced.push(after.id);
    else if (before) this.due.delete(before.id);

    const [left, joined] = [queueOf(before), queueOf(after)];
    if (left !== joined || before?.work?.order !== after?.work?.order) {
      if (before && left !== undefined) this.alterQueue(left, () => this.queues.leave(left, before.id));
      if (after?.work && joined !== undefined) {
        const order = { id: after.id, order: after.work.order };
        this.alterQueue(joined, () => this.queues.join(joined, order));
        if (left !== joined) this.checkLength(joined);
      }
    }
    if (after && (after.work?.workers ?? 0) > (before?.work?.workers ?? 0))
      this.pools.check(after.owner ?? '');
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

  /** For a quote, which names no city: whether a kind that always joins the player's queue would find room. */
  private checkRoomFor(kind: Kind): void {
    const { tx } = this.core;
    const isFull = this.queues.get(tx.actor).length >= this.queueLimit;
    if (isFull && kind.needsTile && this.planOf(kind).queued === true) tx.raise(queueFull(this.queueLimit));
  }

  private speedOf(row: Row, work: Work): number {
    if (work.paused || this.queues.isWaiting(row)) return 0;
    const crew = this.crewOf(row);
    if (!crew || work.effort === 0) return FULL_SPEED;
    const hands = Math.min(work.workers, crew.max);
    return crew.speeds ? (crew.speeds[hands - 1] ?? 0) : hands * FULL_SPEED;
  }

  /** Brings a building's speed up to date and books its completion. No event shows speed, so none is emitted. */
  private pace(id: number): void {
    const { rows } = this.buildings.store;
    const row = rows.get(id);
    if (!row?.work) return;
    const { now } = this.clock;
    const base = this.speedOf(row, row.work);
    const speed = base === 0 ? 0 : this.core.use(placementFeature).pricing.speedOf(base, row);
    const done = effortDone(row.work, now);
    if (speed !== row.work.speed)
      rows.set(id, changed(row, { work: { ...row.work, done, since: now, speed } }));
    if (speed === 0) this.due.delete(id);
    else if (done < row.work.effort || this.core.tx.loading) {
      this.due.set(id, now + Math.ceil((row.work.effort - done) / speed), id);
    } else this.buildings.finish(rows.get(id) as Row);
  }

  private decorate(building: Writable<Building>, row: Row): void {
    const { work } = row;
    if (!work) return;
    const done = effortDone(work, this.clock.now);
    building.work = work.target ? 'upgrade' : 'build';
    building.progress = work.effort === 0 ? 0 : done / work.effort;
    building.job = {
      kind: (work.target ?? row.kind).id,
      paused: work.paused,
      waiting: this.queues.isWaiting(row),
      workers: work.workers,
      maxWorkers: this.crewOf(row)?.max ?? 0,
      timeLeft: (work.effort - done) / (work.speed || FULL_SPEED) / TICKS,
    };
  }
}
