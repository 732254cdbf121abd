import * as s from '../../content/schema.js';
import type { Feature } from '../../kernel/core.js';
import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import { economyFeature } from '../economy/index.js';
import { defineWorkCommands } from './commands.js';
import { Construction } from './construction.js';
import { constructionFields, constructionSettings, type WorkerFields, workerCount } from './fields.js';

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
    core.commands.extend<WorkerFields>('add-player', { workers: s.optional(workerCount) });
    return construction;
  },
};

/** The size of a player's pool of workers, and how many of them are not at work. */
export function getWorkers(world: WorldHandle, player: string): { total: number; free: number } {
  const core = coreOf(world);
  const { pools } = core.use(constructionFeature);
  core.use(economyFeature).players.require(player);
  return { total: pools.total(player), free: pools.free(player) };
}
