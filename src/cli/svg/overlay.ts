import { unknownName } from '../../content/suggest.js';
import { onStorey } from '../../space/cell.js';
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

/** Tries a placement at every cell of some storeys. The player is given its price first, so money plays no part. */
export function survey(
  world: World,
  wanted: string | undefined,
  placing: PlacementOptions,
  storeys: readonly number[],
): Overlay {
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
  const rows = storeys.flatMap((z) =>
    Array.from({ length: height }, (_, y) => ({ x: 0, y, z, width, height: 1 })),
  );
  for (const row of withProgress(`Trying ${placing.kind}`, rows.length, rows)) {
    for (const at of findLegalCells(world, player, placing, row)) {
      const { yields } = world.preview(player, {
        ...placing,
        type: 'place',
        at: freeForm ? onStorey(grid.center(at), at.z) : at,
      });
      spots.push({ at, yields: yields?.total ?? {} });
    }
  }
  if (spots.length === 0) {
    const { issues } = world.preview(player, {
      ...placing,
      type: 'place',
      at: onStorey({ x: width >> 1, y: height >> 1 }, storeys[0]),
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
