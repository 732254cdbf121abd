import type { JsonObject } from '../content/json.js';
import { emptyReport } from '../kernel/report.js';
import type { Report } from '../world/reports.js';
import { NET_LIMITS } from './limits.js';

/** The part of a report that travels. */
export type Summary = Pick<Report, 'ok' | 'issues' | 'cost' | 'refund' | 'deferred' | 'placed' | 'kept'>;

/** How an authority judged one of a replica's commands. */
export interface Outcome extends Summary {
  readonly number: number;
  /** The replica shows it once it has applied this many entries. */
  readonly seq: number;
}

export function summarise({ ok, issues, cost, refund, deferred, placed, kept }: Summary): Summary {
  const errorsFirst = (): Summary['issues'] => [
    ...issues.filter(({ severity }) => severity === 'error'),
    ...issues.filter(({ severity }) => severity !== 'error'),
  ];
  const { verdictIssues } = NET_LIMITS;
  const few = issues.length > verdictIssues ? errorsFirst().slice(0, verdictIssues) : issues;
  return { ok, issues: few, cost, refund, ...(deferred && { deferred }), placed, ...(kept && { kept }) };
}

/** The report of a command that never reached a world. */
export function refusal(code: string, message: string, params: JsonObject = {}): Report {
  const issue = { code, severity: 'error', message, params, cells: [] };
  return { ...emptyReport(), ok: false, issues: [issue] } as unknown as Report;
}

/** A command as JSON text, or the refusal of one that cannot be written so. */
export function writeCommand(command: unknown): string | Report {
  try {
    return JSON.stringify(command) ?? 'null';
  } catch {
    const detail = 'is circular, nested too deep or not plain JSON';
    return refusal('invalid-command', `Invalid command: ${detail}`, { path: '', detail });
  }
}
