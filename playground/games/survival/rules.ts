import type { WithFeatures, World } from 'groundplan';
import catalog from './catalog.json' with { type: 'json' };
import { chests } from './chests.js';
import { gathering } from './gathering.js';

/** What every world of this game is made or loaded with. */
export const RULES = { catalog, features: [chests, gathering] };

export type SurvivalWorld = WithFeatures<World, typeof chests | typeof gathering>;
