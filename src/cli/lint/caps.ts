import { quote } from '../../content/faults.js';
import type { CatalogDefinition } from '../../world/index.js';
import { type Finding, finding } from './finding.js';

/** Finds the kinds that are paid for at once, and cost more than income can ever save up. */
export function findCostsAboveCaps({ settings, buildings }: CatalogDefinition): Finding[] {
  const kinds = Object.entries(buildings);
  return Object.entries(settings?.caps ?? {}).flatMap(([resource, cap = 0]) => {
    if (kinds.some(([, { capacity }]) => capacity?.[resource])) return [];
    const message = `costs more ${quote(resource)} than the cap of ${cap}, which no kind's "capacity" raises`;
    return kinds
      .filter(([, { cost, payment = 'upfront' }]) => (cost?.[resource] ?? 0) > cap && payment === 'upfront')
      .map(([kind]) => finding('warning', 'cost-above-cap', ['buildings', kind], message));
  });
}
