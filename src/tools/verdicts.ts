import { onStorey, storeyOf } from '../space/cell.js';
import { edgeOf } from '../space/edge-paths.js';
import { type Cell, getKind, type Piece, type Report } from '../world/index.js';
import { takesSide } from './edges.js';
import type { ToolContext } from './intent.js';
import type { CellVerdict, ToolState } from './state.js';

function keyOf(cell: Cell): string {
  return `${cell.x},${cell.y},${storeyOf(cell)}`;
}

/**
 * What to draw for a report. `aimed` stands in if it marks no cells. Later marks cover earlier ones, so the more urgent
 * come last.
 */
export function ghostOf(
  { world, grid }: ToolContext,
  report: Report | undefined,
  aimed: readonly Cell[] = [],
): Pick<ToolState, 'ghost' | 'cells'> {
  if (!report) return { ghost: [], cells: [] };
  const ghost = report.ok ? report.pieces : report.pieces.map((piece) => ({ ...piece, ok: false }));
  const verdicts = new Map<string, CellVerdict>();
  function mark(cells: readonly Cell[], verdict: CellVerdict['verdict'], side?: number): void {
    for (const cell of cells) {
      const marked = { ...onStorey({ x: cell.x, y: cell.y }, storeyOf(cell)), verdict };
      verdicts.set(`${keyOf(cell)} ${side}`, side === undefined ? marked : { ...marked, side });
    }
  }
  const sideOf = (piece: Piece): number | undefined =>
    takesSide(getKind(world, piece.kind)) ? edgeOf(grid, piece).side : undefined;
  /** An issue names the cell of a refused edge, and means that edge. */
  const refusedSides = new Map<string, number[]>();
  function blame(cell: Cell): void {
    for (const side of refusedSides.get(keyOf(cell)) ?? [undefined]) mark([cell], 'fault', side);
  }
  mark(report.marked ?? aimed, report.ok ? 'ok' : 'refused');
  for (const { clear } of ghost) mark(clear, 'clear');
  for (const piece of ghost.filter(({ ok }) => !ok)) {
    const [key, side] = [keyOf(piece.at), sideOf(piece)];
    mark(piece.cells, 'refused', side);
    if (side !== undefined) refusedSides.set(key, [...(refusedSides.get(key) ?? []), side]);
  }
  // In a partial batch, the issues of the pieces that are left out are only warnings.
  if (!report.ok || ghost.some(({ ok }) => !ok)) {
    for (const { cells, severity } of report.issues)
      if (report.ok || severity === 'error') cells.forEach(blame);
  }
  // What falls is not what the player aims at, and its cells are no verdict on the aim.
  const fallen = new Set<number | undefined>(report.breaks?.map(({ id }) => id));
  const isFall = ({ action, id }: Piece): boolean => action === 'remove' && fallen.has(id);
  for (const piece of ghost) if (piece.ok && !isFall(piece)) mark(piece.cells, 'ok', sideOf(piece));
  return { ghost, cells: [...verdicts.values()] };
}
