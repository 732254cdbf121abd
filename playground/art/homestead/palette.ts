export const PALETTE = {
  plaster: 0xfff5e0,
  beam: 0x6e4429,
  wood: 0xb47a45,
  plank: 0xd9a869,
  stone: 0xc3bdb2,
  mortar: 0x8d8176,
  tile: 0xd2683f,
  teal: 0x3f8f8a,
  iron: 0x3d3740,
  linen: 0xfff6e6,
  red: 0xc9463d,
  blue: 0x4f78b8,
  gold: 0xf0b93f,
  pink: 0xf29ab0,
  violet: 0x9b7fd4,
  lamplight: 0xffd666,
  flame: 0xff9a3c,
  grass: 0x93c05a,
  leaf: 0x6cab48,
  pine: 0x43855a,
  autumn: 0xe8a23a,
  soil: 0x7a5238,
  sand: 0xe2c893,
  water: 0x63b9c9,
  skin: 0xf2c29b,
} as const;

/** In cells: from one storey to the next, and from a storey's level to the top of its boards. */
export const STOREY = 1.7;
export const FLOOR = 0.12;
