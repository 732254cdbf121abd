import { boxAround, type Cell, type Point, type Rect } from '../../space/cell.js';
import { type Raster, rectangle } from '../objects/raster.js';
import type { Fields } from '../text/fields.js';
import { toNumber } from '../text/loose-value.js';
import type { Layout } from './layout.js';
import type { FoundTile } from './tilesets.js';

const CORNER_STEPS = 16;

/** An object's fields, each from the object itself or else from its template. */
export type FieldOwner = (key: string) => Fields;

export interface Placing {
  readonly layout: Layout;
  readonly raster: Raster;
  /** Screen pixels from the object's layer to the terrain. */
  readonly offset: Point;
  /** The grid cell that is cell 0,0. */
  readonly corner: Point;
}

/** An object's corners, in cells. */
interface Outline {
  readonly form: 'point' | 'line' | 'area';
  readonly corners: readonly Point[];
}

/** What sort of shape an object without a tile has. */
export function formOf(owner: FieldOwner): Outline['form'] {
  if (owner('polygon').has('polygon')) return 'area';
  if (owner('polyline').has('polyline')) return 'line';
  const hasSize = ['width', 'height'].some((key) => toNumber(owner(key).raw(key) ?? 0) !== 0);
  return owner('point').flag('point') || !hasSize ? 'point' : 'area';
}

/** The cells under an object. */
export function coverShape(owner: FieldOwner, tile: FoundTile | undefined, placing: Placing): Rect[] {
  const { form, corners } = outlineOf(owner, tile, placing);
  return form === 'point' ? placing.raster.point(corners[0] as Point) : placing.raster[form](corners);
}

/** The cells at a line's corners, or the one at the middle of any other shape. */
export function pointsOf(owner: FieldOwner, tile: FoundTile | undefined, placing: Placing): Cell[] {
  const { form, corners } = outlineOf(owner, tile, placing);
  if (form === 'line' || corners.length === 0) return corners.map((corner) => placing.raster.nearest(corner));
  const { minX, minY, maxX, maxY } = boxAround(corners);
  return [placing.raster.nearest({ x: (minX + maxX) / 2, y: (minY + maxY) / 2 })];
}

function outlineOf(owner: FieldOwner, tile: FoundTile | undefined, placing: Placing): Outline {
  const { layout, offset, corner } = placing;
  const area = (corners: readonly Point[]): Outline => ({ form: 'area', corners });
  const number = (key: string, fallback = 0): number => owner(key).number(key, fallback);
  const anchor = layout.objectToScreen({ x: number('x'), y: number('y') });
  const radians = (number('rotation') * Math.PI) / 180;
  const turn = ({ x, y }: Point): Point => ({
    x: x * Math.cos(radians) - y * Math.sin(radians),
    y: x * Math.sin(radians) + y * Math.cos(radians),
  });
  const toCells = ({ x, y }: Point): Point => {
    const point = layout.screenToGrid({ x: anchor.x + offset.x + x, y: anchor.y + offset.y + y });
    return { x: point.x - corner.x, y: point.y - corner.y };
  };

  if (tile) {
    const { tileSize, alignment } = tile.tileset;
    const width = number('width') || tileSize.x;
    const height = number('height') || tileSize.y;
    const { x, y } = alignment ?? layout.objectAlignment;
    const picture = rectangle(-x * width, -y * height, width, height).map(turn);
    const standsUp = layout.orientation === 'isometric' || layout.orientation === 'staggered';
    return area((standsUp ? groundUnder(picture, layout) : picture).map(toCells));
  }

  const place = (point: Point): Point => toCells(turn(layout.objectToScreen(point)));
  const points = (key: string): Point[] =>
    owner(key)
      .children(key)
      .map((point) => place({ x: point.number('x'), y: point.number('y') }));
  if (owner('polygon').has('polygon')) return area(points('polygon'));
  if (owner('polyline').has('polyline')) return { form: 'line', corners: points('polyline') };
  const [width, height] = [number('width'), number('height')];
  if (formOf(owner) === 'point') return { form: 'point', corners: [toCells({ x: 0, y: 0 })] };
  if (owner('ellipse').flag('ellipse')) return area(rounded(width, height, width, height).map(place));
  if (owner('capsule').flag('capsule')) {
    const diameter = Math.min(width, height);
    return area(rounded(width, height, diameter, diameter).map(place));
  }
  return area(rectangle(0, 0, width, height).map(place));
}

/** An upright picture stands on the diamond that is as wide as it is and touches its bottom edge. */
function groundUnder(picture: readonly Point[], layout: Layout): Point[] {
  const { minX, maxX, maxY } = boxAround(picture);
  const x = (minX + maxX) / 2;
  const depth = ((maxX - minX) * layout.height) / layout.width;
  return [
    { x, y: maxY - depth },
    { x: maxX, y: maxY - depth / 2 },
    { x, y: maxY },
    { x: minX, y: maxY - depth / 2 },
  ];
}

/** A rectangle whose corners are the quarters of an ellipse. */
function rounded(width: number, height: number, ellipseWidth: number, ellipseHeight: number): Point[] {
  const points: Point[] = [];
  for (let quarter = 0; quarter < 4; quarter++) {
    const x = quarter === 0 || quarter === 3 ? width - ellipseWidth / 2 : ellipseWidth / 2;
    const y = quarter < 2 ? height - ellipseHeight / 2 : ellipseHeight / 2;
    for (let step = 0; step <= CORNER_STEPS; step++) {
      const angle = ((quarter + step / CORNER_STEPS) * Math.PI) / 2;
      points.push({
        x: x + (Math.cos(angle) * ellipseWidth) / 2,
        y: y + (Math.sin(angle) * ellipseHeight) / 2,
      });
    }
  }
  return points;
}
