import type { Blend, Tile } from '../kit/art.js';
import { PALETTE, shade } from '../kit/palette.js';
import type { Pen, Point } from '../kit/pen.js';
import { fir } from '../kit/scenery.js';
import type { Design, Designs, Painter } from '../kit/sprite.js';
import { meadow, SAND, type Surface, WATER } from '../kit/surfaces.js';

const { cream, grass, leaf, pine, stone, water } = PALETTE;

export const HEXAGON: Tile = { width: 66, height: 76, outline: 'M0 -37L32 -18.5V18.5L0 37L-32 18.5V-18.5Z' };

/** The middle of each side, clockwise from north-east. */
const SIDES: readonly Point[] = [
  [16, -27.75],
  [32, 0],
  [16, 27.75],
  [-16, 27.75],
  [-32, 0],
  [-16, -27.75],
];

/** Path data that joins the sides in a mask, and runs a little past each. */
export function track(mask: number): string {
  const ends = SIDES.filter((_, side) => mask & (1 << side));
  const [first, second] = ends;
  const stubs = ends.map(([x, y]) => `M${x} ${y}L${x * 1.2} ${y * 1.2}`).join('');
  if (!first) return 'M-6 0H6';
  if (second && ends.length === 2) return `${stubs}M${first}Q0 0 ${second}`;
  return stubs + ends.map((end) => `M0 0L${end}`).join('');
}

/** Runs `paint` inside the hexagon and half a pixel beyond, so that no seam shows between neighbours. */
export function inHexagon(pen: Pen, paint: () => void): void {
  pen.within('M0 -37.6L32.5 -18.8V18.8L0 37.6L-32.5 18.8V-18.8Z', paint);
}

function hexagon(surface: Surface, features?: Painter): Design {
  return {
    ...HEXAGON,
    paint(pen, look): void {
      inHexagon(pen, () => {
        pen.flat.box(-33, -38, 66, 76, shade(surface.colour, look.random(-0.02, 0.04)));
        for (const [x, y] of [
          [0, -17],
          [-14, 9],
          [14, 9],
        ])
          pen.at({ x, y }, () => surface.details(pen, look));
        pen.line(HEXAGON.outline, shade(surface.colour, -0.13), 1.4);
        features?.(pen, look);
      });
    },
  };
}

const hills: Painter = (pen, { random }) => {
  for (const [x, y] of [
    [6, -6],
    [-11, 7],
    [9, 18],
  ] as const) {
    pen.at({ x: x + random(-2, 2), y, scale: random(0.9, 1.1) }, () => {
      pen.flat.path('M-17 0Q-8 -17 0 -17T17 0Q0 5 -17 0Z', '#b9c06a');
      pen.flat.path('M2 -16.6Q9 -15 17 0Q10 2.2 3 2.4Q9 -6 2 -16.6Z', '#8f9c50');
      pen.line('M-17 0Q-8 -17 0 -17T17 0', shade('#8f9c50', -0.45));
    });
  }
};

const peaks: Painter = (pen, { random }) => {
  for (const [x, y, scale] of [
    [12, 6, 0.8],
    [-5, 14, 1.15],
    [12, 22, 0.5],
  ] as const) {
    pen.at({ x: x + random(-2, 2), y, scale }, () => {
      pen.path('M-20 0L-9 -18L0 -34L10 -17L19 0Q0 6 -20 0Z', stone);
      pen.flat.path('M0 -33L9.6 -17L18.2 -0.3L3 2.4L5 -9L0 -17Z', shade(stone, -0.3));
      pen.path('M0 -34L7.6 -21L3.5 -23L0 -18L-3 -23L-7.3 -21Z', shade(cream, 0.6));
    });
  }
};

const woods: Painter = (pen, { random }) => {
  for (const [x, y] of [
    [-8, -7],
    [9, -6],
    [-19, 10],
    [0, 9],
    [19, 11],
    [-8, 24],
    [9, 25],
  ] as const) {
    const place = { x: x + random(-2, 2), y, scale: random(0.72, 0.92) };
    pen.at(place, () => fir(pen, shade(pine, random(-0.05, 0.18))));
  }
};

const cactus: Painter = (pen, { random }) => {
  pen.line('M-22 -6q10 -9 22 -2M-2 18q11 -9 23 -3', shade(PALETTE.sand, -0.16), 1.4);
  if (random(0, 1) < 0.4) return;
  pen.at({ x: random(-14, 14), y: random(0, 12) }, () =>
    pen.rod('M0 0V-13M-4.5 -10V-6H0M4.5 -8V-4H0', leaf, 2.4),
  );
};

const stream: Painter = (pen, { mask }) => {
  pen.line(track(mask), PALETTE.sand, 18);
  pen.line(track(mask), water, 14);
  pen.line(track(mask), shade(water, 0.14), 6);
};

const RIVER: Design = { ...hexagon(meadow(grass), stream), mask: 0b010010 };

export const TERRAINS: Designs = {
  grassland: hexagon(meadow(grass)),
  plains: hexagon(meadow('#cfc36c')),
  hill: hexagon(meadow('#a5b25c'), hills),
  mountain: hexagon(meadow('#a39e84'), peaks),
  forest: hexagon(meadow(shade(grass, -0.12)), woods),
  river: RIVER,
  ocean: hexagon({ ...WATER, colour: shade(water, -0.04) }),
  desert: hexagon(SAND, cactus),
};

/** Runs a river on into the rivers next to it, and from its end into the ocean. The grid is `hex-odd-r`. */
export const joinRivers: Blend = (cell, terrainAt) => {
  if (terrainAt(cell) !== 'river') return undefined;
  const shift = (cell.y & 1) * 32;
  const neighbours = SIDES.map(([x, y]) => {
    const row = cell.y + Math.sign(y);
    return terrainAt({ x: cell.x + (2 * x + shift - (row & 1) * 32) / 64, y: row });
  });
  const sides = neighbours.flatMap((terrain, side) => (terrain === 'river' ? side : []));
  if (sides.length < 2 && neighbours.includes('ocean')) sides.push(neighbours.indexOf('ocean'));
  const mask = sides.reduce((sum, side) => sum | (1 << side), 0);
  return { surroundings: String(mask), design: { ...RIVER, mask } };
};
