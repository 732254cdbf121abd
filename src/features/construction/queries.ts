import { unknownName } from '../../content/suggest.js';
import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import type { Building } from '../buildings/building.js';
import { buildingsFeature } from '../buildings/index.js';
import type { WorldReader } from '../buildings/reader.js';
import { economyFeature } from '../economy/index.js';
import { constructionFeature } from './index.js';
import type { PlanFilter } from './plans.js';
import { queueKey } from './queues.js';

/** The size of a player's pool of workers, and how many of them are not at work. */
export function getWorkers(world: WorldHandle, player: string): { total: number; free: number } {
  const core = coreOf(world);
  const { pools } = core.use(constructionFeature);
  core.use(economyFeature).players.require(player);
  const total = pools.total(player);
  return { total, free: core.use(buildingsFeature).view.knowsSecretsOf(player) ? pools.free(player) : total };
}

/** The orders in a player's or a city's queue, first to last. Only the first is being worked on. Each `queueName` is a queue of its own. */
export function getQueue<Kind extends string>(
  world: WorldReader<Kind>,
  of: ({ readonly player: string } | { readonly city: number }) & { readonly queueName?: string },
): Building<Kind>[] {
  const core = coreOf(world);
  const { view, announcer } = core.use(buildingsFeature);
  const holder = 'city' in of ? of.city : core.use(economyFeature).players.require(of.player).name;
  const orders = core.use(constructionFeature).queues.get(queueKey(holder, of.queueName));
  return orders
    .flatMap(({ id }) => view.get(id) ?? [])
    .map((row) => announcer.snapshot(row) as Building<Kind>);
}

/**
 * A player's jobs that wait for a delivery, whose `job.owed` says what they lack: plans, and upgrades and repairs
 * too. With `ready`, those that wait for labour.
 */
export function getPlans<Kind extends string>(
  world: WorldReader<Kind>,
  player: string,
  filter: PlanFilter = {},
): Building<Kind>[] {
  const core = coreOf(world);
  const { view, announcer } = core.use(buildingsFeature);
  const { name } = core.use(economyFeature).players.require(player);
  const { resource, ready, limit = 0 } = filter;
  const { resources } = core.catalog;
  if (resource !== undefined && !resources.includes(resource))
    throw new RangeError(unknownName('resource', resource, resources));
  if (ready && resource !== undefined)
    throw new RangeError('A job that is ready lacks no resource: give "ready" or "resource", not both.');
  if (!(limit >= 0 && Math.floor(limit) === limit))
    throw new RangeError(`limit must be a whole number, not ${limit}`);
  if (!view.knowsSecretsOf(name)) return [];
  return core
    .use(constructionFeature)
    .plans.find(name, filter)
    .map((row) => announcer.snapshot(row) as Building<Kind>);
}
