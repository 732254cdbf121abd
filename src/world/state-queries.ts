import type { MapHeader } from '../content/map.js';
import { unknownName } from '../content/suggest.js';
import type { Building } from '../features/buildings/building.js';
import { buildingsFeature } from '../features/buildings/index.js';
import { clockFeature, TICKS } from '../features/clock/index.js';
import { constructionFeature } from '../features/construction/index.js';
import type { PlanFilter } from '../features/construction/plans.js';
import { queueKey } from '../features/construction/queues.js';
import { economyFeature } from '../features/economy/index.js';
import { knownRow, knownRowsIn } from '../features/fog/index.js';
import { listStock, type StockFilter } from '../features/stock/index.js';
import { terrainFeature } from '../features/terrain/index.js';
import { coreOf, type WorldHandle } from '../kernel/handle.js';
import { boxOfRect, type Cell, type Point, type Rect } from '../space/cell.js';
import { cellsOfRuns } from '../space/cell-runs.js';
import { type Ground, groundAt } from '../space/heights.js';
import { sideFaced } from '../space/sides.js';
import { layerIndex, type WorldReader } from './reader.js';

/** A player, apart from its wallet. */
export interface Player {
  readonly name: string;
  readonly team: string | null;
  /** Sorted. */
  readonly flags: readonly string[];
}

/** The map's type of grid, size and description. */
export function getMap(world: WorldHandle): MapHeader {
  return coreOf(world).map;
}

/** Whether a cell is on the map. */
export function isOnMap(world: WorldHandle, cell: Cell): boolean {
  const { board } = coreOf(world);
  return board.contains(cell) && board.hasStorey(board.storeyOf(cell));
}

/** The game time that has passed. */
export function getTime(world: WorldHandle): number {
  return coreOf(world).use(clockFeature).now / TICKS;
}

/** The players, sorted by name. */
export function getPlayers(world: WorldHandle): Player[] {
  const { players } = coreOf(world).use(economyFeature);
  return players.rows.names().map((name) => {
    const { team, flags } = players.require(name);
    return { name, team, flags: [...flags] };
  });
}

/** Whether two owners are one player, or on one team. The unowned have no allies. */
export function areAllies(world: WorldHandle, a: string | null, b: string | null): boolean {
  return coreOf(world).use(economyFeature).players.areAllies(a, b);
}

/** The buildings with a cell in an area, on every layer or on one, in id order. Either cell holds an edge. */
export function getBuildingsIn<Kind extends string>(
  world: WorldReader<Kind>,
  area: Rect,
  layer?: string,
): Building<Kind>[] {
  const core = coreOf(world);
  const { view, announcer } = core.use(buildingsFeature);
  const wanted = layer === undefined ? undefined : layerIndex(core, layer);
  return view
    .rowsIn(boxOfRect(area), core.board.storeyOf(area))
    .filter(({ kind }) => wanted === undefined || kind.layer === wanted)
    .map((row) => announcer.snapshot(row) as Building<Kind>);
}

/**
 * The buildings on the side of a cell that a rotation faces, in id order: those on that edge, whichever cell named
 * it, and those that hang on this cell's face of it.
 */
export function getEdgeBuildings<Kind extends string>(
  world: WorldReader<Kind>,
  cell: Cell,
  rotation: number,
): Building<Kind>[] {
  const core = coreOf(world);
  const { view, announcer } = core.use(buildingsFeature);
  if (!Number.isFinite(rotation)) throw new RangeError(`A rotation is a number of degrees, not ${rotation}`);
  const side = sideFaced(core.board.grid, rotation);
  return [...view.rowsOnEdge(cell, side), ...view.rowsOnFace(cell, side)]
    .sort((a, b) => a.id - b.id)
    .map((row) => announcer.snapshot(row) as Building<Kind>);
}

