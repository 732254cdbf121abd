import { getPlayers, getSight, getTime, getWorkers, getZones, type World } from 'groundplan';

/** What a player can see of a world. It names its fields, so that later releases are free to add others. */
export function factsOf(world: World) {
  return {
    time: getTime(world),
    zones: Object.entries(getZones(world)).map(([name, cells]) => [name, cells.length]),
    players: getPlayers(world).map(({ name }) => {
      const sight = [2, 5, 8].map((x) => getSight(world, name, { x, y: 3 }));
      return [name, world.resources(name), Object.values(getWorkers(world, name)), sight];
    }),
    buildings: world
      .buildings()
      .map(({ id, kind, owner, at, rotation, mirrored, health, level, work, progress, active, data }) => [
        [id, kind, owner],
        [at.x, at.y, rotation, mirrored],
        [health, level, work, progress, active, data ?? null],
      ]),
  };
}
