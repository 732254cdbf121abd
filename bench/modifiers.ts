import { type CatalogInput, type Cell, createWorld, HOST, type World } from 'groundplan';
import { modifiersFeature } from '../src/features/modifiers/index.js';
import { BUILT_IN, ONLY } from '../src/world/features.js';
import { type Result, race, ratio, type Suite } from './harness.js';
import { accepted, grassWorld, latticeCell, must, populate } from './worlds.js';

const SIDE = 1024;

const standing = [{ rule: 'on-terrain', terrain: ['grass'], whenBroken: 'stop' }];
const farm = {
  cost: { gold: 10 },
  buildTime: 3,
  yields: { gold: 2 },
  properties: { range: 2 },
  rules: standing,
};
const aura = { to: { kinds: ['farm'] }, distance: 4, percent: { yields: 50, cost: -5, speed: 10 } };
const withAuras: CatalogInput = { buildings: { farm, windmill: { modifiers: [aura], rules: standing } } };

/** Fills blocks of ten by ten buildings, so that each has as many neighbours in a small world as in a large one. */
function cellOf(at: number): Cell {
  const block = latticeCell(Math.floor(at / 100), 30, SIDE);
  const { x, y } = latticeCell(at % 100, 2, 20);
  return { x: block.x + x, y: block.y + y };
}

function auraland(count: number): World {
  const world = grassWorld(SIDE, withAuras);
  for (let at = 0; at < count; at++) {
    const kind = (at + 3 * Math.floor(at / 10)) % 10 === 0 ? 'windmill' : 'farm';
    must(world, HOST, { type: 'place', kind, at: cellOf(at), player: 'red' });
  }
  return world;
}

function scaling(): Result[] {
  const [few, many] = [auraland(100), auraland(100_000)];
  function preview(world: World, kind: string, at: number): unknown {
    const { x, y } = cellOf(at);
    return accepted(world, { type: 'place', kind, at: { x: x + 1, y } });
  }
  // The stride takes each call to another block.
  const times = race(
    {
      farmFew: (call) => preview(few, 'farm', (call * 101) % 100),
      farmMany: (call) => preview(many, 'farm', (call * 101) % 100_000),
      auraFew: (call) => preview(few, 'windmill', (call * 101) % 100),
      auraMany: (call) => preview(many, 'windmill', (call * 101) % 100_000),
      turnFew: () => few.advance(1),
      turnMany: () => many.advance(1),
    },
    100,
  );
  const target = { atMost: 2 };
  return [
    ratio('Preview under auras among 100,000 buildings, against 100', times.farmMany, times.farmFew, target),
    ratio('Preview of an aura among 100,000 buildings, against 100', times.auraMany, times.auraFew, target),
    ratio('`advance` among 100,000 buildings with auras, against 100', times.turnMany, times.turnFew, target),
  ];
}

/** An adjacency entry with a flag has every income worked out afresh, with no modifier in the world. */
function flag(): Result {
  const when = { flags: ['plough'] };
  const plain = { yields: { gold: 2 } };
  const catalogs = [
    { buildings: { farm: plain }, modifiers: [{ when, percent: { yields: 50 } }] },
    { buildings: { farm: { ...plain, adjacency: [{ when, yields: { gold: 1 } }] } } },
  ];
  const [modified, afresh] = catalogs.map((catalog) => {
    const world = populate(grassWorld(SIDE, catalog), 'farm', 100_000, cellOf);
    return (call: number): void =>
      must(world, HOST, { type: 'set-flags', player: 'red', [call % 2 ? 'remove' : 'add']: when.flags });
  }) as [(call: number) => void, (call: number) => void];
  const times = race({ modified, afresh }, 2, 12);
  return ratio(
    'A flag that changes 100,000 yields, against working them out afresh',
    times.modified,
    times.afresh,
    {
      atMost: 2,
    },
  );
}

function unused(): Result {
  const only = { [ONLY]: BUILT_IN.filter((feature) => feature !== modifiersFeature) };
  const createWithout = ((options) => createWorld({ ...options, ...only })) as typeof createWorld;
  const [installed, absent] = [createWorld, createWithout].map((create) => {
    const world = grassWorld(64, { buildings: { farm: { ...farm, rules: [] } } }, {}, create);
    return (call: number): unknown =>
      accepted(world, { type: 'place', kind: 'farm', at: latticeCell(call % 4096, 1, 64) });
  }) as [(call: number) => unknown, (call: number) => unknown];
  const times = race({ installed, absent }, 1000, 60);
  return ratio(
    'Preview in a catalog with no modifiers, against a library without them',
    times.installed,
    times.absent,
    {
      atMost: 1.05,
    },
  );
}

export const run: Suite = () => [unused(), ...scaling(), flag()];