/** As `world.building`, but what fog hides is not there, and what was captured out of sight is as it was last seen. */
export function getKnownBuilding<Kind extends string>(
  world: WorldReader<Kind>,
  player: string,
  id: number,
): Building<Kind> | undefined {
  const core = coreOf(world);
  const row = knownRow(core, player, id);
  return row && (core.use(buildingsFeature).announcer.snapshot(row) as Building<Kind>);
}

/** As `getBuildingsIn`, with each building as `getKnownBuilding` gives it. */
export function getKnownBuildingsIn<Kind extends string>(
  world: WorldReader<Kind>,
  player: string,
  area: Rect,
): Building<Kind>[] {
  const core = coreOf(world);
  const { announcer } = core.use(buildingsFeature);
  const rows = knownRowsIn(core, player, boxOfRect(area), core.board.storeyOf(area));
  return rows.map((row) => announcer.snapshot(row) as Building<Kind>);
}

/** The names of the zones that a cell is in, sorted. */
export function getZonesAt(world: WorldHandle, cell: Cell): string[] {
  return [...coreOf(world).use(buildingsFeature).view.zonesAt(cell)];
}

/** The cells of every zone that has any, row by row. */
export function getZones(world: WorldHandle): Record<string, Cell[]> {
  const core = coreOf(world);
  const { view } = core.use(buildingsFeature);
  const zones = [...core.use(terrainFeature).runsByZone()];
  return Object.fromEntries(
    zones.map(([zone, runs]) => [
      zone,
      cellsOfRuns(core.board, runs).filter((cell) => view.knowsGround(cell)),
    ]),
  );
}

/** The height, slope and normal of the ground at a point, in cells. A map without `heights` is flat. */
export function getGroundAt(world: WorldHandle, point: Point): Ground {
  const heights = coreOf(world).use(terrainFeature).heights.get();
  return heights ? groundAt(heights, point) : { height: 0, slope: 0, normal: { x: 0, y: 0, z: 1 } };
}

/** The orders in a player's or a city's queue, first to last. Only the first is being worked on. Each `queueName` is a queue of its own. */
export function getQueue<Kind extends string>(
  world: WorldReader<Kind>,
  of: ({ readonly player: string } | { readonly city: number }) & { readonly queueName?: string },
): Building<Kind>[] {
  const core = coreOf(world);
  const { view, announcer } = core.use(buildingsFeature);
  const holder = 'city' in of ? of.city : core.use(economyFeature).players.require(of.player).name;
  const orders = core.use(constructionFeature).queues.get(queueKey(holder, of.queueName));
  return orders
    .flatMap(({ id }) => view.get(id) ?? [])
    .map((row) => announcer.snapshot(row) as Building<Kind>);
}

/** A player's jobs that still wait for a delivery. Each one's `job.owed` says what it lacks. */
export function getPlans<Kind extends string>(
  world: WorldReader<Kind>,
  player: string,
  filter: PlanFilter = {},
): Building<Kind>[] {
  const core = coreOf(world);
  const { view, announcer } = core.use(buildingsFeature);
  const { name } = core.use(economyFeature).players.require(player);
  const { resource, limit = 0 } = filter;
  const { resources } = core.catalog;
  if (resource !== undefined && !resources.includes(resource))
    throw new RangeError(unknownName('resource', resource, resources));
  if (!(limit >= 0 && Math.floor(limit) === limit))
    throw new RangeError(`limit must be a whole number, not ${limit}`);
  if (!view.knowsSecretsOf(name)) return [];
  return core
    .use(constructionFeature)
    .plans.find(name, filter)
    .map((row) => announcer.snapshot(row) as Building<Kind>);
}

/** The buildings in a player's stock, oldest first, with those that are still being built into it. */
export function getStock<Kind extends string>(
  world: WorldReader<Kind>,
  player: string,
  filter: StockFilter<NoInfer<Kind>> = {},
): Building<Kind>[] {
  return listStock(world, player, filter) as Building<Kind>[];
}
