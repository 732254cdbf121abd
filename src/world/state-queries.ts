import type { MapHeader } from '../content/map.js';
import type { Building } from '../features/buildings/building.js';
import { buildingsFeature } from '../features/buildings/index.js';
import { layerIndex, type WorldReader } from '../features/buildings/reader.js';
import { clockFeature, TICKS } from '../features/clock/index.js';
import { economyFeature } from '../features/economy/index.js';
import { terrainFeature } from '../features/terrain/index.js';
import { coreOf, type WorldHandle } from '../kernel/handle.js';
import { boxOfRect, type Cell, type Point, type Rect } from '../space/cell.js';
import { cellsOfRuns } from '../space/cell-runs.js';
import { type Ground, groundAt } from '../space/heights.js';
import { sideFaced } from '../space/sides.js';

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
