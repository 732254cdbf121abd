import type { Point, Rect } from 'groundplan';
import { Container } from 'pixi.js';

const MOST_ZOOM = 4;
/** The share of the screen, at each edge, that bars and panels may cover. */
const MARGIN = 0.3;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Which part of the map is on screen. A pixel is one of the projection's, and a position is in CSS pixels. */
export class Camera {
  /** Holds everything that moves with the map. */
  readonly container = new Container();
  /** The pixels that the middle of the screen stays within. */
  bounds: Rect = { x: 0, y: 0, width: 0, height: 0 };
  leastZoom = 0.25;
  #center: Point = { x: 0, y: 0 };

  constructor(private readonly screen: { readonly width: number; readonly height: number }) {}

  get zoom(): number {
    return this.container.scale.x;
  }

  get center(): Point {
    return this.#center;
  }

  /** The pixels in view. */
  get viewport(): Rect {
    const { width, height } = this.screen;
    return { ...this.pixelAt({ x: 0, y: 0 }), width: width / this.zoom, height: height / this.zoom };
  }

  pixelAt({ x, y }: Point): Point {
    return { x: (x - this.container.x) / this.zoom, y: (y - this.container.y) / this.zoom };
  }

  positionOf({ x, y }: Point): Point {
    return { x: x * this.zoom + this.container.x, y: y * this.zoom + this.container.y };
  }

  lookAt(pixel: Point, zoom = this.zoom): void {
    const { bounds, screen, container } = this;
    const x = clamp(pixel.x, bounds.x, bounds.x + bounds.width);
    const y = clamp(pixel.y, bounds.y, bounds.y + bounds.height);
    this.#center = { x, y };
    container.scale.set(clamp(zoom, this.leastZoom, MOST_ZOOM));
    container.position.set(
      Math.round(screen.width / 2 - x * this.zoom),
      Math.round(screen.height / 2 - y * this.zoom),
    );
  }

  /** Shows a whole block of pixels, clear of the menu, as far as the least zoom allows. */
  fit({ x, y, width, height }: Rect = this.bounds): void {
    const above = this.screen.width < 640 ? 104 : 56;
    const below = this.screen.height < 440 ? 70 : 130;
    const fitting = Math.min((this.screen.width - 16) / width, (this.screen.height - above - below) / height);
    const zoom = clamp(fitting, this.leastZoom, 2);
    this.lookAt({ x: x + width / 2, y: y + height / 2 + (below - above) / 2 / zoom }, zoom);
  }

  /** Slides the map as little as it takes to have a pixel in the middle part of the screen. */
  bringIntoView(pixel: Point): void {
    const { x, y } = this.positionOf(pixel);
    const shift = (at: number, size: number): number => clamp(at, size * MARGIN, size * (1 - MARGIN)) - at;
    this.panBy(shift(x, this.screen.width), shift(y, this.screen.height));
  }

  /** Slides the map by CSS pixels. */
  panBy(dx: number, dy: number): void {
    this.lookAt({ x: this.#center.x - dx / this.zoom, y: this.#center.y - dy / this.zoom });
  }

  /** Zooms while what lies under `position` stays there. */
  zoomBy(factor: number, position?: Point): void {
    const zoom = clamp(this.zoom * factor, this.leastZoom, MOST_ZOOM);
    const center = this.#center;
    const fixed = position ? this.pixelAt(position) : center;
    const share = this.zoom / zoom;
    this.lookAt(
      { x: fixed.x + (center.x - fixed.x) * share, y: fixed.y + (center.y - fixed.y) * share },
      zoom,
    );
  }
}
