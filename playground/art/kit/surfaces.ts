import { PALETTE, shade } from './palette.js';
import type { Pen } from './pen.js';
import { boulder } from './scenery.js';
import type { Look, Painter } from './sprite.js';

/** A kind of ground: a colour, and details that fit in a square 32 px wide. */
export interface Surface {
  colour: string;
  details: Painter;
  /** The colour of the line where other ground overlaps this. */
  rim?: string;
  /** For raised ground: the colour of the steep face round it. */
  cliff?: string;
}

function scatter(pen: Pen, { random }: Look, count: number, paint: () => void): void {
  for (let index = 0; index < count; index++) pen.at({ x: random(-11, 11), y: random(-11, 11) }, paint);
}

export function meadow(colour: string): Surface {
  return {
    colour,
    details(pen, look): void {
      scatter(pen, look, 2, () => pen.flat.oval(0, 0, 5, 3, shade(colour, look.random(-0.04, 0.08))));
      scatter(pen, look, 2, () =>
        pen.line('M-2 -1.5L-1 1M0.3 -2.5V1M2.6 -1.5L1.6 1', shade(colour, -0.14), 0.9),
      );
      scatter(pen, look, 2, () => pen.line('M0 0l0.6 -2', shade(colour, 0.25), 0.9));
      scatter(pen, look, look.random(0, 1) > 0.8 ? 1 : 0, () => {
        pen.around(5, () => pen.flat.disc(0, -1.2, 0.85, PALETTE.cream));
        pen.flat.disc(0, 0, 0.8, PALETTE.gold);
      });
    },
  };
}

export function earth(colour: string): Surface {
  return {
    colour,
    details(pen, look): void {
      scatter(pen, look, 2, () => pen.flat.oval(0, 0, 4.5, 2.5, shade(colour, -0.05)));
      scatter(pen, look, 3, () => {
        const size = look.random(0.7, 1.6);
        pen.flat.oval(0.3, 0.7, size * 1.2, size, shade(colour, -0.2));
        pen.flat.oval(0, 0, size * 1.2, size, shade(colour, 0.28));
      });
    },
  };
}

export const SAND: Surface = {
  colour: PALETTE.sand,
  details(pen, look): void {
    scatter(pen, look, 2, () => pen.line('M-4 0q2 -1.6 4 0t4 0', shade(PALETTE.sand, -0.08)));
    scatter(pen, look, 5, () => pen.flat.disc(0, 0, 0.6, shade(PALETTE.sand, look.random(-0.25, 0.5))));
  },
};

export const WATER: Surface = {
  colour: PALETTE.water,
  rim: shade(PALETTE.water, 0.65),
  details(pen, look): void {
    scatter(pen, look, 2, () => pen.flat.box(-5, -1, 10, 2.4, shade(PALETTE.water, -0.06), 1.2));
    scatter(pen, look, 1, () => pen.line('M-4 0q2 2 4 0q2 2 4 0', shade(PALETTE.water, 0.45)));
  },
};

export const ROCK: Surface = {
  colour: '#7f7772',
  cliff: '#5d5353',
  details(pen, look): void {
    for (const [x, y, scale] of [
      [7, -8, 0.5],
      [-5, -2, 0.72],
      [7, 7, 0.56],
    ] as const) {
      pen.at(
        { x: x + look.random(-1, 1), y: y + look.random(-1.5, 1.5), scale: scale * look.random(0.8, 1.05) },
        () => boulder(pen, look),
      );
    }
  },
};
