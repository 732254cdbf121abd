import { type Art, createArt, type Tile } from '../kit/art.js';
import { PALETTE, shade } from '../kit/palette.js';
import { boulder, fir, person, WORKER } from '../kit/scenery.js';
import type { Design, Painter } from '../kit/sprite.js';
import { squareGround } from '../kit/square-ground.js';
import { earth, meadow, SAND, WATER } from '../kit/surfaces.js';
import { BUILDINGS } from './buildings.js';

// Half a pixel too large all round, so that no seam shows between neighbours.
const DIAMOND: Tile = { width: 68, height: 34, outline: 'M0 -16.75L33.5 0L0 16.75L-33.5 0Z' };

const trees: Painter = (pen, { random }) => {
  for (const [x, y] of [
    [2, -5],
    [-13, 2],
    [12, 5],
  ] as const) {
    const place = { x: x + random(-3, 3), y: y + random(-1, 2), scale: random(0.9, 1.25) };
    pen.at(place, () => fir(pen, shade(PALETTE.pine, random(-0.05, 0.15))));
  }
};

const crag: Painter = (pen, look) => {
  pen.at({ x: look.random(-6, 6), y: -6, scale: look.random(1, 1.35) }, () => boulder(pen, look));
};

const UPRIGHT: Record<string, Painter> = { forest: trees, rock: crag };

function diamond(paint: Painter, terrain: string): Design {
  const upright = UPRIGHT[terrain];
  return {
    ...DIAMOND,
    headroom: upright ? 26 : 0,
    paint(pen, look): void {
      pen.within(DIAMOND.outline, () => pen.transformed([1, 0.5, -1, 0.5, 0, 0], () => paint(pen, look)));
      upright?.(pen, look);
    },
  };
}

const soldier: Painter = (pen, { colour }) => {
  pen.rod('M8 -1V-24', PALETTE.wood, 1.1);
  pen.path('M8 -30L10.2 -23H5.8Z', PALETTE.steel);
  person(pen, colour);
  pen.oval(0, -24, 1.8, 2.8, colour);
  pen.path('M-5 -15V-18a5 5 0 0 1 10 0H-2.6V-15Z', PALETTE.steel);
  pen.path('M-10 -13H-2V-8Q-2 -4 -6 -2Q-10 -4 -10 -8Z', shade(colour, 0.2));
  pen.line('M-6 -11.5V-4.5M-8.5 -9H-3.5', PALETTE.cream);
  pen.disc(7, -9, 1.6, PALETTE.skin);
};

const ground = squareGround(
  {
    water: WATER,
    sand: SAND,
    dirt: earth(PALETTE.dirt),
    rock: earth(shade(PALETTE.stone, -0.1)),
    grass: meadow(PALETTE.grass),
    forest: meadow(shade(PALETTE.grass, -0.12)),
  },
  diamond,
);

/**
 * Isometric, 64 by 32 px a cell, with x running down to the right. Buildings and units take the owner's
 * `colour`. Draw from back to front, terrain too: forest and rock stand up from their cells.
 */
export const strategyArt: Art = createArt(
  DIAMOND,
  { ...ground.designs, ...BUILDINGS, worker: WORKER, soldier: { ...WORKER, headroom: 27, paint: soldier } },
  ground.blend,
);
