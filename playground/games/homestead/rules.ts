import {
  type CatalogInput,
  createWorld,
  type MapDefinition,
  type WithFeatures,
  type World,
} from 'groundplan';
import catalog from './catalog.json' with { type: 'json' };
import { COTTAGE } from './cottage.js';
import { goal } from './goal.js';
import land from './map.json' with { type: 'json' };

export type HomesteadWorld = WithFeatures<World, typeof goal>;

export const PLAYER = 'you';
export const PLAYERS = { [PLAYER]: { resources: { wood: 120, stone: 80 } } };
export const RULES = { catalog: catalog as CatalogInput, features: [goal] };
export const MAP = {
  ...land,
  buildings: COTTAGE.map((building) => ({ ...building, player: PLAYER })),
} as MapDefinition;

export function newWorld(): HomesteadWorld {
  return createWorld({ ...RULES, map: MAP, players: PLAYERS });
}
