import type Phaser from 'phaser';
import type { Point } from '../../index.js';
import { isSolidPixel, SOLID_ALPHA } from '../scene/opacity.js';
import type { Patch } from '../scene/overlay.js';

type Image = Phaser.GameObjects.Image;
type Shape = Phaser.GameObjects.Shape;
type IsoBox = Phaser.GameObjects.IsoBox;

/** Any game object. Only some have the parts of an image. */
type Part = Phaser.GameObjects.GameObject & Partial<Image> & { readonly list?: readonly Part[] };

/** The types that show one frame of a texture. */
const PICTURES = ['Image', 'Sprite', 'Text'];

/** What each default tile's `Graphics` shows. Phaser itself keeps no shapes for one. */
export const tilePatches = new WeakMap<object, readonly Patch[]>();

function toLocal({ x = 0, y = 0, rotation = 0, scaleX = 1, scaleY = 1 }: Part, point: Point): Point {
  const [across, down] = [point.x - x, point.y - y];
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return { x: (across * cos + down * sin) / scaleX, y: (down * cos - across * sin) / scaleY };
}

/** The even-odd rule. */
function isInPolygon(corners: readonly Point[], { x, y }: Point): boolean {
  let isInside = false;
  for (const [index, to] of corners.entries()) {
    const from = corners.at(index - 1) as Point;
    const isLevel = from.y > y !== to.y > y;
    if (isLevel && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x)) isInside = !isInside;
  }
  return isInside;
}

/** `point` is measured from the top left corner, as in the next. */
function imageCovers(
  { frame, width, height, flipX, flipY, displayOriginX, displayOriginY }: Image,
  point: Point,
): boolean {
  // A frame with a pivot of its own is flipped about that, and any other about its middle.
  const x = (flipX ? (frame.customPivot ? 2 * displayOriginX : width) - point.x : point.x) - frame.x;
  const y = (flipY ? (frame.customPivot ? 2 * displayOriginY : height) - point.y : point.y) - frame.y;
  const { image, resolution } = frame.source;
  const [across, down] = [x * resolution, y * resolution];
  if (!(across >= 0 && across < frame.cutWidth && down >= 0 && down < frame.cutHeight)) return false;
  return frame.rotated || isSolidPixel(image, { x: frame.cutX + across, y: frame.cutY + down });
}

function shapeCovers({ isFilled, fillAlpha, pathData }: Shape, point: Point): boolean {
  if (!isFilled || fillAlpha < SOLID_ALPHA) return false;
  const corners: Point[] = [];
  for (let index = 0; index < pathData.length; index += 2) {
    corners.push({ x: pathData[index] as number, y: pathData[index + 1] as number });
  }
  return isInPolygon(corners, point);
}

function isoBoxCovers({ width, height, projection }: IsoBox, { x, y }: Point): boolean {
  const reach = (width / projection) * (1 - Math.abs(x) / (width / 2));
  return reach > 0 && y < reach && y > -height - reach;
}

/** Whether an object draws something solid at a point of its parent's space. */
export function covers(gameObject: Phaser.GameObjects.GameObject, point: Point): boolean {
  const object = gameObject as Part;
  if (object.visible === false) return false;
  const local = toLocal(object, point);
  const fromCorner = { x: local.x + (object.displayOriginX ?? 0), y: local.y + (object.displayOriginY ?? 0) };
  const { list, input, type } = object;
  if (PICTURES.includes(type)) return imageCovers(object as Image, fromCorner);
  if (type === 'IsoBox') return isoBoxCovers(gameObject as IsoBox, local);
  if ('pathData' in object) return shapeCovers(gameObject as Shape, fromCorner);
  if (list?.some((child) => (child.alpha ?? 1) >= SOLID_ALPHA && covers(child, local))) return true;
  if (tilePatches.get(object)?.some(({ points }) => isInPolygon(points, local))) return true;
  return input?.hitAreaCallback?.(input.hitArea, fromCorner.x, fromCorner.y, object) ?? false;
}
