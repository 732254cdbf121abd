import { getMap, getRoutes, type MapDefinition, type World } from 'groundplan';

/** The terrain and routes of a world, for playing on them again. */
export function groundOf(world: World): MapDefinition {
  const { name, grid, width, height } = getMap(world);
  const row = (y: number): string[] => Array.from({ length: width }, (_, x) => world.terrainAt({ x, y }));
  const rows = Array.from({ length: height }, (_, y) => row(y));
  return { name, grid, rows, routes: getRoutes(world) };
}
