// Engines may round Math.sin and its kin differently. These use only arithmetic that they all agree on.
import type { Point } from './cell.js';

const RADIANS_PER_DEGREE = Math.PI / 180;

/** The factors of the two Taylor series, smallest term first. Within 45 degrees of zero, these fill a double. */
const TERMS: readonly number[] = [16, 14, 12, 10, 8, 6, 4, 2];
const SIN_FACTORS: readonly number[] = TERMS.map((n) => 1 / (n * (n + 1)));
const COS_FACTORS: readonly number[] = TERMS.map((n) => 1 / (n * (n - 1)));

/** The sine and cosine of an angle in degrees. They are exact at multiples of 90. */
export function sinCos(degrees: number): { readonly sin: number; readonly cos: number } {
  const angle = Math.abs(degrees) < 360 ? degrees : degrees % 360;
  const quarters = Math.round(angle / 90);
  const rest = (angle - quarters * 90) * RADIANS_PER_DEGREE;
  const square = rest * rest;
  let sin = 1;
  let cos = 1;
  for (let term = 0; term < TERMS.length; term++) {
    sin = 1 - sin * (square * (SIN_FACTORS[term] as number));
    cos = 1 - cos * (square * (COS_FACTORS[term] as number));
  }
  sin *= rest;
  const isSwapped = (quarters & 1) !== 0;
  const sign = quarters & 2 ? -1 : 1;
  return { sin: sign * (isSwapped ? cos : sin) + 0, cos: sign * (isSwapped ? -sin : cos) + 0 };
}

/** The angle in degrees whose tangent is a ratio from 0 to 1. */
function atanDegrees(ratio: number): number {
  if (ratio === 1) return 45;
  // Halving the angle twice makes the series short.
  let tan = ratio;
  for (let halved = 0; halved < 2; halved++) tan /= 1 + Math.sqrt(1 + tan * tan);
  let sum = 0;
  for (let n = 23; n > 0; n -= 2) sum = 1 / n - tan * tan * sum;
  return (4 * tan * sum) / RADIANS_PER_DEGREE;
}

/**
 * The angle from the x axis to a direction, clockwise with y down: from -180 to 180. It is exact at
 * multiples of 45, and 0 for no direction.
 */
export function atan2Degrees(y: number, x: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  const acute = down > across ? 90 - atanDegrees(across / down) : atanDegrees(down && down / across);
  const angle = x < 0 ? 180 - acute : acute;
  return y < 0 ? 0 - angle : angle;
}

/** Mirrors a point left to right if asked, then turns it clockwise about the origin, with y down. */
export function turnPoint(point: Point, rotation: number, mirrored: boolean): Point {
  const { sin, cos } = sinCos(rotation);
  const x = mirrored ? -point.x : point.x;
  return { x: x * cos - point.y * sin + 0, y: x * sin + point.y * cos + 0 };
}
