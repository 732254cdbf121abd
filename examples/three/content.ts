import { defineCatalog, defineMap } from 'groundplan';

export const catalog = defineCatalog({
  resources: ['wood'],
  terrains: { grass: {}, water: { buildable: false, walkable: false } },
  buildings: {
    cabin: {
      name: 'Cabin',
      size: [2, 2],
      cost: { wood: 30 },
      buildTime: 3,
      health: 100,
      rules: [{ rule: 'max-slope', degrees: 18 }],
    },
    tower: { name: 'Tower', cost: { wood: 50 }, buildTime: 4, health: 200 },
    fence: {
      name: 'Fence',
      cost: { wood: 4 },
      shape: { box: [1.5, 0.15] },
      sockets: [
        [-0.75, 0],
        [0.75, 0],
      ],
    },
    pine: { name: 'Pine', cost: { wood: 2 }, shape: { circle: 0.4 }, yields: { wood: 0.05 } },
  },
});

export const SIZE = 28;

/** An island with a hill. The sea is at 0. */
function heightAt(x: number, y: number): number {
  const rim = Math.hypot(x - 13.5, y - 13.5) + Math.sin(x * 0.7) * 0.6 + Math.cos(y * 0.6) * 0.6;
  const hill = 2.4 * Math.exp(-((x - 9) ** 2 + (y - 9) ** 2) / 14);
  return Math.min(0.6, (11.5 - rim) * 0.35) + hill;
}

export const heights = Array.from({ length: SIZE }, (_, y) =>
  Array.from({ length: SIZE }, (_, x) => heightAt(x, y)),
);

const pines = [
  [18.2, 7.4],
  [19.4, 8.5],
  [17.6, 9],
  [20.6, 10],
  [6.5, 16.2],
  [7.4, 17.6],
] as const;

export const map = defineMap({
  rows: heights.map((row) => row.map((height) => (height > 0.15 ? 'grass' : 'water'))),
  heights,
  buildings: [
    { kind: 'cabin', at: { x: 17, y: 12 }, player: 'you' },
    { kind: 'tower', at: { x: 9, y: 9 }, player: 'you' },
    ...pines.map(([x, y]) => ({ kind: 'pine', at: { x, y }, player: 'you' })),
  ],
});
