import type { Pen } from './pen.js';

/** A picture, measured in pixels at a zoom of 1. */
export interface Sprite {
  /** Within one game, two sprites with the same id look the same: cache textures by it. */
  readonly id: string;
  readonly width: number;
  readonly height: number;
  /** The point that goes on the centre of the footprint, as fractions of the width and height. */
  readonly anchor: { readonly x: number; readonly y: number };
  /** Draws with the anchor at the context's origin. */
  draw(context: CanvasRenderingContext2D): void;
}

/** What may differ between two drawings of one design. */
export interface Look {
  /** The owner's colour. */
  colour: string;
  /** Which sides connect. */
  mask: number;
  /** The next number in a range, from a sequence that the variant fixes. */
  random(min: number, max: number): number;
}

export type Painter = (pen: Pen, look: Look) => void;

/** How to draw one thing, round the origin. */
export interface Design {
  width: number;
  height: number;
  /** Extra room above, for what stands up from the ground. */
  headroom?: number;
  /** For a thing that connects: the mask that its bare name shows, as in a menu. */
  mask?: number;
  paint: Painter;
}

export type Designs = Record<string, Design>;

/** Paints a sprite on a new canvas, with `resolution` canvas pixels to each of its own. */
export function toCanvas(sprite: Sprite, resolution = 2): HTMLCanvasElement {
  const width = sprite.width * resolution;
  const height = sprite.height * resolution;
  const context = createContext(width, height);
  context.setTransform(resolution, 0, 0, resolution, sprite.anchor.x * width, sprite.anchor.y * height);
  sprite.draw(context);
  return context.canvas;
}

/** The data URL of a square picture `size` pixels wide, which the sprite fills as far as it can. */
export function toIconUrl(sprite: Sprite, size = 96): string {
  const picture = toCanvas(sprite, size / Math.max(sprite.width, sprite.height));
  const context = createContext(size, size);
  context.drawImage(picture, Math.round((size - picture.width) / 2), Math.round((size - picture.height) / 2));
  return context.canvas.toDataURL();
}

function createContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(width);
  canvas.height = Math.round(height);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser gave no 2D canvas to draw the art on.');
  return context;
}
