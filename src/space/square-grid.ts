import { type Cell, normaliseDegrees } from './cell.js';
import type { Axial, Grid } from './grid.js';

const SIDES: readonly Cell[] = frozenOffsets([0, -1], [1, 0], [0, 1], [-1, 0]);
const CORNERS: readonly Cell[] = frozenOffsets([1, -1], [1, 1], [-1, 1], [-1, -1]);

export function frozenOffsets(...pairs: (readonly [number, number])[]): readonly Cell[] {
  return Object.freeze(pairs.map(([x, y]) => Object.freeze({ x, y })));
}

/** The cell past the side that a rotation is nearest to facing. */
export function cellAhead(cell: Cell, sides: readonly Cell[], rotation: number): Cell {
  const { x, y } = sides[
    Math.round((normaliseDegrees(rotation) * sides.length) / 360) % sides.length
  ] as Cell;
  return { x: cell.x + x, y: cell.y + y };
}

function turn(offset: Axial, rotation: number, mirrored: boolean): Axial {
  // Subtracting from zero, unlike negating, never gives negative zero.
  let q = mirrored ? 0 - offset.q : offset.q;
  let r = offset.r;
  for (let left = normaliseDegrees(rotation); left > 0; left -= 90) [q, r] = [0 - r, q];
  return { q, r };
}

function line(a: Cell, b: Cell): Cell[] {
  const width = Math.abs(b.x - a.x);
  const height = Math.abs(b.y - a.y);
  const cells: Cell[] = [{ x: a.x, y: a.y }];
  let across = 0;
  let down = 0;
  while (across < width || down < height) {
    // Cross whichever cell edge the straight line meets first.
    if ((2 * across + 1) * height <= (2 * down + 1) * width) across++;
    else down++;
    cells.push({ x: a.x + across * Math.sign(b.x - a.x), y: a.y + down * Math.sign(b.y - a.y) });
  }
  return cells;
}

function ring({ x, y }: Cell, radius: number): Cell[] {
  if (radius === 0) return [{ x, y }];
  const cells: Cell[] = [];
  for (let step = -radius; step < radius; step++) cells.push({ x: x + step, y: y - radius });
  for (let step = -radius; step < radius; step++) cells.push({ x: x + radius, y: y + step });
  for (let step = -radius; step < radius; step++) cells.push({ x: x - step, y: y + radius });
  for (let step = -radius; step < radius; step++) cells.push({ x: x - radius, y: y - step });
  return cells;
}

export const squareGrid: Grid = Object.freeze<Grid>({
  type: 'square',
  turnStep: 90,
  sides: () => SIDES,
  ahead: (cell, rotation) => cellAhead(cell, SIDES, rotation),
  corners: CORNERS,
  distance: (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)),
  toAxial: ({ x, y }) => ({ q: x, r: y }),
  fromAxial: ({ q, r }) => ({ x: q, y: r }),
  turn,
  center: ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }),
  outline: ({ x, y }) => [
    { x, y },
    { x: x + 1, y },
    { x: x + 1, y: y + 1 },
    { x, y: y + 1 },
  ],
  cellAt: ({ x, y }) => ({ x: Math.floor(x) + 0, y: Math.floor(y) + 0 }),
  line,
  ring,
});
