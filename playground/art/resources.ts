import { type Art, createArt } from './kit/art.js';
import { PALETTE, shade } from './kit/palette.js';
import { boulder } from './kit/scenery.js';
import type { Painter } from './kit/sprite.js';
import { cells, post, SQUARE } from './kit/top-down.js';

const { cream, gold, ink, leaf, red, shine, steel, timber, violet, wood } = PALETTE;

const logs: Painter = (pen) => {
  for (const [x, y] of [
    [-8.5, 8],
    [2.5, 8],
    [-3, -1.5],
  ] as const) {
    pen.rod(`M${x} ${y}l7 -6`, timber, 9.6);
    post(pen, x, y, 5.6);
  }
};

const coin: Painter = (pen) => {
  pen.disc(0, 0, 13, gold);
  pen.flat.disc(0, 0, 9.5, shade(PALETTE.flame, 0.2));
  pen.around(5, () => pen.flat.path('M0 -7.5L2.6 0H-2.6Z', shade(gold, 0.6)));
};

const apple: Painter = (pen) => {
  pen.rod('M0 -6L-1.5 -12', timber, 1.4);
  pen.path('M0 -6C16 -14 15 17 0 13C-15 17 -16 -14 0 -6Z', red);
  pen.path('M0.5 -8Q2 -15 10 -14Q8 -7 0.5 -8Z', leaf);
  pen.flat.oval(-6, -1, 2, 3.4, shine);
};

const hammer: Painter = (pen) => {
  pen.at({ degrees: 35 }, () => {
    pen.rod('M0 -6V13', wood, 3.6);
    pen.box(-9, -12, 18, 9, steel, 2);
  });
};

const scales: Painter = (pen) => {
  pen.rod('M0 -12V12M-6 12H6M-9 -8H9', wood, 2);
  for (const x of [-9, 9]) {
    pen.line(`M${x - 5} 2L${x} -8L${x + 5} 2`, ink);
    pen.path(`M${x - 5.5} 2h11a5.5 5 0 0 1 -11 0Z`, gold);
  }
};

const mask: Painter = (pen) => {
  pen.path('M-11 -12Q0 -8 11 -12Q14 11 0 14Q-14 11 -11 -12Z', shade(violet, 0.15));
  pen.path('M-8 -2q3 -5 6 0ZM2 -2q3 -5 6 0ZM-6 4H6Q0 14 -6 4Z', cream);
};

/** Icons 32 px square, for resource bars and prices. */
export const resourceArt: Art = createArt(SQUARE, {
  wood: cells(logs),
  stone: cells(boulder),
  gold: cells(coin),
  food: cells(apple),
  production: cells(hammer),
  trade: cells(scales),
  culture: cells(mask),
  power: cells((pen) => pen.path('M4 -14L-9 3H-1L-4 14L9 -4H1Z', gold)),
  lives: cells((pen) => pen.path('M0 13C-25 -3 -9 -20 0 -7C9 -20 25 -3 0 13Z', red)),
});
