import type { Cell } from '../../space/cell.js';
import type { Grid } from '../../space/grid.js';

/** One ring of cells is the map's rim. A second lies round it, so that the rim's neighbours have indices too. */
const MARGIN = 2;

/** A cell's neighbours: those that share a side, then those that share only a corner. */
export interface Around {
  readonly cells: readonly Cell[];
  /** What to add to an index to reach each neighbour. */
  readonly offsets: Int32Array;
}

/** Numbers the cells of a map and its margin, so that a search needs no bounds checks. */
export class Lattice {
  readonly stride: number;
  readonly size: number;
  /** How many neighbours share a side with a cell. */
  readonly sides: number;
  /** How many neighbours share a side or a corner. */
  readonly neighbours: number;
  /** The neighbours of a cell, by `phase`. */
  readonly arounds: readonly Around[];
  private readonly alike: boolean;
  private readonly rowsPerIndex: number;

  constructor(
    readonly grid: Grid,
    readonly width: number,
    readonly height: number,
  ) {
    // An even stride lets an index tell whether its column is odd.
    this.stride = width + (width & 1) + 2 * MARGIN;
    this.rowsPerIndex = 1 / this.stride;
    this.size = this.stride * (height + 2 * MARGIN);
    this.arounds = [0, 1, 2, 3].map((phase) => {
      const cells = [...grid.sides({ x: phase & 1, y: phase >> 1 }), ...grid.corners];
      return { cells, offsets: Int32Array.from(cells, ({ x, y }) => y * this.stride + x) };
    });
    this.sides = grid.sides({ x: 0, y: 0 }).length;
    this.neighbours = this.sides + grid.corners.length;
    this.alike = new Set(this.arounds.map(({ offsets }) => offsets.join())).size === 1;
  }

  contains({ x, y }: Cell): boolean {
    return (
      x >= 0 && y >= 0 && x < this.width && y < this.height && Number.isInteger(x) && Number.isInteger(y)
    );
  }

  index(x: number, y: number): number {
    return (y + MARGIN) * this.stride + x + MARGIN;
  }

  x(index: number): number {
    return (index - this.row(index) * this.stride - MARGIN) | 0;
  }

  y(index: number): number {
    return this.row(index) - MARGIN;
  }

  /** The row, counted from the top of the margin. Multiplying is several times quicker than dividing. */
  row(index: number): number {
    return ((index + 0.5) * this.rowsPerIndex) | 0;
  }

  cell(index: number): Cell {
    return { x: this.x(index), y: this.y(index) };
  }

  /** Which of `arounds` a cell has. That depends at most on whether its column and row are odd. */
  phase(index: number): number {
    return this.alike ? 0 : (index & 1) | ((this.y(index) & 1) << 1);
  }

  offsets(index: number): Int32Array {
    return (this.arounds[this.phase(index)] as Around).offsets;
  }
}
