import { Vector3 } from 'three';
import { getGroundAt, type Point, type Projection, type WorldHandle } from '../../index.js';

/** Lays a projection's pixels on the map's heights. */
export class Land {
  /** The distance between the middles of two neighbouring cells. */
  readonly cellSize: number;
  readonly storeyHeight: number;

  constructor(
    private readonly world: WorldHandle,
    readonly projection: Projection,
    storeyHeight: number | undefined,
  ) {
    this.cellSize = projection.toPixel({ x: 1, y: 0 }).x - projection.toPixel({ x: 0, y: 0 }).x;
    this.storeyHeight = storeyHeight ?? 1.5 * this.cellSize;
  }

  /** A pixel's `z` is its storey. */
  placeOf(pixel: Point): Vector3 {
    const { height } = getGroundAt(this.world, this.projection.pointAt(pixel));
    return new Vector3(pixel.x, height * this.cellSize + (pixel.z ?? 0) * this.storeyHeight, pixel.y);
  }

  normalAt(pixel: Point): Vector3 {
    const { normal } = getGroundAt(this.world, this.projection.pointAt(pixel));
    return new Vector3(normal.x, normal.z, normal.y);
  }
}
