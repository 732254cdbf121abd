import { type Kit, vary } from './kit.js';
import { type Painter, SIDES } from './look.js';
import { FLOOR, PALETTE, STOREY } from './palette.js';

const { beam, blue, flame, gold, iron, lamplight, leaf, linen, pink, plank, red, stone, teal, violet, wood } =
  PALETTE;

const TABLE_TOP = 0.46;
/** From the middle of a wall to what hangs on it. */
const WALL_FACE = 0.13;

function onFloor(draw: Painter): Painter {
  return (kit, look) => kit.pose({ at: [0, FLOOR, 0] }, () => draw(kit, look));
}

function legs(kit: Kit, spread: number, height: number): void {
  for (const x of SIDES)
    for (const z of SIDES) kit.box(beam, [0.06, height, 0.06], [x * spread, 0, z * spread]);
}

const bed: Painter = (kit, { variant }) => {
  kit.box(wood, [0.76, 0.14, 1.56], [0, 0.1, -0.06]);
  kit.box(beam, [0.8, 0.62, 0.07], [0, 0, -0.84]);
  kit.box(beam, [0.8, 0.42, 0.07], [0, 0, 0.72]);
  kit.box(linen, [0.46, 0.09, 0.26], [0, 0.34, -0.62]);
  kit.as('detail', () => {
    kit.box(linen, [0.7, 0.1, 1.48], [0, 0.24, -0.06]);
    kit.box(variant ? red : blue, [0.78, 0.19, 1], [0, 0.19, 0.18]);
    kit.box(linen, [0.79, 0.195, 0.14], [0, 0.195, -0.32]);
    kit.box(gold, [0.79, 0.195, 0.08], [0, 0.19, 0.48]);
  });
};

const table: Painter = (kit) => {
  legs(kit, 0.28, TABLE_TOP - 0.06);
  kit.box(wood, [0.74, 0.06, 0.74], [0, TABLE_TOP - 0.06, 0]);
  kit.as('detail', () => kit.box(linen, [0.34, 0.08, 0.76], [0, TABLE_TOP - 0.075, 0]));
};

const lamp: Painter = (kit) => {
  kit.cylinder(gold, [0.1, 0.025], 0.2, [0, TABLE_TOP, 0]);
  const shade = (): void => kit.cylinder(0xffe49a, [0.19, 0.1], 0.22, [0, TABLE_TOP + 0.2, 0]);
  kit.as('sketch', shade);
  kit.as('glow', shade);
};

const chair: Painter = (kit) => {
  legs(kit, 0.16, 0.24);
  kit.box(wood, [0.42, 0.05, 0.42], [0, 0.24, 0]);
  kit.box(wood, [0.42, 0.42, 0.05], [0, 0.29, 0.19]);
  kit.as('detail', () => kit.box(red, [0.34, 0.05, 0.32], [0, 0.29, -0.02]));
};

const hearth: Painter = (kit) => {
  for (const side of SIDES) kit.box(stone, [0.17, 0.62, 0.46], [side * 0.31, 0, -0.14]);
  kit.box(beam, [0.88, 0.09, 0.54], [0, 0.62, -0.12]);
  kit.box(PALETTE.plaster, [0.56, STOREY - FLOOR - 0.75, 0.34], [0, 0.71, -0.2]);
  kit.as('detail', () => {
    kit.box(iron, [0.5, 0.62, 0.1], [0, 0, -0.32]);
    kit.box(PALETTE.mortar, [0.84, 0.04, 0.72]);
    kit.box(beam, [0.36, 0.07, 0.09], [0, 0.04, 0.02]);
  });
  kit.as('glow', () => {
    kit.cylinder(flame, [0.15, 0], 0.42, [0.03, 0.06, -0.1], 5);
    kit.cylinder(lamplight, [0.1, 0], 0.27, [-0.06, 0.06, -0.01], 5);
  });
};

const bookcase: Painter = (kit) => {
  kit.box(beam, [0.8, 1.12, 0.24], [0, 0, -0.25]);
  kit.as('detail', () => {
    const covers = [red, blue, gold, teal, linen];
    for (let shelf = 0; shelf < 3; shelf++) {
      kit.box(wood, [0.82, 0.04, 0.34], [0, 0.08 + shelf * 0.34, -0.21]);
      for (let book = 0; book < 6; book++) {
        const cover = covers[(book * 2 + shelf) % covers.length] as number;
        kit.box(
          cover,
          [0.095, 0.19 + 0.03 * ((book + shelf) % 3), 0.12],
          [(book - 2.5) * 0.11, 0.12 + shelf * 0.34, -0.13],
        );
      }
    }
  });
};

const painting: Painter = (kit, { variant }) => {
  kit.box(gold, [0.6, 0.48, 0.04], [0, 0.84, WALL_FACE]);
  kit.as('detail', () => {
    kit.box(variant ? 0xf7b98a : 0x9fd4ec, [0.5, 0.38, 0.05], [0, 0.89, WALL_FACE]);
    kit.box(linen, [0.08, 0.08, 0.06], [0.14, 1.14, WALL_FACE]);
    kit.pose({ at: [0, 0.89, WALL_FACE] }, () =>
      kit.prism(
        variant ? violet : leaf,
        [
          [-0.25, 0],
          [0.25, 0],
          [0.25, 0.15],
          [0.08, 0.1],
          [-0.1, 0.28],
          [-0.25, 0.13],
        ],
        0.065,
      ),
    );
  });
};

const lantern: Painter = (kit) => {
  kit.box(iron, [0.04, 0.04, 0.24], [0, 1.32, WALL_FACE + 0.08]);
  kit.cylinder(iron, [0.11, 0.02], 0.07, [0, 1.25, WALL_FACE + 0.15], 4);
  kit.cylinder(iron, [0.05, 0.08], 0.04, [0, 0.95, WALL_FACE + 0.15], 4);
  kit.as('glow', () => kit.cylinder(lamplight, [0.08, 0.12], 0.26, [0, 0.99, WALL_FACE + 0.15], 4));
};

const windowBox: Painter = (kit, { variant }) => {
  kit.box(plank, [0.62, 0.14, 0.17], [0, 0.55, WALL_FACE + 0.08]);
  kit.as('detail', () => {
    for (let plant = 0; plant < 5; plant++) {
      const x = (plant - 2) * 0.125;
      kit.ball(vary(leaf, 0.12, plant), 0.095, [x, 0.71, WALL_FACE + 0.1]);
      const petals = plant % 2 ? linen : variant ? red : pink;
      kit.ball(petals, 0.055, [x + 0.02, 0.75 + 0.04 * (plant % 2), WALL_FACE + 0.17]);
    }
  });
};

export const FURNITURE: Readonly<Record<string, Painter>> = {
  bed: onFloor(bed),
  table: onFloor(table),
  lamp: onFloor(lamp),
  chair: onFloor(chair),
  hearth: onFloor(hearth),
  bookcase: onFloor(bookcase),
  painting,
  lantern,
  'window-box': windowBox,
};
