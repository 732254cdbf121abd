import type { Point, Rect } from '../../index.js';
import { boxAround } from '../../space/cell.js';
import type { Figure } from './figure.js';
import type { Overlay } from './overlay.js';
import type { Tile } from './tile.js';

/** All that an adapter has to know about its engine. */
export interface Engine<Display> {
  readonly canvas: HTMLCanvasElement;
  /**
   * The pixel of the projection under a place on the canvas, given from 0 to 1 across and down. An engine with three
   * dimensions looks at the level of storey `z`.
   */
  pixelAt(share: Point, z: number): Point | undefined;
  /** The way that a camera in three dimensions looks across the map. */
  heading?(): Point;
  /** The building's object that shows at such a place, in front of any other that `isBuilding`. */
  objectAt(share: Point, isBuilding: (object: Display) => boolean): Display | undefined;
  /** Which input the game takes just now. The default is all of it. */
  takesInput?(): { readonly pointer: boolean; readonly keys: boolean };
  /** Keeps the press that has just begun from moving the camera. Gives the function that lets go. */
  holdCamera?(): (() => void) | undefined;
  /** The pixels of the projection that are in view. */
  viewport(): Rect;
  createTile(tile: Tile, figure: Figure): Display;
  add(object: Display, isGhost: boolean): void;
  apply(object: Display, figure: Figure): void;
  /** Takes an object out of the scene, and frees it too unless the game will. */
  remove(object: Display, destroy: boolean): void;
  drawPaths(paths: Overlay['paths']): void;
  drawPatches(patches: Overlay['patches']): void;
  drawBadges(blocks: Overlay['blocks'], labels: Overlay['labels']): void;
  /** Frees all that is left, and stops the frames. */
  dispose(): void;
}

/** The smallest rectangle that holds a screen's corners once a camera has moved, scaled or turned them. */
export function rectAround({ x, y, width, height }: Rect, transform: (corner: Point) => Point): Rect {
  const corners = [x, x + width].flatMap((across) => [y, y + height].map((down) => ({ x: across, y: down })));
  const { minX, minY, maxX, maxY } = boxAround(corners.map(transform));
  return { x: minX, y: minY, width: maxX - minX, height: maxY - minY };
}

/** Keeps one object in a pool for each item, reusing those of the last frame. */
export function syncPool<Pooled, Item>(
  pool: Pooled[],
  items: readonly Item[],
  factory: { create(): Pooled; update(object: Pooled, item: Item): void; destroy(object: Pooled): void },
): void {
  for (const object of pool.splice(items.length)) factory.destroy(object);
  for (const [index, item] of items.entries()) {
    pool[index] ??= factory.create();
    factory.update(pool[index], item);
  }
}
