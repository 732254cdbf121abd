// What edges, storeys and enclosures cost.
import { type Cell, type Command, createWorld, getEnclosureAt, HOST, type World } from 'groundplan';
import { heapBytes, type Result, race, ratio, type Suite } from './harness.js';
import { accepted, latticeCell, must, RICH } from './worlds.js';

const SIDE = 512;
/** A house is 3 by 3 cells: 9 foundations, 12 walls and 9 floors above, of which the walls carry 8 directly. */
const [HOUSE, SPACING, PIECES] = [3, 6, 30];

const cost = { gold: 5 };
const catalog = {
  resources: ['gold'],
  terrains: { grass: {} },
  buildings: {
    crate: { cost },
    foundation: { cost, layer: 'floor', walkable: true },
    wall: {
      cost,
      takes: 'edge',
      encloses: true,
      rules: [{ rule: 'on-building', kinds: ['foundation'], whenBroken: 'demolish' }],
    },
    floor: {
      cost,
      layer: 'floor',
      walkable: true,
      rules: [{ rule: 'supported', kinds: ['wall'], span: 2, whenBroken: 'demolish' }],
    },
  },
};

/** With `connects`, a preview also works out the mask of each wall that meets the piece, and reports its change. */
function emptyWorld(storeys: number, side = SIDE, connects?: string): World {
  const wall = { ...catalog.buildings.wall, connects };
  const rows = new Array<string>(side).fill('.'.repeat(side));
  return createWorld<string, string>({
    catalog: { ...catalog, buildings: { ...catalog.buildings, wall } },
    map: { storeys, legend: { '.': 'grass' }, rows },
    players: { red: RICH },
  });
}

function buildHouse(world: World, corner: Cell, size: number): void {
  const put = (kind: string, x: number, y: number, z = 0, rotation = 0): void =>
    must(world, HOST, {
      type: 'place',
      kind,
      at: { x: corner.x + x, y: corner.y + y, z },
      rotation,
      player: 'red',
    });
  for (let at = 0; at < size * size; at++) put('foundation', at % size, Math.floor(at / size));
  for (let along = 0; along < size; along++) {
    put('wall', along, 0, 0, 0);
    put('wall', size - 1, along, 0, 90);
    put('wall', along, size - 1, 0, 180);
    put('wall', 0, along, 0, 270);
  }
  if (size === HOUSE)
    for (let at = 0; at < size * size; at++) put('floor', at % size, Math.floor(at / size), 1);
}

interface Town {
  readonly world: World;
  readonly houses: number;
}

function town(pieces: number, connects?: string): Town {
  const world = emptyWorld(3, SIDE, connects);
  const houses = Math.ceil(pieces / PIECES);
  for (let at = 0; at < houses; at++) buildHouse(world, cornerOf(at), HOUSE);
  return { world, houses };
}

function cornerOf(house: number): Cell {
  const { x, y } = latticeCell(house, SPACING, SIDE - SPACING);
  return { x: x + 1, y: y + 1 };
}

const PREVIEWS: Readonly<Record<string, (corner: Cell, house: number) => Command>> = {
  'a wall': ({ x, y }) => ({ type: 'place', kind: 'wall', at: { x, y }, rotation: 90 }),
  'a floor upstairs': ({ x, y }) => ({ type: 'place', kind: 'floor', at: { x: x + HOUSE, y, z: 1 } }),
  'the removal of a wall': (_corner, house) => ({ type: 'demolish', id: house * PIECES + HOUSE * HOUSE + 5 }),
};

function previews(): Result[] {
  const [few, many, joined] = [town(100), town(100_000), town(100_000, 'wall')];
  const job =
    ({ world, houses }: Town, make: (corner: Cell, house: number) => Command) =>
    (call: number) => {
      const house = (call * 7919) % houses;
      return accepted(world, make(cornerOf(house), house));
    };
  return Object.entries(PREVIEWS).flatMap(([what, make]) => {
    const crate = job(many, (at) => ({ type: 'place', kind: 'crate', at }));
    const times = race({ few: job(few, make), many: job(many, make), joined: job(joined, make), crate }, 500);
    return [
      ratio(`Previewing ${what} among 100,000 pieces, against 100`, times.many, times.few, { atMost: 2 }),
      ratio('The same, against a one-cell preview with no rules', times.many, times.crate, { atMost: 3 }),
      ratio('The same, with walls that `connects`', times.joined, times.crate, { atMost: 3 }),
    ];
  });
}

/** A wall comes and goes before each query, so that none is answered from memory. */
function enclosureQueries(): Result {
  const query = (size: number): (() => unknown) => {
    const world = emptyWorld(2, 64);
    const corner = { x: 2, y: 2 };
    buildHouse(world, corner, size);
    return () => {
      const [id = 0] = world.execute(HOST, { type: 'place', kind: 'wall', at: corner, rotation: 90 }).placed;
      must(world, HOST, { type: 'demolish', id });
      if (getEnclosureAt(world, corner)?.cells.length !== size * size) throw new Error('The room is open.');
    };
  };
  const times = race({ small: query(15), large: query(50) }, 5);
  return ratio(
    '`getEnclosureAt` on 2,500 cells against 225, which is 11 times as many',
    times.large,
    times.small,
    {
      atMost: 15,
    },
  );
}

function emptyStoreys(): Result {
  const bytesWith = (storeys: number): number => {
    const total = (): number => heapBytes() + process.memoryUsage().arrayBuffers;
    const before = total();
    const world = emptyWorld(storeys, 1024);
    buildHouse(world, cornerOf(0), HOUSE);
    const bytes = total() - before;
    return world.buildings().length === PIECES ? bytes : Number.NaN;
  };
  bytesWith(2);
  const [two, sixteen] = [bytesWith(2), bytesWith(16)];
  const detail = `${(sixteen / 1e6).toFixed(2)} MB / ${(two / 1e6).toFixed(2)} MB`;
  const what = 'Memory of a map with 16 storeys, of which 2 are used, against one with 2';
  return { what, value: sixteen / two, unit: 'x', atMost: 1.05, detail };
}

export const run: Suite = () => [...previews(), enclosureQueries(), emptyStoreys()];
