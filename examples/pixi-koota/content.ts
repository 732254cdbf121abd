import { defineCatalog, defineMap } from 'groundplan';

export const catalog = defineCatalog({
  resources: ['gold'],
  terrains: { grass: {}, gate: { buildable: false }, water: { buildable: false, walkable: false } },
  buildings: {
    tower: {
      name: 'Tower',
      description: 'Zaps the slimes that come near, on the side that it faces.',
      cost: { gold: 40 },
      buildTime: 2,
      rules: [{ rule: 'keep-routes-open' }],
    },
    wall: {
      name: 'Wall',
      description: 'Drag to make them walk further.',
      cost: { gold: 5 },
      connects: 'wall',
      rotatable: false,
      rules: [{ rule: 'keep-routes-open' }],
    },
  },
});

export const SPAWN = { x: 0, y: 5 };

export const map = defineMap({
  legend: { '.': 'grass', '#': 'gate', '~': 'water' },
  rows: [
    '~~...........~',
    '~.............',
    '..........~~..',
    '..........~~..',
    '..............',
    '#............#',
    '..............',
    '..~~..........',
    '..~~~.........',
    '.............~',
    '~...........~~',
  ],
  routes: { slimes: { from: [SPAWN], to: [{ x: 13, y: 5 }] } },
  buildings: [
    { kind: 'tower', at: { x: 4, y: 3 }, rotation: 270, player: 'you' },
    ...[4, 5, 6].map((y) => ({ kind: 'wall', at: { x: 4, y }, player: 'you' })),
  ],
});
