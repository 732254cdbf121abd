/** The bits of a cell's value that hold its cost. */
export const COST_BITS = 0xff;
/** Where a value's bits for the sides that a wall closes begin. */
export const WALL_SHIFT = 8;
/** Where a value's bits for the sides through which stairs lead up begin. */
export const STAIRS_SHIFT = 16;
export const STAIRS_BITS = 0xff << STAIRS_SHIFT;

/** Values that can be read and written by lattice index. */
export interface CellValues {
  get(cell: number): number;
  set(cell: number, value: number): void;
  /** Makes room for a lattice that has gained storeys. Their cells are blocked. */
  grow(size: number): void;
}

/** Whether a change of a cell's value may take a step away: it blocks the cell, adds a wall or removes stairs. */
export function narrows(before: number, after: number): boolean {
  const blocks = (before & COST_BITS) !== 0 && (after & COST_BITS) === 0;
  const addedWalls = ((after & ~before) >> WALL_SHIFT) & 0xff;
  return blocks || addedWalls !== 0 || (before & ~after & STAIRS_BITS) !== 0;
}

/** Where one class of walker can go at one moment. A cell's value holds its cost, its walls and its stairs. */
export class Surface implements CellValues {
  /** How many cells have stairs. */
  stairCount = 0;

  constructor(
    /** What each cell costs to enter, with 0 for one that is blocked. */
    public costs: Uint8Array,
    /** Each value without its cost: walls in the low byte, stairs in the high. A flat world without edges has none. */
    public links: Uint16Array | undefined = undefined,
  ) {}

  get(cell: number): number {
    const cost = this.costs[cell] as number;
    return this.links ? cost | ((this.links[cell] as number) << WALL_SHIFT) : cost;
  }

  set(cell: number, value: number): void {
    const { links } = this;
    if (links) {
      this.stairCount += Number((value & STAIRS_BITS) !== 0) - Number((this.get(cell) & STAIRS_BITS) !== 0);
      links[cell] = value >> WALL_SHIFT;
    }
    this.costs[cell] = value & COST_BITS;
  }

  grow(size: number): void {
    const { costs, links } = this;
    if (!links || costs.length === size) return;
    this.costs = new Uint8Array(size);
    this.costs.set(costs);
    this.links = new Uint16Array(size);
    this.links.set(links);
  }

  copy(): Surface {
    const copy = new Surface(this.costs.slice(), this.links?.slice());
    copy.stairCount = this.stairCount;
    return copy;
  }
}
