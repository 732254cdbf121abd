import { PALETTE, shade } from '../kit/palette.js';
import { type Pen, steps } from '../kit/pen.js';
import type { Designs, Painter } from '../kit/sprite.js';
import { cells, hipRoof, planks, post } from '../kit/top-down.js';

const { cream, flame, gold, ink, leaf, shadow, soil, steel, stone, straw, tile, timber, wood } = PALETTE;

function fire(pen: Pen): void {
  pen.path('M0 -11Q2 -6 4.5 -7Q9 3 0 5Q-8 4 -5 -4Q-3 -3 0 -11Z', flame);
  pen.flat.path('M0 -4Q6 3 0 4Q-5 3 0 -4Z', shade(gold, 0.3));
}

const campfire: Painter = (pen) => {
  pen.flat.disc(0, 0, 11, shade(soil, -0.35));
  pen.around(9, (index) => pen.oval(0, -11.5, 3.6, 2.8, shade(stone, (index % 3) * 0.14 - 0.1)));
  pen.rod('M-6 5L6 -1M6 5L-6 -1', timber, 2.8);
  fire(pen);
};

const furnace: Painter = (pen) => {
  pen.flat.box(-12, -9, 27, 25, shadow, 5);
  pen.path('M-13 13V-2Q-13 -12 0 -12T13 -2V13Z', stone);
  pen.line('M-12 -3H12M-12 5H12M-5 -3v-6M-9 -3v8M9 -3v8', shade(stone, -0.3), 0.8);
  pen.box(2, -15, 8, 9, tile, 1);
  pen.flat.box(3.5, -13.6, 5, 3, ink, 1);
  pen.path('M-7 13V5a7 7 0 0 1 14 0V13Z', ink);
  pen.at({ y: 8.5, scale: 0.8 }, () => fire(pen));
};

const chest: Painter = (pen) => {
  pen.flat.box(-11, -6, 25, 19, shadow, 3);
  pen.box(-12, -2, 24, 12, timber, 1.5);
  pen.box(-12, -10, 24, 12, wood, 3);
  pen.line('M-11 -6H11M-11 -2H11', shade(wood, -0.22), 0.7);
  for (const x of [-9, 6]) pen.box(x, -10, 3, 20, gold);
  pen.box(-2.5, -1, 5, 6, gold, 1);
  pen.flat.disc(0, 2, 0.9, ink);
};

const workbench: Painter = (pen) => {
  for (const x of [-12, 8]) pen.box(x, 6, 4, 7, timber, 1);
  planks(pen, -14, -10, 28, 19, shade(wood, -0.2));
  pen.path('M-1 -7L11 -5V-1L9 -2.2L7.5 -0.5L5.5 -2L4 0L2 -1.5L-1 0Z', steel);
  pen.box(-4, -7.5, 4, 7.5, tile, 1.5);
  pen.rod('M-8 4H5', straw, 1.6);
  pen.box(-11, 0, 4.5, 7.5, steel, 1);
};

function farm(isIrrigated: boolean): Painter {
  return (pen) => {
    pen.box(-30, -30, 60, 60, isIrrigated ? stone : wood, 3);
    pen.box(-27, -27, 54, 54, soil, 2);
    for (const y of steps(-19.5, 19.5, 13)) {
      pen.line(`M-23 ${y + 2}H23`, shade(soil, -0.22), 5);
      if (isIrrigated && y < 19) pen.line(`M-25.5 ${y + 7}H25.5`, PALETTE.water, 2.6);
    }
    if (isIrrigated) pen.line('M0 -25V25', PALETTE.water, 4.4);
    for (const y of steps(-19.5, 19.5, 13)) {
      for (const x of isIrrigated ? [-20, -9, 9, 20] : steps(-20, 20, 10)) {
        pen.at({ x, y: y + 2 }, () => {
          if (isIrrigated) pen.rod('M0 0V-6M-1 0L-3.4 -4.5M1 0L3.4 -4.5', straw, 1.7);
          else pen.path('M0 1Q-6 0 -4.5 -5Q-1 -5 0 -1Q1 -6 4.5 -5.5Q6 0 0 1Z', shade(leaf, 0.25));
        });
      }
    }
  };
}

const spikeTrap: Painter = (pen) => {
  pen.box(-13, -13, 26, 26, timber, 2);
  pen.flat.box(-11, -11, 22, 22, shade(soil, -0.45), 1);
  for (const y of steps(-5, 10, 7.5)) {
    for (const x of steps(-7.5, 7.5, 7.5)) pen.path(`M${x - 2.8} ${y}l2.8 -8l2.8 8Z`, steel);
  }
};

const watchtower: Painter = (pen) => {
  planks(pen, -13, -13, 26, 26, wood);
  pen.around(4, () => post(pen, -12, -12, 3));
  pen.flat.box(-8, -7, 20, 20, shadow);
  hipRoof(pen, 9.5, shade(leaf, -0.1));
  pen.line('M0 0V-11', ink, 1.3);
  pen.path('M0 -12l10 3l-10 3.5Z', gold);
};

