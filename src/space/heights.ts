import type { Point } from './cell.js';
import type { Grid } from './grid.js';
import { isFlatTopped } from './hex-layout.js';
import { atan2Degrees } from './trig.js';

/** The height of the ground, in cells, at the centre of each cell of a map. */
export interface HeightMap {
  readonly grid: Grid;
  readonly width: number;
  readonly height: number;
  /** The heights, row by row. */
  readonly values: ArrayLike<number>;
}

/** The lie of the land at one point. */
export interface Ground {
  readonly height: number;
  /** The degrees from level, in the steepest direction. */
  readonly slope: number;
  /** The unit vector that stands square on the ground, with z up. */
  readonly normal: { readonly x: number; readonly y: number; readonly z: number };
}

function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/**
 * The ground at a point. Its height is continuous between cell centres and exact on a plane. A point outside
 * the box round the centres has the ground of the nearest point in it, slope included.
 */
export function groundAt(map: HeightMap, point: Point): Ground {
  const { grid, width, height, values } = map;
  // Centres lie on straight lines: rows, or the columns of flat-topped hexes. Heights are blended along the
  // two lines beside the point, and then across.
  const columns = isFlatTopped(grid.type);
  const [along, across] = columns ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const lastIndex = (columns ? height : width) - 1;
  const lastLine = (columns ? width : height) - 1;
  const startOf = (line: number): Point => grid.center(columns ? { x: line, y: 0 } : { x: 0, y: line });
  const first = startOf(0);
  const second = startOf(1);
  const starts = [first[along], (lastLine > 0 ? second : first)[along]];
  const position = clamp(point[along], Math.min(...starts), Math.max(...starts) + lastIndex);

  function sample(line: number): { level: number; rise: number } {
    const valueAt = (index: number): number =>
      values[columns ? index * width + line : line * width + index] as number;
    const offset = position - startOf(line)[along];
    const index = clamp(Math.floor(offset), 0, lastIndex - 1);
    const rise = valueAt(Math.min(index + 1, lastIndex)) - valueAt(index);
    return { level: valueAt(index) + rise * (offset - index), rise };
  }

  const pitch = second[across] - first[across];
  const lines = clamp((point[across] - first[across]) / pitch, 0, lastLine);
  const line = clamp(Math.floor(lines), 0, lastLine - 1);
  const part = lines - line;
  const near = sample(line);
  const far = sample(Math.min(line + 1, lastLine));
  const riseAlong = near.rise + (far.rise - near.rise) * part;
  const riseAcross = (far.level - near.level) / pitch;
  const [x, y] = columns ? [riseAcross, riseAlong] : [riseAlong, riseAcross];
  const length = Math.sqrt(x * x + y * y + 1);
  return {
    height: near.level + (far.level - near.level) * part + 0,
    slope: atan2Degrees(Math.sqrt(x * x + y * y), 1),
    normal: { x: 0 - x / length, y: 0 - y / length, z: 1 / length },
  };
}
