import { type Art, createArt } from '../kit/art.js';
import {
  arch,
  battlements,
  block,
  flag,
  gableRoof,
  halfTimber,
  masonry,
  pointedRoof,
  project,
  standing,
  walls,
  yard,
} from '../kit/isometric.js';
import { PALETTE, shade } from '../kit/palette.js';
import { type Pen, steps } from '../kit/pen.js';
import { WORKER } from '../kit/scenery.js';
import type { Design, Painter } from '../kit/sprite.js';
import { HEXAGON, inHexagon, joinRivers, TERRAINS, track } from './terrain.js';

const {
  cream,
  dirt,
  flame,
  gold,
  ink,
  iron,
  leaf,
  plaster,
  red,
  slate,
  soil,
  stone,
  straw,
  tile,
  timber,
  wood,
} = PALETTE;

function cottage(pen: Pen, x: number, y: number, roof: string): void {
  const house = { x, y, width: 0.38, depth: 0.32, height: 10 };
  block(pen, house, plaster);
  walls(pen, house, () => arch(pen.flat, 0, 2, 3, 5, timber));
  gableRoof(pen, house, 7, roof);
}

const city: Painter = (pen, { colour }) => {
  const keep = { x: -0.12, y: -0.12, width: 0.46, depth: 0.46, height: 28 };
  pen.oval(0, 3, 30, 17, shade(stone, 0.25));
  masonry(pen, keep);
  walls(pen, keep, () => arch(pen.flat, 0, 18, 3, 7, ink));
  battlements(pen, keep);
  flag(pen, project(keep.x, keep.y, 28), colour, 12);
  cottage(pen, 0.36, -0.2, colour);
  cottage(pen, -0.2, 0.38, colour);
  cottage(pen, 0.42, 0.42, tile);
};

const forge: Painter = (pen) => {
  const shop = { x: 0, y: 0, width: 0.72, depth: 0.6, height: 16 };
  masonry(pen, shop, slate);
  walls(pen, shop, () => {
    arch(pen, 0, 0, 10, 11, flame);
    arch(pen.flat, 0, 0.5, 5, 6, gold);
  });
  gableRoof(pen, shop, 10, iron);
  masonry(pen, { x: -0.15, y: 0.1, width: 0.2, depth: 0.2, z: 21, height: 13 }, tile);
  for (const puff of [0, 1]) pen.flat.disc(-6 + puff * 5, -39 - puff * 2, 2.6 + puff, `${cream}cc`);
};

const marketplace: Painter = (pen) => {
  pen.oval(0, 0, 27, 15, PALETTE.sand);
  for (const [x, y, stripe] of [
    [-13, -3, red],
    [12, 0, PALETTE.blue],
    [-2, 11, leaf],
  ] as const) {
    pen.at({ x, y }, () => {
      pen.rod('M-8 0V-13M8 0V-13', timber, 1);
      for (const [index, ware] of [red, gold, flame].entries()) pen.disc(index * 4.4 - 4.4, -6, 2, ware);
      pen.box(-9, -5, 18, 5.5, wood, 1);
      steps(-10, 6, 4).forEach((left, index) => {
        const awning = `M${left * 0.8} -19h3.2L${left + 4} -12q-2 3 -4 0Z`;
        pen.path(awning, index % 2 ? cream : stripe);
      });
    });
  }
};

const library: Painter = (pen) => {
  const room = { x: 0, y: 0, width: 0.7, depth: 0.7, z: 3, height: 16 };
  block(pen, { x: 0, y: 0, width: 0.88, depth: 0.88, height: 3 }, cream);
  block(pen, room, shade(stone, -0.25));
  walls(pen, room, (half) => {
    for (const x of steps(2 - half, half - 2, (half - 2) / 1.5)) pen.rod(`M${x} -1V-15`, cream, 2);
  });
  block(pen, { x: 0, y: 0, width: 0.8, depth: 0.8, z: 19, height: 3 }, cream);
  pen.path('M-12 -23a12 14 0 0 1 24 0a12 6 0 0 1 -24 0Z', '#4fa89b');
  pen.flat.oval(-4, -29, 3, 4.5, PALETTE.shine);
  pen.disc(0, -38, 1.8, gold);
};

