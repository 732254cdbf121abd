import { HOST } from 'groundplan';
import { offerOf } from './offers.js';
import type { StrategyWorld } from './training.js';

/**
 * Version 0.1 saved orders beside the world, as `{ items, done }` by building. This moves them into the world, as
 * `HOST`, so that nobody pays again or can undo it. Throws if they are damaged.
 */
export function adoptOldOrders(world: StrategyWorld, saved: unknown): void {
  if (typeof saved !== 'object' || !saved || !('orders' in saved)) return;
  for (const [id, old] of Object.entries(saved.orders ?? {})) {
    const orders = old?.items;
    if (!Array.isArray(orders)) throw new Error('Its orders are damaged.');
    if (orders.length === 0) continue;
    const progress = old.done / offerOf(orders[0]).time;
    const { ok, issues } = world.execute(HOST, { type: 'strategy:adopt', id: Number(id), orders, progress });
    if (!ok) throw new Error(`Its orders are damaged: ${issues[0]?.message}`);
  }
}
