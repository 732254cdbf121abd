import { type Box, boxAround, type Cell, type Point } from '../../space/cell.js';
import { borderOf, type Stamp } from '../../space/footprint.js';
import type { Grid } from '../../space/grid.js';
import { type Body, cellsUnder, placeShape } from '../../space/shape.js';
import { turnPoint } from '../../space/trig.js';
import type { Kind } from './kinds.js';
import type { Pose, Row } from './row.js';

const ORIGIN: Cell = { x: 0, y: 0 };
const NO_CELLS: readonly Cell[] = [];

/** The room that one kind takes in one pose. Its arrays are shared: copy them before handing them out. */
export class Plot {
  readonly cells: readonly Cell[];
  /** Round `cells`. */
  readonly box: Box;
  /** The exact shape, if it is free-form. `cells` are then those that the shape overlaps. */
  readonly body: Body | undefined;
  private readonly stamp: Stamp;
  private readonly origin: Cell;

  constructor(
    private readonly grid: Grid,
    readonly kind: Kind,
    readonly pose: Pose,
    /** The kind whose room it takes. A building with no tile is judged in the room of its city. */
    form: Kind = kind,
  ) {
    if (form.shape) {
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
    this.box = boxAround(this.cells);
  }

  get solid(): readonly Cell[] {
    const { solid } = this.stamp;
    return solid.length === this.cells.length ? this.cells : this.placed(solid);
  }

  get clear(): readonly Cell[] {
    return this.placed(this.stamp.clear);
  }

  /** The cells outside it that share a side with it, or also a corner. Some may be off the map. */
  border(withCorners: boolean): readonly Cell[] {
    const { borders } = this.stamp;
    const slot = withCorners ? 1 : 0;
    const { x, y } = this.origin;
    borders[slot] ??= borderOf(this.grid, this.cells, withCorners).map((cell) => ({
      x: cell.x - x,
      y: cell.y - y,
    }));
    return this.placed(borders[slot]);
  }

  private placed(offsets: readonly Cell[]): readonly Cell[] {
    if (offsets.length === 0) return NO_CELLS;
    const { x, y } = this.origin;
    return offsets.map((offset) => ({ x: x + offset.x, y: y + offset.y }));
  }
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
