import {
  type Box,
  boxAround,
  type Cell,
  includesCell,
  onStorey,
  type Point,
  storeyOf,
} from '../../space/cell.js';
import { borderOf, type Stamp } from '../../space/footprint.js';
import type { Grid } from '../../space/grid.js';
import { type Body, cellsUnder, placeShape } from '../../space/shape.js';
import { cellAcross, sideFaced } from '../../space/sides.js';
import { turnPoint } from '../../space/trig.js';
import type { Kind } from './kinds.js';
import { isInStock, type Pose, type Row } from './row.js';

const ORIGIN: Cell = { x: 0, y: 0 };
const NO_CELLS: readonly Cell[] = [];
const NO_STAMP: Stamp = { cells: NO_CELLS, solid: NO_CELLS, clear: NO_CELLS, borders: [] };

/** One way up a flight of stairs. */
export interface StairLink {
  readonly from: Cell;
  /** The cell ahead, one storey up. It may be off the map. */
  readonly to: Cell;
}

/** The room that one kind takes in one pose. Its arrays are shared: copy them before handing them out. */
export class Plot {
  /** On every storey that it takes. An edge or a face has the cell that names it. */
  readonly cells: readonly Cell[];
  /** The cells that it keeps clear, on its lowest storey. */
  readonly clear: readonly Cell[];
  /** Round `cells`. */
  readonly box: Box;
  /** The exact shape, if it is free-form. `cells` are then those that the shape overlaps. */
  readonly body: Body | undefined;
  private readonly stamp: Stamp;
  private readonly origin: Cell;
  private readonly storeys: number;

  constructor(
    private readonly grid: Grid,
    readonly kind: Kind,
    readonly pose: Pose,
    /** The kind whose room it takes. A building with no tile is judged in the room of its city. */
    form: Kind = kind,
  ) {
    this.storeys = form.storeys;
    if (isInStock(pose)) {
      this.body = undefined;
      this.origin = ORIGIN;
      this.stamp = NO_STAMP;
    } else if (form.shape) {
      this.body = placeShape(form.shape, pose, pose.rotation, pose.mirrored);
      const cells = cellsUnder(grid, this.body);
      this.origin = ORIGIN;
      this.stamp = { cells, solid: form.walkable ? NO_CELLS : cells, clear: NO_CELLS, borders: [] };
    } else {
      this.body = undefined;
      this.origin = pose;
      this.stamp = form.footprint.stamp(pose, pose.rotation, pose.mirrored);
    }
    this.cells = this.placed(this.stamp.cells);
    this.clear = this.placed(this.stamp.clear, 1);
    this.box = boxAround(this.cells);
  }

  /** Its cells on its lowest storey. */
  get base(): readonly Cell[] {
    return this.storeys === 1 ? this.cells : this.cells.slice(0, this.stamp.cells.length);
  }

  get solid(): readonly Cell[] {
    const { solid, cells } = this.stamp;
    return solid.length === cells.length ? this.cells : this.placed(solid);
  }

  /** The side that it faces, as an index into `grid.sides`. */
  get side(): number {
    return sideFaced(this.grid, this.pose.rotation, this.pose.mirrored);
  }

  /** For an edge or a face: the other cell of that edge, on its lowest storey. It may be off the map. */
  get across(): Cell {
    return cellAcross(this.grid, onStorey(this.pose, this.pose.z), this.side);
  }

  /** For stairs: a link from each cell that faces out of them. */
  get stairLinks(): StairLink[] {
    const { grid, cells, side } = this;
    return cells.flatMap((from) => {
      const ahead = cellAcross(grid, from, side);
      return includesCell(cells, ahead) ? [] : [{ from, to: onStorey(ahead, storeyOf(from) + 1) }];
    });
  }

  /** The cells outside it that share a side with it, or also a corner. Some may be off the map. */
  border(withCorners: boolean): readonly Cell[] {
    const { borders } = this.stamp;
    const slot = withCorners ? 1 : 0;
    const { x, y } = this.origin;
    borders[slot] ??= borderOf(this.grid, this.base, withCorners).map((cell) => ({
      x: cell.x - x,
      y: cell.y - y,
    }));
    return this.placed(borders[slot]);
  }

  private placed(offsets: readonly Cell[], storeys = this.storeys): readonly Cell[] {
    if (offsets.length === 0) return NO_CELLS;
    const lowest = this.pose.z;
    const flat = shifted(offsets, this.origin);
    if (lowest === 0 && storeys === 1) return flat;
    const cells: Cell[] = [];
    for (let z = lowest; z < lowest + storeys; z++) for (const cell of flat) cells.push(onStorey(cell, z));
    return cells;
  }
}

function shifted(offsets: readonly Cell[], { x, y }: Cell): Cell[] {
  return offsets.map((offset) => ({ x: x + offset.x, y: y + offset.y }));
}

/** Where a free-form kind's sockets lie in a pose. */
export function socketsOf(kind: Kind, pose: Pose): Point[] {
  return kind.sockets.map((socket) => {
    const { x, y } = turnPoint(socket, pose.rotation, pose.mirrored);
    return { x: pose.x + x, y: pose.y + y };
  });
}

/** Whether a free-form building's shape, or the one that its upgrade has reserved, passes a test. */
export function someBody(row: Row, test: (body: Body) => boolean): boolean {
  return bodyPasses(row.kind, row, test) || bodyPasses(row.work?.target, row, test);
}

function bodyPasses(kind: Kind | null | undefined, pose: Pose, test: (body: Body) => boolean): boolean {
  return kind?.shape !== undefined && test(placeShape(kind.shape, pose, pose.rotation, pose.mirrored));
}
