import {
  type BuildTool,
  getKnownBuilding,
  type NetworkEffects,
  type NetworkState,
  type Yields,
} from '../../index.js';
import { type Child, h } from './view.js';
import { formatNumber, type Wording } from './wording.js';

/** Past this many, the buildings that start or stop are only counted, since naming looks each one up. */
const MOST_NAMED = 200;

/**
 * A line for each resource, such as "Forge 2, mountain 1: 3 production", or with one source, "Farm: 2 food". Lines
 * with one label are added up.
 */
export function yieldsView({ lines, total }: Yields, words: Wording): Child {
  const byResource = new Map<string, Map<string, number>>();
  for (const { source, kind, label, yields, modifier } of lines) {
    const name =
      source === 'building' && !modifier
        ? words.name('kind', kind)
        : words.name('yield', modifier?.label ?? label);
    for (const [resource, amount] of Object.entries(yields)) {
      const sums = byResource.get(resource) ?? new Map<string, number>();
      byResource.set(resource, sums.set(name, (sums.get(name) ?? 0) + amount));
    }
  }
  return [...byResource].map(([resource, sums]) => {
    const sum = total[resource] ?? 0;
    const parts = [...sums].filter(([, amount]) => amount !== 0);
    const sources = parts
      .map(([name, amount]) => (parts.length > 1 ? `${name} ${formatNumber(amount)}` : name))
      .join(', ');
    const text = words.text('yields', {
      sources,
      total: formatNumber(sum),
      resource: words.name('resource', resource),
    });
    return sources && h('span', { part: sum < 0 ? 'effect loss' : 'effect gain', key: resource }, text);
  });
}

/** Such as "Power: supply 4, demand 6". */
export function networkText({ network, supply, demand }: NetworkState, words: Wording): string {
  return words.text('network', { name: words.name('network', network), supply, demand });
}

function gapsOf(
  ids: readonly number[],
  { world, player }: BuildTool,
  words: Wording,
): Record<string, string | number> {
  const count = ids.length;
  if (count > MOST_NAMED) return { count, names: count };
  return { count, names: words.kinds(ids.flatMap((id) => getKnownBuilding(world, player, id) ?? [])) };
}

/** How each network would stand, once for all the pieces in it, and what would start or stop. */
export function networksView(effects: NetworkEffects, tool: BuildTool, words: Wording): Child {
  const lines = new Map<string, boolean>();
  for (const link of effects.links) {
    if (link.supply !== 0 || link.demand !== 0) lines.set(networkText(link, words), link.supplied);
  }
  const { joined, split, activated, deactivated } = effects;
  if (joined > 0) lines.set(words.text('joins'), true);
  if (split > 0) lines.set(words.text('splits'), false);
  if (activated.length > 0) lines.set(words.text('switchesOn', gapsOf(activated, tool, words)), true);
  if (deactivated.length > 0) lines.set(words.text('switchesOff', gapsOf(deactivated, tool, words)), false);
  return [...lines].map(([text, isGood]) =>
    h('span', { part: isGood ? 'effect gain' : 'effect loss' }, text),
  );
}
