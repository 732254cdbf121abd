import { ContentError, quote } from '../content/faults.js';
import type { Rect } from '../space/cell.js';
import { IMPORT_LIMITS } from './limits.js';
import { isRemote, resolvePath } from './linked-files.js';
import type { Notes } from './notes.js';
import type { Fields } from './text/fields.js';
import { toText } from './text/loose-value.js';

/** The six numbers of a 2D affine transform, in the order that a canvas takes them. */
export type Transform = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

/** A part of an image, or a plain colour. */
export interface TilePicture {
  /** The image's path, joined to the folder of the file that names it. Nothing has checked that it is there. */
  readonly image?: string;
  /** The part, in pixels. Without one it is the whole image. */
  readonly frame?: Rect;
  /** A colour in the image that is not drawn, as `#rrggbb`. */
  readonly transparent?: string;
  /** Without an image, the colour that fills the frame. */
  readonly color?: string;
}

/** One picture on the map. */
export interface ArtStamp {
  readonly picture: TilePicture;
  /** From the picture's pixels to points in cells, which a projection's `toPixel` takes. */
  readonly transform: Transform;
  readonly opacity: number;
  /** A colour to multiply it by, as `#rrggbb`. */
  readonly tint?: string;
}

/** How the editor draws a map. */
export interface MapArt {
  /** Back to front. */
  readonly stamps: readonly ArtStamp[];
  readonly background?: string;
  /** Row by row, the index in `tiles` of the tile that gave each cell its terrain, or -1. */
  readonly tileIndexes: Int32Array;
}

export type Drawing = Omit<MapArt, 'tileIndexes'>;

/** The transform that applies the last of these first. */
export function compose(...transforms: readonly Transform[]): Transform {
  return transforms.reduce(([a, b, c, d, e, f], [g, h, i, j, k, l]) => [
    a * g + c * h,
    b * g + d * h,
    a * i + c * j,
    b * i + d * j,
    a * k + c * l + e,
    b * k + d * l + f,
  ]);
}

export function invert([a, b, c, d, e, f]: Transform): Transform {
  const area = a * d - b * c;
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area];
}

export function moved(x: number, y: number): Transform {
  return [1, 0, 0, 1, x, y];
}

export function scaled(x: number, y: number): Transform {
  return [x, 0, 0, y, 0, 0];
}

export function turned(degrees: number): Transform {
  const radians = (degrees * Math.PI) / 180;
  return [Math.cos(radians), Math.sin(radians), -Math.sin(radians), Math.cos(radians), 0, 0];
}

/** The path of the image that a field names. A URL is none. */
export function imagePath(
  owner: Fields,
  key: string,
  notes: Notes,
  from = owner.source.file,
): string | undefined {
  const named = owner.raw(key);
  if (typeof named !== 'string' || named === '') return undefined;
  if (!isRemote(named)) return resolvePath(from, named);
  notes.warn(`The image ${quote(named)} is not drawn; nothing is fetched from a URL.`);
  return undefined;
}

/** A colour as `#rrggbb`. Tiled may leave out the `#`, or put an alpha first. */
export function readColor(owner: Fields, key: string): string | undefined {
  const [, digits] = /^#?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(toText(owner.raw(key))) ?? [];
  return digits && `#${digits}`;
}

export function checkStampCount(count: number, map: Fields): void {
  if (count > IMPORT_LIMITS.stamps) map.source.fail(`it has more than ${IMPORT_LIMITS.stamps} pictures`);
}

/** Pictures are optional, so a fault in them is only a warning. */
export function optionalArt<T>(notes: Notes, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    const reasons = error.faults.map(({ path, message }) => `${path} ${message}`.trim());
    notes.warn(`The map's own pictures are left out: ${reasons[0]}.`);
    return undefined;
  }
}
