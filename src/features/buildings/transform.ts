import { type Cell, normaliseDegrees, storeyOf } from '../../space/cell.js';
import type { Axial, Grid } from '../../space/grid.js';
import { turnPoint } from '../../space/trig.js';
import type { Kind } from './kinds.js';
import { Plot } from './plot.js';
import type { Pose } from './row.js';

/** How one grid's cells are laid on another's. */
export interface Transform {
  readonly from: Grid;
  /** The cell that stays put while the rest is mirrored and turned. */
  readonly pivot: Cell;
  readonly to: Grid;
  /** Where the pivot lands. */
  readonly target: Cell;
  readonly rotation: number;
  readonly mirrored: boolean;
}

function first(cells: readonly Axial[]): Axial {
  return cells.reduce((best, cell) => ((cell.r - best.r || cell.q - best.q) < 0 ? cell : best));
}

/** Where a building ends up. With `turns` false it keeps facing the way it did. */
export function transformPose(kind: Kind, pose: Pose, transform: Transform, turns: boolean): Pose {
  const { from, to } = transform;
  const turned = normaliseDegrees(transform.rotation + (transform.mirrored ? -pose.rotation : pose.rotation));
  const rotation = turns ? turned : pose.rotation;
  const mirrored = turns ? pose.mirrored !== transform.mirrored : pose.mirrored;
  const z = pose.z - storeyOf(transform.pivot) + storeyOf(transform.target);
  if (kind.shape) {
    const [pivot, target] = [from.center(transform.pivot), to.center(transform.target)];
    const offset = turnPoint(
      { x: pose.x - pivot.x, y: pose.y - pivot.y },
      transform.rotation,
      transform.mirrored,
    );
    return { x: target.x + offset.x, y: target.y + offset.y, z, rotation, mirrored };
  }

  // What `at` names changes as a footprint turns, so the cells are moved and `at` is worked out from them.
  const [pivot, target] = [from.toAxial(transform.pivot), to.toAxial(transform.target)];
  const cellsAtOrigin = (facing: Pick<Pose, 'rotation' | 'mirrored'>): Axial[] =>
    new Plot(to, kind, { ...facing, x: 0, y: 0, z: 0 }).base.map((cell) => to.toAxial(cell));
  const at = from.toAxial(pose);
  const moved = cellsAtOrigin(pose).map(({ q, r }) =>
    to.turn({ q: q + at.q - pivot.q, r: r + at.r - pivot.r }, transform.rotation, transform.mirrored),
  );
  const [wanted, own] = [first(moved), first(cellsAtOrigin({ rotation, mirrored }))];
  const { x, y } = to.fromAxial({ q: target.q + wanted.q - own.q, r: target.r + wanted.r - own.r });
  return { x, y, z, rotation, mirrored };
}
