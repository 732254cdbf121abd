import { PALETTE, shade } from './palette.js';
import { type Pen, type Point, steps, through } from './pen.js';

/** A box. Its middle `x`, `y` and its `width` (along x) and `depth` are in cells; `z` and `height` in pixels. */
export interface Block {
  x: number;
  y: number;
  width: number;
  depth: number;
  z?: number;
  height: number;
}

/** Where a place, in cells from the origin and pixels above the ground, is drawn. */
export function project(x: number, y: number, z = 0): Point {
  return [(x - y) * 32, (x + y) * 16 - z];
}

/** Runs `paint` with the origin at a place. */
export function standing(pen: Pen, [x, y]: Point, paint: () => void, scale = 1): void {
  pen.at({ x, y, scale }, paint);
}

function edges({ x, y, width, depth }: Block, margin = 0): [number, number, number, number] {
  return [x - width / 2 - margin, y - depth / 2 - margin, x + width / 2 + margin, y + depth / 2 + margin];
}

function corners(shape: Block, z: number, margin = 0): Record<'back' | 'right' | 'front' | 'left', Point> {
  const [x0, y0, x1, y1] = edges(shape, margin);
  return {
    back: project(x0, y0, z),
    right: project(x1, y0, z),
    front: project(x1, y1, z),
    left: project(x0, y1, z),
  };
}

export function topOf({ z = 0, height }: Block): number {
  return z + height;
}

/** A low slab that shows how many cells a building takes. */
export function yard(pen: Pen, size: number, colour: string): void {
  block(pen, { x: 0, y: 0, width: size - 0.14, depth: size - 0.14, z: -1, height: 2 }, colour);
}

export function block(pen: Pen, shape: Block, colour: string): void {
  const low = corners(shape, shape.z ?? 0);
  const high = corners(shape, topOf(shape));
  if (shape.z === undefined) pen.flat.polygon(Object.values(corners(shape, -1, 0.07)), PALETTE.shadow);
  pen.polygon([low.left, low.front, high.front, high.left], shade(colour, -0.04));
  pen.polygon([low.front, low.right, high.right, high.front], shade(colour, -0.26));
  pen.polygon(Object.values(high), shade(colour, 0.16));
}

/** Runs `paint` on each visible wall, with the origin at the middle of its foot. */
export function walls(pen: Pen, shape: Block, paint: (half: number, side: 'left' | 'right') => void): void {
  const [, , x1, y1] = edges(shape);
  pen.transformed([1, 0.5, 0, 1, ...project(shape.x, y1, shape.z)], () => paint(shape.width * 16, 'left'));
  pen.transformed([1, -0.5, 0, 1, ...project(x1, shape.y, shape.z)], () => paint(shape.depth * 16, 'right'));
}

export function masonry(pen: Pen, shape: Block, colour: string = PALETTE.stone): void {
  block(pen, shape, colour);
  walls(pen, shape, (half) => {
    steps(6, shape.height, 6).forEach((z, row) => {
      const joints = steps(-half + 4 + (row % 2) * 5, half - 2, 10).map((x) => `M${x} ${-z}v6`);
      pen.line(`M${-half} ${-z}H${half}${joints.join('')}`, PALETTE.shadow, 0.7);
    });
  });
}

export function halfTimber(pen: Pen, shape: Block): void {
  block(pen, shape, PALETTE.plaster);
  walls(pen, shape, (half) => {
    const gap = (2 * half - 2) / Math.max(1, Math.round(half / 8));
    const studs = steps(1 - half, half - 1, gap).map((x) => `M${x} -1V${1 - shape.height}`);
    pen.line(`${studs.join('')}M${1 - half} -2H${half - 1}`, PALETTE.timber, 1.6);
  });
}

function slope(pen: Pen, eaves: [Point, Point], ridge: [Point, Point], colour: string): void {
  const between = (from: Point, to: Point, part: number): Point => [
    from[0] + (to[0] - from[0]) * part,
    from[1] + (to[1] - from[1]) * part,
  ];
  pen.polygon([eaves[0], eaves[1], ridge[1], ridge[0]], colour);
  for (const part of steps(0.2, 0.8, 0.2)) {
    const row = [between(eaves[0], ridge[0], part), between(eaves[1], ridge[1], part)];
    pen.line(through(row), PALETTE.shadow, 0.8);
  }
}

/** A pitched roof on a block, with its ridge along x. */
export function gableRoof(pen: Pen, shape: Block, rise: number, colour: string): void {
  const top = topOf(shape);
  const [x0, , x1] = edges(shape, 0.08);
  const wall = corners(shape, top);
  const eaves = corners(shape, top - 2, 0.08);
  const ridge: [Point, Point] = [project(x0, shape.y, top + rise), project(x1, shape.y, top + rise)];
  slope(pen, [eaves.back, eaves.right], ridge, shade(colour, -0.3));
  pen.polygon(
    [wall.front, wall.right, project(x1 - 0.08, shape.y, top + rise)],
    shade(PALETTE.plaster, -0.26),
  );
  slope(pen, [eaves.left, eaves.front], ridge, colour);
  pen.rod(through([eaves.front, ridge[1], eaves.right]), shade(colour, -0.3), 1.4);
  pen.rod(through(ridge), shade(colour, 0.3), 1.4);
}

export function pointedRoof(pen: Pen, shape: Block, rise: number, colour: string): void {
  const eaves = corners(shape, topOf(shape) - 1, 0.08);
  const peak = project(shape.x, shape.y, topOf(shape) + rise);
  slope(pen, [eaves.left, eaves.front], [peak, peak], shade(colour, 0.08));
  slope(pen, [eaves.front, eaves.right], [peak, peak], shade(colour, -0.22));
}

export function battlements(pen: Pen, shape: Block, colour: string = PALETTE.stone): void {
  const [x0, y0, x1, y1] = edges(shape, -0.08);
  const spaced = (from: number, to: number): number[] =>
    steps(from, to, (to - from) / Math.round((to - from) / 0.3));
  const rows = spaced(y0, y1);
  const columns = spaced(x0, x1);
  pen.flat.polygon(Object.values(corners(shape, topOf(shape), -0.14)), shade(colour, -0.15));
  for (const y of rows) {
    const isEnd = y === rows[0] || y === rows.at(-1);
    for (const x of isEnd ? columns : [x0, x1]) {
      block(pen, { x, y, width: 0.16, depth: 0.16, z: topOf(shape), height: 5 }, colour);
    }
  }
}

/** A door, or a window when raised, on a wall. */
export function arch(pen: Pen, x: number, z: number, width: number, height: number, colour: string): void {
  const radius = width / 2;
  pen.path(`M${x - radius} ${-z}v${radius - height}a${radius} ${radius} 0 0 1 ${width} 0V${-z}Z`, colour);
}

export function flag(pen: Pen, foot: Point, colour: string, height = 18): void {
  standing(pen, foot, () => {
    pen.line(`M0 0V${-height}`, PALETTE.ink, 1.4);
    pen.path(`M0 ${-height}q4 -2 7 0t7 0l-3 4l3 4q-4 2 -7 0t-7 0Z`, colour);
  });
}
