import { describeCell } from '../../space/cell.js';
import { getRoutePaths, type MapDefinition, type World } from '../../world/index.js';
import { type Finding, finding } from './finding.js';

/** Finds the spawns that are cut off before anyone has built. */
export function findClosedRoutes(world: World, { routes = {} }: MapDefinition): Finding[] {
  return getRoutePaths(world)
    .filter(({ path }) => path === null)
    .map(({ route, spawn }) => {
      const index = routes[route]?.from.findIndex(({ x, y }) => x === spawn.x && y === spawn.y) ?? 0;
      const message = `the spawn at ${describeCell(spawn)} has no way to a goal, even before anyone builds`;
      return finding('error', 'route-closed', ['routes', route, 'from', index], message);
    });
}
