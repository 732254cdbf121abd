import type { BuildTool, Cell, Point } from '../../index.js';

/** In the window's pixels. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const STEP = 12;
/** A fingertip's radius, and the farthest that a long drag or a large building is followed. */
const LEAST_REACH = 24;
const MOST_REACH = 96;

/** Tells whether the ground at an offset from the pointer is within the block round some cells. */
export function blockTest(tool: BuildTool, cells: readonly Cell[]): (offset: Point) => boolean {
  return (offset) => {
    const cell = cells.length > 0 && tool.locateNear(offset)?.cell;
    if (!cell) return false;
    const spans = (axis: 'x' | 'y'): boolean =>
      cells.some((own) => own[axis] <= cell[axis]) && cells.some((own) => own[axis] >= cell[axis]);
    return spans('x') && spans('y');
  };
}

/** Where the ghost or the selection lies on screen, under any camera, found by picking round the pointer. */
export function aimBox(tool: BuildTool, pointer: Point): Box {
  const { cells, selection } = tool.state;
  const isOnAim = blockTest(tool, cells.length > 0 ? cells : (selection?.cells ?? []));
  function reach(x: number, y: number): number {
    let distance = LEAST_REACH;
    while (distance < MOST_REACH && isOnAim({ x: x * distance, y: y * distance })) distance += STEP;
    return distance;
  }
  return {
    left: pointer.x - reach(-1, 0),
    top: pointer.y - reach(0, -1),
    right: pointer.x + reach(1, 0),
    bottom: pointer.y + reach(0, 1),
  };
}

export function overlapArea(a: Box, b: Box): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, width) * Math.max(0, height);
}
