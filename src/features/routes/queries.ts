import type { RouteDefinition } from '../../content/map-definition.js';
import { unknownName } from '../../content/suggest.js';
import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import type { Cell } from '../../space/cell.js';
import { buildingsFeature } from '../buildings/index.js';
import { cellName } from './closures.js';
import { NORMAL_COST } from './fields.js';
import { routesFeature } from './index.js';
import { DIAGONALS, type Diagonals, firstWay, Movement, type Path, STRAIGHT } from './movement.js';
import { TripPaths } from './route-paths.js';
import type { Routes } from './routes.js';
import { searchOf } from './search.js';
import { fieldOf, legAt, remainingCost } from './trip.js';

/** How `findPath` and `getSteps` walk. */
export interface PathOptions {
  /** The default is the catalog's setting of this name. */
  readonly diagonals?: Diagonals;
  /** Whose walker it is: this player's team's doors let it through. Without one, every door is shut. */
  readonly player?: string;
}

/** The way that walkers go from one spawn of a route. */
export interface RoutePath {
  readonly route: string;
  readonly spawn: Cell;
  /** Through every checkpoint to the nearest goal, or `null` if the spawn is cut off. */
  readonly path: Path | null;
}

/** A route's way from one spawn as it would be after a command. */
export interface RoutePreview extends RoutePath {
  /** How much longer the path gets, or `null` if there is none before or none after. */
  readonly change: number | null;
}

/** Where a walker is on its route. It is also a `Unit`. */
export interface RouteWalker {
  readonly route: string;
  readonly at: Cell;
  /** How many checkpoints it has passed. The default is 0. */
  readonly leg?: number;
}

/** Where a walker is after one more step. */
export interface RouteStep extends RouteWalker {
  readonly leg: number;
  /** What the rest of the route costs from there: its length, where every `moveCost` is 1. It is 0 at a goal. */
  readonly remaining: number;
}

function routesOf(world: WorldHandle): Routes {
  return coreOf(world).use(routesFeature).routes;
}

function walkerOf({ players }: Routes, player: string | undefined): string | null {
  return player === undefined ? null : players.require(player).name;
}

function movementOf({ tools }: Routes, { diagonals = tools.movement.diagonals }: PathOptions): Movement {
  if (!DIAGONALS.includes(diagonals)) {
    throw new RangeError(`There is ${unknownName('diagonals setting', String(diagonals), DIAGONALS)}`);
  }
  return diagonals === tools.movement.diagonals ? tools.movement : new Movement(tools.lattice, diagonals);
}

/**
 * The cheapest path between two cells, which is the shortest where no `moveCost` is set. It is `null` if there
 * is none, or if either end is not walkable. The same world always gives the same path.
 */
export function findPath(world: WorldHandle, from: Cell, to: Cell, options: PathOptions = {}): Path | null {
  const routes = routesOf(world);
  const { lattice } = routes.tools;
  const movement = movementOf(routes, options);
  const { ground } = routes.walkways.of(walkerOf(routes, options.player));
  const [start, end] = [lattice.indexOf(from), lattice.indexOf(to)];
  return start < 0 || end < 0 ? null : searchOf(lattice).find(movement, ground, start, end);
}

/** The cells that a walker can step to from a cell, past edges and by stairs: sides, then corners, then stairs. */
export function getSteps(world: WorldHandle, from: Cell, options: PathOptions = {}): Cell[] {
  const routes = routesOf(world);
  const { lattice } = routes.tools;
  const movement = movementOf(routes, options);
  const { now } = routes.walkways.of(walkerOf(routes, options.player)).ground;
  const cell = lattice.indexOf(from);
  if (cell < 0 || now.costs[cell] === 0) return [];
  const offsets = lattice.offsets(cell);
  const steps: Cell[] = [];
  for (let exits = movement.exits(now, cell, offsets); exits !== 0; exits &= exits - 1) {
    steps.push(lattice.cell(cell + (offsets[firstWay(exits)] as number)));
  }
  return steps;
}

/** Whether a player's walkers can stand on a cell. Without a player, every door is shut. */
export function isWalkable(world: WorldHandle, cell: Cell, player?: string): boolean {
  return getMoveCostAt(world, cell, player) > 0;
}

