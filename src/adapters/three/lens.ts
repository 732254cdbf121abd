import {
  type Camera,
  type Intersection,
  MathUtils,
  type Object3D,
  Raycaster,
  Vector3,
  WebGPUCoordinateSystem,
} from 'three';
import type { Point, Rect } from '../../index.js';
import { boxAround } from '../../space/cell.js';

/** From a place on the canvas, 0 to 1 across and down, to normalised device coordinates. */
function deviceOf(share: Point): Point {
  return { x: share.x * 2 - 1, y: 1 - share.y * 2 };
}

/** The z of the near and far planes in device coordinates. A renderer sets both flags at its first render. */
function depthRange({ reversedDepth, coordinateSystem }: Camera): [near: number, far: number] {
  if (reversedDepth) return [1, 0];
  return [coordinateSystem === WebGPUCoordinateSystem ? 0 : -1, 1];
}

/** What a camera sees of the map. */
export class Lens {
  private readonly raycaster = new Raycaster();

  constructor(
    private readonly camera: Camera,
    private readonly root: Object3D,
    private readonly ground: Object3D | undefined,
  ) {}

  /** Where a line of sight meets the level that lies `height` above the ground. */
  pixelAt(share: Point, height: number): Point | undefined {
    this.settle();
    if (!this.ground) {
      const { end, isOnPlane } = this.sightLine(deviceOf(share), height);
      return isOnPlane ? { x: end.x, y: end.z } : undefined;
    }
    this.ground.updateWorldMatrix(true, true);
    // Lowering the ray is the same as raising the ground.
    const raycaster = this.aim(share);
    const { origin } = raycaster.ray;
    if (height) this.root.localToWorld(this.root.worldToLocal(origin).sub(new Vector3(0, height, 0)));
    const hit = raycaster.intersectObject(this.ground, true)[0];
    const local = hit && this.root.worldToLocal(hit.point);
    return local && { x: local.x, y: local.z };
  }

  /** Where a line of sight meets objects as they were last rendered, nearest first, up to the ground's mesh. */
  hitsAt(share: Point, objects: Object3D[]): Intersection[] {
    this.settle();
    const raycaster = this.aim(share);
    const hits = raycaster.intersectObjects(objects, true);
    const hill = hits.length > 0 && this.ground ? raycaster.intersectObject(this.ground, true)[0] : undefined;
    return hill ? hits.filter(({ distance }) => distance <= hill.distance) : hits;
  }

  /** It holds the whole of each corner's line of sight, so that it also holds the hills that rise into view. */
  viewport(): Rect {
    this.settle();
    const lines = [-1, 1].flatMap((x) => [-1, 1].map((y) => this.sightLine({ x, y })));
    const points = lines.flatMap(({ start, end }) => [start, end].map(({ x, z }) => ({ x, y: z })));
    const { minX, minY, maxX, maxY } = boxAround(points);
    return { x: minX, y: minY, width: maxX - minX, height: maxY - minY };
  }

  /** The way that the camera looks, across the map. */
  heading(): Point {
    this.settle();
    const [near, far] = this.ends({ x: 0, y: 0 }).map((end) => this.root.worldToLocal(end)) as [
      Vector3,
      Vector3,
    ];
    const { x, z } = far.sub(near).normalize();
    // From straight above, no wall is in front.
    return Math.hypot(x, z) < 0.05 ? { x: 0, y: 0 } : { x, y: z };
  }

  /** The game may have moved either since the last render. */
  private settle(): void {
    this.camera.updateWorldMatrix(true, false);
    this.root.updateWorldMatrix(true, false);
  }

  /** Where a line of sight crosses the near and far planes, in world space. */
  private ends({ x, y }: Point): [near: Vector3, far: Vector3] {
    const [near, far] = depthRange(this.camera);
    return [new Vector3(x, y, near).unproject(this.camera), new Vector3(x, y, far).unproject(this.camera)];
  }

  /** `setFromCamera` would start an orthographic camera's ray in the wrong place under reversed depth. */
  private aim(share: Point): Raycaster {
    const [near, far] = this.ends(deviceOf(share));
    this.raycaster.set(near, far.sub(near).normalize());
    this.raycaster.camera = this.camera;
    return this.raycaster;
  }

  /** From the near plane to a level plane, or to the far plane if that comes first. */
  private sightLine(device: Point, height = 0): { start: Vector3; end: Vector3; isOnPlane: boolean } {
    const [start, far] = this.ends(device);
    this.root.worldToLocal(start);
    this.root.worldToLocal(far);
    const share = MathUtils.inverseLerp(start.y, far.y, height);
    const isOnPlane = share > 0 && share <= 1;
    return { start, end: isOnPlane ? start.clone().lerp(far, share) : far, isOnPlane };
  }
}
