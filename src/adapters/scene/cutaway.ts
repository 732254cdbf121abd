import type { Cell, Grid, Point, Projection } from '../../index.js';
import { flipEdge, normalOf } from '../../space/edge-paths.js';
import { cellAcross, edgesMeeting, type Side } from '../../space/sides.js';
import type { Located } from './context.js';
import { isFace } from './strips.js';

/**
 * How a view opens buildings up, so that the player sees into the chosen storey. What is hidden has no display
 * object, and neither has a face on a lowered wall. Seen from straight above, storeys are not raised unless the
 * projection has a `storeyHeight`, and those below the chosen storey are dimmed.
 */
export interface Cutaway {
  /** The chosen storey. The default is the tool's, and with no tool nothing is cut away. */
  readonly storey?: number | undefined;
  /** Hides the storeys above it, apart from what a demolition would bring down. The default is true. */
  readonly hideAbove?: boolean;
  /** Which of its edges are lowered. The default is `front`: those with a room or a building right behind them. */
  readonly lowerWalls?: 'front' | 'all' | 'none';
}

/** What a cutaway does to one building. Seen from straight above, what lies `below` is dimmed. */
export type Cut = 'whole' | 'hidden' | 'lowered' | 'below';

/** How many cells away a wall still makes a cell part of a room. */
const ROOM_REACH = 24;
/** A wall that is seen almost end on hides nothing. This is the cosine of its angle to the line of sight. */
const END_ON = 0.25;

/** Spaces the rows of the keys. It is wider than any map. */
const KEY_ROW = 0x8000;

const keyOf = ({ x, y }: Cell, side = 7): number => (y * KEY_ROW + x) * 8 + side;

/** Decides what is hidden and lowered. It reads only the buildings that are shown, so it tells nothing that fog hides. */
export class Cutter {
  private options: Cutaway = {};
  private storey: number | undefined;
  /** For each side of a cell: 1 if the view looks out through it, -1 if in, and 0 if along it. Empty from straight above. */
  private facing: number[] = [];
  /** The cells and edges that are taken on the chosen storey. */
  private readonly taken = new Set<number>();
  private state = '';

  constructor(private readonly grid: Grid) {}

  set(changes: Cutaway): void {
    const { storey = 0, lowerWalls = 'front' } = changes;
    if (!Number.isInteger(storey))
      throw new RangeError(`A cutaway's storey is a whole number, not ${storey}.`);
    if (!['front', 'all', 'none'].includes(lowerWalls)) {
      throw new RangeError(`lowerWalls is front, all or none, not "${lowerWalls}".`);
    }
    this.options = { ...this.options, ...changes };
  }

  /** Follows the tool's storey and the way that the camera looks. Gives whether any cut may have changed. */
  look(toolStorey: number | undefined, heading: Point | undefined): boolean {
    const { grid, options, state } = this;
    const cell = { x: 0, y: 0 };
    const length = heading && (Math.hypot(heading.x, heading.y) || 1);
    const facingOf = ({ x, y }: Point): number => {
      const cosine = heading && length ? (x * heading.x + y * heading.y) / length : 0;
      return Math.abs(cosine) < END_ON ? 0 : Math.sign(cosine);
    };
    this.storey = options.storey ?? toolStorey;
    this.facing = heading ? grid.sides(cell).map((_, side) => facingOf(normalOf(grid, { cell, side }))) : [];
    this.state = [this.storey, options.hideAbove, options.lowerWalls, this.facing].join();
    return this.state !== state;
  }

  get isFromAbove(): boolean {
    return this.facing.length === 0;
  }

  hides(z: number): boolean {
    return this.storey !== undefined && z > this.storey && this.options.hideAbove !== false;
  }

  /** Notes what stands where. Call it before `cutOf`. */
  survey(places: Iterable<Located>): void {
    const { grid, taken, storey } = this;
    taken.clear();
    for (const { cells, side, kind } of this.isFromAbove ? [] : places) {
      for (const cell of cells) {
        if ((cell.z ?? 0) !== storey || isFace(kind)) continue;
        taken.add(keyOf(cell, side));
        const far = side === undefined ? undefined : flipEdge(grid, { cell, side });
        if (far) taken.add(keyOf(far.cell, far.side));
      }
    }
  }

  cutOf({ z, cells, side, kind }: Located): Cut {
    const { storey } = this;
    if (storey === undefined) return 'whole';
    if (this.hides(z)) return 'hidden';
    if (z + (kind.definition.storeys ?? 1) <= storey) return this.isFromAbove ? 'below' : 'whole';
    if (side === undefined || z !== storey || !this.lowers({ cell: cells[0] as Cell, side })) return 'whole';
    return isFace(kind) ? 'hidden' : 'lowered';
  }

  private lowers(edge: Side): boolean {
    const { lowerWalls = 'front' } = this.options;
    if (this.isFromAbove || lowerWalls === 'none') return false;
    if (lowerWalls === 'all') return true;
    if (this.facing[edge.side] || this.grid.type === 'square') return this.isInFront(edge);
    // A run of walls on hexes zigzags, and those that are seen end on would be left as spikes.
    return edgesMeeting(this.grid, edge.cell, edge.side).some(
      (other) => this.taken.has(keyOf(other.cell, other.side)) && this.isInFront(other),
    );
  }

  private isInFront(edge: Side): boolean {
    const facing = this.facing[edge.side];
    if (!facing) return false;
    const behind = facing > 0 ? flipEdge(this.grid, edge).cell : edge.cell;
    return this.taken.has(keyOf(behind)) || this.facing.every((_, side) => this.meetsWall(behind, side));
  }

  private meetsWall(from: Cell, side: number): boolean {
    let cell = from;
    for (let step = 0; step < ROOM_REACH; step++, cell = cellAcross(this.grid, cell, side)) {
      if (this.taken.has(keyOf(cell, side))) return true;
    }
    return false;
  }
}

/** The way that a flat picture looks across the map, if it shows walls upright. */
export function headingOf(projection: Projection): Point | undefined {
  const [near, far] = [projection.pointAt({ x: 0, y: 0 }), projection.pointAt({ x: 0, y: -1 })];
  return projection.storeyHeight ? { x: far.x - near.x, y: far.y - near.y } : undefined;
}
