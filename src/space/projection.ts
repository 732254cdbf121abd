import { boxAround, type Cell, growBox, type Point, type Rect } from './cell.js';
import type { Grid, GridType } from './grid.js';
import { getGrid } from './grids.js';
import { hexLayout, isFlatTopped } from './hex-layout.js';

/** How a grid is drawn. All measures are in pixels, or whatever unit the scene uses, with y down. */
export interface ProjectionOptions {
  /** The default is `square`. */
  readonly grid?: GridType | undefined;
  /**
   * The size of the box round one cell. One number is the side of a square, the width of a diamond half as
   * high, or the distance between the parallel sides of a regular hexagon.
   */
  readonly cellSize: number | { readonly width: number; readonly height: number };
  /** Where the map starts: its top-left corner, or the top tip of cell 0,0 in an isometric view. */
  readonly origin?: Point | undefined;
  /** Draws a square grid as diamonds, with x running down to the right and y down to the left. */
  readonly isometric?: boolean | undefined;
  /** The length of a hexagon's two upright (or level) sides. The default is half its length from tip to tip. */
  readonly hexSide?: number | undefined;
  /** How far above the one below each storey is drawn. The default is 0, or if `isometric`, 5/8 of a cell's width. */
  readonly storeyHeight?: number | undefined;
}

/** Converts between cells and pixels. It knows no map, so it answers for any cell. */
export interface Projection {
  readonly grid: Grid;
  readonly isometric: boolean;
  /** The size of the box round one cell. */
  readonly cellSize: { readonly width: number; readonly height: number };
  /** How far above the one below each storey is drawn. The functions here all answer for the ground. */
  readonly storeyHeight?: number;
  /** The cell drawn at a pixel. A pixel on an edge belongs to exactly one cell. */
  cellAt(pixel: Point): Cell;
  /**
   * The point under a pixel, in cells, for free-form placement. Straight lines stay straight, so with a
   * `hexSide` other than the default, a point near a slanted edge may lie in the cell next to `cellAt`.
   */
  pointAt(pixel: Point): Point;
  /** The pixel of a point given in cells. It undoes `pointAt`. */
  toPixel(point: Point): Point;
  /** The pixel at the middle of a cell. */
  center(cell: Cell): Point;
  /** The top-left of the box round a cell. */
  corner(cell: Cell): Point;
  /** A cell's corners, clockwise. The edge from corner `n` to the next is side `n`. */
  outline(cell: Cell): Point[];
  /** The middle of the cell drawn at a pixel. */
  snap(pixel: Point): Point;
  /** A block that holds every cell seen in a viewport. It may hold more, and reach off the map. */
  cellsIn(viewport: Rect): Rect;
  /** The pixels covered by a map of this many columns and rows. */
  bounds(width: number, height: number): Rect;
}

/** The part of a projection that depends on the cells' shape, with its origin at pixel 0,0. */
type View = Pick<Projection, 'pointAt' | 'toPixel' | 'cellAt' | 'center' | 'outline'>;

function squareView(grid: Grid, width: number, height: number, isometric: boolean): View {
  const area = width * height;
  // Dividing once, and last, keeps a whole pixel on a diamond's edge exactly on it.
  const pointAt = ({ x, y }: Point): Point =>
    isometric
      ? { x: (y * width + x * height) / area + 0, y: (y * width - x * height) / area + 0 }
      : { x: x / width + 0, y: y / height + 0 };
  const toPixel = ({ x, y }: Point): Point =>
    isometric ? { x: ((x - y) * width) / 2, y: ((x + y) * height) / 2 } : { x: x * width, y: y * height };
  return {
    pointAt,
    toPixel,
    cellAt: (pixel) => grid.cellAt(pointAt(pixel)),
    center: (cell) => toPixel(grid.center(cell)),
    outline: (cell) => grid.outline(cell).map(toPixel),
  };
}

