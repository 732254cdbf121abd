import type { Point } from 'groundplan';
import { type Container, Sprite } from 'pixi.js';
import type { Board } from '../../shell/index.js';

/** Out of 255. Shadows are fainter. */
const LEAST_ALPHA = 160;

function isSolidAt(object: Container, pixel: Point, root: Container): boolean {
  if (!(object instanceof Sprite)) return false;
  const { x, y } = object.toLocal(pixel, root);
  if (!object.containsPoint({ x, y })) return false;
  const { resource, resolution } = object.texture.source;
  const context = (resource as HTMLCanvasElement).getContext('2d');
  const { minX, minY } = object.bounds;
  const [, , , alpha = 0] =
    context?.getImageData((x - minX) * resolution, (y - minY) * resolution, 1, 1).data ?? [];
  return alpha >= LEAST_ALPHA;
}

/** A tall building is drawn over the cells behind it. This makes a click select what the player sees there. */
export function selectByRoofs({ world, tool, view, projection }: Board): void {
  tool.on('picked', ({ point }) => {
    const pixel = projection.toPixel(point);
    const hits = world.buildings().flatMap(({ id }) => {
      const object = view.objectOf(id);
      return object && isSolidAt(object, pixel, view.root) ? [{ id, depth: object.zIndex }] : [];
    });
    const [front] = hits.sort((a, b) => b.depth - a.depth);
    if (front) tool.select(front.id);
  });
}
