import type { MapDefinition } from 'groundplan';
import { type Art, toCanvas } from '../art/index.js';
import { el } from './dom.js';

const MOST_PIXELS = 256;

/** The mean colour of a terrain's picture. */
export function colourOf(art: Art, terrain: string): string {
  if (terrain === 'void') return '#1c2a30';
  const picture = toCanvas(art.sprite(terrain), 0.25);
  const { data = [] } = picture.getContext('2d')?.getImageData(0, 0, picture.width, picture.height) ?? {};
  const sum = (channel: number): number => {
    let total = 0;
    for (let at = 0; at < data.length; at += 4) total += (data[at + channel] ?? 0) * (data[at + 3] ?? 0);
    return total;
  };
  return `rgb(${[0, 1, 2].map((channel) => Math.round((255 * sum(channel)) / sum(3))).join(' ')})`;
}

/** A small picture of a map, and the function that paints it with a colour for each name in its rows. */
export function createPreview({ rows, legend }: MapDefinition): {
  canvas: HTMLCanvasElement;
  paint(colourFor: (name: string) => string): void;
} {
  const columns = rows[0]?.length ?? 0;
  const stride = Math.ceil(Math.max(columns, rows.length) / MOST_PIXELS);
  const [width, height] = [Math.ceil(columns / stride), Math.ceil(rows.length / stride)];
  const canvas = el('canvas', { width, height, role: 'img', ariaLabel: 'The map' });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  function paint(colourFor: (name: string) => string): void {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const name = rows[y * stride]?.[x * stride] ?? 'void';
        context.fillStyle = colourFor(legend?.[name] ?? name);
        context.fillRect(x, y, 1, 1);
      }
    }
  }
  return { canvas, paint };
}
