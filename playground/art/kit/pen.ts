import { PALETTE } from './palette.js';

export type Point = readonly [x: number, y: number];

/** Draws filled shapes with the ink outline that gives the art its look. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly outline: string | null = `${PALETTE.ink}d9`,
  ) {}

  /** The same pen with no outline. */
  get flat(): Pen {
    return new Pen(this.context, null);
  }

  /** Fills a shape, given as SVG path data or as a path. */
  path(shape: string | Path2D, colour: string): void {
    const path = new Path2D(shape);
    this.context.fillStyle = colour;
    this.context.fill(path);
    if (this.outline) this.line(path, this.outline);
  }

  line(shape: string | Path2D, colour: string, width = 1): void {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.lineCap = 'round';
    context.lineJoin = 'round';
    context.stroke(new Path2D(shape));
  }

  /** A thick line with an outline: a log, a handle, a rail. */
  rod(shape: string, colour: string, width: number): void {
    if (this.outline) this.line(shape, this.outline, width + 1.8);
    this.line(shape, colour, width);
  }

  box(x: number, y: number, width: number, height: number, colour: string, radius = 0): void {
    const path = new Path2D();
    path.roundRect(x, y, width, height, radius);
    this.path(path, colour);
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, colour: string): void {
    const path = new Path2D();
    path.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
    this.path(path, colour);
  }

  disc(x: number, y: number, radius: number, colour: string): void {
    this.oval(x, y, radius, radius, colour);
  }

  polygon(points: readonly Point[], colour: string): void {
    this.path(`${through(points)}Z`, colour);
  }

  /** Runs `paint` with the origin moved, then scaled, then turned clockwise. */
  at({ x = 0, y = 0, scale = 1, degrees = 0 }, paint: () => void): void {
    const { a, b, c, d, e, f } = new DOMMatrix().translate(x, y).scale(scale).rotate(degrees);
    this.transformed([a, b, c, d, e, f], paint);
  }

  transformed(matrix: [number, number, number, number, number, number], paint: () => void): void {
    this.context.save();
    this.context.transform(...matrix);
    paint();
    this.context.restore();
  }

  /** Runs `paint` so that it marks nothing outside a shape. */
  within(shape: string, paint: () => void): void {
    this.context.save();
    this.context.clip(new Path2D(shape));
    paint();
    this.context.restore();
  }

  /** Runs `paint` a number of times, each turned further round the origin. */
  around(count: number, paint: (index: number) => void): void {
    for (let index = 0; index < count; index++)
      this.at({ degrees: (360 * index) / count }, () => paint(index));
  }
}

/** SVG path data for straight lines through points. */
export function through(points: readonly Point[]): string {
  return `M${points.join('L')}`;
}

/** The numbers from `first` to `last`, both included. */
export function steps(first: number, last: number, step: number): number[] {
  return Array.from(
    { length: Math.floor((last - first) / step + 1e-6) + 1 },
    (_, index) => first + index * step,
  );
}
