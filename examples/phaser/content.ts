import { defineCatalog } from 'groundplan';

export const catalog = defineCatalog({
  resources: ['wood', 'food'],
  terrains: { grass: {}, sand: {}, water: { buildable: false, walkable: false } },
  buildings: {
    house: { name: 'House', size: [2, 2], cost: { wood: 30 }, buildTime: 3, health: 100 },
    farm: {
      name: 'Farm',
      size: [3, 2],
      cost: { wood: 20 },
      buildTime: 2,
      yields: { food: 0.5 },
      rules: [{ rule: 'on-terrain', terrain: ['grass'] }],
    },
    well: { name: 'Well', cost: { wood: 15 }, rules: [{ rule: 'near', kinds: ['house'], distance: 3 }] },
    pier: {
      name: 'Pier',
      cost: { wood: 5 },
      walkable: true,
      rules: [{ rule: 'on-terrain', terrain: ['water'] }],
    },
    tree: { name: 'Tree', cost: { food: 2 }, buildTime: 5, yields: { wood: 0.1 } },
  },
});

/** An island, as the indices of a tileset: water, sand, grass and flowers. A Tiled map works the same way. */
export const tiles = Array.from({ length: 40 }, (_, y) =>
  Array.from({ length: 60 }, (_, x) => {
    const shore = Math.hypot((x - 29.5) / 1.5, y - 20) + Math.sin(x / 2) * 0.6 + Math.cos(y / 2) * 0.6;
    if (shore > 7.4) return shore > 8.6 ? 0 : 1;
    return (x * x + y * y * 3 + x * y) % 7 === 3 ? 3 : 2;
  }),
);

export const buildings = [
  { kind: 'house', at: { x: 25, y: 16 }, player: 'you' },
  { kind: 'farm', at: { x: 24, y: 21 }, player: 'you' },
  { kind: 'well', at: { x: 28, y: 17 }, player: 'you' },
  { kind: 'tree', at: { x: 34, y: 16 }, player: 'you' },
  { kind: 'tree', at: { x: 35, y: 17 }, player: 'you' },
  { kind: 'tree', at: { x: 36, y: 16 }, player: 'you' },
];
