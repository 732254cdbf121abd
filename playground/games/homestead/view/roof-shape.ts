import type { Cell, Rect } from 'groundplan';
import type { Ending, Slope } from '../../../art/homestead/index.js';

type Has = (x: number, y: number) => boolean;

function holds({ x, y, width, height }: Rect, cell: Cell): boolean {
  return cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;
}

/** Every block of the cells that can grow in no direction. */
function largestBlocks(cells: readonly Cell[], has: Has): Rect[] {
  const isRow = (x: number, y: number, width: number): boolean =>
    Array.from({ length: width }).every((_, step) => has(x + step, y));
  const isColumn = (x: number, y: number, height: number): boolean =>
    Array.from({ length: height }).every((_, step) => has(x, y + step));
  const blocks: Rect[] = [];
  for (const { x, y } of cells) {
    for (let width = 1; has(x + width - 1, y); width++) {
      if (isRow(x, y - 1, width)) continue;
      let height = 1;
      while (isRow(x, y + height, width)) height++;
      if (!isColumn(x - 1, y, height) && !isColumn(x + width, y, height))
        blocks.push({ x, y, width, height });
    }
  }
  return blocks;
}

/**
 * Shapes the roof of one storey. Each largest block of its cells gets a gabled roof along its longer side, so an L or a
 * T has valleys where its ridges cross. `isFloored` tells where the house goes on, and the roof meets a wall.
 */
export function shapeRoof(cells: readonly Cell[], isFloored: Has): (cell: Cell) => Slope[] {
  const keys = new Set(cells.map(({ x, y }) => `${x},${y}`));
  const has: Has = (x, y) => keys.has(`${x},${y}`);
  const blocks = largestBlocks(cells, has);

  function runsAlongX({ x, y, width, height }: Rect): boolean {
    return width === height ? isFloored(x - 1, y) || isFloored(x + width, y) : width > height;
  }

  function slopeOf(block: Rect, cell: Cell): Slope {
    const turned = runsAlongX(block);
    const beyond = (dx: number, dy: number): Cell => ({ x: cell.x + dx, y: cell.y + dy });
    // A turned slope's +z is the map's -x, and its +x the map's +y.
    const ends = turned ? [beyond(1, 0), beyond(-1, 0)] : [beyond(0, -1), beyond(0, 1)];
    const sides = turned ? [beyond(0, -1), beyond(0, 1)] : [beyond(-1, 0), beyond(1, 0)];
    const gable = (next: Cell): Ending =>
      holds(block, next) ? 'joined' : isFloored(next.x, next.y) ? 'flush' : 'open';
    const isUnderGable = blocks.some((other) => holds(other, cell) && runsAlongX(other) !== turned);
    const eave = (next: Cell): Ending => (has(next.x, next.y) || isUnderGable ? 'joined' : gable(next));
    return {
      turned,
      width: turned ? block.height : block.width,
      index: turned ? cell.y - block.y : cell.x - block.x,
      gables: ends.map(gable) as [Ending, Ending],
      eaves: sides.map(eave) as [Ending, Ending],
    };
  }

  return (cell) => blocks.filter((block) => holds(block, cell)).map((block) => slopeOf(block, cell));
}
