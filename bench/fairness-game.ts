import type { Command, WorldOptions } from 'groundplan';

export const game: WorldOptions = {
  catalog: {
    terrains: { grass: {} },
    buildings: { wire: { movable: true, networks: { power: { conduit: true } } } },
  },
  map: { legend: { '.': 'grass' }, rows: Array(256).fill('.'.repeat(256)) },
};

function batchOf(count: number, make: (index: number) => Command): Command {
  return { type: 'batch', commands: Array.from({ length: count }, (_, index) => make(index)) };
}

function wire(x: number, y: number): Command {
  return { type: 'place', kind: 'wire', at: { x, y } };
}

/** Two networks of 1,000 wires, which building 1 joins. */
export const setUp: readonly Command[] = [
  wire(40, 0),
  batchOf(2000, (index) => wire((index % 40) + (index < 1000 ? 0 : 41), Math.floor((index % 1000) / 40))),
];

export const ATTACKS: Readonly<Record<string, readonly Command[]>> = {
  'batches that reach the work limit': [
    batchOf(1000, (index) => ({ type: 'move', id: 1, to: { x: 40, y: index % 2 ? 0 : 100 } })),
  ],
  'drags of 10,000 wires and their undo': [
    batchOf(10_000, (index) => wire(index % 250, 120 + Math.floor(index / 250))),
    { type: 'undo' },
  ],
};
