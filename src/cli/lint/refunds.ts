import type { Path } from '../../content/faults.js';
import type { CatalogDefinition } from '../../world/index.js';
import { type Finding, finding } from './finding.js';

/** A refund above the cost lets a player make money from nothing. */
export function findGenerousRefunds({ settings, buildings }: CatalogDefinition): Finding[] {
  const refunds: [Path, number | undefined][] = [
    [['settings', 'demolishRefund'], settings?.demolishRefund],
    [['settings', 'cancelRefund'], settings?.cancelRefund],
  ];
  for (const [kind, { demolishRefund }] of Object.entries(buildings)) {
    refunds.push([['buildings', kind, 'demolishRefund'], demolishRefund]);
  }
  return refunds
    .filter(([, percent = 0]) => percent > 100)
    .map(([path, percent]) => {
      const message = `returns ${percent}% of the cost, so players can mint money; make it at most 100`;
      return finding('error', 'refund-above-cost', path, message);
    });
}
