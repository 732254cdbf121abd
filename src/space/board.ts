import { type Box, boxAround, type Cell, cellsInBox, clipBox, copyCells, growBox, onStorey } from './cell.js';
import type { Grid } from './grid.js';
import { edgesMeeting, type Side } from './sides.js';

/** A grid with bounds. Its cells are numbered row by row, and every storey has the same numbers. */
export class Board {
  readonly size: number;
  /** The grid's own lists are frozen, and so several times slower to walk. */
  private readonly sidesByParity: readonly (readonly Cell[])[];
  private readonly meetingsByParity: (readonly Side[])[] = [];

  constructor(
    readonly grid: Grid,
    readonly width: number,
    readonly height: number,
    readonly storeys = 1,
  ) {
    this.size = width * height;
    this.sidesByParity = [0, 1, 2, 3].map((parity) =>
      copyCells([...grid.sides({ x: parity & 1, y: parity >> 1 })]),
    );
  }

  /** False too for anything but a whole cell. It does not look at the storey. */
  contains({ x, y }: Cell): boolean {
    return x >>> 0 === x && y >>> 0 === y && x < this.width && y < this.height;
  }

  /** The number of a cell that is on the board. */
  indexOf({ x, y }: Cell): number {
    return y * this.width + x;
  }

  /**
   * A map with one storey ignores `z`, since games hand it their own 3D positions as cells. On any other, a `z` that
   * is not whole gives -1, which no map has.
   */
  storeyOf(cell: Cell): number {
    if (this.storeys === 1) return 0;
    const z = cell.z ?? 0;
    return (z | 0) === z ? z : -1;
  }

  hasStorey(z: number): boolean {
    return z >>> 0 === z && z < this.storeys;
  }

  /** A number for a cell on the board that also tells its storey. On the ground it is `indexOf`. */
  placeOf(cell: Cell): number {
    return this.storeyOf(cell) * this.size + this.indexOf(cell);
  }

  /** As the grid's `sides`. */
  sides({ x, y }: Cell): readonly Cell[] {
    return this.sidesByParity[(x & 1) | ((y & 1) << 1)] as readonly Cell[];
  }

  /** As `edgesMeeting`, with each cell as an offset from this one. */
  edgesMeeting({ x, y }: Cell, side: number): readonly Side[] {
    const slot = (side << 2) | (x & 1) | ((y & 1) << 1);
    this.meetingsByParity[slot] ??= edgesMeeting(this.grid, { x, y }, side).map((edge) => ({
      cell: { x: edge.cell.x - x, y: edge.cell.y - y },
      side: edge.side,
    }));
    return this.meetingsByParity[slot];
  }

  /** The cell of a number from `indexOf` or `placeOf`. */
  cellOf(place: number): Cell {
    if (place >= this.size) return onStorey(this.cellOf(place % this.size), Math.floor(place / this.size));
    const x = place % this.width;
    return { x, y: (place - x) / this.width };
  }

  /** The cells on the board within a distance of any of these, row by row. */
  cellsWithin(cells: readonly Cell[], distance: number): Cell[] {
    if (cells.length === 0) return [];
    const around = cellsInBox(this.clip(growBox(boxAround(cells), distance)));
    return around.filter((cell) => cells.some((own) => this.grid.distance(own, cell) <= distance));
  }

  clip(box: Box): Box {
    return clipBox(box, this.width, this.height);
  }
}
