import type { Json } from '../../content/json.js';
import { LIMITS } from '../../content/limits.js';
import * as s from '../../content/schema.js';
import { type Cell, normaliseDegrees, type Point, storeyOf } from '../../space/cell.js';
import { type Axial, GRID_TYPES, type Grid, type GridType } from '../../space/grid.js';
import { turnPoint } from '../../space/trig.js';
import type { Kind } from '../buildings/kinds.js';
import { Plot } from '../buildings/plot.js';
import type { Pose } from '../buildings/row.js';
import { poseFields } from '../placement/place.js';

/** A building of a blueprint, as `place` would put it down if the blueprint were pasted at cell 0,0. */
export interface BlueprintPiece {
  readonly kind: string;
  readonly at: Point;
  readonly rotation?: number;
  readonly mirrored?: boolean;
  readonly data?: Json;
}

/** A group of buildings to paste, as plain JSON. It turns and mirrors about its cell 0,0. */
export interface Blueprint {
  readonly grid: GridType;
  readonly pieces: readonly BlueprintPiece[];
}

const piece = s.object<BlueprintPiece>({
  kind: s.text,
  at: s.point,
  ...poseFields,
  data: s.optional(s.json),
});

export const blueprintSchema: s.Schema<Blueprint> = s.object<Blueprint>({
  grid: s.oneOf(GRID_TYPES),
  pieces: s.list(piece, LIMITS.batch),
});

/** Odd and even layouts of the same hexes differ only in their numbering. */
export function gridProblem(blueprint: Blueprint, grid: Grid): string | undefined {
  const family = (type: GridType): string => type.replace(/-(odd|even)/, '');
  if (family(blueprint.grid) === family(grid.type)) return undefined;
  return `was made on a ${blueprint.grid} grid, but this map is ${grid.type}`;
}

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
