import { ExtrudeGeometry, Mesh, MeshBasicMaterial, type Object3D, Shape, Vector2 } from 'three';
import { type Figure, groundOutlines } from '../scene/figure.js';
import { shade } from '../scene/overlay.js';
import { prismsOf } from '../scene/prisms.js';
import type { Tile } from '../scene/tile.js';
import type { Billboards } from './billboards.js';
import { createBlocks } from './blocks.js';
import type { Land } from './land.js';

/** The default look in three dimensions: the footprint raised to a block, which shows without any light. */
export class Tiles {
  private readonly cleanUps = new WeakMap<Object3D, () => void>();

  constructor(
    private readonly land: Land,
    private readonly billboards: Billboards,
  ) {}

  create({ label }: Tile, figure: Figure): Object3D {
    const prisms = prismsOf(figure, this.land.projection);
    if (prisms.length > 0) {
      const { object, dispose } = createBlocks(prisms, figure, this.land.storeyHeight);
      this.cleanUps.set(object, dispose);
      return object;
    }
    const { position, kind, color } = figure;
    const height = this.land.cellSize * (kind.definition.walkable ? 0.08 : 0.5);
    const shapes = groundOutlines(figure, this.land.projection).map(
      (outline) => new Shape(outline.map(({ x, y }) => new Vector2(x - position.x, position.y - y))),
    );
    const geometry = new ExtrudeGeometry(shapes, { depth: height, bevelEnabled: false }).rotateX(
      -Math.PI / 2,
    );
    const materials = [color, shade(color, 0.65)].map((face) => new MeshBasicMaterial({ color: face }));

    const initial = this.billboards.createSprite();
    initial.visible = label.text !== '';
    const size = this.billboards.write(initial, label);
    initial.scale.set(size.width, size.height, 1);
    initial.position.set(label.anchor.x, height + label.height / 2, label.anchor.y);

    const block = new Mesh(geometry, materials).add(initial);
    this.cleanUps.set(block, () => {
      for (const part of [geometry, ...materials]) part.dispose();
      this.billboards.destroySprite(initial);
    });
    return block;
  }

  /** Does nothing for an object that is not a default tile. */
  destroy(object: Object3D): void {
    this.cleanUps.get(object)?.();
    this.cleanUps.delete(object);
  }
}
