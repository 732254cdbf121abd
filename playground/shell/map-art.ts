import type { Projection, Rect } from 'groundplan';
import type { ArtStamp, MapArt } from 'groundplan/importers';
import type { MapImages } from './map-images.js';

/** The side, in the projection's pixels, of the squares by which stamps are found. */
const BLOCK = 256;
const NEARLY_ZERO = 1e-6;
const BACKGROUND = '#39424a';

export type Drawing = Pick<MapArt, 'stamps' | 'background'>;

/** A map as its editor draws it, on any projection of the same sort. */
export class OwnArt {
  readonly background: string;
  /** From points in cells to the projection's pixels. */
  readonly #toPixels: DOMMatrix;
  /** The stamps that touch each block, by their places in the drawing. */
  readonly #blocks = new Map<string, number[]>();

  constructor(
    private readonly drawing: Drawing,
    private readonly images: MapImages,
    projection: Projection,
    /** Nothing beyond these pixels is drawn. */
    bounds: Rect,
  ) {
    this.background = drawing.background ?? BACKGROUND;
    const origin = projection.toPixel({ x: 0, y: 0 });
    const axes = [
      { x: 1, y: 0 },
      { x: 0, y: 1 },
    ].map((point) => projection.toPixel(point));
    this.#toPixels = new DOMMatrix([
      ...axes.flatMap(({ x, y }) => [x - origin.x, y - origin.y]),
      origin.x,
      origin.y,
    ]);
    for (const [index, stamp] of drawing.stamps.entries()) {
      for (const key of blocksIn(this.#boxOf(stamp), bounds)) {
        if (!this.#blocks.has(key)) this.#blocks.set(key, []);
        this.#blocks.get(key)?.push(index);
      }
    }
  }

  /** Paints an area of the projection's pixels onto a canvas of its size times `resolution`. */
  paint(context: CanvasRenderingContext2D, area: Rect, resolution: number): void {
    const view = new DOMMatrix().scale(resolution).translate(-area.x, -area.y).multiply(this.#toPixels);
    const indexes = Uint32Array.from(
      new Set(blocksIn(area, area).flatMap((key) => this.#blocks.get(key) ?? [])),
    ).sort();
    for (const index of indexes) {
      const stamp = this.drawing.stamps[index] as ArtStamp;
      const { x, y, width, height } = this.#frameOf(stamp) as Rect;
      const placed = snapped(place(view, stamp), width, height);
      const image = this.images.of(stamp.picture, stamp.tint);
      context.setTransform(...placed);
      context.globalAlpha = stamp.opacity;
      // Pixel art stays sharp as it grows.
      context.imageSmoothingEnabled = Math.hypot(placed[0], placed[1]) < 1;
      context.fillStyle = stamp.picture.color ?? '';
      if (image) context.drawImage(image, x, y, width, height, 0, 0, width, height);
      else context.fillRect(0, 0, width, height);
    }
  }

  /** A stamp whose image is missing has none. */
  #frameOf({ picture }: ArtStamp): Rect | undefined {
    if (picture.color) return picture.frame;
    const image = this.images.of(picture);
    return image && (picture.frame ?? { x: 0, y: 0, width: image.width, height: image.height });
  }

  #boxOf(stamp: ArtStamp): Rect | undefined {
    const frame = this.#frameOf(stamp);
    if (!frame) return undefined;
    const [a, b, c, d, e, f] = place(this.#toPixels, stamp);
    const { width, height } = frame;
    return {
      x: e + Math.min(a * width, 0) + Math.min(c * height, 0),
      y: f + Math.min(b * width, 0) + Math.min(d * height, 0),
      width: Math.abs(a * width) + Math.abs(c * height),
      height: Math.abs(b * width) + Math.abs(d * height),
    };
  }
}

type Placement = [a: number, b: number, c: number, d: number, e: number, f: number];

/** A stamp's transform under a view. A `DOMMatrix` for each of many stamps would be slow. */
function place(view: DOMMatrix, { transform: [a, b, c, d, e, f] }: ArtStamp): Placement {
  const toX = (x: number, y: number): number => view.a * x + view.c * y;
  const toY = (x: number, y: number): number => view.b * x + view.d * y;
  return [toX(a, b), toY(a, b), toX(c, d), toY(c, d), toX(e, f) + view.e, toY(e, f) + view.f];
}

/** Puts the edges of an upright picture on whole pixels, so that no seam shows between tiles. */
function snapped([a, b, c, d, e, f]: Placement, width: number, height: number): Placement {
  const isZero = (...values: number[]): boolean => values.every((value) => Math.abs(value) < NEARLY_ZERO);
  if (!isZero(b, c) && !isZero(a, d)) return [a, b, c, d, e, f];
  const round = (pixel: number): number => Math.round(pixel + NEARLY_ZERO);
  const fit = (from: number, step: number, size: number): number =>
    (round(from + step * size) - round(from)) / size;
  return [fit(e, a, width), fit(f, b, width), fit(e, c, height), fit(f, d, height), round(e), round(f)];
}

function blocksIn(area: Rect | undefined, bounds: Rect): string[] {
  if (!area) return [];
  const span = (axis: 'x' | 'y', side: 'width' | 'height'): [number, number] => [
    Math.floor(Math.max(area[axis], bounds[axis]) / BLOCK),
    Math.floor(Math.min(area[axis] + area[side], bounds[axis] + bounds[side]) / BLOCK),
  ];
  const [[left, right], [top, bottom]] = [span('x', 'width'), span('y', 'height')];
  const keys: string[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) keys.push(`${column},${row}`);
  }
  return keys;
}
