import { defineCatalog, getMenu, HOST, type World } from 'groundplan';
import { type Result, race, ratio, type Suite } from './harness.js';
import { accepted, grassWorld, latticeCell, must, populate } from './worlds.js';

const SIDE = 512;
const LAMPS = 10;

const catalog = defineCatalog({
  resources: ['gold'],
  buildings: {
    chair: { cost: { gold: 1 }, storable: true },
    plant: { networks: { power: { supply: 1 } }, capacity: { gold: 10 }, switchable: true },
    lamp: { networks: { power: { demand: 1, priority: -1 } } },
    gun: { networks: { power: { demand: 1 } } },
  },
  settings: { playerWideNetworks: ['power'], caps: { gold: 0 } },
});

function stocked(count: number): World {
  const world = grassWorld(SIDE, catalog);
  for (let at = 0; at < count; at++) must(world, HOST, { type: 'prebuild', kind: 'chair', player: 'red' });
  return world;
}

/** Supply just meets demand, so switching off a plant sheds the few lamps, and none of the guns. */
function powered(guns: number): World {
  const world = grassWorld(SIDE, catalog);
  let cells = 0;
  for (const [kind, count] of [
    ['plant', guns + LAMPS],
    ['gun', guns],
    ['lamp', LAMPS],
  ] as const)
    populate(world, kind, count, () => latticeCell(cells++, 1, SIDE));
  return world;
}

export const run: Suite = (): Result[] => {
  const [few, many] = [stocked(100), stocked(100_000)];
  const [small, large] = [powered(100), powered(50_000)];
  const take = (world: World, call: number): unknown =>
    accepted(world, { type: 'place', kind: 'chair', at: { x: call % SIDE, y: 0 } });
  const shed = (world: World, call: number): unknown =>
    accepted(world, { type: 'set-enabled', id: 1 + (call % 100), enabled: false });
  const times = race(
    {
      takeFew: (call) => take(few, call),
      takeMany: (call) => take(many, call),
      menuFew: () => getMenu(few, 'red'),
      menuMany: () => getMenu(many, 'red'),
      shedSmall: (call) => shed(small, call),
      shedLarge: (call) => shed(large, call),
    },
    100,
  );
  return [
    ratio('Previewing a placement from a stock of 100,000, against 100', times.takeMany, times.takeFew, {
      atMost: 2,
    }),
    ratio('A menu with 100,000 in stock, against 100', times.menuMany, times.menuFew, { atMost: 2 }),
    ratio('Shedding 10 lamps among 50,000 consumers, against 100', times.shedLarge, times.shedSmall, {
      atMost: 2,
    }),
  ];
};
