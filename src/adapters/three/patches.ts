import { BufferGeometry, Color, DoubleSide, Float32BufferAttribute, Mesh, MeshBasicMaterial } from 'three';
import type { Patch } from '../scene/overlay.js';
import type { Land } from './land.js';

/** All the marks on the ground, as one mesh. It ignores depth, so a cell at fault shows through what stands on it. */
export class Patches {
  readonly mesh = new Mesh(
    new BufferGeometry(),
    new MeshBasicMaterial({
      vertexColors: true,
      transparent: true,
      depthTest: false,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
      toneMapped: false,
      fog: false,
    }),
  );

  constructor(private readonly land: Land) {
    // The first of the transparent things, and so under the ghosts.
    this.mesh.renderOrder = -1;
    this.mesh.raycast = (): void => {};
  }

  draw(patches: readonly Patch[]): void {
    const positions: number[] = [];
    const colors: number[] = [];
    const indices: number[] = [];
    for (const { points, color, alpha } of patches) {
      const first = positions.length / 3;
      const { r, g, b } = new Color(color);
      for (const [index, point] of points.entries()) {
        positions.push(...this.land.placeOf(point));
        colors.push(r, g, b, alpha);
        if (index >= 2) indices.push(first, first + index - 1, first + index);
      }
    }
    this.mesh.geometry.dispose();
    this.mesh.geometry = new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(positions, 3))
      .setAttribute('color', new Float32BufferAttribute(colors, 4))
      .setIndex(indices);
    this.mesh.visible = patches.length > 0;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
