import { PALETTE, shade } from './palette.js';
import type { Pen, Point } from './pen.js';
import type { Painter } from './sprite.js';

/** Overlapping discs with one outline round them all. */
export function foliage(pen: Pen, clumps: readonly Point[], radius: number, colour: string): void {
  for (const [x, y] of clumps) pen.disc(x, y, radius + 0.4, PALETTE.ink);
  for (const [x, y] of clumps) pen.flat.disc(x, y, radius, shade(colour, -0.2));
  for (const [x, y] of clumps) pen.flat.disc(x * 0.88 - 0.6, y * 0.88 - 1, radius * 0.84, colour);
  for (const [x, y] of clumps) {
    if (x + y < 2) pen.flat.disc(x * 0.8 - 1.5, y * 0.8 - 2, radius * 0.42, shade(colour, 0.22));
  }
}

/** A fir seen from the side, 28 px tall, with its foot at the origin. */
export function fir(pen: Pen, colour: string): void {
  pen.flat.oval(2, 0, 8, 3, PALETTE.shadow);
  pen.box(-1.5, -5, 3, 5, PALETTE.timber);
  for (const [y, half] of [
    [-4, 9],
    [-10, 7.2],
    [-16, 5.2],
  ] as const) {
    pen.path(`M${-half} ${y}Q0 ${y + 3} ${half} ${y}L0 ${y - 12}Z`, colour);
    pen.flat.path(`M${1.2 - half} ${y - 0.3}L-0.5 ${y + 0.8}L0 ${y - 11}Z`, shade(colour, 0.18));
  }
}

export const boulder: Painter = (pen, { random }) => {
  const colour = shade(PALETTE.stone, random(-0.1, 0.05));
  pen.flat.oval(1, 7, 14, 6.5, PALETTE.shadow);
  pen.path('M-13 5L-10 -6L-2 -12L8 -9L12 0L10 8L-1 11L-9 10Z', shade(colour, -0.22));
  pen.flat.path('M-12.2 4.6L-9.4 -5.6L-2 -11.3L7.6 -8.5L7 0L-2 4Z', colour);
  pen.flat.path('M-8 -5L-2 -10L5 -8L0 -3Z', shade(colour, 0.35));
  pen.line('M-2 4L0 8M7 0L10 3', shade(colour, -0.45), 0.8);
  pen.at({ x: random(-8, 9), y: 10 }, () => pen.path('M-4 2L-2.5 -2L2 -3L4.5 1L1 3.5Z', colour));
};

/** A person seen from the front, 24 px tall, with their feet at the origin. */
export function person(pen: Pen, colour: string): void {
  pen.flat.oval(1, 0, 7, 2.8, PALETTE.shadow);
  pen.rod('M-2 -5V-1M2 -5V-1', PALETTE.timber, 2.2);
  pen.path('M-5 -4L-4 -13Q0 -15 4 -13L5 -4Q0 -2.5 -5 -4Z', colour);
  pen.line('M-4 -6.5H4', shade(colour, -0.45), 1.2);
  pen.disc(0, -17, 4.4, PALETTE.skin);
  for (const x of [-1, 2]) pen.flat.disc(x, -16.2, 0.65, PALETTE.ink);
}

const worker: Painter = (pen, { colour }) => {
  person(pen, colour);
  pen.oval(0, -19.8, 7, 1.9, PALETTE.straw);
  pen.path('M-3.6 -20Q0 -27 3.6 -20Z', shade(PALETTE.straw, 0.2));
  pen.rod('M5 -5L9 -15', PALETTE.wood, 1.2);
  pen.at({ x: 9, y: -15, degrees: 22 }, () => pen.box(-3, -2, 6, 3.4, PALETTE.steel, 1));
  pen.disc(6, -8, 1.6, PALETTE.skin);
};

export const WORKER = { width: 28, height: 8, headroom: 23, paint: worker };
