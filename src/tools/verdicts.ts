import type { Cell, Report } from '../world/index.js';
import type { CellVerdict, ToolState } from './state.js';

/**
 * What to draw for a report. `aimed` stands in if it marks no cells. Later marks cover earlier ones, so the more urgent
 * come last.
 */
export function ghostOf(
  report: Report | undefined,
  aimed: readonly Cell[] = [],
): Pick<ToolState, 'ghost' | 'cells'> {
  if (!report) return { ghost: [], cells: [] };
  const ghost = report.ok ? report.pieces : report.pieces.map((piece) => ({ ...piece, ok: false }));
  const verdicts = new Map<string, CellVerdict>();
  function mark(cells: readonly Cell[], verdict: CellVerdict['verdict']): void {
    for (const { x, y } of cells) verdicts.set(`${x},${y}`, { x, y, verdict });
  }
  mark(report.marked ?? aimed, report.ok ? 'ok' : 'refused');
  for (const { clear } of ghost) mark(clear, 'clear');
  for (const { cells, ok } of ghost) if (!ok) mark(cells, 'refused');
  // In a partial batch, the issues of the pieces that are left out are only warnings.
  if (!report.ok || ghost.some(({ ok }) => !ok)) {
    for (const { cells, severity } of report.issues)
      if (report.ok || severity === 'error') mark(cells, 'fault');
  }
  for (const { cells, ok } of ghost) if (ok) mark(cells, 'ok');
  return { ghost, cells: [...verdicts.values()] };
}
