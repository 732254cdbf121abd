import { boxAround, type Cell, type Point, type Rect } from '../../space/cell.js';
import { IMPORT_LIMITS } from '../limits.js';
import type { Source } from '../text/source.js';

/** Keeps a point that is exactly on a cell's edge from slipping back through rounding. */
const NUDGE = 1e-6;

/** How the lines of a hex map are shifted by half a cell. */
export interface HexLines {
  /** `y` when rows are shifted, `x` when columns are. */
  readonly axis: 'x' | 'y';
  /** The parity of the shifted lines. */
  readonly shifted: number;
  /** The distance between lines, in cells, at which the nearest centre is that of the hexagon as drawn. */
  readonly spacing: number;
}

/** Finds the cells under shapes. Points are in cells: cell 0,0 spans 0 to 1, unless its line is shifted. */
export class Raster {
  private work = 0;
  private cells = 0;

  constructor(
    private readonly source: Source,
    private readonly width: number,
    private readonly height: number,
    private readonly hex?: HexLines,
  ) {}

  /** The cell that holds a point, unless that is off the map. */
  point(point: Point): Rect[] {
    const { x, y } = this.cellAt(point);
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? [{ x, y, width: 1, height: 1 }] : [];
  }

  /** The cell that holds a point, or the nearest one on the map. */
  nearest(point: Point): Cell {
    const { x, y } = this.cellAt(point);
    this.spend(0, 1);
    return { x: Math.min(Math.max(x, 0), this.width - 1), y: Math.min(Math.max(y, 0), this.height - 1) };
  }

  /** The cells that a line passes through. */
  line(points: readonly Point[]): Rect[] {
    const cells = new Map<number, Rect>();
    points.forEach((to, index) => {
      const from = points[index - 1] ?? to;
      const steps = Math.ceil(4 * (Math.abs(to.x - from.x) + Math.abs(to.y - from.y))) + 1;
      this.spend(steps * 4, 0);
      for (let step = 0; step <= steps; step++) {
        const along = step / steps;
        const [cell] = this.point({
          x: from.x + (to.x - from.x) * along,
          y: from.y + (to.y - from.y) * along,
        });
        if (!cell || cells.has(cell.y * this.width + cell.x)) continue;
        this.spend(0, 1);
        cells.set(cell.y * this.width + cell.x, cell);
      }
    });
    return [...cells.values()];
  }

  /** The cells whose centres lie in a polygon. One too small to hold a centre takes the cell at its middle. */
  area(corners: readonly Point[]): Rect[] {
    if (corners.length === 0) return [];
    const blocks =
      this.hex?.axis === 'x'
        ? this.scan(corners.map(swap), this.height, this.width).map(swapBlock)
        : this.scan(corners, this.width, this.height);
    if (blocks.length > 0) return blocks;
    const box = boxAround(corners);
    return this.point({ x: (box.minX + box.maxX) / 2, y: (box.minY + box.maxY) / 2 });
  }

  /** Counts work and results against the limits. */
  spend(work: number, cells: number): void {
    this.work += work;
    this.cells += cells;
    if (!(this.work <= IMPORT_LIMITS.shapeWork) || this.cells > IMPORT_LIMITS.objectCells) {
      this.source.fail('has too many large objects; remove some, or clear their names and classes');
    }
  }

  private shiftOf(line: number): number {
    return (line & 1) === this.hex?.shifted ? 0.5 : 0;
  }

  private cellAt(point: Point): Cell {
    if (!this.hex) return { x: Math.floor(point.x + NUDGE), y: Math.floor(point.y + NUDGE) };
    const { axis, spacing } = this.hex;
    const { x, y } = axis === 'x' ? swap(point) : point;
    const nearestIn = (line: number): Cell & { distance: number } => {
      const along = x - this.shiftOf(line);
      const column = Math.floor(along + NUDGE);
      return { x: column, y: line, distance: Math.hypot(along - column - 0.5, (y - line - 0.5) * spacing) };
    };
    const above = nearestIn(Math.floor(y - 0.5));
    const below = nearestIn(above.y + 1);
    const nearest = above.distance < below.distance ? above : below;
    return axis === 'x' ? swap(nearest) : nearest;
  }

  private scan(corners: readonly Point[], width: number, height: number): Rect[] {
    const box = boxAround(corners);
    const blocks: { x: number; y: number; width: number; height: number }[] = [];
    for (let y = Math.max(0, Math.floor(box.minY)); y < Math.min(height, box.maxY); y++) {
      const crossings = crossingsAt(corners, y + 0.5 + NUDGE);
      const toColumn = (x: number): number => Math.ceil(x - 0.5 - this.shiftOf(y) - NUDGE);
      this.spend(corners.length, 0);
      for (let index = 0; index + 1 < crossings.length; index += 2) {
        const x = Math.max(0, toColumn(crossings[index] as number));
        const run = Math.min(width, toColumn(crossings[index + 1] as number)) - x;
        if (run <= 0) continue;
        const last = blocks.at(-1);
        if (last?.x === x && last.width === run && last.y + last.height === y) {
          last.height++;
        } else {
          this.spend(0, 1);
          blocks.push({ x, y, width: run, height: 1 });
        }
      }
    }
    return blocks;
  }
}

function crossingsAt(corners: readonly Point[], y: number): number[] {
  const crossings: number[] = [];
  let from = corners.at(-1) as Point;
  for (const to of corners) {
    if (from.y <= y !== to.y <= y)
      crossings.push(from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y));
    from = to;
  }
  return crossings.sort((a, b) => a - b);
}

function swap({ x, y }: Point): Point {
  return { x: y, y: x };
}

function swapBlock({ x, y, width, height }: Rect): Rect {
  return { x: y, y: x, width: height, height: width };
}

export function rectangle(x: number, y: number, width: number, height: number): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}
