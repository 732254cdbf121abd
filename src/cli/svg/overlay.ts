import { unknownName } from '../../content/suggest.js';
import {
  findLegalCells,
  getCatalog,
  getGrid,
  getKind,
  getMap,
  getPlayers,
  HOST,
  type PlacementOptions,
  type World,
} from '../../world/index.js';
import { Failure } from '../subcommand.js';
import { counted, printError, withProgress } from '../terminal.js';
import type { Overlay } from './draw.js';

/** Tries a placement at every cell. The player is given its price first, so money plays no part. */
export function survey(world: World, wanted: string | undefined, placing: PlacementOptions): Overlay {
  const kinds = Object.keys(getCatalog(world).buildings);
  if (!kinds.includes(placing.kind))
    throw new Failure(`--kind: ${unknownName('building', placing.kind, kinds)}`);
  const players = getPlayers(world).map(({ name }) => name);
  const player = wanted ?? players[0] ?? '';
  if (!players.includes(player)) throw new Failure(`--player: ${unknownName('player', player, players)}`);

  const { name, cost, freeForm } = getKind(world, placing.kind);
  world.execute(HOST, { type: 'grant', player, resources: cost });
  const { width, height } = getMap(world);
  const spots: Overlay['spots'][number][] = [];
  const grid = getGrid(getMap(world).grid);
  for (const y of withProgress(`Trying ${placing.kind}`, height, Array(height).keys())) {
    for (const at of findLegalCells(world, player, placing, { x: 0, y, width, height: 1 })) {
      const { yields } = world.preview(player, {
        ...placing,
        type: 'place',
        at: freeForm ? grid.center(at) : at,
      });
      spots.push({ at, yields: yields?.total ?? {} });
    }
  }
  if (spots.length === 0) {
    const { issues } = world.preview(player, {
      ...placing,
      type: 'place',
      at: { x: width >> 1, y: height >> 1 },
    });
    printError(
      `${name} may stand nowhere. In the middle of the map: ${issues.map(({ message }) => message).join('; ')}`,
    );
  }
  const resources = getCatalog(world).resources.filter((resource) =>
    spots.some(({ yields }) => yields[resource]),
  );
  return { title: `${name}: ${counted(spots.length, 'place')}`, resources, spots };
}