/** What a step onto a cell costs a player's walkers, or 0 where they cannot walk. */
export function getMoveCostAt(world: WorldHandle, cell: Cell, player?: string): number {
  const routes = routesOf(world);
  const { view } = coreOf(world).use(buildingsFeature);
  return routes.tools.footing.costAt(view, cell, walkerOf(routes, player)) / NORMAL_COST;
}

/** `getMoveCostAt` for a whole storey, as new rows, for a game's own pathfinder. `walkability` events say what changes. */
export function getMoveCosts(world: WorldHandle, player?: string, z = 0): number[][] {
  const routes = routesOf(world);
  const { lattice } = routes.tools;
  const { costs } = routes.walkways.of(walkerOf(routes, player)).ground.now;
  if (!coreOf(world).board.hasStorey(z)) throw new RangeError(`The map has no storey ${z}.`);
  return Array.from({ length: lattice.height }, (_, y) => {
    const first = lattice.indexOf({ x: 0, y, z });
    const row = first < 0 ? new Uint8Array(lattice.width) : costs.subarray(first, first + lattice.width);
    return Array.from(row, (cost) => cost / NORMAL_COST);
  });
}

/** The world's routes by name, as the map and later commands defined them. */
export function getRoutes(world: WorldHandle): Readonly<Record<string, RouteDefinition>> {
  return routesOf(world).book.get();
}

/**
 * Takes one step along a route's flow field. Pass the result in again for the next. A walker on a goal stays
 * there, and one on a blocked cell steps off it. It is `null` when there is no way to finish.
 */
export function nextStep(world: WorldHandle, { route, at, leg = 0 }: RouteWalker): RouteStep | null {
  const { plan, tools } = routesOf(world);
  const { lattice } = tools;
  const trip = plan.trips.get(route);
  if (!trip) throw new RangeError(`There is ${unknownName('route', String(route), plan.trips.keys())}`);
  if (!Number.isInteger(leg) || leg < 0) throw new RangeError(`A leg is a whole number from 0, not ${leg}.`);
  const here = lattice.indexOf(at);
  if (here < 0) return null;
  const legHere = legAt(trip.course, here, leg);
  const step = fieldOf(trip, legHere).next(trip.ground.committed, here);
  const next = step < 0 ? here : step;
  const legNext = legAt(trip.course, next, legHere);
  const remaining = remainingCost(trip, next, legNext) / (STRAIGHT * NORMAL_COST);
  return remaining === Infinity ? null : { route, at: lattice.cell(next), leg: legNext, remaining };
}

function listPaths({ plan, tools }: Routes, find: (paths: TripPaths) => (Path | null)[]): RoutePath[] {
  return [...plan.trips].flatMap(([route, trip]) =>
    find(TripPaths.of(trip)).map((path, at) => ({
      route,
      spawn: tools.lattice.cell(trip.course.spawns[at] as number),
      path,
    })),
  );
}

/** The way that `nextStep` leads from each spawn: by route name, then in the order of `from`. */
export function getRoutePaths(world: WorldHandle): RoutePath[] {
  return listPaths(routesOf(world), (paths) => paths.fresh());
}

/**
 * `getRoutePaths` as they would be after a command, cell for cell. Nothing changes. A placement that would be
 * refused counts too, if there is room for it, so one that blocks a route shows as a `null` path. Each `cells` is a
 * new array, but the cells in it are shared between calls and may be frozen.
 */
export function previewRoutes(world: WorldHandle, actor: string, command: object): RoutePreview[] {
  const core = coreOf(world);
  const routes = routesOf(world);
  const before = new Map<string, number | undefined>();
  const keyOf = (route: string, cell: Cell): string => `${cellName(cell)} ${route}`;
  const work = (): void => {
    for (const [route, trip] of routes.plan.trips) {
      TripPaths.of(trip)
        .lengths()
        .forEach((length, at) => {
          before.set(keyOf(route, routes.tools.lattice.cell(trip.course.spawns[at] as number)), length);
        });
    }
    core.commands.run(command);
  };
  return core.simulate(actor, work, () =>
    listPaths(routes, (paths) => paths.shared()).map((after) => {
      const length = before.get(keyOf(after.route, after.spawn));
      return { ...after, change: after.path && length !== undefined ? after.path.length - length : null };
    }),
  );
}
