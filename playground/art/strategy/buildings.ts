import {
  arch,
  type Block,
  battlements,
  block,
  flag,
  gableRoof,
  halfTimber,
  masonry,
  pointedRoof,
  project,
  standing,
  topOf,
  walls,
  yard,
} from '../kit/isometric.js';
import { PALETTE, shade } from '../kit/palette.js';
import { type Pen, steps } from '../kit/pen.js';
import type { Design, Designs, Painter } from '../kit/sprite.js';

const { cream, dirt, flame, gold, ice, ink, iron, red, slate, soil, steel, stone, straw, timber, wood } =
  PALETTE;
const LAMPLIGHT = shade(gold, 0.35);
const PAVING = shade(stone, 0.2);

function doorAndWindows(pen: Pen, shape: Block): void {
  walls(pen, shape, (half, side) => {
    if (side === 'left') arch(pen, 0, 0, 12, 17, timber);
    for (const x of side === 'left' ? [-0.66, 0.66] : [-0.4, 0.4]) arch(pen, x * half, 8, 5, 9, LAMPLIGHT);
  });
}

function banner(pen: Pen, x: number, z: number, colour: string): void {
  pen.path(`M${x - 4} ${-z}h8v16l-4 -3l-4 3Z`, colour);
  pen.flat.disc(x, 6 - z, 1.8, cream);
}

function crossedSwords(pen: Pen): void {
  pen.rod('M-7 7L7 -7M7 7L-7 -7', steel, 1.8);
  pen.rod('M-7 2L-2 7M7 2L2 7', gold, 1.3);
}

const townCentre: Painter = (pen, { colour }) => {
  const hall = { x: 0, y: -0.2, width: 2.2, depth: 1.9, height: 28 };
  const belfry = { x: 0, y: -0.2, width: 0.62, depth: 0.62, z: 50, height: 26 };
  yard(pen, 3, PAVING);
  halfTimber(pen, hall);
  doorAndWindows(pen, hall);
  pointedRoof(pen, hall, 36, colour);
  block(pen, belfry, PALETTE.plaster);
  walls(pen, belfry, () => {
    pen.disc(0, -11, 5.5, cream);
    pen.line('M0 -14.5V-11H3', ink);
  });
  pointedRoof(pen, belfry, 22, gold);
  flag(pen, project(0, -0.2, 96), colour);
  for (const x of [0.8, 1.12]) block(pen, { x, y: 1.1, width: 0.24, depth: 0.24, height: 8 }, wood);
};

function barracks(isAdvanced: boolean): Painter {
  return (pen, { colour }) => {
    const hall = { x: 0, y: -0.6, width: 2.5, depth: 1.3, height: isAdvanced ? 36 : 26 };
    yard(pen, 3, isAdvanced ? PAVING : dirt);
    masonry(pen, hall, isAdvanced ? stone : wood);
    walls(pen, hall, (_, side) => {
      if (side === 'right') return pen.at({ y: -15 }, () => crossedSwords(pen));
      arch(pen, 0, 0, 15, 19, shade(timber, -0.4));
      for (const x of [-24, 24]) banner(pen, x, 21, colour);
    });
    gableRoof(pen, hall, 20, colour);
    standing(pen, project(-0.1, 1), () => {
      pen.rod('M-5 0L0 -14L5 0', timber, 1.4);
      for (const [index, ring] of [cream, red, cream].entries()) pen.disc(0, -12, 7 - index * 2.6, ring);
    });
    if (!isAdvanced) flag(pen, project(1.1, 1.1), colour, 32);
    for (const x of isAdvanced ? [-1.05, 1.05] : []) {
      const post = { x, y: 1.05, width: 0.5, depth: 0.5, height: 30 };
      masonry(pen, post);
      pointedRoof(pen, post, 18, gold);
    }
  };
}

const armory: Painter = (pen, { colour }) => {
  const shop = { x: -0.1, y: -0.25, width: 1.4, depth: 1.1, height: 24 };
  yard(pen, 2, dirt);
  masonry(pen, shop, slate);
  walls(pen, shop, (_, side) => {
    if (side === 'right') return pen.path('M-6 -20H6V-12Q6 -7 0 -4Q-6 -7 -6 -12Z', colour);
    arch(pen, -4, 0, 18, 17, flame);
    arch(pen.flat, -4, 0.5, 10, 10, gold);
  });
  gableRoof(pen, shop, 16, shade(colour, -0.25));
  masonry(pen, { x: -0.45, y: -0.05, width: 0.32, depth: 0.32, z: 31, height: 24 }, PALETTE.tile);
  for (const puff of [0, 1, 2]) pen.flat.disc(-12 + puff * 4, -68 - puff * 6, 3.5 + puff, `${cream}b0`);
  standing(pen, project(0.55, 0.65), () => {
    pen.box(-4, -4, 8, 5, timber, 1);
    pen.path('M-10 -12H7V-9L3 -7L5 -4H-5L-3 -7Q-8 -8 -10 -12Z', steel);
  });
};

