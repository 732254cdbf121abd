// What long undo stacks and large catalogs cost.
import { type CatalogInput, HOST, loadWorld, type World } from 'groundplan';
import { type Result, race, ratio, type Suite } from './harness.js';
import { grassWorld, latticeCell, must } from './worlds.js';

const SIDE = 256;
const TAGS = 50;

function wallCatalog(undoLimit: number): CatalogInput {
  return {
    resources: ['gold'],
    terrains: { grass: {}, water: { buildable: false } },
    buildings: { wall: { health: 1e9 } },
    settings: { undoLimit },
  };
}

function placeWall(world: World, at: number): void {
  must(world, 'red', { type: 'place', kind: 'wall', at: latticeCell(at, 1, SIDE) });
}

/** Red has built `walls`, and can undo the last `steps` of them. */
function withSteps(steps: number, walls: number): World {
  const world = grassWorld(SIDE, wallCatalog(steps));
  for (let at = 0; at < walls; at++) placeWall(world, at);
  return world;
}

function longStacks(): Result[] {
  const jobs: Record<string, (world: World, call: number) => void> = {
    'A command': (world, call) => placeWall(world, 10_000 + call),
    'A hit on a building': (world, call) =>
      must(world, HOST, { type: 'damage', id: 10_000 - (call % 100), amount: 1 }),
    'An undo and a redo'(world) {
      must(world, 'red', { type: 'undo' });
      must(world, 'red', { type: 'redo' });
    },
  };
  return Object.entries(jobs).map(([name, job]) => {
    const [short, long] = [withSteps(100, 10_000), withSteps(10_000, 10_000)];
    const times = race({ short: (call) => job(short, call), long: (call) => job(long, call) }, 200);
    return ratio(`${name} with 10,000 undo steps, against 100`, times.long, times.short, { atMost: 2 });
  });
}

function loading(): Result {
  function loader(steps: number): () => World {
    const text = JSON.stringify(withSteps(steps, steps).save());
    return () => loadWorld(text, { catalog: wallCatalog(steps) });
  }
  const times = race({ short: loader(1000), long: loader(10_000) }, 1, 12);
  return ratio('`loadWorld` with 10,000 undo steps, against 1,000', times.long, times.short, { atMost: 15 });
}

/** What each kind has. It names a tag of other kinds, and no two kinds' fields are equal. */
const KIND_FIELDS: Readonly<Record<string, (tags: string[], at: number) => object>> = {
  'an adjacency': (tags, at) => ({ adjacency: [{ from: { tags }, yields: { gold: at + 1 } }] }),
  'a modifier': (tags, at) => ({
    modifiers: [{ scope: 'player', to: { tags }, add: { yields: { gold: at + 1 } } }],
  }),
  'standing rules': (tags, at) => ({
    rules: [
      { rule: 'requires', tags, message: `Rule ${at}`, whenBroken: 'stop' },
      { rule: 'limit', tags, max: at + 1, whenBroken: 'stop' },
      { rule: 'near', tags, distance: 3, message: `Rule ${at}`, whenBroken: 'stop' },
    ],
  }),
};

function manyKinds(): Result[] {
  return Object.entries(KIND_FIELDS).map(([name, fieldsOf]) => {
    function creator(count: number): () => World {
      const kinds = Array.from({ length: count }, (_, at) => [
        `kind-${at}`,
        { tags: [`tag-${at % TAGS}`], ...fieldsOf([`tag-${(at + 1) % TAGS}`], at) },
      ]);
      const buildings = Object.fromEntries(kinds);
      return () => grassWorld(8, { buildings });
    }
    const times = race({ few: creator(1000), many: creator(8000) }, 1, 9);
    const what = `\`createWorld\` with 8,000 kinds that each have ${name}, against 1,000`;
    return ratio(what, times.many, times.few, { atMost: 12 });
  });
}

export const run: Suite = () => [...longStacks(), loading(), ...manyKinds()];
