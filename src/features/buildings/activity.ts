import type { Journal } from '../../kernel/journal.js';
import { IdTable } from '../../kernel/tables.js';
import type { Announcer } from './announcer.js';
import type { Kind } from './kinds.js';
import { countsAsFinished, type Row } from './row.js';

/** Whether each building works, and whether it earns. Features that do not know one another meet here. */
export class Activity {
  /** Each hears that a finished building has stopped or started working. */
  readonly reactions: ((row: Row) => void)[] = [];
  /** Each hears that a building has gained or lost a reason to stop, even if it has others. */
  readonly reasonReactions: ((row: Row, reason: string) => void)[] = [];
  /** Each hears that a building has begun or ceased to earn. */
  readonly earningReactions: ((id: number) => void)[] = [];
  /** The kinds whose presence can stop or start other buildings. */
  readonly influential = new Set<Kind>();
  /** Why each building does not work, sorted. */
  private readonly stoppages: IdTable<readonly string[]>;
  private readonly earners: IdTable<true>;
  /** The buildings whose modifiers change what others earn, or how fast they are built. */
  private readonly helpers: IdTable<true>;

  constructor(
    journal: Journal,
    private readonly announcer: Announcer,
  ) {
    this.stoppages = new IdTable(journal);
    this.earners = new IdTable(journal);
    this.helpers = new IdTable(journal);
    announcer.decorators.push((building, row) => {
      building.active = this.isActive(row);
    });
  }

  isActive(row: Row): boolean {
    return countsAsFinished(row) && this.stoppages.get(row.id) === undefined;
  }

  isStoppedApartFrom(id: number, reason: string): boolean {
    return this.stoppages.get(id)?.some((other) => other !== reason) ?? false;
  }

  private isStopped(id: number, reason: string): boolean {
    return this.stoppages.get(id)?.includes(reason) ?? false;
  }

  setStopped(row: Row, reason: string, stopped: boolean): void {
    if (this.isStopped(row.id, reason) === stopped) return;
    const wasActive = this.isActive(row);
    const others = (this.stoppages.get(row.id) ?? []).filter((other) => other !== reason);
    const reasons = stopped ? [...others, reason].sort() : others;
    this.stoppages.set(row.id, reasons.length > 0 ? reasons : undefined);
    for (const react of this.reasonReactions) react(row, reason);
    if (this.isActive(row) === wasActive) return;
    this.announcer.touched(row, stopped ? 'deactivated' : 'activated');
    for (const react of this.reactions) react(row);
  }

  isEarning(id: number): boolean {
    return (this.earners.get(id) ?? this.helpers.get(id)) !== undefined;
  }

  setEarning(id: number, earning: boolean): void {
    this.mark(this.earners, id, earning);
  }

  setEarningThroughOthers(id: number, earning: boolean): void {
    this.mark(this.helpers, id, earning);
  }

  private mark(table: IdTable<true>, id: number, earning: boolean): void {
    if (earning === (table.get(id) ?? false)) return;
    table.set(id, earning || undefined);
    for (const react of this.earningReactions) react(id);
  }

  forget(id: number): void {
    this.stoppages.set(id, undefined);
    this.setEarning(id, false);
    this.setEarningThroughOthers(id, false);
  }
}
