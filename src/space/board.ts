import { type Box, type Cell, clipBox } from './cell.js';
import type { Grid } from './grid.js';

/** A grid with bounds. Its cells are numbered row by row. */
export class Board {
  readonly size: number;

  constructor(
    readonly grid: Grid,
    readonly width: number,
    readonly height: number,
  ) {
    this.size = width * height;
  }

  /** False too for anything but a whole cell. */
  contains({ x, y }: Cell): boolean {
    return x >>> 0 === x && y >>> 0 === y && x < this.width && y < this.height;
  }

  /** The number of a cell that is on the board. */
  indexOf({ x, y }: Cell): number {
    return y * this.width + x;
  }

  cellOf(index: number): Cell {
    const x = index % this.width;
    return { x, y: (index - x) / this.width };
  }

  clip(box: Box): Box {
    return clipBox(box, this.width, this.height);
  }
}
