import type { Json } from '../../content/json.js';
import type { Core } from '../../kernel/core.js';
import type { Amounts } from '../../kernel/report.js';
import { IdTable, NameTable, ValueTable } from '../../kernel/tables.js';
import type { Row } from '../buildings/row.js';

export type Side = 'undo' | 'redo';

export interface RowChange {
  readonly before: Row | undefined;
  readonly after: Row | undefined;
}

/** The net change to one value of declared state. A value at its default is left out. */
export interface StepValue {
  readonly state: string;
  readonly key: string;
  readonly before?: Json;
  readonly after?: Json;
  /** The building that it belongs to. */
  readonly building?: number;
}

/** What has happened to a building since a step, which makes the step unfair to take back. */
export interface Conflict {
  readonly id: number;
  readonly reason: string;
}

/** What would have refused to take a step back at once. It is not held against the step later. */
export interface Excuses {
  /** The keys of the checks. */
  readonly excused: readonly string[];
  /** The spawns and units that were harmed. A check that names its victims is excused only for these. */
  readonly victims?: readonly string[];
}

/** What one command did. An undo is recorded as a step too, and redoing is undoing that. */
export interface Step extends Excuses {
  /** Later steps have higher numbers. */
  readonly number: number;
  readonly player: string;
  readonly side: Side;
  readonly tick: number;
  /** The tick of the command that it all began with. The undo window runs from here, so a redo cannot renew it. */
  readonly origin: number;
  /** For how many ticks from `origin` it can be taken back, or `null` for ever. */
  readonly window: number | null;
  readonly group: string | null;
  readonly changes: readonly RowChange[];
  /** All else that it wrote, apart from the player's own wallet. */
  readonly values: readonly StepValue[];
  readonly cost: Amounts;
  readonly refund: Amounts;
  readonly conflict: Conflict | null;
}

/** The most changes, to buildings and values, that one stack remembers, apart from its newest step. */
const MOST_CHANGES = 10_000;
const FEW_CHANGES = 8;

export function idOf({ before, after }: RowChange): number {
  return ((after ?? before) as Row).id;
}

function sizeOf({ changes, values }: Step): number {
  return changes.length + values.length;
}

/** The buildings that a step wrote, or whose state it wrote. */
export function buildingsOf({ changes, values }: Pick<Step, 'changes' | 'values'>): number[] {
  return [...changes.map(idOf), ...values.flatMap(({ building }) => building ?? [])];
}

/** Each player's undo and redo stacks. */
export class Steps {
  readonly rows: IdTable<Step>;
  readonly nextNumber: ValueTable<number>;
  /** The players who may have a step that touches another's building. */
  readonly trespassers: NameTable<true>;
  /** The numbers of the steps on each stack, oldest first. */
  private readonly stacks: Record<Side, NameTable<readonly number[]>>;
  private readonly idSets = new WeakMap<readonly RowChange[], ReadonlySet<number>>();

  constructor(
    { journal }: Core,
    private readonly mostSteps: number,
  ) {
    this.rows = new IdTable(journal);
    this.nextNumber = new ValueTable(journal, 1);
    this.trespassers = new NameTable(journal);
    this.stacks = { undo: new NameTable(journal), redo: new NameTable(journal) };
  }

  /** Oldest first. */
  of(player: string, side: Side): Step[] {
    return this.numbers(player, side).map((number) => this.rows.get(number) as Step);
  }

  /** The steps of both stacks that were taken at this tick or later. */
  since(player: string, tick: number): Step[] {
    const recent: Step[] = [];
    for (const side of ['undo', 'redo'] as const) {
      const numbers = this.numbers(player, side);
      for (let at = numbers.length - 1; at >= 0; at--) {
        const step = this.rows.get(numbers[at] as number) as Step;
        if (step.tick < tick) break;
        recent.push(step);
      }
    }
    return recent;
  }

  /** Adds a step, and forgets the oldest ones past the limits. A run of steps with one label counts as one. */
  push(step: Step): void {
    const { player, side } = step;
    const all = this.of(player, side);
    all.push(step);
    const startsRun = (at: number): boolean =>
      all[at]?.group === null || all[at]?.group !== all[at - 1]?.group;
    let [runs, changes, first] = [0, 0, 0];
    all.forEach((one, at) => {
      if (one.group === null || startsRun(at)) runs++;
      changes += sizeOf(one);
    });
    while (first < all.length - 1) {
      const oldest = all[first] as Step;
      const isOrphan = first > 0 && runs > 1 && !startsRun(first);
      if (runs <= this.mostSteps && changes <= MOST_CHANGES && !isOrphan) break;
      changes -= sizeOf(oldest);
      this.rows.set(oldest.number, undefined);
      if (startsRun(++first)) runs--;
    }
    this.rows.set(step.number, step);
    const isOthers = (row: Row | undefined): boolean => row !== undefined && row.owner !== player;
    if (
      step.values.length > 0 ||
      step.changes.some(({ before, after }) => isOthers(before) || isOthers(after))
    ) {
      this.trespassers.set(player, true);
    }
    const numbers = this.numbers(player, side).slice(first);
    numbers.push(step.number);
    this.stacks[side].set(player, numbers);
  }

  remove(player: string, side: Side, steps: readonly Step[]): void {
    if (steps.length === 0) return;
    for (const { number } of steps) this.rows.set(number, undefined);
    const remaining = this.numbers(player, side).filter((number) => this.rows.get(number));
    this.stacks[side].set(player, remaining);
  }

  touches(step: Step, id: number): boolean {
    const { changes, values } = step;
    if (sizeOf(step) <= FEW_CHANGES) {
      return changes.some((change) => idOf(change) === id) || values.some(({ building }) => building === id);
    }
    const ids = this.idSets.get(changes) ?? new Set(buildingsOf(step));
    this.idSets.set(changes, ids);
    return ids.has(id);
  }

  private numbers(player: string, side: Side): readonly number[] {
    return this.stacks[side].get(player) ?? [];
  }
}
