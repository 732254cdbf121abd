import { hasStock } from '../features/stock/index.js';
import { getKinds, getQuote, type KindInfo, type Quote, type World } from '../world/index.js';

/** A kind in the build menu: what it is, what it costs, and what stands in the way. */
export interface MenuItem<Kind extends string = string> extends KindInfo<Kind>, Omit<Quote, 'buildTime'> {}

/** The kinds of one category. */
export interface MenuGroup<Kind extends string = string> {
  /** Empty for the kinds that have none. */
  readonly category: string;
  readonly items: readonly MenuItem<Kind>[];
}

/** Whether a rule with `hides` fails in a quote or report. */
export function isHidden({ issues }: Pick<Quote, 'issues'>): boolean {
  return issues.some(({ params }) => params.hides === true);
}

/**
 * Every kind that is placeable or in stock, by category, in the catalog's order. Ask again when `watchWorld` calls.
 *
 * A menu judges only the rules that need no cell, such as `requires` and `limit`. A kind that fails one is listed as
 * `locked`. If that rule has `hides`, the kind is left out instead, as it is from a panel's `upgrades` and the tool's
 * variants, and its issue has `params.hides`.
 */
export function getMenu<Kind extends string>(
  world: World<Kind>,
  player: string,
  options?: { readonly city?: number },
): MenuGroup<Kind>[] {
  const items = getKinds(world)
    .filter(({ kind, placeable }) => placeable || hasStock(world, player, kind))
    .map((info) => ({ ...info, ...getQuote(world, player, info.kind, options) }))
    .filter((item) => !isHidden(item));
  return [...new Set(items.map(({ category }) => category))].map((category) => ({
    category,
    items: items.filter((item) => item.category === category),
  }));
}
