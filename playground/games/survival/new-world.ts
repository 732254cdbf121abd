import { createWorld, findNearestLegalCell, getMap, HOST, type MapDefinition, type World } from 'groundplan';
import type { ImportedMap } from 'groundplan/importers';
import { groundOf } from '../../shell/ground-of.js';
import { PLAYER } from './camp.js';
import lakeside from './map.json' with { type: 'json' };
import { RULES, type SurvivalWorld } from './rules.js';
import { growWilds } from './wilds.js';

export const PLAYERS = { [PLAYER]: { resources: { wood: 240, stone: 80, food: 30 } } };

/** A map from an editor gets a fire near its middle, and things to gather round that. */
function settle(map: MapDefinition): SurvivalWorld {
  if ((map.grid ?? 'square') !== 'square')
    throw new Error('This game needs a square grid, and the map has hexes.');
  const buildings = map.buildings?.map((building) => ({ ...building, player: building.player && PLAYER }));
  const world: SurvivalWorld = createWorld({
    ...RULES,
    map: { ...map, routes: {}, buildings },
    players: PLAYERS,
  });
  const { width, height } = getMap(world);
  const middle = { x: Math.floor(width / 2), y: Math.floor(height / 2) };
  const standing = buildings?.find(({ kind, player }) => kind === 'campfire' && player)?.at;
  const at = standing ?? findNearestLegalCell(world, PLAYER, { kind: 'campfire' }, middle, 128);
  if (!at) throw new Error('There is no ground for a campfire near the middle. Make some tiles grass.');
  if (!standing) world.execute(HOST, { type: 'place', kind: 'campfire', at, player: PLAYER });
  growWilds(world, at, 0, 140);
  return world;
}

/** The commonest tiles without a name become different open ground, so that the map keeps its shape. */
export function guessTerrain(name: string, { tiles }: ImportedMap): string | undefined {
  const unnamed = tiles.filter((tile) => tile.name === tile.id);
  return ['grass', 'dirt', 'sand'][unnamed.findIndex(({ terrain }) => terrain === name)];
}

/** The game's own map has its trees and boulders set out, so it is told apart from any other. */
export function mapOf(world: World): MapDefinition | undefined {
  const ground = groundOf(world);
  return JSON.stringify(ground.rows) === JSON.stringify(groundOf(newWorld()).rows) ? undefined : ground;
}

export function newWorld(map?: MapDefinition): SurvivalWorld {
  return map ? settle(map) : createWorld({ ...RULES, map: lakeside, players: PLAYERS });
}
