import type { ImportedMap, TilePicture } from 'groundplan/importers';
import { el } from './dom.js';

const MOST_IMAGES = 1000;

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  return el('canvas', { width, height }).getContext('2d') as CanvasRenderingContext2D;
}

/** A copy of an image without one colour, and multiplied by another. */
function recolour(image: ImageBitmap, transparent: string | undefined, tint = '#ffffff'): HTMLCanvasElement {
  const channelsOf = (colour: string): number[] =>
    [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  const [hidden, factors] = [transparent ? channelsOf(transparent) : undefined, channelsOf(tint)];
  const context = canvasOf(image.width, image.height);
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, image.width, image.height);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    if (hidden && data[at] === hidden[0] && data[at + 1] === hidden[1] && data[at + 2] === hidden[2])
      data[at + 3] = 0;
    for (let channel = 0; channel < 3; channel++) {
      data[at + channel] = ((data[at + channel] as number) * (factors[channel] as number)) / 255;
    }
  }
  context.putImageData(pixels, 0, 0);
  return context.canvas;
}

/** The images of one map, as far as they are at hand. */
export class MapImages {
  /** The files that were images, by path. */
  readonly blobs = new Map<string, Blob>();
  /** The paths that gave no image. */
  readonly missing = new Set<string>();
  readonly #bitmaps = new Map<string, ImageBitmap>();
  readonly #recoloured = new Map<string, HTMLCanvasElement>();

  constructor(private readonly readImage: (path: string) => Promise<Blob | undefined>) {}

  async load(pictured: readonly { readonly picture?: TilePicture }[]): Promise<void> {
    const paths = new Set<string>();
    for (const { picture } of pictured) if (picture?.image !== undefined) paths.add(picture.image);
    const wanted = [...paths]
      .slice(0, MOST_IMAGES)
      .filter((path) => !this.blobs.has(path) && !this.missing.has(path));
    await Promise.all(wanted.map((path) => this.#loadOne(path)));
  }

  async loadFor({ art, tiles }: ImportedMap): Promise<void> {
    await this.load([...(art?.stamps ?? []), ...tiles]);
  }

  /** The image that a picture is a part of. */
  of({ image, transparent }: TilePicture, tint?: string): ImageBitmap | HTMLCanvasElement | undefined {
    const bitmap = this.#bitmaps.get(image ?? '');
    if (!bitmap || (!transparent && !tint)) return bitmap;
    const key = [image, transparent, tint].join('\n');
    const copy = this.#recoloured.get(key) ?? recolour(bitmap, transparent, tint);
    this.#recoloured.set(key, copy);
    return copy;
  }

  /** A tile's picture, fitted into a small square. */
  thumbnail(picture: TilePicture | undefined, size: number): HTMLCanvasElement | undefined {
    const image = picture && this.of(picture);
    if (!image || !picture.frame) return undefined;
    const { x, y, width, height } = picture.frame;
    const scale = size / Math.max(width, height);
    const context = canvasOf(size, size);
    context.imageSmoothingEnabled = scale < 1;
    const [left, top] = [(size - width * scale) / 2, (size - height * scale) / 2];
    context.drawImage(image, x, y, width, height, left, top, width * scale, height * scale);
    return context.canvas;
  }

  async #loadOne(path: string): Promise<void> {
    try {
      const blob = await this.readImage(path);
      if (!blob) throw new Error('It is not at hand.');
      this.#bitmaps.set(path, await createImageBitmap(blob));
      this.blobs.set(path, blob);
    } catch {
      this.missing.add(path);
    }
  }
}
