import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { HOST, type Problem } from '../../kernel/report.js';
import type { Board } from '../../space/board.js';
import { areaOfBox, type Box, boxOfRect, type Cell, type Rect } from '../../space/cell.js';

/** Cells as commands and maps list them: one by one, or in blocks. */
export type Area = readonly (Cell | Rect)[];

function sizeOf(part: Cell | Rect): { width: number; height: number } {
  return 'width' in part ? part : { width: 1, height: 1 };
}

export function liesOnBoard(board: Board, part: Cell | Rect): boolean {
  const { width, height } = sizeOf(part);
  return board.contains(part) && board.contains({ x: part.x + width - 1, y: part.y + height - 1 });
}

export function outOfBounds(cells: readonly Cell[]): Problem {
  return { code: 'out-of-bounds', message: 'Off the map', cells };
}

/** `out-of-bounds`, if any part of an area is. */
export function areaProblem(board: Board, area: Area): Problem | undefined {
  const outside = area.filter((part) => !liesOnBoard(board, part));
  return outside.length > 0 ? outOfBounds(outside) : undefined;
}

/** What lies on the board of a cell or a block. */
export function boxOnBoard(board: Board, part: Cell | Rect): Box {
  const { width, height } = sizeOf(part);
  return board.clip(boxOfRect({ x: part.x, y: part.y, width, height }));
}

/** How many cells the parts of an area have on the board, counting overlaps twice. */
export function countCells(board: Board, area: Area): number {
  return area.reduce((count, part) => count + areaOfBox(boxOnBoard(board, part)), 0);
}

/** Meters a write to an area. Within a player's command, each cell also takes a place in an undo step. */
export function spendOnArea({ board, meter, tx }: Core, area: Area): void {
  meter.spend(countCells(board, area) * (tx.sender === HOST ? WORK.glance : WORK.building));
}

/** The cells of a block that pass a test, as runs along its rows. */
export function runsIn({ x, y, width, height }: Rect, test: (cell: Cell) => boolean): Rect[] {
  const runs: Rect[] = [];
  for (let row = y; row < y + height; row++) {
    let start = x;
    for (let column = x; column <= x + width; column++) {
      if (column < x + width && test({ x: column, y: row })) continue;
      if (column > start) runs.push({ x: start, y: row, width: column - start, height: 1 });
      start = column + 1;
    }
  }
  return runs;
}

export function offMapMessage({ width, height }: Board): string {
  return `lies off the map, whose cells run from 0,0 to ${width - 1},${height - 1}`;
}