function hexView(grid: Grid, width: number, height: number, hexSide: number | undefined): View {
  const [breadth, length] = isFlatTopped(grid.type) ? [height, width] : [width, height];
  const side = hexSide ?? length / 2;
  if (!(side >= 0 && side <= length)) throw new Error(`hexSide must be from 0 to ${length}, not ${side}.`);
  const layout = hexLayout(grid.type, breadth, side, (length - side) / 2);
  const [point, farPoint] = [grid.center({ x: 0, y: 0 }), grid.center({ x: 2, y: 2 })];
  const [pixel, farPixel] = [layout.center({ x: 0, y: 0 }), layout.center({ x: 2, y: 2 })];
  const scaleX = (farPixel.x - pixel.x) / (farPoint.x - point.x);
  const scaleY = (farPixel.y - pixel.y) / (farPoint.y - point.y);
  return {
    ...layout,
    pointAt: ({ x, y }) => ({ x: point.x + (x - pixel.x) / scaleX, y: point.y + (y - pixel.y) / scaleY }),
    toPixel: ({ x, y }) => ({ x: pixel.x + (x - point.x) * scaleX, y: pixel.y + (y - point.y) * scaleY }),
  };
}

function measureCell(grid: Grid, { cellSize, isometric }: ProjectionOptions): Projection['cellSize'] {
  if (typeof cellSize !== 'number') return { width: cellSize?.width, height: cellSize?.height };
  if (grid.type === 'square') return { width: cellSize, height: isometric ? cellSize / 2 : cellSize };
  const length = cellSize * Math.sqrt(4 / 3);
  return isFlatTopped(grid.type) ? { width: length, height: cellSize } : { width: cellSize, height: length };
}

/** A top-down, isometric or hex view of a grid. It throws if the options describe no such view. */
export function createProjection(options: ProjectionOptions): Projection {
  const grid = getGrid(options.grid ?? 'square');
  const square = grid.type === 'square';
  const { isometric = false, origin: { x: left, y: top } = { x: 0, y: 0 } } = options;
  const { width, height } = measureCell(grid, options);
  if (![width, height].every((size) => Number.isFinite(size) && size > 0)) {
    throw new Error(`cellSize must be a number or { width, height } above 0, not ${width} by ${height}.`);
  }
  if (isometric && !square) {
    throw new Error(
      `Only a square grid can be isometric; to tilt "${grid.type}", give cellSize less height.`,
    );
  }
  const { storeyHeight = isometric ? (width * 5) / 8 : 0 } = options;
  if (!(Number.isFinite(storeyHeight) && storeyHeight >= 0)) {
    throw new Error(`storeyHeight must be a number from 0 up, not ${storeyHeight}.`);
  }
  const view = square
    ? squareView(grid, width, height, isometric)
    : hexView(grid, width, height, options.hexSide);
  const toView = ({ x, y }: Point): Point => ({ x: x - left, y: y - top });
  const fromView = ({ x, y }: Point): Point => ({ x: x + left + 0, y: y + top + 0 });
  const cellAt = (pixel: Point): Cell => view.cellAt(toView(pixel));
  const center = (cell: Cell): Point => fromView(view.center(cell));
  const outline = (cell: Cell): Point[] => view.outline(cell).map(fromView);

  return {
    grid,
    isometric,
    cellSize: { width, height },
    storeyHeight,
    cellAt,
    center,
    outline,
    pointAt: (pixel) => view.pointAt(toView(pixel)),
    toPixel: (point) => fromView(view.toPixel(point)),
    snap: (pixel) => center(cellAt(pixel)),
    corner(cell) {
      const { x, y } = center(cell);
      return { x: x - width / 2, y: y - height / 2 };
    },
    cellsIn(viewport) {
      const ends = pairUp(
        [viewport.x, viewport.x + viewport.width],
        [viewport.y, viewport.y + viewport.height],
      );
      // Hexes interlock, so a viewport can reach one cell past those that hold its corners.
      const { minX, minY, maxX, maxY } = growBox(boxAround(ends.map(cellAt)), square ? 0 : 1);
      return { x: minX, y: minY, width: maxX - minX + 1, height: maxY - minY + 1 };
    },
    bounds(columns, rows) {
      // The second line counts too, as hexes shift either it or the first.
      const outermost = (count: number): number[] => (count > 1 ? [0, 1, count - 1] : [0]);
      const { minX, minY, maxX, maxY } = boxAround(
        pairUp(outermost(columns), outermost(rows)).flatMap(outline),
      );
      return { x: minX, y: minY, width: maxX - minX, height: maxY - minY };
    },
  };
}

function pairUp(xs: readonly number[], ys: readonly number[]): Point[] {
  return xs.flatMap((x) => ys.map((y) => ({ x, y })));
}