const dock: Painter = (pen) => {
  planks(pen, -29, -29, 58, 58, shade(wood, -0.08));
  for (const x of [-27, 27]) for (const y of [-27, 0, 27]) post(pen, x, y, 3.6);
  pen.path('M11 -23Q26 -6 19 21H3Q-4 -6 11 -23Z', PALETTE.blue);
  pen.path('M11 -17Q21 -4 16.5 18H5.5Q1 -4 11 -17Z', cream);
  pen.rod('M5 -2H17M5 9H17', wood, 2.4);
  planks(pen, -20, -20, 13, 13, straw);
  pen.line('M-19 -19l11 11m0 -11l-11 11', timber, 1.2);
  pen.rod('M-14 5a7 7 0 1 0 0.1 0', cream, 3.4);
  pen.at({ x: -14, y: 12 }, () => pen.around(4, () => pen.flat.box(-1.8, -8.7, 3.6, 3.4, PALETTE.red)));
};

const fishingHut: Painter = (pen) => {
  pen.flat.box(-10, -8, 24, 23, shadow, 2);
  planks(pen, -10, -2, 20, 14, timber);
  pen.flat.box(-3, 4, 6, 8, ink, 1);
  pen.path('M-13 2L-10 -13H10L13 2Z', straw);
  pen.line('M-7 -11L-9 1M-2.5 -11L-3 1M2.5 -11L3 1M7 -11L9 1', shade(straw, -0.25), 0.8);
  pen.rod('M-10 -13H10', timber, 1.8);
};

const hall: Painter = (pen) => {
  pen.flat.path('M-43 -43H48V-15H-15V48H-43Z', shadow);
  const slopes = [
    ['M-46 -46H46L35 -32H-32Z', 0.2, 'across'],
    ['M-32 -32H35L46 -18H-18Z', -0.2, 'across'],
    ['M-46 -46L-32 -32V35L-46 46Z', 0.06, 'down'],
    ['M-32 -32L-18 -18V46L-32 35Z', -0.12, 'down'],
    ['M46 -46V-18L35 -32Z', -0.12, 'down'],
    ['M-46 46H-18L-32 35Z', -0.24, 'across'],
  ] as const;
  for (const [shape, light, rows] of slopes) {
    pen.path(shape, shade(tile, light));
    const lines = steps(-46, 46, 4.6).map((at) => (rows === 'across' ? `M-46 ${at}H46` : `M${at} -46V46`));
    pen.within(shape, () => pen.line(lines.join(''), shadow, 0.8));
  }
  pen.rod('M35 -32H-32V35', shade(tile, 0.4), 2);
  pen.box(12, -42, 10, 10, stone, 1);
  pen.flat.box(14.5, -39.5, 5, 5, ink, 1);
  for (const y of [-4, 16]) pen.box(-27.5, y, 6, 9, shade(gold, 0.3), 1);
  pen.box(-8, -27.5, 9, 6, shade(gold, 0.3), 1);
};

const woodFloor: Painter = (pen, { random }) => {
  for (const y of steps(-16, 8, 8)) {
    pen.flat.box(-16, y, 32, 8, shade(wood, random(0.15, 0.32)));
    pen.line(`M-16 ${y + 7.6}H16M${random(-12, 12)} ${y}v7.6`, shade(wood, -0.14), 0.8);
  }
};

const stoneFloor: Painter = (pen, { random }) => {
  pen.flat.box(-16, -16, 32, 32, stone);
  pen.around(4, () => pen.flat.box(-15.4, -15.4, 19, 10.6, shade(stone, random(0.2, 0.42)), 1.6));
  pen.flat.box(-3.6, -3.6, 7.2, 7.2, shade(stone, 0.25), 1.4);
};

const fence: Painter = (pen) => {
  pen.flat.box(-14, 3, 30, 5, shadow, 2);
  pen.rod('M-14 -2H14M-14 2.5H14', wood, 1.6);
  for (const x of steps(-10.5, 10.5, 7)) pen.path(`M${x - 2} 6V-5l2 -2.5l2 2.5V6Z`, cream);
};

export const BUILDINGS: Designs = {
  campfire: cells(campfire),
  furnace: cells(furnace),
  chest: cells(chest),
  workbench: cells(workbench),
  'farm-plot': cells(farm(false), 2, 2),
  'irrigated-farm': cells(farm(true), 2, 2),
  'spike-trap': cells(spikeTrap),
  watchtower: cells(watchtower),
  dock: cells(dock, 2, 2),
  'fishing-hut': cells(fishingHut),
  hall: cells(hall, 3, 3),
  'wood-floor': cells(woodFloor),
  'stone-floor': cells(stoneFloor),
  fence: cells(fence),
};
