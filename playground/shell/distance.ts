import type { Point } from 'groundplan';

/** As the crow flies. Unlike `Math.hypot`, it gives the same result in every browser. */
export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}
