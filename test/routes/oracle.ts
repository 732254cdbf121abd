import type { Diagonals } from '../../src/features/routes/movement.js';
import type { Cell } from '../../src/space/cell.js';
import type { Grid } from '../../src/space/grid.js';

/** A map for the plain searches below. `cost` is 0 for a blocked cell and off the map. */
export interface Board {
  grid: Grid;
  diagonals: Diagonals;
  cost(cell: Cell): number;
}

export const key = ({ x, y }: Cell) => `${x},${y}`;

function steps({ grid, diagonals, cost }: Board, from: Cell) {
  const open = (dx: number, dy: number) => cost({ x: from.x + dx, y: from.y + dy }) > 0;
  const corners = grid.corners.filter(
    ({ x, y }) => diagonals === 'always' || (diagonals === 'no-corner-cutting' && open(x, 0) && open(0, y)),
  );
  return [...grid.sides(from), ...corners]
    .filter(({ x, y }) => open(x, y))
    .map((step) => ({
      to: { x: from.x + step.x, y: from.y + step.y },
      length: corners.includes(step) ? Math.SQRT2 : 1,
    }));
}

/** The cost of the cheapest way from a cell to each that it can reach, by relaxing until nothing improves. */
export function costsFrom(board: Board, start: Cell) {
  const best = new Map<string, number>();
  if (board.cost(start) === 0) return best;
  best.set(key(start), 0);
  const queue = [start];
  for (const cell of queue) {
    for (const { to, length } of steps(board, cell)) {
      const total = (best.get(key(cell)) as number) + length * board.cost(to);
      if (total >= (best.get(key(to)) ?? Infinity) - 1e-9) continue;
      best.set(key(to), total);
      queue.push(to);
    }
  }
  return best;
}

/** Whether a flood from a cell meets one cell of each list. */
export function floodMeets(board: Board, start: Cell, lists: readonly (readonly Cell[])[]) {
  const reached = new Set(board.cost(start) > 0 ? [key(start)] : []);
  const queue = reached.size > 0 ? [start] : [];
  for (const cell of queue) {
    for (const { to } of steps(board, cell)) if (reached.size < reached.add(key(to)).size) queue.push(to);
  }
  return lists.every((cells) => cells.some((cell) => reached.has(key(cell))));
}

/** The length and cost of a path. Throws at a step that the board does not allow. */
export function walk(board: Board, cells: readonly Cell[]) {
  const total = { length: 0, cost: 0 };
  cells.slice(1).forEach((cell, at) => {
    const step = steps(board, cells[at] as Cell).find(({ to }) => key(to) === key(cell));
    if (!step) throw new Error(`No step from ${key(cells[at] as Cell)} to ${key(cell)}.`);
    total.length += step.length;
    total.cost += step.length * board.cost(cell);
  });
  return total;
}

/** Whole numbers below a bound, the same ones for the same seed. */
export function dice(seed: number) {
  let state = seed;
  return (below: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}
