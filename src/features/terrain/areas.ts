import type { Problem } from '../../kernel/report.js';
import type { Board } from '../../space/board.js';
import { areaOfBox, boxOfRect, type Cell, type Rect } from '../../space/cell.js';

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

/** How many cells the parts of an area have on the board, counting overlaps twice. */
export function countCells(board: Board, area: Area): number {
  let count = 0;
  for (const part of area) count += areaOfBox(board.clip(boxOfRect({ ...part, ...sizeOf(part) })));
  return count;
}

/** Visits the number of each cell of an area that lies on the board. */
export function forEachIndex(board: Board, area: Area, visit: (index: number) => void): void {
  for (const part of area) {
    const { width, height } = sizeOf(part);
    const box = board.clip({
      minX: part.x,
      minY: part.y,
      maxX: part.x + width - 1,
      maxY: part.y + height - 1,
    });
    for (let y = box.minY; y <= box.maxY; y++) {
      for (let x = box.minX; x <= box.maxX; x++) visit(y * board.width + x);
    }
  }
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
