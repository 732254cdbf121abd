import {
  type CatalogInput,
  type Cell,
  type Command,
  createWorld,
  findPath,
  getRoutePaths,
  HOST,
  type World,
} from 'groundplan';
import { heapBytes, type Job, type Result, race, ratio, type Suite } from './harness.js';
import { accepted, latticeCell, must } from './worlds.js';

const SIDE = 512;
/** Houses are 4 cells square, this far apart. */
const SPACING = 8;

const open = { rule: 'keep-routes-open' } as const;
const FLAT: CatalogInput['buildings'] = { crate: { rules: [open] } };
const held = {
  rule: 'any',
  rules: [
    { rule: 'on-terrain', terrain: ['grass'] },
    { rule: 'on-building', kinds: ['floor'] },
  ],
} as const;
const HOUSES: CatalogInput['buildings'] = {
  ...FLAT,
  wall: { takes: 'edge', rules: [open, held] },
  floor: { layer: 'floor', walkable: true, rules: [open] },
  stairs: { stairs: true, rules: [open] },
};

interface Options {
  readonly side?: number;
  readonly storeys?: number;
  readonly fog?: boolean;
}

function routedWorld(
  buildings: CatalogInput['buildings'],
  { side = SIDE, storeys = 1, fog = false }: Options,
): World {
  return createWorld<string, string>({
    catalog: { terrains: { grass: {} }, buildings, settings: { fog } },
    map: {
      legend: { '.': 'grass' },
      rows: new Array<string>(side).fill('.'.repeat(side)),
      storeys,
      routes: { creeps: { from: [{ x: 0, y: 0 }], to: [{ x: side - 1, y: side - 1 }] } },
    },
    players: { red: {}, blue: {} },
  });
}

function place(kind: string, at: Cell, rotation = 0): Command {
  return { type: 'place', kind, at, rotation };
}

/** A cell of a house, from its top-left one. */
function cellOf(house: number, dx: number, dy: number, z = 0): Cell {
  const { x, y } = latticeCell(house, SPACING, SIDE);
  return { x: x + 2 + dx, y: y + 2 + dy, z };
}

/** Floors, and walls with a doorway in the north. With two storeys also stairs, and a floor above. */
function housePieces(house: number, storeys: number): Command[] {
  const pieces: Command[] = [];
  for (let along = 0; along < 4; along++) {
    if (along !== 1) pieces.push(place('wall', cellOf(house, along, 0), 0));
    pieces.push(place('wall', cellOf(house, 3, along), 90), place('wall', cellOf(house, along, 3), 180));
    pieces.push(place('wall', cellOf(house, 0, along), 270));
    for (let dy = 0; dy < 4; dy++) {
      pieces.push(place('floor', cellOf(house, along, dy)));
      if (storeys > 1 && along + dy < 6) pieces.push(place('floor', cellOf(house, along, dy, 1)));
    }
  }
  return storeys > 1 ? [...pieces, place('stairs', cellOf(house, 3, 3))] : pieces;
}

interface Town {
  readonly world: World;
  readonly houses: number;
}

function townOf(pieces: number, storeys: number): Town {
  const world = routedWorld(HOUSES, { storeys });
  const houses = Math.ceil(pieces / housePieces(0, storeys).length);
  for (let house = 0; house < houses; house++) {
    for (const piece of housePieces(house, storeys))
      must(world, HOST, { ...piece, player: 'red' } as Command);
  }
  return { world, houses };
}

/** Previews a command at each house in turn, in an order that the processor's cache cannot follow. */
function previewer({ world, houses }: Town, commandAt: (house: number, world: World) => Command): Job {
  const commands = Array.from({ length: 1000 }, (_, call) => commandAt((call * 997) % houses, world));
  return (call) => accepted(world, commands[call % commands.length] as Command);
}

function demolitionAt(world: World, cell: Cell): Command {
  return { type: 'demolish', id: world.buildingAt(cell)?.id ?? 0 };
}

