import type { Cell } from '../../space/cell.js';
import type { Lattice } from './lattice.js';

export const DIAGONALS = ['never', 'no-corner-cutting', 'always'] as const;

/**
 * When a walker may step to a cell that shares only a corner with its own: never, when both cells beside
 * the step are walkable, or always. Hexes have no such neighbours.
 */
export type Diagonals = 'never' | 'no-corner-cutting' | 'always';

/**
 * The lengths of steps as whole numbers, so that sums are exact and equal paths tie in whatever order they
 * were added up. The ratio orders paths as the square root of 2 does, up to 470,832 diagonal steps apart.
 */
export const STRAIGHT = 470_832;
export const DIAGONAL = 665_857;

/** A way from one cell to another. */
export interface Path {
  /** Every cell on the way, both ends included. */
  readonly cells: Cell[];
  /** In cells, whatever the terrain costs. A diagonal step is the square root of 2. */
  readonly length: number;
}

/** The steps that walkers may take. A way is the number of a neighbour in `Lattice.offsets`. */
export class Movement {
  /** How many ways a walker may step. */
  readonly ways: number;
  /** How many ways decide where it can get to. A step that cuts no corner reaches nothing new. */
  readonly reach: number;
  /** How many ways obstacles join up so that it cannot pass between them. */
  readonly joins: number;

  constructor(
    readonly lattice: Lattice,
    readonly diagonals: Diagonals,
  ) {
    const { sides, neighbours } = lattice;
    this.ways = diagonals === 'never' ? sides : neighbours;
    this.reach = diagonals === 'always' ? neighbours : sides;
    this.joins = diagonals === 'always' ? sides : neighbours;
  }

  /** A bit for each way that leads from a cell to a walkable one. `offsets` are the cell's own. */
  exits(costs: Uint8Array, cell: number, offsets: Int32Array): number {
    let exits = 0;
    for (let way = 0; way < this.ways; way++) {
      // Adding 255 carries into the ninth bit unless the cost is 0, which spares a branch.
      exits |= (((costs[cell + (offsets[way] as number)] as number) + 255) >> 8) << way;
    }
    if (this.ways === this.reach) return exits;
    const { sides } = this.lattice;
    const allSides = (1 << sides) - 1;
    // Corner n lies between side n and the next.
    const nextSides = ((exits & allSides) >> 1) | ((exits & 1) << (sides - 1));
    return exits & (allSides | ((exits & nextSides) << sides));
  }

  stepLength(way: number): number {
    return way < this.lattice.sides ? STRAIGHT : DIAGONAL;
  }

  /** The path through these indices, each a step from the one before. */
  path(indices: readonly number[]): Path {
    const { lattice } = this;
    const cells = indices.map((index) => lattice.cell(index));
    let diagonal = 0;
    for (let at = 1; at < cells.length && this.ways > lattice.sides; at++) {
      const from = cells[at - 1] as Cell;
      const to = cells[at] as Cell;
      if (from.x !== to.x && from.y !== to.y) diagonal++;
    }
    return { cells, length: cells.length - 1 - diagonal + diagonal * Math.SQRT2 };
  }
}

/** The lowest way in a set of exits. */
export function firstWay(exits: number): number {
  return 31 - Math.clz32(exits & -exits);
}
