import {
  BufferGeometry,
  Color,
  EdgesGeometry,
  Float32BufferAttribute,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
} from 'three';
import type { Point } from '../../index.js';
import type { Figure } from '../scene/figure.js';
import { sidesOf } from '../scene/lines.js';
import { shade } from '../scene/overlay.js';
import type { Prism } from '../scene/prisms.js';

type Corner = readonly [x: number, y: number, z: number];

/** The stand-in for a wall, stairs or a tower. Its faces are shaded by where they point, so it needs no light. */
export function createBlocks(
  prisms: readonly Prism[],
  { position, color }: Figure,
  storeyHeight: number,
): { object: Object3D; dispose(): void } {
  const positions: number[] = [];
  const colors: number[] = [];
  const at = ({ x, y }: Point, level: number): Corner => [
    x - position.x,
    level * storeyHeight,
    y - position.y,
  ];
  function addFace(corners: readonly Corner[], light: number): void {
    const { r, g, b } = new Color(shade(color, light));
    for (let index = 2; index < corners.length; index++) {
      for (const corner of [corners[0], corners[index], corners[index - 1]] as Corner[]) {
        positions.push(...corner);
        colors.push(r, g, b);
      }
    }
  }
  for (const { outline, bottom, top, light } of prisms) {
    addFace(
      outline.map((corner) => at(corner, top)),
      light,
    );
    if (bottom > 0) addFace(outline.map((corner) => at(corner, bottom)).reverse(), light * 0.5);
    for (const [from, to] of sidesOf(outline)) {
      const lengthways = Math.abs(to.x - from.x) / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
      addFace(
        [at(to, top), at(from, top), at(from, bottom), at(to, bottom)],
        light * (0.68 + 0.17 * lengthways),
      );
    }
  }

  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colors, 3));
  // The offset keeps the lines in front of the faces.
  const material = new MeshBasicMaterial({ vertexColors: true, polygonOffset: true, polygonOffsetFactor: 1 });
  const lines = new LineSegments(
    new EdgesGeometry(geometry),
    new LineBasicMaterial({ color: shade(color, 0.5) }),
  );
  lines.raycast = (): void => {};
  const parts = [geometry, material, lines.geometry, lines.material];
  return {
    object: new Mesh(geometry, material).add(lines),
    dispose(): void {
      for (const part of parts) part.dispose();
    },
  };
}
