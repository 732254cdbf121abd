import { LIMITS } from '../../content/limits.js';
import type { Core } from '../../kernel/core.js';
import { TooMuchWork } from '../../kernel/meter.js';
import { type BaseReport, HOST, type Problem } from '../../kernel/report.js';
import { copyCells } from '../../space/cell.js';
import { type Row, sameRoom } from '../buildings/row.js';
import { clockFeature } from '../clock/index.js';
import { absorbFor } from '../economy/absorb.js';
import { economyFeature } from '../economy/index.js';
import { placementFeature } from '../placement/index.js';
import type { Placement } from '../placement/placement.js';
import type { BuildingRule } from '../rules/index.js';
import { addBreak, type Break } from './breaks.js';
import type { StandingRule } from './fields.js';
import { type Failure, includesRule, NO_FAILURES, type Verdicts } from './verdicts.js';
import type { WakeList } from './wake-list.js';

/** The reason for which a standing rule stops a building. */
const BROKEN = 'broken';
/** One command names at most this many rules that it would break. */
const MOST_REFUSALS = 20;

export interface RoundsOptions {
  /** After a completion or a timer, where nothing may hold time up. */
  readonly inTime?: boolean;
  /** In a probe of what would happen. */
  readonly isTrial?: boolean;
  /** Says whether a completion is behind the falls, in a game that keeps routes open. */
  readonly guardsRoutes?: () => boolean;
}

interface Fall extends Failure {
  readonly row: Row;
}

function removes({ outcome }: StandingRule): boolean {
  return outcome === 'demolish' || outcome === 'destroy';
}

/** Stops a building whose own rule says so, and has its work paced again. */
export function applyStops({ buildings, pricing }: Placement, verdicts: Verdicts, row: Row): void {
  const isStopped = verdicts.of(row.id).some(({ rule }) => rule.outcome === 'stop' && rule.kind === row.kind);
  buildings.activity.setStopped(row, BROKEN, isStopped);
  if (row.work) pricing.speedChanged(row.id);
}

/**
 * One judging of the standing rules that have been woken. A rule acts as it goes from holding to broken, so a building
 * that a save or a map brought in broken stays until its rule has held.
 */
export class Rounds {
  private readonly placement: Placement;
  private readonly report: BaseReport;
  /** What was broken at the start, for each building whose verdict has changed. */
  private readonly earlier = new Map<number, readonly Failure[]>();
  private readonly fallen: Fall[] = [];
  /** The buildings that may have to stop or start. */
  private unapplied: number[] = [];
  private arrivals: Set<number> | undefined;
  private mayFall: (row: Row) => boolean = () => true;

  constructor(
    private readonly core: Core,
    private readonly verdicts: Verdicts,
    private readonly wakes: WakeList,
    private readonly options: RoundsOptions,
  ) {
    this.placement = core.use(placementFeature);
    this.report = core.tx.report;
    if (core.tx.isReversing || core.tx.trusted) this.mayFall = () => false;
  }

  /** Judges until nothing more falls, stops or starts. Effects may wake more, and so begin it again. */
  run(): void {
    const { tx } = this.core;
    let effectWork = 0;
    while (this.wakes.hasNew) {
      const falls = this.judgeWoken();
      if (falls.length + this.unapplied.length === 0) break;
      if (falls.length > 0 && this.options.guardsRoutes?.()) this.spareRoutes(falls);
      const attempt = (): BaseReport => tx.attempt(() => this.collapse(falls));
      const outcome = this.options.inTime ? tx.deferEffects(attempt) : attempt();
      absorbFor(tx.sender, this.report, outcome);
      if (!outcome.ok) break;
      if (this.options.inTime) effectWork = this.hearInTime(effectWork);
    }
    if (this.earlier.size > 0) this.sumUp();
  }

  /** Brings the verdicts of the woken up to date, and gives those that must fall. */
  private judgeWoken(): Fall[] {
    const { verdicts, options } = this;
    const { tx } = this.core;
    const { store, view } = this.placement.buildings;
    const lenient = Boolean(options.inTime || options.isTrial || tx.isReversing || tx.trusted);
    const falls: Fall[] = [];
    for (const id of this.wakes.take()) {
      const row = store.rows.get(id);
      if (row && !view.knows(row)) continue;
      const before = verdicts.of(id);
      const now = row ? verdicts.judge(row, lenient) : NO_FAILURES;
      if (now.length + before.length === 0) continue;
      // An upgrade that finishes makes its target's rules the building's own.
      if (row && [...before, ...now].some(({ rule }) => rule.outcome === 'stop')) this.unapplied.push(id);
      if (now.length === before.length && now.every(({ rule }) => includesRule(before, rule))) continue;
      if (!this.earlier.has(id)) this.earlier.set(id, before);
      verdicts.broken.set(id, now.length > 0 ? now : undefined);
      if (!row) continue;
      const fatal = now.find(
        ({ rule }) => removes(rule) && !includesRule(before, rule) && !this.refuses(row, rule),
      );
      if (fatal && this.mayFall(row)) falls.push({ ...fatal, row });
    }
    return falls;
  }

  /** The rounds, and then the stops. They run as `HOST`, which within a player's command still answers for routes. */
  private collapse(first: readonly Fall[]): void {
    const { tx, meter } = this.core;
    const { rows } = this.placement.buildings.store;
    const work = (): void => {
      for (
        let falls = first.filter(({ row }) => this.mayFall(row));
        falls.length > 0;
        falls = this.judgeWoken()
      ) {
        for (const fall of falls) this.bringDown(fall);
        tx.settle();
      }
      for (const id of this.unapplied.splice(0)) {
        const row = rows.get(id);
        if (row) applyStops(this.placement, this.verdicts, row);
      }
      tx.settle();
    };
    // The game must be able to destroy a keystone, however much rests on it.
    tx.actAs(HOST, tx.sender === HOST ? () => meter.apart(work, Infinity) : work);
  }

