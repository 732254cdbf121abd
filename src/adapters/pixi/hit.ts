import { type Container, Graphics, Sprite } from 'pixi.js';
import type { Point } from '../../index.js';
import { isSolidPixel, SOLID_ALPHA } from '../scene/opacity.js';

/** Any other thing that Pixi draws, such as a mesh or a text. */
type Drawn = Container & { containsPoint?(point: Point): boolean };

function spriteCovers({ texture, anchor }: Sprite, point: Point): boolean {
  const { orig, trim, uvs, source } = texture;
  const box = trim ?? { x: 0, y: 0, width: orig.width, height: orig.height };
  const across = (point.x + anchor.x * orig.width - box.x) / box.width;
  const down = (point.y + anchor.y * orig.height - box.y) / box.height;
  if (!(across >= 0 && across < 1 && down >= 0 && down < 1)) return false;
  // The corners' texture coordinates also hold the turn of a frame in an atlas.
  const u = uvs.x0 + (uvs.x1 - uvs.x0) * across + (uvs.x3 - uvs.x0) * down;
  const v = uvs.y0 + (uvs.y1 - uvs.y0) * across + (uvs.y3 - uvs.y0) * down;
  return isSolidPixel(source.resource, { x: u * source.pixelWidth, y: v * source.pixelHeight });
}

/** Only solid fills count. `containsPoint` would also take a shadow, or the thin line of a ring. */
function graphicsCovers({ context }: Graphics, point: Point): boolean {
  if (!context.bounds.containsPoint(point.x, point.y)) return false;
  return context.instructions.some((instruction) => {
    if (instruction.action !== 'fill' || instruction.data.style.alpha < SOLID_ALPHA) return false;
    return instruction.data.path.shapePath.shapePrimitives.some(({ shape, transform }) => {
      const { x, y } = transform ? transform.applyInverse(point) : point;
      return shape.contains(x, y);
    });
  });
}

/** Whether an object draws something solid at a point of its parent's space. A `hitArea` has the last word. */
export function covers(object: Drawn, point: Point): boolean {
  if (!object.visible || !object.renderable) return false;
  object.updateLocalTransform();
  const local = object.localTransform.applyInverse(point);
  if (object.hitArea) return object.hitArea.contains(local.x, local.y);
  if (object.children.some((child) => child.alpha >= SOLID_ALPHA && covers(child, local))) return true;
  if (object instanceof Sprite) return spriteCovers(object, local);
  if (object instanceof Graphics) return graphicsCovers(object, local);
  return object.containsPoint?.(local) ?? false;
}
