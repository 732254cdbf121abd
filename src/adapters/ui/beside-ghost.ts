import type { BuildTool, Point } from '../../index.js';
import { blockTest } from './aim-box.js';

/** How far from the mouse a box floats, in pixels, when the ghost is not in the way. */
const GAP = 22;
/** The farthest that it goes to clear the ghost. Past that it would be out of the player's eye. */
const MOST_GAP = 142;
const STEP = 12;
/** The least room between the box's corner and the ghost. */
const MARGIN = 6;

/**
 * Where a box's top left corner goes: out along a diagonal from the mouse until it is clear of the ghost and, if
 * it can be, of what the ghost's aura reaches. It takes the lower right, unless that leaves the window.
 */
export function besideGhost(tool: BuildTool, mouse: Point, width: number, height: number): Point {
  const { cells, report } = tool.state;
  const reached = report?.aura?.reached.flatMap((building) => building.cells) ?? [];
  const blocks = reached.length > 0 ? [[...cells, ...reached], cells] : [cells];
  function placeAt(
    gap: number,
    isOverGhost?: (offset: Point) => boolean,
  ): { corner: Point; isClear: boolean } {
    const x = mouse.x + gap + width > innerWidth ? -1 : 1;
    const y = mouse.y + gap + height > innerHeight ? -1 : 1;
    const start = (at: number, side: number, size: number): number =>
      side > 0 ? at + gap : Math.max(0, at - gap - size);
    return {
      corner: { x: start(mouse.x, x, width), y: start(mouse.y, y, height) },
      isClear: !isOverGhost?.({ x: x * (gap - MARGIN), y: y * (gap - MARGIN) }),
    };
  }
  for (const block of blocks) {
    const isOverGhost = blockTest(tool, block);
    for (let gap = GAP; gap <= MOST_GAP; gap += STEP) {
      const { corner, isClear } = placeAt(gap, isOverGhost);
      if (isClear) return corner;
    }
  }
  return placeAt(GAP).corner;
}
