import { type Command, defineCatalog } from 'groundplan';
import { type Result, race, ratio, type Suite } from './harness.js';
import { accepted, grassWorld, latticeCell, populate } from './worlds.js';

const SIDE = 1024;

const catalog = defineCatalog({
  resources: ['gold'],
  buildings: {
    hut: {},
    wall: { cost: { gold: 1 }, connects: 'wall', rules: [{ rule: 'keep-routes-open' }] },
  },
});

/** Rows of 200 walls, laid between the rows of huts. */
function walls(count: number, call: number): Command[] {
  return Array.from({ length: count }, (_, at) => {
    const row = (call * 7 + Math.floor(at / 200) * 2) % 250;
    return { type: 'place', kind: 'wall', at: { x: 10 + (call % 500) + (at % 200), y: 4 + 3 * row } };
  });
}

function drags(): Result[] {
  const routes = { creeps: { from: [{ x: 1, y: 1 }], to: [{ x: SIDE - 2, y: SIDE - 2 }] } };
  const world = populate(grassWorld(SIDE, catalog, { routes }), 'hut', 100_000, (at) =>
    latticeCell(at, 3, SIDE),
  );
  const drag =
    (count: number) =>
    (call: number): unknown =>
      accepted(world, { type: 'batch', commands: walls(count, call), partial: true });
  const singles = (call: number): unknown => walls(200, call).map((command) => accepted(world, command));
  const times = race({ singles, drag: drag(200) }, 10, 60);
  const lengths = race({ short: drag(200), long: drag(2000) }, 10);
  return [
    ratio(
      'A 200-wall drag with route checks among 100,000 buildings, against 200 previews',
      times.drag,
      times.singles,
      { atMost: 1.5 },
    ),
    ratio('A 2,000-wall drag, against the 200-wall one', lengths.long, lengths.short, { atMost: 15 }),
  ];
}

export const run: Suite = drags;
