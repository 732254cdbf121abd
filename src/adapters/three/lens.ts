import { type Camera, MathUtils, type Object3D, Raycaster, Vector2, Vector3 } from 'three';
import type { Point, Rect } from '../../index.js';
import { boxAround } from '../../space/cell.js';

/** What a camera sees of the map. */
export class Lens {
  private readonly raycaster = new Raycaster();

  constructor(
    private readonly camera: Camera,
    private readonly root: Object3D,
    private readonly ground: Object3D | undefined,
  ) {}

  pixelAt(share: Point): Point | undefined {
    const screen = new Vector2(share.x * 2 - 1, 1 - share.y * 2);
    this.settle();
    if (!this.ground) {
      const { end, isOnPlane } = this.sightLine(screen);
      return isOnPlane ? { x: end.x, y: end.z } : undefined;
    }
    this.ground.updateWorldMatrix(true, true);
    this.raycaster.setFromCamera(screen, this.camera);
    const hit = this.raycaster.intersectObject(this.ground, true)[0];
    const local = hit && this.root.worldToLocal(hit.point);
    return local && { x: local.x, y: local.z };
  }

  /** It holds the whole of each corner's line of sight, so that it also holds the hills that rise into view. */
  viewport(): Rect {
    this.settle();
    const lines = [-1, 1].flatMap((x) => [-1, 1].map((y) => this.sightLine({ x, y })));
    const points = lines.flatMap(({ start, end }) => [start, end].map(({ x, z }) => ({ x, y: z })));
    const { minX, minY, maxX, maxY } = boxAround(points);
    return { x: minX, y: minY, width: maxX - minX, height: maxY - minY };
  }

  /** The game may have moved either since the last render. */
  private settle(): void {
    this.camera.updateWorldMatrix(true, false);
    this.root.updateWorldMatrix(true, false);
  }

  /** From the near plane to the level plane at 0, or to the far plane if that comes first. */
  private sightLine({ x, y }: Point): { start: Vector3; end: Vector3; isOnPlane: boolean } {
    const at = (z: number): Vector3 => this.root.worldToLocal(new Vector3(x, y, z).unproject(this.camera));
    const [start, far] = [at(-1), at(1)];
    const share = MathUtils.inverseLerp(start.y, far.y, 0);
    const isOnPlane = share > 0 && share <= 1;
    return { start, end: isOnPlane ? start.clone().lerp(far, share) : far, isOnPlane };
  }
}
