import { type Kit, vary } from './kit.js';
import { type Painter, SIDES } from './look.js';
import { FLOOR, PALETTE, STOREY } from './palette.js';

const { beam, mortar, plank, wood } = PALETTE;

function slab(kit: Kit): void {
  kit.as('sketch', () => kit.box(0, [1, FLOOR, 1]));
}

function boards(kit: Kit, paint: number, variant: number): void {
  kit.box(beam, [1, FLOOR - 0.02, 1], [0, -0.01, 0]);
  for (let board = 0; board < 4; board++) {
    kit.box(vary(paint, 0.08, board, variant), [1, 0.03, 0.238], [0, FLOOR - 0.03, (board - 1.5) / 4]);
  }
}

const foundation: Painter = (kit, { variant }) => {
  slab(kit);
  kit.as('detail', () => {
    kit.box(mortar, [1, FLOOR - 0.02, 1]);
    for (const x of SIDES) {
      for (const z of SIDES) {
        kit.box(vary(0xdcc3a2, 0.1, x, z, variant), [0.475, 0.04, 0.475], [x / 4, FLOOR - 0.04, z / 4]);
      }
    }
  });
};

const floor: Painter = (kit, { variant }) => {
  slab(kit);
  kit.as('detail', () => boards(kit, plank, variant));
};

const balcony: Painter = (kit, { variant }) => {
  slab(kit);
  kit.as('detail', () => {
    boards(kit, wood, variant);
    for (const x of SIDES) kit.box(beam, [0.1, 0.11, 1.1], [x * 0.3, -0.11, 0]);
  });
};

const stairs: Painter = (kit) => {
  const steps = 8;
  for (let step = 0; step < steps; step++) {
    const y = FLOOR + ((step + 1) * STOREY) / steps - 0.05;
    kit.box(vary(plank, 0.06, step), [0.72, 0.05, 0.27], [0, y, 1 - (step + 0.5) / 4]);
  }
  kit.pose({ turn: Math.PI / 2 }, () => {
    for (const side of SIDES)
      kit.strut(beam, [-0.94, FLOOR + 0.06], [0.92, STOREY + 0.03], 0.17, 0.06, side * 0.37);
  });
};

export const FLOORS: Readonly<Record<string, Painter>> = { foundation, floor, balcony, stairs };
