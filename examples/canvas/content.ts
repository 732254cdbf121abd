import { defineCatalog, defineMap } from 'groundplan';

export const catalog = defineCatalog({
  resources: ['gold', 'food'],
  terrains: { plains: {}, forest: {}, hills: {}, sea: { buildable: false, walkable: false } },
  buildings: {
    keep: { name: 'Keep', footprint: ['xx', 'x.'], cost: { gold: 80 }, buildTime: 5, yields: { gold: 0.5 } },
    farm: {
      name: 'Farm',
      rotatable: false,
      cost: { gold: 15 },
      buildTime: 2,
      yields: { food: 0.2 },
      adjacency: [{ from: { kinds: ['farm'] }, yields: { food: 0.1 } }],
      rules: [{ rule: 'on-terrain', terrain: ['plains'] }],
    },
    mine: {
      name: 'Mine',
      rotatable: false,
      cost: { food: 10 },
      buildTime: 3,
      yields: { gold: 0.5 },
      rules: [{ rule: 'on-terrain', terrain: ['hills'] }],
    },
    port: {
      name: 'Port',
      rotatable: false,
      cost: { gold: 30 },
      rules: [{ rule: 'next-to', terrain: ['sea'] }],
    },
  },
});

export const map = defineMap({
  grid: 'hex-odd-r',
  legend: { '.': 'plains', f: 'forest', '^': 'hills', '~': 'sea' },
  rows: [
    '~~~~~~~~~~~~~~~',
    '~~~ff..~~~^^~~~',
    '~~fff.....^^^~~',
    '~.ff.......^.~~',
    '~~..........f.~',
    '~..^......fff~~',
    '~~.^^..~~..ff~~',
    '~~~...~~~...~~~',
    '~~~~~~~~~~~~~~~',
  ],
  buildings: [
    { kind: 'keep', at: { x: 5, y: 3 }, player: 'you' },
    { kind: 'mine', at: { x: 10, y: 2 }, player: 'you' },
  ],
});
