import type { IconSource } from 'groundplan/ui';
import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { type Art, resourceArt, type SpriteOptions, toCanvas, toIconUrl } from '../art/index.js';

const RESOLUTION = 3;

/** Textures and menu icons from a set of art, each drawn once. */
export class Pictures {
  readonly #textures = new Map<string, Texture>();
  readonly #icons = new Map<string, string>();

  constructor(private readonly art: Art) {}

  texture(key: string, options?: SpriteOptions): Texture {
    const picture = this.art.sprite(key, options);
    let texture = this.#textures.get(picture.id);
    if (!texture) {
      const resource = toCanvas(picture, RESOLUTION);
      const source = new CanvasSource({ resource, resolution: RESOLUTION, autoGenerateMipmaps: true });
      texture = new Texture({ source, defaultAnchor: picture.anchor });
      this.#textures.set(picture.id, texture);
    }
    return texture;
  }

  /** A new sprite, anchored on the middle of its footprint. */
  sprite(key: string, options?: SpriteOptions): Sprite {
    return new Sprite(this.texture(key, options));
  }

  /** The address of a square picture, for an `<img>`. */
  icon(key: string, options?: SpriteOptions): string {
    const picture = this.art.sprite(key, options);
    const url = this.#icons.get(picture.id) ?? toIconUrl(picture);
    this.#icons.set(picture.id, url);
    return url;
  }

  destroy(): void {
    for (const texture of this.#textures.values()) texture.destroy(true);
    this.#textures.clear();
  }
}

export function iconSource(ofKind: (kind: string) => string): IconSource {
  const resources = new Pictures(resourceArt);
  return ({ type, name }) => (type === 'kind' ? ofKind(name) : resources.icon(name));
}
