import { WORK } from '../../kernel/meter.js';
import type { Amounts, Problem } from '../../kernel/report.js';
import type { Row } from '../buildings/row.js';
import { sumAmounts } from '../economy/amounts.js';
import { economyFeature } from '../economy/index.js';
import type { Placement } from '../placement/placement.js';
import type { Purchase } from '../placement/terms.js';
import type { Step, Steps } from './steps.js';

/** What a step bought or, if it is an undo, what redoing it would buy again. */
function purchasesOf({ side, changes }: Step): Purchase[] {
  return changes.flatMap(({ before, after }): Purchase[] => {
    const [earlier, row] = side === 'undo' ? [before, after] : [after, before];
    const kind = row && (row.work?.target ?? row.kind);
    if (!row || !kind || kind === (earlier?.work?.target ?? earlier?.kind)) return [];
    return [{ action: earlier ? 'upgrade' : 'place', kind, row }];
  });
}

function isDearer(cost: Amounts, than: Amounts): boolean {
  return Object.entries(cost).some(([resource, amount]) => amount > (than[resource] ?? 0));
}

function priceChanged({ id, kind }: Row): Problem {
  const message = `The price of ${kind.label} depends on that step`;
  return { code: 'changed-since', message, params: { id, reason: 'price' } };
}

/**
 * Steps are taken back at their old prices, which is fair only in order. So this refuses a reversal that would leave
 * the player, or an ally, with something that was bought since for less than it would then cost.
 */
export function protectPrices(
  { core, pricing }: Placement,
  steps: Steps,
  chosen: readonly Step[],
  later: readonly Step[],
): void {
  const { tx, meter } = core;
  const { players } = core.use(economyFeature);
  const { number, side } = chosen[0] as Step;
  const ofAllies = players.rows
    .names()
    .filter((name) => name !== tx.actor && players.areAllies(name, tx.actor))
    .flatMap((name) => [...steps.of(name, 'undo'), ...steps.of(name, 'redo')])
    .filter((step) => step.number > number);
  const costOf = (purchase: Purchase): Amounts => {
    meter.spend(WORK.visit);
    return pricing.of(purchase).cost;
  };

  // A redo that passes over others may lack the discount that one of those gave it.
  const unfair = (side === 'redo' && later.length > 0 ? chosen.flatMap(purchasesOf) : []).find((purchase) => {
    const { paid, work } = purchase.row;
    return isDearer(costOf(purchase), sumAmounts(paid, work?.price ?? work?.paid ?? {}));
  });
  if (unfair) tx.raise(priceChanged(unfair.row));

  const since = [...(side === 'undo' ? later : []), ...ofAllies].flatMap(purchasesOf);
  const costs = since.map(costOf);
  tx.judgeLater(() => {
    const cheap = since.find((purchase, at) => isDearer(costOf(purchase), costs[at] as Amounts));
    if (cheap) tx.raise(priceChanged(cheap.row));
  });
}
