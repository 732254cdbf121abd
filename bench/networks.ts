import { type Cell, defineCatalog, HOST, type World } from 'groundplan';
import { type Result, race, ratio, type Suite } from './harness.js';
import { accepted, grassWorld, must, populate } from './worlds.js';

const SIDE = 1024;
const RUN = 1000;

const catalog = defineCatalog({
  resources: ['gold'],
  buildings: {
    wire: { networks: { power: { conduit: true } } },
    plant: { networks: { power: { supply: 1000, conduit: true } } },
    lamp: { networks: { power: { demand: 1 } } },
  },
});

/** One long wire that snakes down the map, with three free rows between its runs. */
function snakeCell(at: number): Cell {
  const run = Math.floor(at / (RUN + 3));
  const along = at % (RUN + 3);
  const column = Math.min(along, RUN - 1);
  return { x: run % 2 === 0 ? column : RUN - 1 - column, y: 2 + 4 * run + Math.max(0, along - RUN + 1) };
}

/** The plant has id 1, and the wire at `snakeCell(at)` has id `at + 2`. */
function grid(pieces: number): World {
  const world = grassWorld(SIDE, catalog);
  must(world, HOST, { type: 'place', kind: 'plant', at: { x: 0, y: 1 }, player: 'red' });
  return populate(world, 'wire', pieces - 1, snakeCell);
}

function lampAt(call: number): { type: 'place'; kind: string; at: Cell } {
  return { type: 'place', kind: 'lamp', at: { x: 2 + (call % 90), y: 3 } };
}

function addAndUndo(world: World, call: number): void {
  must(world, 'red', lampAt(call));
  must(world, 'red', { type: 'undo' });
}

export const run: Suite = (): Result[] => {
  const [small, large] = [grid(100), grid(50_000)];
  const cut = (world: World, after: number, call: number): unknown =>
    accepted(world, { type: 'demolish', id: after + (call % 2) });
  const times = race(
    {
      previewSmall: (call) => accepted(small, lampAt(call)),
      previewLarge: (call) => accepted(large, lampAt(call)),
      addSmall: (call) => addAndUndo(small, call),
      addLarge: (call) => addAndUndo(large, call),
      cutSmall: (call) => cut(small, 40, call),
      cutLarge: (call) => cut(large, 40, call),
    },
    100,
  );
  const cuts = race({ few: (call) => cut(large, 400, call), many: (call) => cut(large, 4000, call) }, 2);
  return [
    ratio(
      'Previewing an addition to a network of 50,000, against 100',
      times.previewLarge,
      times.previewSmall,
      { atMost: 2 },
    ),
    ratio('Adding to a network of 50,000 and undoing it, against 100', times.addLarge, times.addSmall, {
      atMost: 2,
    }),
    ratio('Cutting 40 pieces off a network of 50,000, against one of 100', times.cutLarge, times.cutSmall, {
      atMost: 2,
    }),
    ratio('Cutting 4,000 pieces off, against 400', cuts.many, cuts.few, { atMost: 15 }),
  ];
};
