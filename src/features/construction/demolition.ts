import type { Core } from '../../kernel/core.js';
import { defer } from '../../kernel/report.js';
import { changed, countsAsFinished, FULL_SPEED, type Row } from '../buildings/row.js';
import { toTicks } from '../clock/index.js';
import { NOTHING } from '../economy/amounts.js';
import { placementFeature } from '../placement/index.js';
import { newWork } from '../placement/place.js';
import type { Placement } from '../placement/placement.js';
import type { ConstructionFields } from './fields.js';

/** Any other work is cancelled first. The order is judged as a removal, since its end is never refused. */
function begin(placement: Placement, standing: Row, effort: number): void {
  const { buildings, rules, core } = placement;
  const { id, work } = standing;
  const plot = buildings.store.plotOf(standing);
  placement.addPiece('remove', standing, plot);
  if (work?.task === 'demolish') {
    core.tx.raise({ code: 'busy', message: 'It is already coming down', params: { id } });
    return;
  }
  if (work) placement.cancel(standing);
  const row = buildings.store.rows.get(id) as Row;
  const demolition = { ...newWork(null, { cost: NOTHING, effort }), task: 'demolish' as const };
  buildings.write(row, changed(row, { work: demolition }), 'demolishing');
  defer(core.tx.report, 'refund', placement.refundFor(row));
  core.tx.judgeLater(() => rules.enforce({ row, plot, removed: true }));
}

/** `demolishTime`: makes a player's `demolish` into work. The refund comes at its end. */
export function defineDemolition(core: Core): void {
  const placement = core.use(placementFeature);
  placement.beginDemolition = (row) => {
    const { demolishTime = 0 } = row.kind.fields as ConstructionFields;
    const effort = toTicks(demolishTime) * FULL_SPEED;
    if (effort === 0 || core.tx.isHost || !countsAsFinished(row)) return false;
    begin(placement, row, effort);
    return true;
  };
}