  private bringDown(fall: Fall): void {
    const { placement } = this;
    const { buildings } = placement;
    const { rule, row } = fall;
    this.fallen.push(fall);
    if (rule.kind !== row.kind) {
      placement.cancel(row);
    } else if (rule.outcome === 'demolish') {
      placement.demolish(row);
    } else {
      placement.addPiece('remove', row, buildings.store.plotOf(row));
      buildings.write(row, undefined, 'destroyed');
    }
  }

  /** Finished work cannot be refused. If its falls would close a route, whatever guards routes stays up instead. */
  private spareRoutes(falls: readonly Fall[]): void {
    const { tx } = this.core;
    const { rules } = this.placement;
    const trial = new Rounds(this.core, this.verdicts, this.wakes, { isTrial: true });
    const closes = ({ row }: Fall): boolean =>
      rules
        .findDepartureProblems(row)
        .some(({ code, severity }) => code === 'blocks-route' && severity !== 'warning');
    const isClosed = tx.mute(() =>
      tx.probe(
        () => trial.collapse(falls),
        () => trial.fallen.some(closes),
      ),
    );
    if (isClosed) this.mayFall = ({ kind }) => !rules.of(kind).some(({ onRemoval }) => onRemoval);
  }

  /** Lets effects hear of the falls. Effects that keep causing more are cut short, once `spent` passes the limit. */
  private hearInTime(spent: number): number {
    const { tx, meter } = this.core;
    if (spent > LIMITS.work) {
      tx.takeUnheard();
      return spent;
    }
    const start = meter.total;
    this.core.use(clockFeature).hear?.();
    const total = spent + meter.total - start;
    if (total > LIMITS.work) {
      this.mayFall = () => false;
      tx.raise({ ...new TooMuchWork().problem, severity: 'warning' });
    }
    return total;
  }

  /** Whether breaking a rule refuses the running command. */
  private refuses(row: Row, rule: StandingRule): boolean {
    const { tx } = this.core;
    if (tx.sender === HOST || tx.trusted) return false;
    if (tx.isReversing) {
      if (this.placement.rules.isExcused(this.ruleOf(row.id, rule))) return false;
      if (removes(rule)) return true;
    }
    if (!rule.refuses || !this.core.use(economyFeature).players.areAllies(tx.sender, row.owner)) return false;
    return rule.entry.severity !== 'warning' || !this.hasArrived(row.id);
  }

  /** Whether the command put a building where it is, in which case a rule that only warns has had its say. */
  private hasArrived(id: number): boolean {
    const { items } = this.placement.buildings.changes;
    this.arrivals ??= new Set(
      items.flatMap(({ before, after }) => (after && !(before && sameRoom(before, after)) ? after.id : [])),
    );
    return this.arrivals.has(id);
  }

  private ruleOf(id: number, rule: StandingRule): BuildingRule {
    return { id, kind: rule.kind, rule: this.verdicts.compiled(rule) };
  }

  /** Reports what fell and stopped, refuses what may not break, and notes what an undo may break again. */
  private sumUp(): void {
    const { tx } = this.core;
    const { buildings, rules } = this.placement;
    for (const fall of this.fallen) this.list(fall);
    let refusals = 0;
    for (const [id, before] of [...this.earlier].sort(([a], [b]) => a - b)) {
      const now = this.verdicts.of(id);
      for (const { rule } of tx.sender === HOST ? NO_FAILURES : before) {
        if ((rule.refuses || removes(rule)) && !includesRule(now, rule))
          rules.mended.push(this.ruleOf(id, rule));
      }
      const row = buildings.store.rows.get(id);
      if (!row) continue;
      const fresh = now.filter(({ rule }) => !includesRule(before, rule));
      const refused = fresh.find(({ rule }) => this.refuses(row, rule));
      const stopped = fresh.find(({ rule }) => rule.outcome === 'stop');
      if (refused) {
        if (refusals++ < MOST_REFUSALS) tx.raise(this.wouldBreak({ ...refused, row }));
      } else if (stopped && !before.some(({ rule }) => rule.outcome === 'stop')) {
        this.list({ ...stopped, row });
      }
    }
  }

  private list({ row, rule, problem }: Fall): void {
    const outcome = (removes(rule) && rule.kind !== row.kind ? 'cancel' : rule.outcome) as Break['outcome'];
    const cells = copyCells(this.placement.buildings.store.plotOf(row).cells);
    addBreak(this.report, {
      id: row.id,
      kind: row.kind.id,
      cells,
      outcome,
      issue: this.core.tx.word(problem),
    });
  }

  private wouldBreak({ row, problem }: Fall): Problem {
    const { buildings, rules } = this.placement;
    const { message: reason, code } = this.core.tx.word(problem);
    const id = row.id < buildings.firstSecretId ? row.id : 0;
    return {
      code: 'would-break',
      message: `It would break ${row.kind.label}: ${reason.charAt(0).toLowerCase()}${reason.slice(1)}`,
      params: { id, kind: row.kind.id, code, reason },
      cells: rules.placeOf(row, buildings.store.plotOf(row)).cells,
    };
  }
}
