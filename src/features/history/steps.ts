import type { Json } from '../../content/json.js';
import type { Core } from '../../kernel/core.js';
import type { Journal } from '../../kernel/journal.js';
import type { Amounts } from '../../kernel/report.js';
import { IdTable, NameTable, ValueTable } from '../../kernel/tables.js';
import type { Row } from '../buildings/row.js';
import { type Entry, Stack } from './stack.js';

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

export function idOf({ before, after }: RowChange): number {
  return ((after ?? before) as Row).id;
}

/** The buildings that a step wrote, or whose state it wrote. */
export function buildingsOf({ changes, values }: Pick<Step, 'changes' | 'values'>): number[] {
  return [...changes.map(idOf), ...values.flatMap(({ building }) => building ?? [])];
}

function entryOf(step: Step): Entry {
  const { number, group, changes, values } = step;
  const touched = buildingsOf(step);
  const buildings = touched.length > 1 ? [...new Set(touched)] : touched;
  return { number, group, size: changes.length + values.length, buildings };
}

/** Each player's undo and redo stacks. */
export class Steps {
  readonly rows: IdTable<Step>;
  readonly nextNumber: ValueTable<number>;
  /** The players who may have a step that touches another's building. */
  readonly trespassers: NameTable<true>;
  private readonly stacks: Record<Side, NameTable<Stack>>;
  private readonly journal: Journal;

  constructor(
    { journal }: Core,
    private readonly mostSteps: number,
  ) {
    this.journal = journal;
    this.rows = new IdTable(journal);
    this.nextNumber = new ValueTable(journal, 1);
    this.trespassers = new NameTable(journal);
    this.stacks = { undo: new NameTable(journal), redo: new NameTable(journal) };
  }

  /** The whole stack or its `most` newest steps, oldest first. */
  of(player: string, side: Side, most = Number.POSITIVE_INFINITY): Step[] {
    const stack = this.stacks[side].get(player);
    if (!stack) return [];
    const steps: Step[] = [];
    for (let at = Math.max(0, stack.length - most); at < stack.length; at++)
      steps.push(this.stepOf(stack.at(at) as Entry));
    return steps;
  }

  /** The steps of both a player's stacks that touched a building, in no set order. */
  touching(player: string, id: number): Step[] {
    const on = (side: Side): readonly number[] => this.stacks[side].get(player)?.touching(id) ?? [];
    return [...on('undo'), ...on('redo')].map((number) => this.rows.get(number) as Step);
  }

  /** Adds a step, and forgets the oldest ones past the limits. A run of steps with one label counts as one. */
  push(step: Step): void {
    const { player, side } = step;
    const stack = this.stacks[side].get(player) ?? new Stack(this.journal);
    this.stacks[side].set(player, stack);
    this.rows.set(step.number, step);
    stack.push(entryOf(step));
    // The rest of a run goes with its first step, unless it is the only run.
    let isInRun = false;
    const isOverfull = (): boolean => stack.runs > this.mostSteps || stack.size > MOST_CHANGES;
    while (stack.length > 1 && (isOverfull() || (isInRun && stack.runs > 1))) {
      this.rows.set((stack.at(0) as Entry).number, undefined);
      isInRun = stack.shift();
    }
    const isOthers = (row: Row | undefined): boolean => row !== undefined && row.owner !== player;
    if (
      step.values.length > 0 ||
      step.changes.some(({ before, after }) => isOthers(before) || isOthers(after))
    ) {
      this.trespassers.set(player, true);
    }
  }

  /** The steps come oldest first. */
  remove(player: string, side: Side, steps: readonly Step[]): void {
    const [stack, oldest] = [this.stacks[side].get(player), steps[0]];
    if (!stack || !oldest) return;
    for (const { number } of steps) this.rows.set(number, undefined);
    const lifted: Entry[] = [];
    while ((stack.top?.number ?? 0) >= oldest.number) lifted.push(stack.pop());
    for (const entry of lifted.reverse()) if (this.rows.get(entry.number)) stack.push(entry);
  }

  private stepOf({ number }: Entry): Step {
    return this.rows.get(number) as Step;
  }
}
