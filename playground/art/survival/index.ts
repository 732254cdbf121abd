import { type Art, createArt } from '../kit/art.js';
import { PALETTE, shade } from '../kit/palette.js';
import { type Point, steps } from '../kit/pen.js';
import { boulder, foliage, person } from '../kit/scenery.js';
import type { Painter } from '../kit/sprite.js';
import { squareGround } from '../kit/square-ground.js';
import { earth, meadow, ROCK, SAND, WATER } from '../kit/surfaces.js';
import { cells, SQUARE } from '../kit/top-down.js';
import { BUILDINGS } from './buildings.js';
import { WALLS } from './walls.js';

function tree(colour: string, fruit?: string): Painter {
  return (pen, { random }) => {
    const turn = random(0, 1);
    const clumps = steps(0, 5, 1).map((index): Point => {
      const angle = turn + (index * Math.PI) / 3;
      return [Math.cos(angle) * 7.6, Math.sin(angle) * 6.4 - 2];
    });
    pen.flat.oval(1.5, 10, 13, 5.5, PALETTE.shadow);
    pen.path('M-2.5 6H2.5L3.5 14H-3.5Z', PALETTE.timber);
    foliage(pen, [...clumps, [0, -2]], 6.4, shade(colour, random(-0.08, 0.08)));
    if (fruit) for (const [x, y] of clumps) pen.disc(x * random(0.6, 1.1), y * random(0.6, 1.1), 1.6, fruit);
  };
}

const raider: Painter = (pen) => {
  pen.at({ y: 12 }, () => {
    person(pen, shade(PALETTE.red, -0.2));
    pen.path('M-4 -19Q-9 -20 -7.5 -26Q-6 -22 -3 -22ZM4 -19Q9 -20 7.5 -26Q6 -22 3 -22Z', PALETTE.cream);
    pen.path('M-4.8 -18a4.8 5 0 0 1 9.6 0Z', PALETTE.iron);
    pen.path('M-3.6 -14.6H4L0.4 -9Z', PALETTE.flame);
    pen.rod('M6 -4L10 -16', PALETTE.wood, 1.2);
    pen.path('M9.6 -15L13.5 -17Q16 -13 12.5 -9.5L9 -12.5Z', PALETTE.steel);
    pen.disc(-6, -8, 4.2, PALETTE.wood);
    pen.disc(-6, -8, 1.3, PALETTE.steel);
  });
};

const ground = squareGround(
  { water: WATER, sand: SAND, dirt: earth(PALETTE.dirt), grass: meadow(PALETTE.grass), rock: ROCK },
  (paint) => cells(paint),
);

/**
 * Top-down, 32 px a cell. A sprite covers its unturned footprint exactly: one cell, but for the farms and
 * the dock (2x2), the gate (3x1) and the hall (`xxx`, `x..`, `x..`). Masks: north 1, east 2, south 4, west 8.
 */
export const survivalArt: Art = createArt(
  SQUARE,
  {
    ...ground.designs,
    ...WALLS,
    ...BUILDINGS,
    tree: cells(tree(PALETTE.leaf)),
    'apple-tree': cells(tree('#74ad3f', PALETTE.red)),
    boulder: cells(boulder),
    raider: cells(raider),
  },
  ground.blend,
);
