import * as s from '../../content/schema.js';
import type { Feature } from '../../kernel/core.js';
import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import { buildingsFeature } from '../buildings/index.js';
import { economyFeature } from '../economy/index.js';
import { defineWorkCommands } from './commands.js';
import { Construction } from './construction.js';
import { constructionFields, constructionSettings, type WorkerFields, workerCount } from './fields.js';

export const constructionFeature: Feature<Construction> = {
  name: 'construction',
  requires: ['placement'],
  // A city names the queue that an order joins.
  after: ['territory'],
  fields: () => ({
    kind: constructionFields,
    settings: constructionSettings,
    player: { workers: s.optional(workerCount) },
  }),
  install(core) {
    const construction = new Construction(core);
    defineWorkCommands(core, construction);
    core.commands.extend<WorkerFields>('add-player', { workers: s.optional(workerCount) });
    return construction;
  },
};

/** The size of a player's pool of workers, and how many of them are not at work. */
export function getWorkers(world: WorldHandle, player: string): { total: number; free: number } {
  const core = coreOf(world);
  const { pools } = core.use(constructionFeature);
  core.use(economyFeature).players.require(player);
  const total = pools.total(player);
  return { total, free: core.use(buildingsFeature).view.knowsSecretsOf(player) ? pools.free(player) : total };
}
