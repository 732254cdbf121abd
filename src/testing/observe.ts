import { constructionFeature } from '../features/construction/index.js';
import { enclosuresFeature } from '../features/enclosures/index.js';
import { fogFeature } from '../features/fog/index.js';
import { historyFeature } from '../features/history/index.js';
import type { Step } from '../features/history/steps.js';
import { networksFeature } from '../features/networks/index.js';
import { cellName } from '../features/routes/closures.js';
import { routesFeature } from '../features/routes/index.js';
import { TripPaths } from '../features/routes/route-paths.js';
import { tripOn } from '../features/routes/trip.js';
import { territoryFeature } from '../features/territory/index.js';
import { yieldsFeature } from '../features/yields/index.js';
import { coreOf } from '../kernel/handle.js';
import { boxOfRect, cellsInBox, onStorey } from '../space/cell.js';
import {
  type Amounts,
  findPath,
  getBuildingsIn,
  getCatalog,
  getCityAt,
  getEdgeBuildings,
  getEnclosureAt,
  getGrid,
  getHistory,
  getIncome,
  getKinds,
  getMap,
  getNetworks,
  getPlayers,
  getQueue,
  getQuote,
  getRoutePaths,
  getSight,
  getSteps,
  getWorkers,
  getYields,
  isWalkable,
  type Rect,
  type World,
} from '../world/index.js';
import { has } from './game.js';

export function balances(world: World): Record<string, Amounts> {
  return Object.fromEntries(getPlayers(world).map(({ name }) => [name, world.resources(name)]));
}

/** Every player's undo and redo steps, oldest first. */
export function stepsOf(world: World): Step[] {
  const steps: Step[] = [];
  coreOf(world)
    .state.get('steps')
    ?.table.forEach((step) => {
      steps.push(step as Step);
    });
  return steps;
}

/** All that an undo must bring back. What was explored stays so, and ids are not given out again. */
export function restorable(world: World): unknown {
  const {
    history: _steps,
    buildings: _rows,
    fog,
    remembered: _seen,
    timerCount: _count,
    ...rest
  } = world.save();
  const visible = Object.entries((fog ?? {}) as Record<string, { visible: unknown[] }>).flatMap(
    ([player, own]) => (own.visible.length > 0 ? [[player, own.visible]] : []),
  );
  return { ...rest, visible, buildings: world.buildings() };
}

/** The spawns that have no way through once every site stands. A search says so, and not the loop check. */
export function closedSpawns(world: World): string[] {
  const { plan, tools } = coreOf(world).use(routesFeature).routes;
  return plan.watches.flatMap(({ guard, planned }) =>
    guard.courses.flatMap((course) => {
      const paths = TripPaths.of(tripOn(tools.movement, planned.ground, course)).fresh();
      const closed = course.spawns.filter((_spawn, at) => !paths[at]);
      return closed.map((spawn) => `${course.name} ${cellName(tools.lattice.cell(spawn))}`);
    }),
  );
}

function tryQuote(world: World, player: string, kind: string): unknown {
  try {
    return getQuote(world, player, kind);
  } catch {
    return 'threw';
  }
}

/** Everything in a block that is answered from an index or a derived table. */
export function derived(world: World, stage: Rect): unknown {
  const buildings = world.buildings();
  const players = getPlayers(world).map(({ name }) => name);
  const player = players[0] as string;
  const { storeys = 1, grid } = getMap(world);
  const ground = cellsInBox(boxOfRect(stage));
  const cells = Array.from({ length: storeys }, (_unused, z) =>
    ground.map((cell) => onStorey(cell, z)),
  ).flat();
  const { turnStep } = getGrid(grid);
  const rotations = Array.from({ length: 360 / turnStep }, (_unused, side) => side * turnStep);
  const hasSides = getKinds(world).some(({ definition }) => definition.takes);
  const { layers } = getCatalog(world);
  return {
    buildings,
    inArea: getBuildingsIn(world, stage).map(({ id }) => id),
    occupants: cells.map((cell) => layers.map((layer) => world.buildingAt(cell, layer)?.id)),
    sides:
      hasSides &&
      cells.map((cell) => rotations.map((turn) => getEdgeBuildings(world, cell, turn).map(({ id }) => id))),
    enclosures: has(world, enclosuresFeature) && cells.map((cell) => getEnclosureAt(world, cell)),
    quotes: players.map((name) => getKinds(world).map(({ kind }) => tryQuote(world, name, kind))),
    yields: has(world, yieldsFeature) && [
      buildings.map(({ id }) => getYields(world, id)),
      players.map((name) => getIncome(world, name)),
    ],
    work: has(world, constructionFeature) && [
      buildings.map(({ id }) => getQueue(world, { city: id }).map((order) => order.id)),
      players.map((name) => [getWorkers(world, name), getQueue(world, { player: name }).map(({ id }) => id)]),
    ],
    networks: has(world, networksFeature) && getNetworks(world),
    history: has(world, historyFeature) && getHistory(world),
    cities: has(world, territoryFeature) && ground.map((cell) => getCityAt(world, cell)),
    sight: has(world, fogFeature) && player && ground.map((cell) => getSight(world, player, cell)),
    ways: has(world, routesFeature) && [
      findPath(world, stage, cells.at(-1) ?? stage)?.length,
      cells.map((cell) => isWalkable(world, cell, player)),
      cells.map((cell) => getSteps(world, cell, { player }).length),
      getRoutePaths(world),
    ],
  };
}