function previewRows(storeys: number): Result[] {
  const [large, small] = [townOf(100_000, storeys), townOf(100, storeys)];
  const name = storeys > 1 ? 'with stairs' : 'one storey';
  const cases: Record<string, (house: number, world: World) => Command> = {
    'a wall that juts from another': (house) => place('wall', cellOf(house, 0, 1), 180),
    'a wall that seals a house': (house) => place('wall', cellOf(house, 1, 0), 0),
  };
  if (storeys > 1) {
    cases['a wall upstairs'] = (house) => place('wall', cellOf(house, 1, 1, 1), 90);
    cases['removing a floor upstairs'] = (house, world) => demolitionAt(world, cellOf(house, 1, 1, 1));
  }
  const crateAt = (house: number): Command => place('crate', cellOf(house, 5, 5));
  const flat = { world: routedWorld(FLAT, {}), houses: large.houses };
  return Object.entries(cases).flatMap(([what, commandAt]) => {
    const times = race(
      {
        large: previewer(large, commandAt),
        small: previewer(small, commandAt),
        samePlaces: previewer({ ...large, houses: small.houses }, commandAt),
        cell: previewer(large, crateAt),
        flat: previewer(flat, crateAt),
      },
      1000,
    );
    return [
      ratio(`${name}, ${what}: among 100,000 pieces, against 100`, times.large, times.small, { atMost: 2 }),
      // The row above also pays for cache misses, since it visits a thousand houses and the small town has few.
      ratio(`${name}, ${what}: the same at the same places`, times.samePlaces, times.small, { atMost: 2 }),
      ratio(`${name}, ${what}: against a one-cell preview`, times.large, times.cell, { atMost: 3 }),
      ratio(`${name}, ${what}: against one in a flat world with no edge kinds`, times.large, times.flat),
    ];
  });
}

/** The bytes of typed arrays that guarding a route, walking it and finding a path take, in a house of two storeys. */
function routeBytes(storeys: number): number {
  const bytes = (): number => {
    heapBytes();
    return process.memoryUsage().arrayBuffers;
  };
  const before = bytes();
  const town = townOf(1, storeys);
  accepted(town.world, place('wall', cellOf(0, 1, 0), 0));
  getRoutePaths(town.world);
  if (!findPath(town.world, { x: 0, y: 0 }, cellOf(0, 0, 0, 1))) throw new Error('The stairs lead nowhere.');
  const after = bytes();
  // The world must outlive the measurement.
  town.world.hash();
  return after - before;
}

function memoryRow(): Result {
  const [low, tall] = [routeBytes(2), routeBytes(16)];
  const detail = `${(tall / SIDE ** 2).toFixed(1)} / ${(low / SIDE ** 2).toFixed(1)} bytes a cell`;
  return {
    what: 'memory with 14 empty storeys, against none',
    value: tall / low,
    unit: 'x',
    atMost: 1.01,
    detail,
  };
}

/** Two players take turns, so that neither's view of the ground is the last one used. */
function fogRows(): Result[] {
  const jobsOf = (side: number, fog: boolean): Record<'frame' | 'execute', Job> => {
    const world = routedWorld(FLAT, { side, fog });
    const playerOf = (call: number): string => (call % 2 === 0 ? 'red' : 'blue');
    const crateOf = (call: number): Command => place('crate', { x: 2 + (call % 59), y: 2 + (call % 53) });
    return {
      frame(call) {
        world.advance(1 / 60);
        return world.preview(playerOf(call), crateOf(call));
      },
      execute(call) {
        const { placed } = world.execute(playerOf(call), crateOf(call));
        must(world, playerOf(call), { type: 'demolish', id: placed[0] ?? 0 });
      },
    };
  };
  const [clear, fogged, small] = [jobsOf(SIDE, false), jobsOf(SIDE, true), jobsOf(64, true)];
  const names = { frame: 'an advance and a preview', execute: 'placing and demolishing' };
  return (['frame', 'execute'] as const).flatMap((job) => {
    const times = race({ clear: clear[job], fogged: fogged[job], small: small[job] }, 300);
    return [
      ratio(`${names[job]} with fog and a route, against no fog`, times.fogged, times.clear, { atMost: 3 }),
      ratio(`${names[job]} with fog and a route at 512x512, against 64x64`, times.fogged, times.small, {
        atMost: 1.5,
      }),
    ];
  });
}

export const run: Suite = () => [memoryRow(), ...previewRows(1), ...previewRows(2), ...fogRows()];
