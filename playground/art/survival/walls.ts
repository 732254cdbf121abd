import { PALETTE, shade } from '../kit/palette.js';
import type { Pen } from '../kit/pen.js';
import type { Design, Designs, Painter } from '../kit/sprite.js';
import { cells, planks, post } from '../kit/top-down.js';

const NORTH_SOUTH = 5;
const EAST_WEST = 10;

/** Runs `paint` for each connected side, turned so that the side is north. */
function arms(pen: Pen, mask: number, paint: () => void): void {
  pen.around(4, (side) => {
    if (mask & (1 << side)) paint();
  });
}

function wallShadow(pen: Pen, mask: number, half: number): void {
  const [north, east, south, west] = [1, 2, 4, 8].map((bit) => (mask & bit ? 20 : half));
  const shape = `M${-half} -${north}H${half}V${south}H${-half}ZM-${west} ${-half}H${east}V${half}H-${west}Z`;
  pen.at({ x: 1.5, y: 2.5 }, () => pen.flat.path(shape, PALETTE.shadow));
}

const woodenWall: Painter = (pen, { mask }) => {
  wallShadow(pen, mask, 5);
  arms(pen, mask, () => {
    pen.box(-3.5, -18, 7, 18, PALETTE.timber);
    post(pen, 0, -11, 5.2);
  });
  post(pen, 0, 0, mask === NORTH_SOUTH || mask === EAST_WEST ? 5.8 : 7.5);
};

function turret(pen: Pen): void {
  pen.box(-9, -9, 18, 18, shade(PALETTE.stone, -0.12), 1.5);
  pen.around(4, () => pen.box(-9, -9, 6, 6, shade(PALETTE.stone, 0.3), 1));
}

const stoneWall: Painter = (pen, { mask }) => {
  wallShadow(pen, mask, 8);
  arms(pen, mask, () => {
    pen.box(-7.5, -18, 15, 18, shade(PALETTE.stone, -0.25));
    for (const x of [-7.5, 3]) pen.box(x, -19, 4.5, 7, shade(PALETTE.stone, 0.2), 0.8);
  });
  turret(pen);
};

/** A leaf that reaches east from a hinge at the origin. */
function leaf(pen: Pen, length: number, colour: string, bands: string): void {
  planks(pen, 0, -7, length, 14, colour);
  for (const x of [3, length - 5.4]) pen.box(x, -7.6, 2.4, 15.2, bands, 0.6);
  pen.disc(length / 2, 0, 2.3, PALETTE.gold);
}

function door(material: 'wood' | 'iron', isOpen: boolean): Painter {
  const [colour, bands] =
    material === 'wood' ? [PALETTE.tile, PALETTE.timber] : [shade(PALETTE.blue, -0.25), PALETTE.steel];
  return (pen, { mask }) => {
    const isUpright =
      (mask & NORTH_SOUTH) === NORTH_SOUTH ? (mask & EAST_WEST) !== EAST_WEST : mask === 1 || mask === 4;
    const jamb = (): void => {
      if (material === 'wood') post(pen, 0, -13, 4.4);
      else pen.box(-6.5, -16.5, 13, 6.5, PALETTE.stone, 1);
    };
    pen.at({ degrees: isUpright ? 90 : 0 }, () => {
      pen.flat.box(-12, -7, 24, 14, PALETTE.shadow, 2);
      if (isOpen) pen.at({ x: -7, y: 0, degrees: -80, scale: 0.64 }, () => leaf(pen, 22, colour, bands));
      else pen.at({ x: -11 }, () => leaf(pen, 22, colour, bands));
    });
    arms(pen, mask | (isUpright ? NORTH_SOUTH : EAST_WEST), jamb);
  };
}

function gate(isOpen: boolean): Design {
  const half = (pen: Pen): void => {
    const hinge = isOpen ? { x: -17, y: 4, degrees: -80, scale: 0.7 } : { x: -24, scale: 1 };
    pen.at(hinge, () => leaf(pen, 24, PALETTE.tile, PALETTE.iron));
    pen.box(-50, -7, 8, 14, shade(PALETTE.stone, -0.25));
    pen.at({ x: -34, scale: 1.4 }, () => turret(pen));
    pen.disc(-34, 0, 3, PALETTE.flame);
    pen.flat.disc(-34, 0, 1.5, PALETTE.gold);
  };
  return cells((pen) => {
    pen.flat.box(-24, -11, 48, 22, PALETTE.shadow, 2);
    half(pen);
    pen.transformed([-1, 0, 0, 1, 0, 0], () => half(pen));
  }, 3);
}

function connecting(paint: Painter): Design {
  return { ...cells(paint), mask: EAST_WEST };
}

export const WALLS: Designs = {
  'wooden-wall': connecting(woodenWall),
  'stone-wall': connecting(stoneWall),
  'wooden-door': connecting(door('wood', false)),
  'wooden-door-open': connecting(door('wood', true)),
  'reinforced-door': connecting(door('iron', false)),
  'reinforced-door-open': connecting(door('iron', true)),
  gate: gate(false),
  'gate-open': gate(true),
};
