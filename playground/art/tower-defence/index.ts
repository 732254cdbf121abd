import { type Art, createArt } from '../kit/art.js';
import { PALETTE, shade } from '../kit/palette.js';
import type { Pen } from '../kit/pen.js';
import type { Painter } from '../kit/sprite.js';
import { squareGround } from '../kit/square-ground.js';
import { earth, meadow, ROCK, type Surface } from '../kit/surfaces.js';
import { cells, hipRoof, SQUARE } from '../kit/top-down.js';
import { TOWERS } from './towers.js';

const { blue, cream, flame, gold, grass, ink, iron, red, sand, shadow, shine, stone, violet } = PALETTE;

function eyes(pen: Pen, x: number, apart: number): void {
  for (const y of [-apart, apart]) {
    pen.disc(x, y, 2.1, cream);
    pen.flat.disc(x + 0.7, y, 1.05, ink);
  }
}

const grunt: Painter = (pen) => {
  pen.flat.oval(0, 2, 11, 9, shadow);
  pen.line('M-7 -9L-4 -4V4L-7 9M-1 -10V10M5 -9L2 -4V4L5 9', ink, 1.5);
  pen.disc(6, 0, 4.6, iron);
  pen.oval(-2, 0, 8, 7, red);
  pen.line('M-10 0H6', ink);
  for (const y of [-3.4, 3.4]) for (const x of [-5, 0.5]) pen.flat.disc(x, y, 1.4, ink);
  eyes(pen, 8, 2.4);
};

const runner: Painter = (pen) => {
  pen.flat.oval(0, 2.5, 10, 5, shadow);
  pen.path('M2 0Q-1 -13 -7 -9Q-7 -4 2 0Q-1 13 -7 9Q-7 4 2 0Z', shade(PALETTE.ice, 0.6));
  pen.path('M-13 0Q-5 -7 4 -3V3Q-5 7 -13 0Z', gold);
  pen.line('M-6.5 -3V3M-2 -3.8V3.8', ink, 1.8);
  pen.disc(5.5, 0, 3.8, flame);
  eyes(pen, 7, 2.2);
};

const brute: Painter = (pen) => {
  pen.flat.oval(0, 2, 14, 13, shadow);
  for (const y of [-10, 10]) for (const x of [-7, 4]) pen.disc(x, y, 3.4, iron);
  pen.path('M9 -5Q14 -9 15.4 -3L11 -2ZM9 5Q14 9 15.4 3L11 2Z', cream);
  pen.disc(8, 0, 5.4, iron);
  pen.oval(-3, 0, 11, 10.5, violet);
  pen.flat.oval(-4, -3, 7, 5, shade(violet, 0.2));
  pen.at({ x: -3 }, () => pen.around(5, () => pen.path('M4 -2L9.5 0L4 2Z', cream)));
  eyes(pen, 10.4, 2.5);
};

const spawn: Painter = (pen) => {
  pen.disc(0, 0, 13, shade(violet, -0.6));
  pen.around(3, () => pen.line('M0 0Q5 -1 4 -5T-5 -8', shade(violet, 0.2), 2));
  pen.flat.disc(0, 0, 2.4, shine);
  pen.around(8, () => pen.path('M-3.4 -11L-2.6 -15H2.6L3.4 -11Z', PALETTE.slate));
};

const exit: Painter = (pen) => {
  pen.box(-12, -12, 24, 24, stone);
  pen.around(4, () => pen.disc(-10.5, -10.5, 4.6, shade(stone, 0.35)));
  hipRoof(pen, 8.5, blue);
  pen.path('M0 6C-10 -1 -4 -8 0 -3C4 -8 10 -1 0 6Z', shade(red, 0.15));
};

const lawn = meadow(grass);

const buildable: Surface = {
  colour: grass,
  details(pen, look): void {
    pen.flat.box(-15, -15, 30, 30, shade(grass, 0.07), 4);
    lawn.details(pen, look);
  },
};

const highGround: Surface = { ...meadow('#679a4c'), cliff: PALETTE.soil };

const ground = squareGround(
  { path: earth(shade(sand, -0.08)), buildable, 'high-ground': highGround, rock: ROCK },
  (paint) => cells(paint),
);

/**
 * Top-down, 32 px a cell. A tower is also drawn apart, as `NAME-base` and `NAME-turret`. Turrets and
 * creeps face east.
 */
export const towerDefenceArt: Art = createArt(
  SQUARE,
  {
    ...ground.designs,
    ...TOWERS,
    grunt: cells(grunt),
    runner: cells(runner),
    brute: cells(brute),
    spawn: cells(spawn),
    exit: cells(exit),
  },
  ground.blend,
);
