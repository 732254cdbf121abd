import type { BaseReport, Issue } from '../../kernel/report.js';
import type { Cell } from '../../space/cell.js';

/** A building that a command stops or brings down, by breaking one of its standing rules. */
export interface Break<Kind extends string = string> {
  readonly id: number;
  readonly kind: Kind;
  readonly cells: readonly Cell[];
  /** `cancel` is for an upgrade that is called off, while the building stays. */
  readonly outcome: 'stop' | 'demolish' | 'destroy' | 'cancel';
  /** What the broken rule says. */
  readonly issue: Issue;
  /** Set when it will happen only once the work that the command begins is finished. */
  readonly onceFinished?: true;
}

export type ReportWithBreaks = BaseReport & { breaks?: Break[] };

export function addBreak(report: ReportWithBreaks, broken: Break): void {
  report.breaks ??= [];
  report.breaks.push(broken);
}