const farm: Painter = (pen, { colour }) => {
  const barn = { x: -0.45, y: -0.5, width: 0.8, depth: 0.7, height: 16 };
  yard(pen, 2, soil);
  halfTimber(pen, barn);
  walls(pen, barn, () => arch(pen, 0, 0, 8, 11, timber));
  gableRoof(pen, barn, 13, colour);
  for (const y of steps(-0.7, 0.75, 0.36)) {
    for (const x of steps(y < 0.1 ? 0.3 : -0.7, 0.75, 0.2)) {
      standing(pen, project(x, y), () => pen.rod('M0 0V-8M-0.5 0L-2.6 -6M0.5 0L2.6 -6', straw, 1.5));
    }
  }
};

const tower: Painter = (pen, { colour }) => {
  const shaft = { x: 0, y: 0, width: 0.64, depth: 0.64, height: 44 };
  const top = { x: 0, y: 0, width: 0.82, depth: 0.82, z: 44, height: 7 };
  masonry(pen, shaft);
  walls(pen, shaft, (_, side) =>
    side === 'left' ? arch(pen, 0, 0, 8, 13, timber) : banner(pen, 0, 34, colour),
  );
  block(pen, top, stone);
  battlements(pen, top);
  flag(pen, project(0, 0, 51), colour, 24);
};

const castle: Painter = (pen, { colour }) => {
  const curtain = { x: 0, y: 0, width: 3.1, depth: 3.1, height: 30 };
  const keep = { x: -0.1, y: -0.1, width: 1.4, depth: 1.4, z: 30, height: 48 };
  const turret = (x: number, y: number): void => {
    const shape = { x, y, width: 0.72, depth: 0.72, height: 52 };
    masonry(pen, shape);
    walls(pen, shape, () => arch(pen, 0, 32, 4, 10, ink));
    pointedRoof(pen, shape, 28, colour);
  };
  yard(pen, 4, PAVING);
  turret(-1.45, -1.45);
  masonry(pen, curtain);
  battlements(pen, curtain);
  walls(pen, curtain, (_, side) => {
    for (const x of [-19, 19]) banner(pen, x, 26, colour);
    if (side === 'right') return;
    arch(pen, 0, 0, 20, 24, ink);
    pen.line('M-5 -21V-2M0 -23V-2M5 -21V-2M-9 -14H9M-9 -7H9', slate);
  });
  masonry(pen, keep, shade(stone, 0.2));
  walls(pen, keep, () => {
    for (const x of [-10, 10]) arch(pen, x, 26, 6, 12, LAMPLIGHT);
  });
  battlements(pen, keep, shade(stone, 0.2));
  flag(pen, project(keep.x, keep.y, topOf(keep)), colour, 58);
  turret(1.5, -1.5);
  turret(-1.5, 1.5);
  turret(1.5, 1.5);
};

function crystal(pen: Pen): void {
  pen.flat.disc(0, -11, 12, `${ice}55`);
  pen.path('M0 0L-6 -11L0 -24L6 -11Z', ice);
  pen.flat.path('M0 -1L-5.2 -11L0 -23L-1 -11Z', shade(ice, 0.7));
  pen.flat.path('M0 -1L5.2 -11H-1Z', PALETTE.water);
}

const generator: Painter = (pen, { colour }) => {
  const housing = { x: 0, y: 0, width: 1.3, depth: 1.3, height: 22 };
  yard(pen, 2, PAVING);
  masonry(pen, housing, iron);
  walls(pen, housing, () => pen.path('M2 -19L-5 -9H-1L-2 -2L5 -12H1Z', gold));
  block(pen, { x: 0, y: 0, width: 1.42, depth: 1.42, z: 22, height: 4 }, colour);
  for (const z of [28, 32, 36]) pen.oval(0, -z, 33 - z / 2, 16.5 - z / 4, shade(flame, z / 40 - 0.9));
  standing(pen, [0, -35], () => crystal(pen), 1.5);
};

const pylon: Painter = (pen, { colour }) => {
  block(pen, { x: 0, y: 0, width: 0.5, depth: 0.5, height: 6 }, stone);
  block(pen, { x: 0, y: 0, width: 0.18, depth: 0.18, z: 6, height: 22 }, iron);
  block(pen, { x: 0, y: 0, width: 0.34, depth: 0.34, z: 26, height: 4 }, colour);
  standing(pen, [0, -30], () => crystal(pen), 0.85);
};

function building(size: number, headroom: number, paint: Painter): Design {
  return { width: size * 64, height: size * 32, headroom, paint };
}

export const BUILDINGS: Designs = {
  'town-centre': building(3, 74, townCentre),
  barracks: building(3, 34, barracks(false)),
  'advanced-barracks': building(3, 44, barracks(true)),
  armory: building(2, 56, armory),
  farm: building(2, 22, farm),
  tower: building(1, 62, tower),
  castle: building(4, 80, castle),
  generator: building(2, 42, generator),
  pylon: building(1, 36, pylon),
};