const monument: Painter = (pen) => {
  block(pen, { x: 0, y: 0, width: 0.64, depth: 0.64, height: 4 }, stone);
  block(pen, { x: 0, y: 0, width: 0.4, depth: 0.4, z: 4, height: 5 }, cream);
  pen.path('M-7 -9L-4.5 -35L0 -33V-5.5Z', cream);
  pen.path('M7 -9L4.5 -35L0 -33V-5.5Z', shade(cream, -0.22));
  pen.path('M-4.5 -35L0 -43L4.5 -35L0 -33Z', gold);
};

const theatre: Painter = (pen) => {
  pen.path('M-23 -15V0a23 12 0 0 0 46 0V-15Z', plaster);
  for (const x of steps(-18, 18, 9)) pen.flat.box(x - 2.2, 1.5 - (x * x) / 72, 4.4, 8, timber, 2);
  pen.oval(0, -15, 23, 12, cream);
  pen.oval(0, -14.5, 18, 8.6, red);
  pen.oval(0, -13, 12.5, 5.8, shade(red, -0.25));
  pen.oval(0, -11.5, 7, 3.2, gold);
  for (const x of [-19, 19]) flag(pen, [x, -20], PALETTE.violet, 11);
};

const granary: Painter = (pen) => {
  const store = { x: 0, y: 0, width: 0.6, depth: 0.6, height: 20 };
  halfTimber(pen, store);
  walls(pen, store, () => arch(pen, 0, 2, 7, 11, timber));
  pointedRoof(pen, store, 20, straw);
  for (const x of [11, 18]) pen.oval(x, 13 - x / 2, 4, 4.6, PALETTE.sand);
};

const workshop: Painter = (pen) => {
  const shed = { x: 0, y: 0, width: 0.78, depth: 0.56, height: 17 };
  halfTimber(pen, shed);
  gableRoof(pen, shed, 11, slate);
  pen.at({ x: 13, y: 1 }, () => {
    pen.around(8, () => pen.box(5, -2, 6, 4, gold, 0.6));
    pen.disc(0, 0, 8, gold);
    pen.disc(0, 0, 3, timber);
  });
};

const farm: Painter = (pen) => {
  yard(pen, 1.1, soil);
  cottage(pen, -0.24, -0.26, red);
  for (const y of steps(-0.3, 0.36, 0.22)) {
    for (const x of steps(y < 0.1 ? 0.18 : -0.36, 0.38, 0.18)) {
      standing(pen, project(x, y), () => pen.rod('M-0.6 0L-1.6 -5M0.6 0L1.6 -5', straw, 1.5));
    }
  }
};

const mine: Painter = (pen) => {
  pen.path('M-24 6L-17 -12L-5 -23L9 -20L20 -8L24 6Q0 12 -24 6Z', shade(stone, -0.2));
  pen.flat.path('M-21 2L-16.4 -11.6L-5 -22.2L8 -19.4L-6 -13Z', shade(stone, 0.15));
  pen.box(-9, -9, 15, 17, ink);
  pen.rod('M-9 8V-9M6 8V-9M-11.5 -9.5H8.5', wood, 2.4);
  pen.line('M-5 7L-2 16M2 7L9 15', iron, 1.4);
  for (const [x, y] of [
    [11, 3],
    [18, 3],
    [14.5, 1],
  ] as const)
    pen.disc(x, y, 2.8, gold);
  pen.path('M7 4H22L20 12H9Z', iron);
  for (const x of [11, 18]) pen.disc(x, 13, 2, stone);
};

const road: Painter = (pen, { mask }) => {
  inHexagon(pen, () => {
    pen.line(track(mask), shade(dirt, -0.3), 8.5);
    pen.line(track(mask), shade(dirt, 0.3), 6);
  });
};

/** Stands a building low in its hexagon, so that its roof stays inside. */
function building(paint: Painter): Design {
  return { ...HEXAGON, paint: (pen, look) => pen.at({ y: 9 }, () => paint(pen, look)) };
}

/**
 * Pointy hexagons, 64 px wide and 74 px tall, in rows 55.5 px apart. The city and the worker take the
 * owner's `colour`. The masks of `road` and `river` run clockwise from north-east, which is 1.
 */
export const empireArt: Art = createArt(
  HEXAGON,
  {
    ...TERRAINS,
    city: { ...building(city), headroom: 4 },
    forge: building(forge),
    marketplace: building(marketplace),
    library: building(library),
    monument: building(monument),
    theatre: building(theatre),
    granary: building(granary),
    workshop: building(workshop),
    farm: building(farm),
    mine: building(mine),
    road: { ...HEXAGON, mask: 0b010101, paint: road },
    worker: WORKER,
  },
  joinRivers,
);
