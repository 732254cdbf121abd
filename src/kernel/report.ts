import type { JsonObject } from '../content/json.js';
import { type Cell, onStorey } from '../space/cell.js';

/** The actor that stands for the game itself. No player may have this name. */
export const HOST = '@host';

/** An amount for each resource. Zeros are left out. */
export type Amounts = Readonly<Record<string, number>>;

/** Something wrong with a command. */
export interface Issue {
  /** What is wrong, for programs. The set of codes is open. */
  readonly code: string;
  /** Only an `error` refuses the command. */
  readonly severity: 'error' | 'warning';
  /** What is wrong, for players. */
  readonly message: string;
  /** The values that the message was made from. */
  readonly params: JsonObject;
  /** The cells at fault. It is empty when the place is not to blame. */
  readonly cells: readonly Cell[];
}

/**
 * What replaces the English message for a code: text with `{param}` gaps, or a function of `params`. `params` hold
 * catalog keys, not display names.
 */
export type Messages = Readonly<Record<string, string | ((params: JsonObject) => string)>>;

/** A reason to refuse, before it is worded for the game's language and put in a report. */
export interface Problem {
  readonly code: string;
  readonly message: string;
  readonly params?: JsonObject;
  readonly cells?: readonly Cell[];
  readonly severity?: 'error' | 'warning';
  /** The game wrote this message itself, so `messages` leaves it alone. */
  readonly verbatim?: boolean;
  /** Names each spawn or unit that it harms. An undo is excused only for those that were harmed before its step. */
  readonly victims?: () => readonly string[];
}

export interface AnyEvent {
  readonly type: string;
}

/** Anything in a command that gets a verdict of its own. */
export interface Judged {
  ok: boolean;
}

/** A report as the kernel knows it. Features add fields. */
export interface BaseReport {
  ok: boolean;
  issues: Issue[];
  cost: Record<string, number>;
  refund: Record<string, number>;
  placed: number[];
  events: AnyEvent[];
  pieces: Judged[];
  deferred?: { cost: Record<string, number>; refund: Record<string, number> };
  kept?: boolean[];
  marked?: Cell[];
  /** Each modifier's share of the price. */
  modifiers?: unknown[];
}

export function emptyReport(): BaseReport {
  return { ok: true, issues: [], cost: {}, refund: {}, placed: [], events: [], pieces: [] };
}

export function firstError({ issues }: Pick<BaseReport, 'issues'>): Issue | undefined {
  return issues.find(({ severity }) => severity === 'error');
}

export function addAmounts(total: Record<string, number>, amounts: Amounts): void {
  for (const resource in amounts) total[resource] = (total[resource] ?? 0) + (amounts[resource] as number);
}

/** Quotes money that moves only as the command's work goes on. */
export function defer(report: BaseReport, side: 'cost' | 'refund', amounts: Amounts): void {
  report.deferred ??= { cost: {}, refund: {} };
  addAmounts(report.deferred[side], amounts);
}

export function explainPrice(report: BaseReport, lines: readonly unknown[] | undefined): void {
  if (!lines) return;
  report.modifiers ??= [];
  for (const line of lines) report.modifiers.push(line);
}

/** Adds a nested command's outcome to the report of the command that ran it. */
export function absorb(parent: BaseReport, child: BaseReport): void {
  addAmounts(parent.cost, child.cost);
  addAmounts(parent.refund, child.refund);
  explainPrice(parent, child.modifiers);
  if (child.deferred) {
    defer(parent, 'cost', child.deferred.cost);
    defer(parent, 'refund', child.deferred.refund);
  }
  absorbAllButMoney(parent, child);
}

export function absorbAllButMoney(parent: BaseReport, child: BaseReport): void {
  for (const cell of child.marked ?? []) markCell(parent, cell);
  for (const id of child.placed) parent.placed.push(id);
  for (const event of child.events) parent.events.push(event);
  for (const piece of child.pieces) parent.pieces.push(piece);
  for (const issue of child.issues) parent.issues.push(issue);
  if (!child.ok) parent.ok = false;
}

export function markCell(report: BaseReport, cell: Cell): void {
  report.marked ??= [];
  report.marked.push(onStorey(cell, cell.z));
}

/** Notes a nested command that was left out: its issues become warnings, and its price is not counted. */
export function absorbSkipped(parent: BaseReport, child: Pick<BaseReport, 'issues' | 'pieces'>): void {
  for (const piece of child.pieces) parent.pieces.push(piece);
  for (const issue of child.issues) parent.issues.push({ ...issue, severity: 'warning' });
}

/** Adds the outcomes of a command's parts. With `skipsRefused`, the refused ones are only warned of. */
export function absorbParts(parent: BaseReport, parts: readonly BaseReport[], skipsRefused: boolean): void {
  for (const part of parts) {
    if (skipsRefused && !part.ok) absorbSkipped(parent, part);
    else absorb(parent, part);
  }
}

export function wordMessage(problem: Problem, params: JsonObject, messages: Messages | undefined): string {
  if (problem.verbatim || !messages || !Object.hasOwn(messages, problem.code)) return problem.message;
  const replacement = messages[problem.code] ?? problem.message;
  if (typeof replacement === 'function') return replacement(params);
  return replacement.replace(/\{(\w+)\}/g, (gap, key: string) => {
    const value = Object.hasOwn(params, key) ? params[key] : gap;
    if (typeof value !== 'object' || value === null) return String(value);
    if (Array.isArray(value)) return value.join(', ');
    return Object.entries(value)
      .map(([name, amount]) => `${amount} ${name}`)
      .join(', ');
  });
}
