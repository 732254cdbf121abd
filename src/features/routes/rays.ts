import type { Around, Lattice } from './lattice.js';

/**
 * A ray from each of some points straight up and off the map, one bit each. A closed chain of cells crosses
 * a ray an odd number of times exactly when it surrounds the ray's point.
 *
 * A ray starts a hair above and to the right of its cell's centre, so it meets no centre, even when its own
 * cell is in the chain. Parities are relative to the first point: its own bit stays clear and its ray flips
 * all the others. So a chain that surrounds every point, like the map's rim, counts as surrounding none.
 */
export class Rays {
  /** How many 32-bit words hold a bit for each point. */
  readonly words: number;
  /** Where each column's rows start in `bits`. It is 0 for a column without a point. */
  private readonly columns: Int32Array;
  /** For each cell of a column with a point, the rays that pass just to its right. */
  private readonly bits: Int32Array;

  constructor(
    private readonly lattice: Lattice,
    points: readonly number[],
  ) {
    const { stride, size } = lattice;
    const words = Math.ceil(points.length / 32);
    this.words = words;
    this.columns = new Int32Array(stride);
    let length = 1;
    for (const point of points) {
      if (this.columns[point % stride] !== 0) continue;
      this.columns[point % stride] = length;
      length += (size / stride) * words;
    }
    this.bits = new Int32Array(length);
    for (let bit = 1; bit < points.length; bit++) {
      this.cast(points[bit] as number, bit);
      this.cast(points[0] as number, bit);
    }
  }

  /** Flips, in `parity`, the bit of each ray that the step from a cell to one of its neighbours crosses. */
  cross(cell: number, way: number, parity: Int32Array): void {
    const around = this.lattice.arounds[this.lattice.phase(cell)] as Around;
    const across = (around.cells[way] as { x: number }).x;
    if (across === 0) return;
    const row = this.row(across > 0 ? cell : cell + (around.offsets[way] as number));
    if (row === 0) return;
    for (let word = 0; word < this.words; word++) {
      parity[word] = (parity[word] as number) ^ (this.bits[row + word] as number);
    }
  }

  /** Whether any ray passes between a cell and the columns beside it. */
  passNear(cell: number): boolean {
    return this.row(cell) !== 0 || this.row(cell - 1) !== 0;
  }

  private row(cell: number): number {
    const row = this.lattice.row(cell);
    const start = this.columns[cell - row * this.lattice.stride] as number;
    return start === 0 ? 0 : start + row * this.words;
  }

  private cast(point: number, bit: number): void {
    const { stride } = this.lattice;
    for (let cell = point - stride; cell >= 0; cell -= stride) {
      const at = this.row(cell) + (bit >> 5);
      this.bits[at] = (this.bits[at] as number) ^ (1 << bit);
    }
  }
}
