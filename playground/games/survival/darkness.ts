import type { Point, Rect } from 'groundplan';
import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { el } from '../../shell/index.js';

/** Light has soft edges, so a small picture stretched over the screen is enough. */
const SIZE = 192;
const DEEPEST = 0.72;

/** In the map's pixels. */
export interface Light extends Point {
  readonly radius: number;
}

/** The night: a veil over the screen, with a hole for each light. */
export class Darkness {
  readonly sprite: Sprite;
  readonly #context: CanvasRenderingContext2D;

  constructor() {
    const resource = el('canvas', { width: SIZE, height: SIZE });
    this.#context = resource.getContext('2d') as CanvasRenderingContext2D;
    this.sprite = new Sprite(new Texture({ source: new CanvasSource({ resource }) }));
  }

  draw(depth: number, { x, y, width, height }: Rect, findLights: () => readonly Light[]): void {
    const { sprite } = this;
    const context = this.#context;
    sprite.visible = depth > 0;
    if (!sprite.visible) return;
    sprite.alpha = depth * DEEPEST;
    sprite.position.set(x, y);
    sprite.setSize(width, height);
    context.setTransform(SIZE / width, 0, 0, SIZE / height, (-x * SIZE) / width, (-y * SIZE) / height);
    context.globalCompositeOperation = 'source-over';
    context.fillStyle = '#0c1236';
    context.fillRect(x, y, width, height);
    const lights = findLights();
    context.globalCompositeOperation = 'source-atop';
    for (const light of lights) this.#glow(light, '200 84 16', 0.85);
    context.globalCompositeOperation = 'destination-out';
    for (const light of lights) this.#glow(light, '0 0 0', 0.68);
    sprite.texture.source.update();
  }

  #glow({ x, y, radius }: Light, colour: string, strength: number): void {
    const glow = this.#context.createRadialGradient(x, y, radius * 0.35, x, y, radius * 1.15);
    glow.addColorStop(0, `rgb(${colour} / ${strength})`);
    glow.addColorStop(1, `rgb(${colour} / 0%)`);
    this.#context.fillStyle = glow;
    this.#context.fillRect(x - 2 * radius, y - 2 * radius, 4 * radius, 4 * radius);
  }
}
