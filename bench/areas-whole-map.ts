// Previews, executes, saves and loads one command over a whole map, with most features on, and prints what that took.
import { type CatalogInput, type Command, createWorld, HOST, loadWorld } from 'groundplan';
import { timeOnce } from './harness.js';
import { must } from './worlds.js';

const SIDE = 4096;
const whole = { x: 0, y: 0, width: SIDE, height: SIDE };

const COMMANDS: Readonly<Record<string, Command>> = {
  reveal: { type: 'reveal', player: 'red', explored: [whole], visible: [whole] },
  'set-zone': { type: 'set-zone', zone: 'park', add: [whole] },
  'set-territory': { type: 'set-territory', city: 1, add: [whole] },
  'set-terrain': { type: 'set-terrain', at: whole, terrain: 'mud' },
};

const catalog: CatalogInput = {
  resources: ['gold'],
  terrains: { grass: {}, mud: { moveCost: 3 } },
  buildings: {
    town: {
      city: { radius: 2 },
      modifiers: [{ scope: 'city', to: { zones: ['park'] }, percent: { yields: 50 } }],
    },
    wall: { encloses: true, rules: [{ rule: 'keep-routes-open' }] },
    farm: {
      yields: { gold: 2 },
      adjacency: [{ from: { terrain: ['mud'] }, yields: { gold: 1 } }],
      rules: [
        { rule: 'on-terrain', terrain: ['grass'], whenBroken: 'stop' },
        { rule: 'limit', max: 5, scope: 'enclosure', whenBroken: 'stop' },
      ],
    },
  },
  settings: { fog: true },
};

const world = createWorld({
  catalog,
  map: {
    legend: { '.': 'grass', _: 'void' },
    rows: new Array<string>(SIDE).fill(`${'.'.repeat(SIDE - 1)}_`),
    routes: { creeps: { from: [{ x: 0, y: 0 }], to: [{ x: 60, y: 60 }] } },
  },
  players: { red: {} },
});
must(world, HOST, { type: 'place', kind: 'town', at: { x: 8, y: 8 }, player: 'red' });
for (let at = 16; at < SIDE; at += 4)
  must(world, HOST, { type: 'place', kind: 'farm', at: { x: at, y: at }, player: 'red' });
must(world, 'red', { type: 'place', kind: 'wall', at: { x: 9, y: 9 } });
for (const type of ['sight', 'zone', 'terrain', 'territory', 'walkability'] as const)
  world.on(type, () => undefined);

let heap = 0;
function measure(work: () => unknown): number {
  const taken = timeOnce(work);
  heap = Math.max(heap, process.memoryUsage().heapUsed);
  return taken;
}

const command = COMMANDS[process.argv[2] as string] as Command;
const before = world.hash();
const plain = measure(() => world.preview(HOST, command));
if (world.hash() !== before) throw new Error('The preview changed the world.');
const hashed = measure(() => must(world, HOST, command));
if (world.hash() === before) throw new Error('The command changed nothing.');
measure(() => {
  // Saves are compared, since a fresh hash of so many cells takes seconds.
  const saved = JSON.stringify(world.save());
  if (JSON.stringify(loadWorld(saved, { catalog }).save()) !== saved)
    throw new Error('The loaded world differs.');
});
console.log(JSON.stringify({ heap, plain, hashed }));
