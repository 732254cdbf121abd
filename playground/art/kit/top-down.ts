import type { Tile } from './art.js';
import { PALETTE, shade } from './palette.js';
import { type Pen, steps } from './pen.js';
import type { Design, Painter } from './sprite.js';

export const SQUARE: Tile = { width: 32, height: 32, outline: 'M-16 -16H16V16H-16Z' };

/** A design that covers its footprint exactly. */
export function cells(paint: Painter, columns = 1, rows = 1): Design {
  return { width: columns * SQUARE.width, height: rows * SQUARE.height, paint };
}

/** Boards that run from top to bottom, with a shadow under them. */
export function planks(pen: Pen, x: number, y: number, width: number, height: number, colour: string): void {
  pen.flat.box(x + 1, y + 2, width, height, PALETTE.shadow, 2);
  pen.box(x, y, width, height, colour, 1);
  const board = width / Math.round(width / 5.5);
  steps(x + board, x + width - board, board).forEach((left, index) => {
    if (index % 2 === 0) pen.flat.box(left, y + 0.5, board - 0.5, height - 1, shade(colour, 0.12));
    pen.line(`M${left} ${y + 0.5}v${height - 1}`, shade(colour, -0.3), 0.7);
  });
}

/** The sawn top of an upright log. */
export function post(pen: Pen, x: number, y: number, radius: number): void {
  pen.disc(x, y, radius, PALETTE.timber);
  pen.flat.disc(x - 0.2, y - 0.3, radius * 0.74, shade(PALETTE.wood, 0.3));
  pen.flat.disc(x - 0.2, y - 0.3, radius * 0.28, PALETTE.wood);
}

/** A square roof that rises to a point. */
export function hipRoof(pen: Pen, half: number, colour: string): void {
  pen.around(4, (side) => {
    const face = shade(colour, [0.22, -0.12, -0.24, 0.06][side] ?? 0);
    pen.path(`M${-half} ${-half}H${half}L0 0Z`, face);
    for (const row of steps(3.5, half - 2, 3.5))
      pen.line(`M${1 - row} ${-row}H${row - 1}`, shade(face, -0.15), 0.6);
  });
}
