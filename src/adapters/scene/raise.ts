import type { Point, Projection } from '../../index.js';
import type { Patch } from './overlay.js';

/** Where a pixel of the ground is drawn on a storey. It keeps the storey as its `z`, for engines with three dimensions. */
export function raise(pixel: Point, z: number | undefined, { storeyHeight = 0 }: Projection): Point {
  return z ? { x: pixel.x, y: pixel.y - z * storeyHeight, z } : pixel;
}

export function raisePatches(patches: Patch[], z: number | undefined, projection: Projection): Patch[] {
  if (!z) return patches;
  return patches.map((patch) => ({
    ...patch,
    points: patch.points.map((point) => raise(point, z, projection)),
  }));
}
