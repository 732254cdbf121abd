import { BufferGeometry, Color, DoubleSide, Float32BufferAttribute, Mesh, MeshBasicMaterial } from 'three';
import type { Patch } from '../scene/overlay.js';
import type { Land } from './land.js';

/** In cells. It keeps a mark clear of a terrain mesh that bends a little differently. */
const LIFT = 0.03;

/** Marks on the ground, as one mesh. */
export class Patches {
  readonly mesh = new Mesh(
    new BufferGeometry(),
    new MeshBasicMaterial({
      vertexColors: true,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
      toneMapped: false,
      fog: false,
    }),
  );

  /** With `showsThrough`, what stands on a mark does not hide it. */
  constructor(
    private readonly land: Land,
    showsThrough: boolean,
  ) {
    this.mesh.material.depthTest = !showsThrough;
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
        const { x, y, z } = this.land.placeOf(point);
        positions.push(x, y + LIFT * this.land.cellSize, z);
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
