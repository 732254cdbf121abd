import { boxAround, type Cell, compareCells } from './cell.js';
import type { Axial, Grid } from './grid.js';
import { getGrid } from './grids.js';

/** The cells of a footprint as it lies, as offsets from its `at`, row by row. */
export interface Stamp {
  readonly cells: readonly Cell[];
  /** Those of `cells` that nobody can walk on. */
  readonly solid: readonly Cell[];
  /** Cells that are not taken, but on which nothing solid may stand. */
  readonly clear: readonly Cell[];
  /** The cells outside that share a side with it, then those that share a side or corner. Filled on demand. */
  readonly borders: [sides?: readonly Cell[], sidesAndCorners?: readonly Cell[]];
}

interface Mark extends Axial {
  readonly symbol: string;
}

/** Why rows of `x`, `=`, `+` and `.` are no footprint. */
export function footprintProblem(rows: readonly string[], longestSide: number): string | undefined {
  if (rows.length > longestSide || rows.some((row) => row.length > longestSide)) {
    return `is too large; the limit is ${longestSide} by ${longestSide} cells`;
  }
  const stranger = /[^x=+.]/u.exec(rows.join(''));
  if (stranger) return `has "${stranger[0]}"; use x (solid), = (walkable), + (kept clear) or . (no part)`;
  if (rows.some((row) => row.length !== rows[0]?.length))
    return 'has rows of unequal length; pad them with .';
  return /[x=]/.test(rows.join('')) ? undefined : 'takes no cell; add an x or =';
}

/** The cells round a set of cells, row by row. */
export function borderOf(grid: Grid, cells: readonly Cell[], withCorners: boolean): Cell[] {
  const seen = new Set(cells.map(({ x, y }) => `${x},${y}`));
  const border: Cell[] = [];
  for (const cell of cells) {
    for (const step of withCorners ? [...grid.sides(cell), ...grid.corners] : grid.sides(cell)) {
      const next = { x: cell.x + step.x, y: cell.y + step.y };
      const key = `${next.x},${next.y}`;
      if (!seen.has(key)) border.push(next);
      seen.add(key);
    }
  }
  return border.sort(compareCells);
}

/** A shape of cells that can be mirrored and turned. */
export class Footprint {
  /** No cell of it lies further than this from `at`, however it is turned. */
  readonly reach: number;
  private readonly marks: Mark[] = [];
  private readonly stamps = new Map<number, Stamp>();

  constructor(
    private readonly grid: Grid,
    rows: readonly string[],
  ) {
    this.reach = Math.max(0, rows.length + (rows[0]?.length ?? 0) - 2);
    const drawnOn = getGrid(grid.type === 'square' ? 'square' : 'hex-odd-r');
    rows.forEach((row, y) => {
      [...row].forEach((symbol, x) => {
        if (symbol !== '.') this.marks.push({ ...drawnOn.toAxial({ x, y }), symbol });
      });
    });
  }

  /** On hex grids the offsets depend on whether `at` lies in an odd row or column. */
  stamp(at: Cell, rotation: number, mirrored: boolean): Stamp {
    const key = (rotation << 3) | (mirrored ? 4 : 0) | ((at.y & 1) << 1) | (at.x & 1);
    let stamp = this.stamps.get(key);
    if (!stamp) {
      stamp = this.makeStamp({ x: at.x & 1, y: at.y & 1 }, rotation, mirrored);
      this.stamps.set(key, stamp);
    }
    return stamp;
  }

  private makeStamp(at: Cell, rotation: number, mirrored: boolean): Stamp {
    const { grid } = this;
    const turned = this.marks.map((mark) => ({
      ...grid.turn(mark, rotation, mirrored),
      symbol: mark.symbol,
    }));
    const anchor = this.anchorOf(turned);
    const base = grid.toAxial(at);
    const offsets = (symbols: string): Cell[] =>
      turned
        .filter(({ symbol }) => symbols.includes(symbol))
        .map(({ q, r }) => grid.fromAxial({ q: base.q + q - anchor.q, r: base.r + r - anchor.r }))
        .map(({ x, y }) => ({ x: x - at.x, y: y - at.y }))
        .sort(compareCells);
    return { cells: offsets('x='), solid: offsets('x'), clear: offsets('+'), borders: [] };
  }

  /** What `at` names: the corner of the bounding box on a square grid, the first taken cell on a hex grid. */
  private anchorOf(turned: readonly Mark[]): Axial {
    if (this.grid.type !== 'square') return turned.find(({ symbol }) => symbol !== '+') ?? { q: 0, r: 0 };
    const box = boxAround(turned.map(({ q, r }) => ({ x: q, y: r })));
    return { q: box.minX, r: box.minY };
  }
}
