import { type Cell, createWorld, defineCatalog, type World } from 'groundplan';
import { heapBytes, type Result, race, ratio, type Suite, seededRandom } from './harness.js';
import { createWorldOf } from './release.js';
import { accepted, grassWorld, must, populate } from './worlds.js';

const SIDE = 1024;
/** Each 6 by 6 block has a free 3 by 3 square and room for 4 huts, so 100,000 huts cover most of the map. */
const BLOCK = 6;
const BLOCKS_PER_ROW = Math.floor(SIDE / BLOCK);
const HUT_SPOTS: readonly Cell[] = [
  { x: 4, y: 0 },
  { x: 4, y: 2 },
  { x: 0, y: 4 },
  { x: 4, y: 4 },
];

const catalog = defineCatalog({
  resources: ['gold'],
  terrains: { grass: {}, water: { buildable: false } },
  buildings: {
    hut: { cost: { gold: 1 }, health: 10 },
    barracks: {
      size: [3, 3],
      cost: { gold: 200 },
      health: 500,
      rules: [
        { rule: 'on-terrain', terrain: ['grass'] },
        { rule: 'away-from', owner: 'enemy', distance: 10 },
        { rule: 'requires', kinds: ['hut'] },
        { rule: 'limit', max: 5 },
      ],
    },
    stall: {
      size: [3, 3],
      cost: { gold: 200 },
      buildTime: 5,
      rules: [
        { rule: 'not-on-terrain', terrain: ['water'] },
        { rule: 'near', kinds: ['hut'], distance: 6 },
        { rule: 'requires', kinds: ['hut'] },
        { rule: 'limit', max: 5 },
      ],
    },
  },
});

function blockCorner(block: number): Cell {
  return { x: (block % BLOCKS_PER_ROW) * BLOCK, y: Math.floor(block / BLOCKS_PER_ROW) * BLOCK };
}

function hutCell(at: number): Cell {
  const corner = blockCorner(at >> 2);
  const spot = HUT_SPOTS[at & 3] as Cell;
  return { x: corner.x + spot.x, y: corner.y + spot.y };
}

/** A pointer that wanders from block to block among the buildings, and never rests. */
function wander(blocks: number): (call: number) => Cell {
  const random = seededRandom(blocks);
  let block = blocks >> 1;
  const cells = Array.from({ length: 4096 }, () => {
    const step = [1, -1, BLOCKS_PER_ROW, -BLOCKS_PER_ROW][Math.floor(random() * 4)] as number;
    const next = (((block + step) % blocks) + blocks) % blocks;
    block = next === block ? (block + 1) % blocks : next;
    return blockCorner(block);
  });
  return (call) => cells[call & 4095] as Cell;
}

/** What a game would write by hand: bounds, terrain and occupancy of a 3 by 3 footprint. */
function bareCheck(): (at: Cell) => boolean {
  const terrain = new Uint8Array(SIDE * SIDE).fill(1);
  const occupancy = new Int32Array(SIDE * SIDE);
  for (let at = 0; at < 100_000; at++) occupancy[hutCell(at).y * SIDE + hutCell(at).x] = at + 1;
  return (at) => {
    for (let y = at.y; y < at.y + 3; y++) {
      for (let x = at.x; x < at.x + 3; x++) {
        if (x < 0 || y < 0 || x >= SIDE || y >= SIDE) return false;
        if (terrain[y * SIDE + x] !== 1 || occupancy[y * SIDE + x] !== 0) return false;
      }
    }
    return true;
  };
}

function previews(few: World, many: World, kind: string, label: string): Result[] {
  const [amongFew, amongMany, check] = [wander(25), wander(25_000), bareCheck()];
  const times = race(
    {
      few: (call) => accepted(few, { type: 'place', kind, at: amongFew(call) }),
      many: (call) => accepted(many, { type: 'place', kind, at: amongMany(call) }),
      bare: (call) => check(amongMany(call)),
    },
    2000,
    60,
  );
  return [
    ratio(`Preview with four rules (${label}): among 100,000 buildings, against 100`, times.many, times.few, {
      atMost: 2,
    }),
    ratio(`The same preview, against a bare typed-array check`, times.many, times.bare, { atMost: 200 }),
  ];
}

/** Built by a player, so that the history which that leaves is counted too. */
function bytesPerBuilding(create = createWorld): Result {
  const world = grassWorld(SIDE, catalog, {}, create);
  const before = heapBytes();
  for (let at = 0; at < 100_000; at++) must(world, 'red', { type: 'place', kind: 'hut', at: hutCell(at) });
  const value = (heapBytes() - before) / 100_000;
  return {
    what: 'Memory for a building, beside the cell arrays',
    value,
    unit: 'B',
    atMost: 400,
    detail: `${world.buildings().length} buildings`,
  };
}

function town(count: number, create = createWorld): World {
  const world = populate(grassWorld(SIDE, catalog, {}, create), 'hut', count, hutCell);
  world.execute('blue', { type: 'place', kind: 'hut', at: { x: 1023, y: 1023 } });
  return world;
}

async function againstRelease(many: World, checkout: string): Promise<Result[]> {
  const createOld = await createWorldOf(checkout);
  const [old, cellOf] = [town(100_000, createOld), wander(25_000)];
  const speeds = ['barracks', 'stall'].map((kind) => {
    const jobOn = (world: World) => (call: number) =>
      accepted(world, { type: 'place', kind, at: cellOf(call) });
    const times = race({ now: jobOn(many), old: jobOn(old) }, 500, 300);
    return ratio(`Preview of a ${kind}, against the release`, times.now, times.old, { atMost: 1.1 });
  });
  const [now, then] = [bytesPerBuilding().value, bytesPerBuilding(createOld).value];
  const detail = `${Math.round(now)} B / ${Math.round(then)} B`;
  return [
    ...speeds,
    { what: 'Memory for a building, against the release', value: now / then, unit: 'x', atMost: 1.1, detail },
  ];
}

export const run: Suite = async ({ release }) => {
  const [few, many] = [town(100), town(100_000)];
  return [
    ...previews(few, many, 'barracks', '`away-from` an enemy'),
    ...previews(few, many, 'stall', '`near` a kind, with a build time'),
    bytesPerBuilding(),
    ...(release === undefined ? [] : await againstRelease(many, release)),
  ];
};
