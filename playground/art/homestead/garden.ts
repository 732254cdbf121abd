import { type Kit, noise, vary } from './kit.js';
import { type Painter, SIDES } from './look.js';
import { PALETTE } from './palette.js';

const { beam, flame, gold, leaf, linen, pine, pink, plank, red, soil, stone, tile, violet, water, wood } =
  PALETTE;

export function broadleaf(kit: Kit, foliage: number, seed: number): void {
  kit.cylinder(beam, [0.14, 0.08], 1.1, [0, 0, 0], 6);
  kit.ball(vary(foliage, 0.05, seed), 0.68, [0, 1.55, 0], 0.9);
  kit.as('detail', () => {
    for (let bough = 0; bough < 4; bough++) {
      const angle = seed + bough * 1.6;
      const y = 1.15 + 0.3 * noise(seed, bough);
      kit.ball(
        vary(foliage, 0.1, seed, bough),
        0.42,
        [0.48 * Math.cos(angle), y, 0.48 * Math.sin(angle)],
        0.85,
      );
    }
  });
}

export function conifer(kit: Kit, seed: number): void {
  kit.cylinder(beam, [0.12, 0.09], 0.6, [0, 0, 0], 6);
  for (let tier = 0; tier < 4; tier++) {
    kit.pose({ turn: seed + tier }, () =>
      kit.cylinder(vary(pine, 0.07, seed, tier), [0.78 - tier * 0.15, 0], 1, [0, 0.45 + tier * 0.46, 0], 7),
    );
  }
}

export function flower(kit: Kit, petals: number, x: number, z: number, height: number): void {
  kit.cylinder(leaf, [0.035, 0], height, [x, 0, z], 3);
  kit.ball(petals, 0.055, [x, height, z], 0.8);
}

export function log(kit: Kit, length: number, radius: number, seed: number): void {
  kit.pose({ at: [0, 0, -length / 2], tilt: Math.PI / 2 }, () => {
    kit.cylinder(vary(0x8a5a34, 0.1, seed), [radius, radius], length, [0, 0, 0], 7);
    kit.cylinder(0xeccb92, [radius * 0.8, radius * 0.8], length + 0.02, [0, -0.01, 0], 7);
  });
}

const appleTree: Painter = (kit, { variant }) => {
  broadleaf(kit, leaf, variant + 1);
  kit.as('detail', () => {
    for (let apple = 0; apple < 11; apple++) {
      const y = 1.22 + 0.06 * apple;
      const reach = 0.76 - 0.016 * apple;
      kit.ball(red, 0.07, [reach * Math.cos(apple * 2.4), y, reach * Math.sin(apple * 2.4)]);
    }
  });
};

const flowers: Painter = (kit, { variant }) => {
  kit.box(soil, [0.84, 0.05, 0.84]);
  kit.as('detail', () => {
    const colours = variant ? [pink, linen, red] : [violet, gold, linen];
    for (let plant = 0; plant < 9; plant++) {
      const [x, z] = [((plant % 3) - 1) * 0.26, (Math.floor(plant / 3) - 1) * 0.26];
      const petals = colours[Math.floor(noise(plant, variant) * 3)] as number;
      kit.ball(vary(leaf, 0.12, plant), 0.16, [x, 0.12, z], 0.9);
      flower(kit, petals, x + 0.05, z + 0.04, 0.3 + 0.12 * noise(plant));
      flower(kit, petals, x - 0.06, z - 0.03, 0.27 + 0.1 * noise(plant, 2));
    }
  });
};

const vegetables: Painter = (kit, { variant }) => {
  kit.box(soil, [0.94, 0.06, 0.94]);
  kit.as('detail', () => {
    for (const z of SIDES) {
      kit.box(0x69442e, [0.94, 0.1, 0.28], [0, 0, z * 0.23]);
      for (const x of SIDES) {
        kit.ball(vary(variant ? flame : 0x9ed078, 0.08, x, z), 0.165, [x * 0.23, 0.19, z * 0.23], 0.78);
        if (variant) kit.box(pine, [0.04, 0.08, 0.04], [x * 0.23, 0.3, z * 0.23]);
        else kit.cylinder(leaf, [0.12, 0.22], 0.08, [x * 0.23, 0.1, z * 0.23], 6);
      }
    }
  });
};

const well: Painter = (kit) => {
  for (let course = 0; course < 3; course++) {
    kit.pose({ turn: course * 0.4 }, () =>
      kit.cylinder(vary(stone, 0.14, course), [0.4, 0.41], 0.14, [0, course * 0.15, 0]),
    );
  }
  kit.cylinder(water, [0.28, 0.28], 0.45);
  for (const side of SIDES) {
    kit.box(beam, [0.07, 1.2, 0.07], [0, 0, side * 0.35]);
    kit.strut(tile, [side * 0.44, 0.96], [0, 1.3], 0.06, 0.94);
  }
  kit.box(wood, [0.07, 0.07, 0.7], [0, 0.82, 0]);
  kit.cylinder(plank, [0.07, 0.09], 0.14, [0, 0.6, 0]);
};

const woodpile: Painter = (kit) => {
  for (let row = 0; row < 3; row++) {
    for (let place = 0; place < 4 - row; place++) {
      const at = [(place - (3 - row) / 2) * 0.23, 0.12 + row * 0.2, 0.06 * noise(row, place)] as const;
      kit.pose({ at }, () => log(kit, 0.84, 0.12, row * 4 + place));
    }
  }
};

const stonepile: Painter = (kit) => {
  kit.box(wood, [0.9, 0.06, 0.86]);
  for (let block = 0; block < 9; block++) {
    const at = [
      ((block % 2) - 0.5) * 0.4,
      0.06 + (block >> 2) * 0.21,
      (((block >> 1) % 2) - 0.5) * 0.36,
    ] as const;
    if (block !== 7)
      kit.pose({ at, turn: 0.3 * noise(block) - 0.15 }, () =>
        kit.box(vary(stone, 0.16, block), [0.36, 0.2, 0.31]),
      );
  }
};

export const GARDEN: Readonly<Record<string, Painter>> = {
  'apple-tree': appleTree,
  flowers,
  vegetables,
  well,
  woodpile,
  stonepile,
};
