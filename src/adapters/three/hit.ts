import type { Intersection, Material, Object3D, Texture } from 'three';
import { isSolidPixel, SOLID_ALPHA } from '../scene/opacity.js';
import type { Tinter } from './tinter.js';

type Part = Object3D & { readonly isMesh?: boolean; readonly isSprite?: boolean };

function isShown(object: Object3D | null): boolean {
  return !object || (object.visible && isShown(object.parent));
}

/** Whether a ray has met something solid. Lines and points do not count, as a ray hits them from far off. */
export function isSolidHit({ object, face, uv }: Intersection<Part>, tinter: Tinter): boolean {
  if (!(object.isMesh || object.isSprite) || !isShown(object)) return false;
  const materials = tinter.ownMaterial(object);
  const material: (Material & { map?: Texture | null }) | undefined = Array.isArray(materials)
    ? materials[face?.materialIndex ?? 0]
    : materials;
  if (!material?.visible || (material.transparent && material.opacity < SOLID_ALPHA)) return false;
  const { map, transparent, alphaTest } = material;
  if (!map?.image || !uv || !(transparent || alphaTest > 0)) return true;
  const { width, height } = map.image as { width: number; height: number };
  const { x, y } = map.transformUv(uv.clone());
  return isSolidPixel(map.image, { x: x * width, y: y * height });
}
