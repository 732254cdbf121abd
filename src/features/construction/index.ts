import * as s from '../../content/schema.js';
import type { Feature } from '../../kernel/core.js';
import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import type { Building } from '../buildings/building.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Row } from '../buildings/row.js';
import { economyFeature } from '../economy/index.js';
import { defineWorkCommands } from './commands.js';
import { Construction } from './construction.js';
import { constructionFields, constructionSettings, workerCount } from './fields.js';

export const constructionFeature: Feature<Construction> = {
  name: 'construction',
  fields: () => ({
    kind: constructionFields,
    settings: constructionSettings,
    player: { workers: s.optional(workerCount) },
  }),
  install(core) {
    const construction = new Construction(core);
    defineWorkCommands(core, construction);
    return construction;
  },
};

/** The orders in a player's or a city's queue, first to last. Only the first is being worked on. */
export function getQueue(
  world: WorldHandle,
  of: { readonly player: string } | { readonly city: number },
): Building[] {
  const core = coreOf(world);
  const { store, announcer } = core.use(buildingsFeature);
  const key = 'city' in of ? of.city : core.use(economyFeature).players.require(of.player).name;
  const orders = core.use(constructionFeature).queues.get(key);
  return orders.map(({ id }) => announcer.snapshot(store.rows.get(id) as Row));
}

/** The size of a player's pool of workers, and how many of them are not at work. */
export function getWorkers(world: WorldHandle, player: string): { total: number; free: number } {
  const core = coreOf(world);
  const { pools } = core.use(constructionFeature);
  core.use(economyFeature).players.require(player);
  return { total: pools.total(player), free: pools.free(player) };
}
