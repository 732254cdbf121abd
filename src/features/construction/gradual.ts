import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import type { Amounts } from '../../kernel/report.js';
import { IdTable } from '../../kernel/tables.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { effortDone, type Work, withChangedWork } from '../buildings/row.js';
import { DueHeap } from '../clock/due-heap.js';
import { type Clock, clockFeature } from '../clock/index.js';
import { lessAmounts, mapAmounts, NOTHING, sumAmounts } from '../economy/amounts.js';
import { economyFeature } from '../economy/index.js';
import type { Wallets } from '../economy/wallets.js';
import type { Construction } from './construction.js';
import type { Busy, Gate } from './gate.js';
import { StalledWork } from './stalled-work.js';

const INSTALMENTS = 100;

/** What some instalments of an amount come to, rounded up. */
function runningTotal(amount: number, instalments: number): number {
  return (
    Math.floor(amount / INSTALMENTS) * instalments +
    Math.ceil(((amount % INSTALMENTS) * instalments) / INSTALMENTS)
  );
}

/** It follows from what was paid, so instalments that come to nothing need no visit. */
function countPaid({ price = NOTHING, paid }: Work): number {
  let count = INSTALMENTS;
  for (const resource in price) {
    const [whole, part] = [price[resource] as number, paid[resource] ?? 0];
    count = Math.min(count, Math.floor((part * INSTALMENTS) / whole) + 1);
    while (runningTotal(whole, count) > part) count--;
  }
  return count;
}

/** How far some instalments let work go. */
function effortPaidBy({ effort }: Work, instalments: number): number {
  return instalments === INSTALMENTS
    ? Number.POSITIVE_INFINITY
    : Math.floor((effort * instalments) / INSTALMENTS);
}

/** What is missing for a work to have paid some instalments. */
function missingFor({ price = NOTHING, paid }: Work, instalments: number): Amounts {
  return lessAmounts(
    mapAmounts(price, (amount) => runningTotal(amount, instalments)),
    paid,
  );
}

function nextInstalment(work: Work): Amounts {
  return missingFor(work, Math.min(INSTALMENTS, countPaid(work) + 1));
}

/** `payment: 'gradual'`. Instalments are drawn only by time and by `add-work`, never by a player's command. */
export class GradualPayment implements Gate {
  private readonly buildings: Buildings;
  private readonly wallets: Wallets;
  private readonly clock: Clock;
  /** When each running work needs its next instalment. */
  private readonly due: DueHeap<number>;
  private readonly stalled: StalledWork;

  constructor(
    private readonly core: Core,
    private readonly construction: Construction,
  ) {
    this.buildings = core.use(buildingsFeature);
    this.wallets = core.use(economyFeature).wallets;
    this.clock = core.use(clockFeature);
    this.due = new DueHeap(core.journal, new IdTable<number>(core.journal));
    this.stalled = new StalledWork(core.journal, this.wallets);
    this.buildings.reactions.push((before) => {
      if (before?.work?.payment === 'gradual') this.forget(before.id);
    });
    this.clock.schedules.push({
      next: () =>
        Math.min(
          this.due.first?.tick ?? Number.POSITIVE_INFINITY,
          this.clock.now + this.stalled.ticksToWait(),
        ),
      fire: () => this.drawFirst(),
    });
  }

  limitOf({ work }: Busy): number {
    return work.payment === 'gradual' ? effortPaidBy(work, countPaid(work)) : Number.POSITIVE_INFINITY;
  }

  follow(row: Busy, isWanted: boolean): void {
    const { id, work, owner } = row;
    if (work.payment !== 'gradual') return;
    const { now } = this.clock;
    const left = this.limitOf(row) - effortDone(work, now);
    const willNeedMore = left <= 0 || (work.speed > 0 && Number.isFinite(left));
    const isWaiting = work.stalled && left <= 0;
    if (!isWanted || !willNeedMore || isWaiting) this.due.delete(id);
    else this.due.set(id, left > 0 ? now + Math.ceil(left / work.speed) : now, id);
    if (isWanted && isWaiting && owner !== null) this.stalled.add(id, owner, nextInstalment(work));
    else this.stalled.delete(id);
  }

  press(row: Busy, effort: number): void {
    if (this.limitOf(row) < effort) this.draw(row, effort, false);
  }

  /** At one tick, running and stalled work take turns by id. */
  private drawFirst(): void {
    const { now } = this.clock;
    const { first } = this.due;
    const id = Math.min(
      first?.tick === now ? first.key : Number.POSITIVE_INFINITY,
      this.stalled.firstToPay(),
    );
    if (!Number.isFinite(id)) return;
    const row = this.construction.busy(id);
    this.draw(row, effortDone(row.work, now) + 1, true);
  }

  private forget(id: number): void {
    this.due.delete(id);
    this.stalled.delete(id);
  }

  /** Draws the instalments that take the work up to an effort. It stalls at the first that cannot be paid. */
  private draw(row: Busy, effort: number, isInTime: boolean): void {
    const { buildings, wallets } = this;
    const { id, work, owner } = row;
    let count = countPaid(work);
    let drawn = NOTHING;
    while (owner !== null && effortPaidBy(work, count) < effort) {
      const more = missingFor(work, count + 1);
      this.core.meter.add(WORK.visit);
      if (!wallets.canAfford(owner, more)) break;
      drawn = more;
      count++;
    }
    const { now } = this.clock;
    const limit = effortPaidBy(work, count);
    const paid = sumAmounts(work.paid, drawn);
    // Work that lives from hand to mouth stays marked, so that its status does not flicker.
    const isShort = (): boolean =>
      owner === null || !wallets.canAfford(owner, sumAmounts(drawn, nextInstalment({ ...work, paid })));
    const stalled = limit < effort || (work.stalled && isShort()) || undefined;
    const halt = limit < effort && { done: Math.min(effortDone(work, now), limit), since: now, speed: 0 };
    const after = withChangedWork(row, { paid, stalled, ...halt });
    if (isInTime && stalled === work.stalled) {
      // Like progress, it needs no event, and no undo step is being recorded.
      buildings.store.rows.set(id, after);
      this.construction.repace(id);
    } else {
      buildings.write(row, after, stalled ? 'stalled' : 'funded', true);
    }
    if (owner !== null) wallets.shift(owner, drawn, -1, 'instalment');
  }
}
