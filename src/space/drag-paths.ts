import FlatQueue from 'flatqueue';
import { boxAround, type Cell, cellsInBox, sameCell } from './cell.js';
import type { Axial, Grid } from './grid.js';

/** A run of steps through the same side of each cell. */
interface Leg {
  readonly side: number;
  readonly steps: number;
}

/** The offset through each side. Cell 0,0 is also axial 0,0, so its neighbours are the offsets. */
function directionsOf(grid: Grid): Axial[] {
  return grid.sides({ x: 0, y: 0 }).map(grid.toAxial);
}

/** The two legs of a shortest way between two cells, the longer first. Either may have no steps. */
function legsBetween(directions: readonly Axial[], from: Axial, to: Axial): [Leg, Leg] {
  const q = to.q - from.q;
  const r = to.r - from.r;
  for (let side = 0; ; side++) {
    const nextSide = (side + 1) % directions.length;
    const first = directions[side] as Axial;
    const second = directions[nextSide] as Axial;
    const a = { side, steps: q * second.r - r * second.q };
    const b = { side: nextSide, steps: r * first.q - q * first.r };
    if (!(a.steps < 0 || b.steps < 0)) return a.steps >= b.steps ? [a, b] : [b, a];
  }
}

function legsOf(grid: Grid, from: Cell, to: Cell): [Leg, Leg] {
  return legsBetween(directionsOf(grid), grid.toAxial(from), grid.toAxial(to));
}

function neighbour(grid: Grid, cell: Cell, side: number): Cell {
  const offset = grid.sides(cell)[side] as Cell;
  return { x: cell.x + offset.x, y: cell.y + offset.y };
}

function walk(grid: Grid, from: Cell, legs: readonly Leg[]): Cell[] {
  const cells = [{ x: from.x + 0, y: from.y + 0 }];
  for (const { side, steps } of legs) {
    for (let step = 0; step < steps; step++) cells.push(neighbour(grid, cells.at(-1) as Cell, side));
  }
  return cells;
}

function withoutRepeats(cells: readonly Cell[]): Cell[] {
  return [...new Map(cells.map((cell) => [`${cell.x},${cell.y}`, cell])).values()];
}

/**
 * A line with no bends, along whichever of the grid's directions points nearest to `to`, and as long as the
 * distance to it. For a line at any angle that ends on `to`, use the grid's `line`.
 */
export function straightPath(grid: Grid, from: Cell, to: Cell): Cell[] {
  const [{ side }] = legsOf(grid, from, to);
  return walk(grid, from, [{ side, steps: grid.distance(from, to) }]);
}

/** A shortest path with at most one bend. It takes its longer leg first, or its shorter if `flipped`. */
export function cornerPath(grid: Grid, from: Cell, to: Cell, flipped = false): Cell[] {
  const legs = legsOf(grid, from, to);
  return walk(grid, from, flipped ? legs.reverse() : legs);
}

/** The rim of the block between two corners, as one loop from `from`. It is closed on every grid. */
export function outlinePath(from: Cell, to: Cell): Cell[] {
  const corners = [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
  return withoutRepeats(corners.flatMap((corner, index) => fillPath(corner, corners[index + 1] ?? from)));
}

/** Every cell of the block between two corners, row by row from `from` to `to`. */
export function fillPath(from: Cell, to: Cell): Cell[] {
  const box = boxAround([from, to]);
  return cellsInBox(box).map(({ x, y }) => ({
    x: from.x + (x - box.minX) * Math.sign(to.x - from.x) + 0,
    y: from.y + (y - box.minY) * Math.sign(to.y - from.y) + 0,
  }));
}

/** The cells that a pointer was seen on, with the gaps between them filled. Each comes once, when first met. */
export function freehandPath(grid: Grid, visited: readonly Cell[]): Cell[] {
  return withoutRepeats(visited.flatMap((cell, index) => grid.line(visited[index - 1] ?? cell, cell)));
}

/** What a step costs a routed path, where a turn costs 1: no number of turns is worth a detour. */
const STEP_COST = 0x10000;

/** Spaces the rows of a search's keys. It is wider than any search. */
const KEY_ROW = 0x400000;

interface Step {
  readonly cell: Cell;
  /** The side through which the cell before was left, or -1 at the start. */
  readonly side: number;
  readonly cost: number;
  readonly before: Step | undefined;
}

/**
 * A shortest path round blocked cells, with the fewest turns of all that are as short. The two ends may be
 * blocked. It is `undefined` if there is none, or none was found within `limit` steps of searching.
 */
export function routedPath(
  grid: Grid,
  from: Cell,
  to: Cell,
  blocked: (cell: Cell) => boolean,
  limit = 20_000,
): Cell[] | undefined {
  const directions = directionsOf(grid);
  const goal = grid.toAxial(to);
  const keyOf = (cell: Cell, side: number): number => (cell.y * KEY_ROW + cell.x) * 8 + side;

  /** What the rest would cost on open ground. */
  function estimate(cell: Cell, side: number): number {
    const [long, short] = legsBetween(directions, grid.toAxial(cell), goal);
    const bends = short.steps > 0 ? 1 : 0;
    const onCourse = long.steps === 0 || side === long.side || (bends > 0 && side === short.side);
    return (long.steps + short.steps) * STEP_COST + bends + (onCourse ? 0 : 1);
  }

  const costs = new Map<number, number>();
  const open = new FlatQueue<Step>();
  let step: Step | undefined = {
    cell: { x: from.x + 0, y: from.y + 0 },
    side: -1,
    cost: 0,
    before: undefined,
  };
  for (let searched = 0; step && !sameCell(step.cell, to); step = open.pop()) {
    if (++searched > limit) return undefined;
    for (let side = 0; side < directions.length; side++) {
      const cell = neighbour(grid, step.cell, side);
      if (step.before && sameCell(cell, step.before.cell)) continue;
      const cost = step.cost + STEP_COST + (side === step.side ? 0 : 1);
      const key = keyOf(cell, side);
      if (cost >= (costs.get(key) ?? Infinity) || (!sameCell(cell, to) && blocked(cell))) continue;
      costs.set(key, cost);
      open.push({ cell, side, cost, before: step }, cost + estimate(cell, side));
    }
  }
  if (!step) return undefined;
  const cells: Cell[] = [];
  for (; step; step = step.before) cells.push(step.cell);
  return cells.reverse();
}

/**
 * The rotation that makes each piece of a path face the next, for a piece that faces side 0 (north) when it
 * is not turned. The last piece carries straight on, and a lone one has the rotation `alone`.
 */
export function pathRotations(grid: Grid, cells: readonly Cell[], alone = 0): number[] {
  if (cells.length === 1) return [alone];
  const directions = directionsOf(grid);
  const axials = cells.map(grid.toAxial);
  return cells.map((_, index) => {
    const from = Math.min(index, cells.length - 2);
    const [{ side }] = legsBetween(directions, axials[from] as Axial, axials[from + 1] as Axial);
    return side * grid.turnStep;
  });
}
