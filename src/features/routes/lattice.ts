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

/**
 * Numbers the cells of a map and its margin, so that a search needs no bounds checks. The ground comes first. Another
 * storey gets a plane of numbers only when it is added, so nothing may depend on the order of the planes.
 */
export class Lattice {
  readonly stride: number;
  /** How many indices a storey has. */
  readonly plane: number;
  /** How many indices all the added storeys have. */
  size: number;
  /** How many neighbours share a side with a cell. */
  readonly sides: number;
  /** How many neighbours share a side or a corner. */
  readonly neighbours: number;
  /** The neighbours of a cell, by `phase`. */
  readonly arounds: readonly Around[];
  private readonly alike: boolean;
  private readonly rowsPerIndex: number;
  private readonly rowsPerPlane: number;
  /** The storey of each plane. */
  private readonly planes = [0];
  /** `offsets` for each phase of each plane. */
  private offsetTables: readonly Int32Array[];

  constructor(
    readonly grid: Grid,
    readonly width: number,
    readonly height: number,
    readonly storeys = 1,
  ) {
    // An even stride lets an index tell whether its column is odd.
    this.stride = width + (width & 1) + 2 * MARGIN;
    this.rowsPerIndex = 1 / this.stride;
    this.rowsPerPlane = height + 2 * MARGIN;
    this.plane = this.stride * this.rowsPerPlane;
    this.size = this.plane;
    this.arounds = [0, 1, 2, 3].map((phase) => {
      const cells = [...grid.sides({ x: phase & 1, y: phase >> 1 }), ...grid.corners];
      return { cells, offsets: Int32Array.from(cells, ({ x, y }) => y * this.stride + x) };
    });
    this.sides = grid.sides({ x: 0, y: 0 }).length;
    this.neighbours = this.sides + grid.corners.length;
    this.alike = new Set(this.arounds.map(({ offsets }) => offsets.join())).size === 1;
    this.offsetTables = this.makeOffsetTables();
  }

  contains({ x, y }: Cell): boolean {
    return (
      x >= 0 && y >= 0 && x < this.width && y < this.height && Number.isInteger(x) && Number.isInteger(y)
    );
  }

  /** The index of a cell on the ground. */
  index(x: number, y: number): number {
    return (y + MARGIN) * this.stride + x + MARGIN;
  }

  /** The index of any cell, or -1 if it is off the map or its storey was never added. A flat map ignores `z`. */
  indexOf(cell: Cell): number {
    const z = this.storeys > 1 ? (cell.z ?? 0) : 0;
    const plane = z === 0 ? 0 : this.planes.indexOf(z);
    return plane >= 0 && this.contains(cell) ? plane * this.plane + this.index(cell.x, cell.y) : -1;
  }

  /** Every array by index must then grow to the new `size`. */
  addStorey(z: number): void {
    this.planes.push(z);
    this.size += this.plane;
    this.offsetTables = this.makeOffsetTables();
  }

  x(index: number): number {
    return (index - this.row(index) * this.stride - MARGIN) | 0;
  }

  y(index: number): number {
    const row = this.row(index);
    return (row < this.rowsPerPlane ? row : row % this.rowsPerPlane) - MARGIN;
  }

  /** The row, counted from the top of the ground's margin. Multiplying is several times quicker than dividing. */
  row(index: number): number {
    return ((index + 0.5) * this.rowsPerIndex) | 0;
  }

  cell(index: number): Cell {
    const x = this.x(index);
    const y = this.y(index);
    return index < this.plane ? { x, y } : { x, y, z: this.planes[(index / this.plane) | 0] };
  }

  /** Which of `arounds` a cell has. That depends at most on whether its column and row are odd. */
  phase(index: number): number {
    return this.alike ? 0 : (index & 1) | ((this.y(index) & 1) << 1);
  }

  /**
   * What to add to an index to go each way. The ways are those of `Around` and then, on a map with storeys, each side
   * again one storey up, and each side one storey down. A way to a storey that was never added has the offset 0.
   */
  offsets(index: number): Int32Array {
    const first = index < this.plane ? 0 : ((index / this.plane) | 0) * this.arounds.length;
    return this.offsetTables[first + this.phase(index)] as Int32Array;
  }

  private makeOffsetTables(): Int32Array[] {
    if (this.storeys === 1) return this.arounds.map(({ offsets }) => offsets);
    return this.planes.flatMap((z, plane) =>
      this.arounds.map(({ offsets }) => {
        const sidesOn = (storey: number): Int32Array => {
          const other = this.planes.indexOf(storey);
          return offsets
            .slice(0, this.sides)
            .map((side) => (other < 0 ? 0 : side + (other - plane) * this.plane));
        };
        return Int32Array.of(...offsets, ...sidesOn(z + 1), ...sidesOn(z - 1));
      }),
    );
  }
}
