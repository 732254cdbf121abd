import type { Json } from '../../content/json.js';
import { LIMITS } from '../../content/limits.js';
import * as s from '../../content/schema.js';
import type { Point } from '../../space/cell.js';
import { GRID_TYPES, type Grid, type GridType } from '../../space/grid.js';
import { poseFields } from '../placement/place.js';

/** A building of a blueprint, as `place` would put it down if the blueprint were pasted at cell 0,0. */
export interface BlueprintPiece {
  readonly kind: string;
  readonly at: Point;
  readonly rotation?: number;
  readonly mirrored?: boolean;
  readonly data?: Json;
}

/**
 * A group of buildings to paste, as plain JSON. It turns and mirrors about its cell 0,0, and each piece's `z` is
 * counted from the storey that it is pasted on.
 */
export interface Blueprint {
  /** A square blueprint fits square maps. A hex blueprint fits the odd and the even grid of its own orientation. */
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
