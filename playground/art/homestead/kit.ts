import {
  BoxGeometry,
  BufferGeometry,
  Color,
  CylinderGeometry,
  EdgesGeometry,
  Euler,
  ExtrudeGeometry,
  Float32BufferAttribute,
  IcosahedronGeometry,
  Matrix4,
  Quaternion,
  Shape,
  Vector2,
  Vector3,
} from 'three';

export type Triple = readonly [x: number, y: number, z: number];
export type Pair = readonly [x: number, y: number];
type Paint = number | Color;

/** Where a group of parts stands. Angles are radians: `turn` about y, `tilt` about x and `roll` about z. */
interface Pose {
  readonly at?: Triple;
  readonly turn?: number;
  readonly tilt?: number;
  readonly roll?: number;
  readonly scale?: number | Triple;
}

/** One piece's geometry, shared by all that look alike. */
export interface Model {
  /** Coloured by its vertices. Group 0 is lit, and group 1 glows. */
  readonly solid: BufferGeometry;
  /** Its main shapes and their edges, which show it as a plan. */
  readonly sketch: BufferGeometry;
  readonly outline: BufferGeometry;
}

export type Modeller = (kit: Kit) => void;

const CUBE = new BoxGeometry().translate(0, 0.5, 0).toNonIndexed();
const BALLS = [new IcosahedronGeometry(1, 0), new IcosahedronGeometry(1, 1)] as const;
/** How much darker a part is at its foot, which stands in for ambient occlusion. */
const FOOT_SHADE = 0.16;

/** A number from 0 to 1 that is always the same for the same arguments. */
export function noise(...seeds: number[]): number {
  const wave = Math.sin(seeds.reduce((sum, seed, index) => sum + seed * (12.9898 + 37.719 * index), 1));
  return Math.abs(wave * 43758.5453) % 1;
}

/** A colour made a little lighter or darker, by its seeds. */
export function vary(paint: Paint, amount: number, ...seeds: number[]): Color {
  const shift = noise(...seeds) - 0.5;
  return new Color(paint).offsetHSL((noise(7, ...seeds) - 0.5) * amount * 0.2, 0, shift * amount);
}

function geometryOf(positions: number[]): BufferGeometry {
  const geometry = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions, 3));
  geometry.computeVertexNormals();
  return geometry;
}

/** Gathers coloured parts into one geometry, so that a piece is one draw call. A part's `at` is the middle of its foot. */
export class Kit {
  readonly #lit = { positions: [] as number[], colors: [] as number[] };
  readonly #glowing = { positions: [] as number[], colors: [] as number[] };
  readonly #sketch: number[] = [];
  readonly #outline: number[] = [];
  #matrix = new Matrix4();
  #role: 'main' | 'detail' | 'glow' | 'sketch' = 'main';

  pose({ at = [0, 0, 0], turn = 0, tilt = 0, roll = 0, scale = 1 }: Pose, draw: () => void): void {
    const outer = this.#matrix;
    const size = typeof scale === 'number' ? new Vector3().setScalar(scale) : new Vector3(...scale);
    const rotation = new Quaternion().setFromEuler(new Euler(tilt, turn, roll, 'YXZ'));
    this.#matrix = outer.clone().multiply(new Matrix4().compose(new Vector3(...at), rotation, size));
    draw();
    this.#matrix = outer;
  }

  /** Parts that a plan leaves out (`detail`), that give their own light (`glow`), or that only a plan has (`sketch`). */
  as(role: 'detail' | 'glow' | 'sketch', draw: () => void): void {
    const outer = this.#role;
    this.#role = role;
    draw();
    this.#role = outer;
  }

  box(paint: Paint, size: Triple, at: Triple = [0, 0, 0]): void {
    this.pose({ at, scale: size }, () => this.add(CUBE, paint));
  }

  /** A timber between two points of the xy plane. */
  strut(paint: Paint, [x0, y0]: Pair, [x1, y1]: Pair, width: number, depth: number, z = 0): void {
    const length = Math.hypot(x1 - x0, y1 - y0);
    this.pose({ at: [x0, y0, z], roll: Math.atan2(x0 - x1, y1 - y0) }, () =>
      this.box(paint, [width, length, depth]),
    );
  }

  cylinder(paint: Paint, [foot, top]: Pair, height: number, at: Triple = [0, 0, 0], sides = 8): void {
    const shape = new CylinderGeometry(top, foot, height, sides).translate(0, height / 2, 0);
    this.pose({ at }, () => this.add(shape.toNonIndexed(), paint));
  }

  /** `at` is its middle. Small ones have fewer faces. */
  ball(paint: Paint, radius: number, at: Triple, squash = 1): void {
    const pose = { at, scale: [radius, radius * squash, radius] as const, turn: noise(...at) * 6 };
    this.pose(pose, () => this.add(BALLS[radius > 0.16 ? 1 : 0], paint));
  }

  /** A polygon of the xy plane, made `depth` thick about it. */
  prism(paint: Paint, corners: readonly Pair[], depth: number): void {
    const shape = new Shape(corners.map(([x, y]) => new Vector2(x, y)));
    this.add(new ExtrudeGeometry(shape, { depth, bevelEnabled: false }).translate(0, 0, -depth / 2), paint);
  }

  /** Takes any geometry that has no index. */
  add(shape: BufferGeometry, paint: Paint): void {
    const points = this.#placed(shape);
    if (this.#role === 'main' || this.#role === 'sketch') {
      for (const point of points) this.#sketch.push(...point);
      for (const point of this.#placed(new EdgesGeometry(shape, 35))) this.#outline.push(...point);
    }
    if (this.#role === 'sketch') return;
    const { positions, colors } = this.#role === 'glow' ? this.#glowing : this.#lit;
    const { r, g, b } = new Color(paint);
    const top = points.reduce((most, { y }) => Math.max(most, y), -Infinity);
    const foot = points.reduce((least, { y }) => Math.min(least, y), Infinity);
    for (const point of points) {
      const light = 1 - (FOOT_SHADE * (top - point.y)) / (top - foot || 1);
      positions.push(...point);
      colors.push(r * light, g * light, b * light);
    }
  }

  finish(): Model {
    const [lit, glowing] = [this.#lit, this.#glowing];
    const solid = geometryOf(lit.positions.concat(glowing.positions));
    solid.setAttribute('color', new Float32BufferAttribute(lit.colors.concat(glowing.colors), 3));
    solid.addGroup(0, lit.positions.length / 3, 0);
    if (glowing.positions.length > 0)
      solid.addGroup(lit.positions.length / 3, glowing.positions.length / 3, 1);
    const outline = new BufferGeometry().setAttribute(
      'position',
      new Float32BufferAttribute(this.#outline, 3),
    );
    return { solid, sketch: geometryOf(this.#sketch), outline };
  }

  #placed(shape: BufferGeometry): Vector3[] {
    const positions = shape.getAttribute('position');
    return Array.from({ length: positions.count }, (_, index) =>
      new Vector3().fromBufferAttribute(positions, index).applyMatrix4(this.#matrix),
    );
  }
}

const models = new Map<string, Model>();

/** Makes the model for a key once. */
export function modelOf(key: string, draw: Modeller): Model {
  let model = models.get(key);
  if (!model) {
    const kit = new Kit();
    draw(kit);
    model = kit.finish();
    models.set(key, model);
  }
  return model;
}
