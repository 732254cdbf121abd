import { type Command, defineCatalog, HOST, loadWorld, type World } from 'groundplan';
import { heapBytes, type Result, race, ratio, type Suite } from './harness.js';
import { grassWorld, latticeCell, must, populate } from './worlds.js';

const SIDE = 1024;

const catalog = defineCatalog({
  resources: ['gold'],
  terrains: { grass: {}, water: { buildable: false } },
  buildings: {
    wall: {
      cost: { gold: 10 },
      buildTime: 1,
      health: 100,
      connects: 'wall',
      movable: true,
      upgrades: ['mine'],
    },
    mine: {
      cost: { gold: 5 },
      buildTime: 1,
      health: 50,
      yields: { gold: 1 },
      networks: { power: { supply: 1, range: 2 } },
    },
    castle: { buildTime: 1_000_000 },
  },
  settings: { undoWindow: 5 },
});

/** Walls that a player paid for and that are finished, with 20 sites still under way. */
function town(count: number): World {
  const world = grassWorld(SIDE, catalog);
  for (let at = 0; at < count; at++)
    must(world, 'red', { type: 'place', kind: 'wall', at: latticeCell(at, 3, SIDE) });
  for (let x = 0; x < 20; x++) must(world, 'red', { type: 'place', kind: 'castle', at: { x, y: SIDE - 1 } });
  world.advance(10);
  return world;
}

function advancing(few: World, many: World): Result {
  const times = race({ few: () => few.advance(1 / 60), many: () => many.advance(1 / 60) }, 2000);
  return ratio('`advance` with 100,000 finished buildings, against 100', times.many, times.few, {
    atMost: 2,
  });
}

function savingAndLoading(tenth: World, many: World): Result[] {
  const list = many.buildings();
  const [listText, saveText, tenthText] = [list, many.save(), tenth.save()].map((value) =>
    JSON.stringify(value),
  );
  const times = race(
    {
      stringify: () => JSON.stringify(list),
      parse: () => JSON.parse(listText as string),
      save: () => JSON.stringify(many.save()),
      load: () => loadWorld(saveText, { catalog }),
      saveTenth: () => JSON.stringify(tenth.save()),
      loadTenth: () => loadWorld(tenthText, { catalog }),
    },
    1,
    9,
  );
  return [
    ratio(
      'Saving 100,000 buildings as text, against `JSON.stringify` of `buildings()`',
      times.save,
      times.stringify,
      { atMost: 2 },
    ),
    ratio('Loading that text, against `JSON.parse` of `buildings()`', times.load, times.parse, { atMost: 4 }),
    ratio('Saving 100,000 buildings, against 10,000', times.save, times.saveTenth, { atMost: 15 }),
    ratio('Loading 100,000 buildings, against 10,000', times.load, times.loadTenth, { atMost: 15 }),
  ];
}

/** Ten commands that build, move, upgrade, harm, undo and remove one building. */
function lifeCycle(world: World, round: number): void {
  const at = latticeCell(round % 1000, 3, 128);
  const id = world.execute('red', { type: 'place', kind: 'wall', at }).placed[0] as number;
  const steps: [string, Command][] = [
    [HOST, { type: 'advance', time: 1 }],
    ['red', { type: 'move', id, to: { x: at.x + 1, y: at.y } }],
    ['red', { type: 'undo' }],
    ['red', { type: 'upgrade', id }],
    [HOST, { type: 'advance', time: 1 }],
    [HOST, { type: 'damage', id, amount: 5 }],
    ['red', { type: 'repair', id }],
    [HOST, { type: 'advance', time: 1 }],
    ['red', { type: 'demolish', id }],
  ];
  for (const [actor, command] of steps) must(world, actor, command);
}

function memoryOverTime(): Result {
  const world = populate(grassWorld(128, catalog), 'wall', 100, (at) => ({ x: at, y: 127 }));
  world.hash();
  for (let round = 0; round < 10_000; round++) lifeCycle(world, round);
  const before = heapBytes();
  for (let round = 0; round < 100_000; round++) lifeCycle(world, round);
  const value = (heapBytes() - before) / 1000;
  return {
    what: 'Heap growth over a million commands',
    value,
    unit: 'kB',
    atMost: 1000,
    detail: `${world.buildings().length} buildings left`,
  };
}

export const run: Suite = () => {
  const many = town(100_000);
  return [advancing(town(100), many), ...savingAndLoading(town(10_000), many), memoryOverTime()];
};
