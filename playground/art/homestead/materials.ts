import { LineBasicMaterial, Mesh, MeshBasicMaterial, MeshLambertMaterial } from 'three';
import type { Model } from './kit.js';

/** For the two groups of a model's geometry. */
const SOLID = [
  new MeshLambertMaterial({ vertexColors: true }),
  new MeshBasicMaterial({ vertexColors: true }),
];

/** Any fainter, and the adapter would let the pointer through a plan. */
export const PLAN_FILL = new MeshLambertMaterial({
  color: 0x2f7fe0,
  emissive: 0x1c56b8,
  transparent: true,
  opacity: 0.5,
  depthWrite: false,
});

export const PLAN_LINE = new LineBasicMaterial({ color: 0xf0f8ff, transparent: true });

export function meshOf(model?: Model): Mesh {
  return Object.assign(new Mesh(model?.solid, SOLID), { castShadow: true, receiveShadow: true });
}
