import type { Cell } from '../../space/cell.js';
import type { Lattice } from './lattice.js';
import { STAIRS_SHIFT, type Surface, WALL_SHIFT } from './surface.js';

export const DIAGONALS = ['never', 'no-corner-cutting', 'always'] as const;

/**
 * When a walker may step to a cell that shares only a corner with its own: never, when both cells beside the step are
 * walkable, or always. Only with `always` do walls that touch at a corner leave a gap. Hexes have no such neighbours.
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
  /** In cells, whatever the terrain costs. A diagonal step is the square root of 2, and one up or down stairs is 1. */
  readonly length: number;
}

/** The bits of a cell's links that hold its walls, and where those of its stairs begin. */
const WALLS = 0xff;
const STAIRS = STAIRS_SHIFT - WALL_SHIFT;

/** The steps that walkers may take. A way is the number of a neighbour in `Lattice.offsets`. */
export class Movement {
  /** How many ways a walker may step within a storey. */
  readonly ways: number;
  /** How many ways decide where it can get to. A step that cuts no corner reaches nothing new. */
  readonly reach: number;
  /** How many ways obstacles join up so that it cannot pass between them. */
  readonly joins: number;
  /** A bit for each way that crosses a corner. */
  readonly corners: number;

  constructor(
    readonly lattice: Lattice,
    readonly diagonals: Diagonals,
  ) {
    const { sides, neighbours } = lattice;
    this.ways = diagonals === 'never' ? sides : neighbours;
    this.reach = diagonals === 'always' ? neighbours : sides;
    this.joins = diagonals === 'always' ? sides : neighbours;
    this.corners = (1 << neighbours) - (1 << sides);
  }

  /** A bit for each way that a walker can step from a cell, even from a blocked one. `offsets` are the cell's own. */
  exits(surface: Surface, cell: number, offsets: Int32Array): number {
    const { costs, links } = surface;
    let exits = 0;
    for (let way = 0; way < this.ways; way++) {
      // Adding 255 carries into the ninth bit unless the cost is 0, which spares a branch.
      exits |= (((costs[cell + (offsets[way] as number)] as number) + 255) >> 8) << way;
    }
    if (this.ways !== this.reach) {
      const { sides } = this.lattice;
      const allSides = (1 << sides) - 1;
      // Corner n lies between side n and the next.
      const nextSides = ((exits & allSides) >> 1) | ((exits & 1) << (sides - 1));
      exits &= allSides | ((exits & nextSides) << sides);
    }
    if (!links) return exits;
    exits = this.withoutWalled(exits, links, cell, offsets);
    return surface.stairCount === 0 ? exits : exits | this.stairExits(costs, links, cell, offsets);
  }

  /** A wall stops the step across it, and every diagonal past either of its ends. */
  private withoutWalled(open: number, links: Uint16Array, cell: number, offsets: Int32Array): number {
    const walls = (links[cell] as number) & WALLS;
    let exits = open & ~walls;
    for (let corners = exits & this.corners; corners !== 0; corners &= corners - 1) {
      const way = firstWay(corners);
      // Four edges meet at the corner: these two sides of this cell, and the other two of the far one.
      const near = (0b11_0011 >> (8 - way)) & 0b1111;
      const farWalls = links[cell + (offsets[way] as number)] as number;
      if ((walls & near) !== 0 || (farWalls & ~near & 0b1111) !== 0) exits &= ~(1 << way);
    }
    return exits;
  }

  /** Stairs link their cell with the one ahead on the storey above, unless a wall up there lies between. */
  private stairExits(costs: Uint8Array, links: Uint16Array, cell: number, offsets: Int32Array): number {
    const { sides, neighbours, plane } = this.lattice;
    const own = links[cell] as number;
    if (cell < plane && own <= WALLS) return 0;
    let exits = 0;
    for (let side = 0; side < sides; side++) {
      const back = 1 << ((side + (sides >> 1)) % sides);
      const up = neighbours + side;
      const down = up + sides;
      const above = cell + (offsets[up] as number);
      const below = cell + (offsets[down] as number);
      if ((own >> (STAIRS + side)) & 1 && above !== cell && costs[above] !== 0) {
        if (((links[above] as number) & back) === 0) exits |= 1 << up;
      }
      if (((links[below] as number) >> STAIRS) & back && below !== cell && costs[below] !== 0) {
        if (((own >> side) & 1) === 0) exits |= 1 << down;
      }
    }
    return exits;
  }

  isDiagonal(way: number): boolean {
    return ((this.corners >> way) & 1) !== 0;
  }

  stepLength(way: number): number {
    return this.isDiagonal(way) ? DIAGONAL : STRAIGHT;
  }

  /** The path through these indices, each a step from the one before. */
  path(indices: readonly number[]): Path {
    return this.pathThrough(indices.map((index) => this.lattice.cell(index)));
  }

  pathThrough(cells: Cell[]): Path {
    const { lattice } = this;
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
