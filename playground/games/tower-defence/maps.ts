import {
  type Cell,
  createWorld,
  findPath,
  getGrid,
  getMap,
  getRoutePaths,
  getRoutes,
  HOST,
  isWalkable,
  type MapDefinition,
  type MapInput,
  type RouteDefinition,
  type World,
} from 'groundplan';
import type { ImportedMap } from 'groundplan/importers';
import { PLAYERS } from './battle.js';
import catalog from './catalog.json' with { type: 'json' };
import { messages } from './messages.js';

/** The route that is made up for a map that has none. The player may move its ends. */
const CHOSEN = 'chosen';
/** How far apart its ends are put, in cells, where there is room. */
const SPAN = 20;

/** Tells a tile without a name by where it lies: under a spawn or goal, in the corner, or elsewhere. */
export function guessTerrain(name: string, { map }: ImportedMap): string | undefined {
  const ends = Object.values(map.routes ?? {}).flatMap(({ from, to }) => [...from, ...to]);
  if (ends.length === 0 || !/(^|:)\d+$/.test(name)) return undefined;
  if (ends.some(({ x, y }) => map.rows[y]?.[x] === name)) return 'buildable';
  return name === map.rows[0]?.[0] ? 'rock' : 'high-ground';
}

/** Two cells near the middle of a map, with a walk of a playable length between them. */
function chooseEnds(world: World): RouteDefinition {
  const { width, height, grid } = getMap(world);
  const middle = { x: width >> 1, y: height >> 1 };
  function openRing(center: Cell, radius: number): Cell[] {
    const ring = getGrid(grid).ring(center, radius);
    const open = ring.filter((cell) => isWalkable(world, cell));
    return open.sort((a, b) => Math.abs(a.y - center.y) - Math.abs(b.y - center.y) || a.x - b.x);
  }
  const radii = Array.from({ length: Math.max(width, height) }, (_, radius) => radius);
  const best = Math.min(SPAN, width - 1) >> 1;
  for (const radius of radii.sort((a, b) => Math.abs(a - best) - Math.abs(b - best))) {
    const [spawn] = openRing(middle, radius);
    for (let span = SPAN; spawn && span > 2; span--) {
      const isInReach = (cell: Cell): boolean =>
        (findPath(world, spawn, cell)?.length ?? Infinity) <= 3 * SPAN;
      const goal = openRing(spawn, span).slice(0, 8).find(isInReach);
      if (goal) return { from: [spawn], to: [goal] };
    }
  }
  throw new Error('It has no open ground for creeps to cross. Make one of its tiles "buildable" or "path".');
}

/** A new world on any map. Throws if no creep could reach a goal. */
export function createField(map: MapInput): World {
  const world = createWorld({ catalog, map, players: PLAYERS, messages });
  if (getRoutePaths(world).length === 0)
    world.execute(HOST, { type: 'set-route', route: CHOSEN, ...chooseEnds(world) });
  if (getRoutePaths(world).some(({ path }) => path)) return world;
  throw new Error('No spawn has a way to an exit. Make the tiles between them "buildable" or "path".');
}

/** A map with a legend, with its columns as rows: the same field, for an upright screen. */
export function upright({ rows, routes = {}, ...rest }: MapDefinition): MapDefinition {
  const flip = (cells: readonly Cell[] = []): Cell[] => cells.map(({ x, y }) => ({ x: y, y: x }));
  const flipped = Object.entries(routes).map(([name, { from, via, to }]) => [
    name,
    { from: flip(from), via: flip(via), to: flip(to) },
  ]);
  const columns = [...(rows[0] ?? [])].map((_, x) => rows.map((row) => row[x]).join(''));
  return { ...rest, rows: columns, routes: Object.fromEntries(flipped) };
}

export function hasChosenEnds(world: World): boolean {
  return CHOSEN in getRoutes(world);
}

/** Moves the spawn or the goal of a made-up route, unless that would leave no walk between them. */
export function moveEnd(world: World, end: 'from' | 'to', cell: Cell): boolean {
  const route = { ...(getRoutes(world)[CHOSEN] as RouteDefinition), [end]: [cell] };
  if (!findPath(world, route.from[0] as Cell, route.to[0] as Cell)?.length) return false;
  return world.execute(HOST, { type: 'set-route', route: CHOSEN, ...route }).ok;
}
