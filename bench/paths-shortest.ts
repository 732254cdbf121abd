// A plain search that shares nothing with the library, to check the paths that the benchmark times.
import FlatQueue from 'flatqueue';
import type { Cell, Diagonals } from 'groundplan';
import type { Scene } from './routes-maps.js';

const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y }))).filter(({ x, y }) => x || y);

export function neighboursOf(cell: Cell): Cell[] {
  return AROUND.map(({ x, y }) => ({ x: cell.x + x, y: cell.y + y }));
}

/** Whether a walker can step to a neighbour. */
export function canStep({ rows }: Scene, from: Cell, to: Cell, diagonals: Diagonals): boolean {
  if (rows[to.y]?.[to.x] !== 0) return false;
  if (from.x === to.x || from.y === to.y || diagonals === 'always') return true;
  return diagonals !== 'never' && rows[from.y]?.[to.x] === 0 && rows[to.y]?.[from.x] === 0;
}

/** The length of the shortest way between two cells if nothing were in it. */
export function openDistance(a: Cell, b: Cell, diagonals: Diagonals): number {
  const across = Math.abs(a.x - b.x);
  const down = Math.abs(a.y - b.y);
  return across + down - (diagonals === 'never' ? 0 : (2 - Math.SQRT2) * Math.min(across, down));
}

export function lengthOf(cells: readonly Cell[]): number {
  return cells.slice(1).reduce((sum, cell, at) => sum + openDistance(cells[at] as Cell, cell, 'always'), 0);
}

/** The length of the shortest path, by A*, or `Infinity` if there is none. */
export function shortestLength(scene: Scene, from: Cell, to: Cell, diagonals: Diagonals): number {
  const width = scene.rows[0]?.length ?? 0;
  const lengths = new Float64Array(width * scene.rows.length).fill(Infinity);
  const queue = new FlatQueue<Cell & { length: number }>();
  const reach = (x: number, y: number, length: number): void => {
    if (length >= (lengths[y * width + x] as number) - 1e-9) return;
    lengths[y * width + x] = length;
    queue.push({ x, y, length }, length + openDistance({ x, y }, to, diagonals));
  };
  reach(from.x, from.y, 0);
  for (let cell = queue.pop(); cell; cell = queue.pop()) {
    if (cell.x === to.x && cell.y === to.y) return cell.length;
    if (cell.length > (lengths[cell.y * width + cell.x] as number)) continue;
    for (const { x, y } of AROUND) {
      const next = { x: cell.x + x, y: cell.y + y };
      if (canStep(scene, cell, next, diagonals))
        reach(next.x, next.y, cell.length + (x && y ? Math.SQRT2 : 1));
    }
  }
  return Infinity;
}
