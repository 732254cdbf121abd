import { type Box, boxAround, type Cell, cellsInBox, clipBox, copyCells, growBox } from './cell.js';
import type { Grid } from './grid.js';

/** A grid with bounds. Its cells are numbered row by row. */
export class Board {
  readonly size: number;
  /** The grid's own lists are frozen, and so several times slower to walk. */
  private readonly sidesByParity: readonly (readonly Cell[])[];

  constructor(
    readonly grid: Grid,
    readonly width: number,
    readonly height: number,
  ) {
    this.size = width * height;
    this.sidesByParity = [0, 1, 2, 3].map((parity) =>
      copyCells([...grid.sides({ x: parity & 1, y: parity >> 1 })]),
    );
  }

  /** False too for anything but a whole cell. */
  contains({ x, y }: Cell): boolean {
    return x >>> 0 === x && y >>> 0 === y && x < this.width && y < this.height;
  }

  /** The number of a cell that is on the board. */
  indexOf({ x, y }: Cell): number {
    return y * this.width + x;
  }

  /** As the grid's `sides`. */
  sides({ x, y }: Cell): readonly Cell[] {
    return this.sidesByParity[(x & 1) | ((y & 1) << 1)] as readonly Cell[];
  }

  cellOf(index: number): Cell {
    const x = index % this.width;
    return { x, y: (index - x) / this.width };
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
