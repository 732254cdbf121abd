import type { Point } from '../../index.js';

/** What is fainter than this, such as a shadow or a range ring, lets the pointer through. */
export const SOLID_ALPHA = 0.5;

/** A flat picture of a wall cannot be lowered, so it fades to this. */
export const LOWERED_ALPHA = 0.25;

let probe: OffscreenCanvasRenderingContext2D | null | undefined;

/** Whether a pixel of an image is solid. An image that cannot be read, as from another origin, is all solid. */
export function isSolidPixel(image: unknown, { x, y }: Point): boolean {
  try {
    probe ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    if (!probe) return true;
    probe.clearRect(0, 0, 1, 1);
    probe.drawImage(image as CanvasImageSource, Math.floor(x), Math.floor(y), 1, 1, 0, 0, 1, 1);
    return (probe.getImageData(0, 0, 1, 1).data[3] ?? 0) >= SOLID_ALPHA * 255;
  } catch {
    // A canvas that such an image has touched can never be read again.
    probe = undefined;
    return true;
  }
}
