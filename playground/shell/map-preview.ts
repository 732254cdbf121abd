import type { ImportedMap, ImportedTile } from 'groundplan/importers';
import { type Art, toCanvas } from '../art/index.js';
import { el } from './dom.js';

const MOST_PIXELS = 256;

/** A picture's mean red, green and blue, weighed by opacity, and its mean opacity. Each is from 0 to 255. */
export function meanColour(picture: HTMLCanvasElement): number[] {
  const { data = [] } = picture.getContext('2d')?.getImageData(0, 0, picture.width, picture.height) ?? {};
  function sum(valueAt: (at: number) => number): number {
    let total = 0;
    for (let at = 0; at < data.length; at += 4) total += valueAt(at);
    return total;
  }
  const opacity = sum((at) => data[at + 3] ?? 0);
  const means = [0, 1, 2].map(
    (channel) => sum((at) => (data[at + channel] ?? 0) * (data[at + 3] ?? 0)) / opacity,
  );
  return [...means, (4 * opacity) / data.length].map(Math.round);
}

/** The mean colour of a terrain's picture. */
export function colourOf(art: Art, terrain: string): string {
  if (terrain === 'void') return '#1c2a30';
  return `rgb(${meanColour(toCanvas(art.sprite(terrain), 0.25))
    .slice(0, 3)
    .join(' ')})`;
}

/** A small picture of a map, and the function that paints it with a colour for each tile. */
export function createPreview({ map: { rows }, tiles, art }: ImportedMap): {
  canvas: HTMLCanvasElement;
  paint(colourFor: (tile: ImportedTile | undefined) => string): void;
} {
  const columns = rows[0]?.length ?? 0;
  const stride = Math.ceil(Math.max(columns, rows.length) / MOST_PIXELS);
  const [width, height] = [Math.ceil(columns / stride), Math.ceil(rows.length / stride)];
  const canvas = el('canvas', { width, height, role: 'img', ariaLabel: 'The map' });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  function paint(colourFor: (tile: ImportedTile | undefined) => string): void {
    const colours = [undefined, ...tiles].map(colourFor);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        context.fillStyle = colours[(art?.tileIndexes[(y * columns + x) * stride] ?? -1) + 1] as string;
        context.fillRect(x, y, 1, 1);
      }
    }
  }
  return { canvas, paint };
}
