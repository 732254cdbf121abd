import type { Cell } from '../../space/cell.js';
import { Lattice } from './lattice.js';
import { Lockstep } from './lockstep.js';
import { Movement } from './movement.js';
import type { ObstacleGroups } from './obstacle-groups.js';
import type { Surface } from './surface.js';

/** A cell, or one of its sides. */
export interface Barrier {
  readonly cell: number;
  readonly side?: number;
}

/** The nodes on which the loop check keeps the obstacles of a surface's ground storey. */
export interface Outline {
  /** Over the lattice of the nodes. */
  readonly movement: Movement;
  readonly lockstep: Lockstep;
  /** Set by `follow` whenever it parts some points. */
  parting: Barrier | undefined;
  nodeOf(cell: number): number;
  /** 0 for each node that is an obstacle. */
  read(surface: Surface): Uint8Array;
  /** Tells the groups how a cell now stands. Gives whether that split the walkable cells round it apart. */
  follow(groups: ObstacleGroups, surface: Surface, cell: number): boolean;
}

/** Where there are no edges or storeys, each cell is a node. */
export class CellOutline implements Outline {
  parting: Barrier | undefined = undefined;

  constructor(
    readonly movement: Movement,
    readonly lockstep: Lockstep,
  ) {}

  nodeOf(cell: number): number {
    return cell;
  }

  read(surface: Surface): Uint8Array {
    return surface.costs;
  }

  follow(groups: ObstacleGroups, surface: Surface, cell: number): boolean {
    const { partings } = groups;
    const split = groups.set(cell, surface.costs[cell] !== 0);
    if (groups.partings > partings && surface.costs[cell] === 0) this.parting = { cell };
    return split;
  }
}

/** Room for the nodes on the outer sides of the map's first cells. It is even, which keeps a hex grid's layout. */
const PADDING = 2;

/**
 * A lattice twice as fine, with a node for each cell, each edge and, on a square grid, each corner. A node between
 * cells is open exactly when a step leads through it. So its regions are those of the cells, and a wall is an
 * obstacle like any other.
 */
export class FineOutline implements Outline {
  readonly movement: Movement;
  readonly lockstep: Lockstep;
  parting: Barrier | undefined = undefined;
  /** The cells' steps, with corners. Those that cut none lead nowhere new, and spare a post at every corner. */
  private readonly steps: Movement;
  /** By phase: how far a cell's node lies from twice its column and row. */
  private readonly shifts: readonly Cell[];

  constructor({ lattice, diagonals }: Movement, count: Lockstep['count']) {
    const { grid, width, height } = lattice;
    const fine = new Lattice(grid, 2 * (width + PADDING), 2 * (height + PADDING));
    this.movement = new Movement(fine, diagonals);
    this.lockstep = new Lockstep(fine, count);
    this.steps = new Movement(lattice, diagonals === 'always' ? 'always' : 'no-corner-cutting');
    this.shifts = lattice.arounds.map((_, phase) => {
      const cell = { x: phase & 1, y: phase >> 1 };
      const { q, r } = grid.toAxial(cell);
      const { x, y } = grid.fromAxial({ q: 2 * q, r: 2 * r });
      return { x: x - 2 * cell.x + PADDING, y: y - 2 * cell.y + PADDING };
    });
  }

  nodeOf(cell: number): number {
    const { lattice } = this.steps;
    const { x, y } = this.shifts[lattice.phase(cell)] as Cell;
    return this.movement.lattice.index(2 * lattice.x(cell) + x, 2 * lattice.y(cell) + y);
  }

  read(surface: Surface): Uint8Array {
    const fine = this.movement.lattice;
    const open = new Uint8Array(fine.size);
    for (let cell = 0; cell < this.steps.lattice.plane; cell++) {
      if (surface.costs[cell] === 0) continue;
      const node = this.nodeOf(cell);
      const offsets = fine.offsets(node);
      const exits = this.exitsOf(surface, cell);
      open[node] = 1;
      for (let way = 0; way < fine.neighbours; way++) {
        if ((exits >> way) & 1) open[node + (offsets[way] as number)] = 1;
      }
    }
    return open;
  }

  follow(groups: ObstacleGroups, surface: Surface, cell: number): boolean {
    if (cell >= this.steps.lattice.plane) return false;
    const fine = this.movement.lattice;
    const node = this.nodeOf(cell);
    const offsets = fine.offsets(node);
    const open = this.openAround(surface, cell);
    const isWalkable = surface.costs[cell] !== 0;
    let { partings } = groups;
    let split = groups.set(node, isWalkable);
    if (groups.partings > partings && !isWalkable) this.parting = { cell };
    // Corners come first, so that the sides enclose none of them, and so that it is a side that closes a loop.
    for (let way = fine.neighbours - 1; way >= 0; way--) {
      const isOpen = ((open >> way) & 1) !== 0;
      partings = groups.partings;
      if (groups.set(node + (offsets[way] as number), isOpen)) split = true;
      if (groups.partings > partings && !isOpen)
        this.parting = way < fine.sides ? { cell, side: way } : { cell };
    }
    return split;
  }

  /** A bit for each way in which the node next to a cell's own is open. */
  private openAround(surface: Surface, cell: number): number {
    const { lattice, diagonals } = this.steps;
    let open = this.exitsOf(surface, cell);
    if (diagonals !== 'always') return open;
    // The other diagonal of corner n starts from the cell past side n, and goes that cell's way n + 1.
    for (let way = lattice.sides; way < lattice.neighbours; way++) {
      const beside = cell + (lattice.offsets(cell)[way - lattice.sides] as number);
      const crossing = lattice.sides + ((way + 1) % lattice.sides);
      open |= ((this.exitsOf(surface, beside) >> crossing) & 1) << way;
    }
    return open;
  }

  private exitsOf(surface: Surface, cell: number): number {
    return surface.costs[cell] === 0 ? 0 : this.steps.exits(surface, cell, this.steps.lattice.offsets(cell));
  }
}
