import {
  getCaps,
  getIncome,
  getKnownBuilding,
  getPlayers,
  getProperties,
  getSight,
  getState,
  getTime,
  getTimer,
  getWorkers,
  getZones,
  type World,
} from 'groundplan';
import { manor } from './manor.js';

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

/** The same for fixtures/2, with a line for each building and what the second release added. */
export function manorFactsOf(world: World) {
  const { buildings: _rows, ...facts } = factsOf(world);
  const state = Object.entries(getState(world, manor));
  const lineOf = ({ id, kind, owner, at, rotation, health, progress, active, stocked, enabled, job }) => {
    const { task, payment, owed, stalled, blocked } = job ?? {};
    const { comfort } = getProperties(world, id);
    const weave = getTimer(world, manor, { key: 'weave', building: id })?.timeLeft;
    const blueSees = getKnownBuilding(world, 'blue', id)?.owner;
    const more = {
      health,
      progress,
      stocked,
      enabled,
      task,
      payment,
      owed,
      stalled,
      blocked,
      comfort,
      weave,
    };
    const words = Object.entries({ ...more, blueSees })
      .filter(([name, value]) => value !== undefined && (value !== null || name === 'blueSees'))
      .map(
        ([name, value]) => `${name}=${typeof value === 'object' && value ? Object.entries(value) : value}`,
      );
    return [id, kind, owner, [at.x, at.y, at.z ?? 0], rotation, active ? 'active' : 'idle', ...words].join(
      ' ',
    );
  };
  return {
    ...facts,
    hash: world.hash(),
    red: [getIncome(world, 'red'), getCaps(world, 'red')],
    state: state.map(([name, reader]) => [name, name === 'season' ? reader.get() : reader.entries()]),
    buildings: world.buildings().map(lineOf),
  };
}
