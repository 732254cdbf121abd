import { PALETTE, shade } from '../kit/palette.js';
import type { Pen } from '../kit/pen.js';
import type { Design, Designs } from '../kit/sprite.js';
import { cells } from '../kit/top-down.js';

const { blue, cream, flame, gold, ice, ink, iron, leaf, red, shadow, shine, steel, stone, violet } = PALETTE;

function dome(pen: Pen, x: number, radius: number, colour: string): void {
  pen.disc(x, 0, radius, colour);
  pen.flat.disc(x - radius * 0.25, -radius * 0.25, radius * 0.45, shine);
}

function barrel(pen: Pen, y: number, length: number, bore: number): void {
  pen.box(0, y - bore / 2, length, bore, iron);
  pen.box(length - 3, y - bore / 2 - 0.7, 3, bore + 1.4, steel, 0.8);
}

interface Tower {
  colour: string;
  /** Paints the turret, aimed east. */
  turret(pen: Pen, colour: string): void;
}

const TOWER_PARTS: Record<string, Tower> = {
  basic: {
    colour: blue,
    turret(pen, colour): void {
      barrel(pen, 0, 14, 5);
      dome(pen, -1, 7, colour);
    },
  },
  rapid: {
    colour: flame,
    turret(pen, colour): void {
      for (const y of [-4, 4, 0]) barrel(pen, y, y === 0 ? 15 : 13, 2.6);
      pen.box(-8, -7, 13, 14, colour, 3);
      pen.line('M-5 -3.5l2.5 3.5l-2.5 3.5M-1 -3.5l2.5 3.5l-2.5 3.5', cream, 1.3);
    },
  },
  sniper: {
    colour: leaf,
    turret(pen, colour): void {
      barrel(pen, 0, 15.5, 2.2);
      pen.path('M-12 -3L-7 -6.5L3 -2.5V2.5L-7 6.5L-12 3Z', colour);
      dome(pen, -5.5, 2.8, ice);
    },
  },
  splash: {
    colour: red,
    turret(pen, colour): void {
      pen.box(-4, -10.5, 6, 21, iron, 1.5);
      dome(pen, -1, 8.6, colour);
      pen.disc(3.5, 0, 6.4, iron);
      pen.disc(4, 0, 4.2, ink);
      pen.flat.disc(4.4, 0, 1.8, flame);
    },
  },
  slow: {
    colour: ice,
    turret(pen, colour): void {
      pen.around(6, (index) => pen.path('M0 0L-3.4 -7L0 -13L3.4 -7Z', shade(colour, index % 2 ? 0.6 : 0)));
      dome(pen, 0, 3.6, PALETTE.water);
    },
  },
  lightning: {
    colour: violet,
    turret(pen, colour): void {
      pen.around(3, () => {
        pen.rod('M0 0H11', iron, 2);
        pen.disc(11.5, 0, 2.5, gold);
      });
      dome(pen, 0, 8, colour);
      pen.path('M2 -7L-4 1H-0.5L-2 7L4 -1.5H0.5Z', shade(gold, 0.3));
    },
  },
  support: {
    colour: gold,
    turret(pen, colour): void {
      pen.disc(0, 0, 10, cream);
      pen.around(4, () => pen.line('M7 -3.5Q9 0 7 3.5', shade(colour, -0.35), 1.5));
      dome(pen, 0, 5, colour);
    },
  },
};

function base(pen: Pen, colour: string): void {
  pen.flat.box(-13, -12, 29, 28, shadow, 6);
  pen.box(-14, -14, 28, 28, shade(stone, 0.25), 5);
  pen.around(4, () => pen.path('M-14 -5V-9Q-14 -14 -9 -14H-5Z', colour));
  pen.disc(0, 0, 10.5, shade(stone, -0.25));
}

function designsOf(name: string, { colour, turret }: Tower): [string, Design][] {
  const whole = cells((pen) => {
    base(pen, colour);
    pen.at({ degrees: -45 }, () => turret(pen, colour));
  });
  return [
    [name, whole],
    [`${name}-base`, cells((pen) => base(pen, colour))],
    [`${name}-turret`, cells((pen) => turret(pen, colour))],
  ];
}

export const TOWERS: Designs = Object.fromEntries(
  Object.entries(TOWER_PARTS).flatMap(([name, tower]) => designsOf(name, tower)),
);
