import type { Core } from '../../kernel/core.js';
import { storeyOf } from '../../space/cell.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Plot } from '../buildings/plot.js';
import { rulesFeature } from '../rules/index.js';

/** Refuses a player's building upstairs that no rule holds up, and warns of stairs with no floor to step onto. */
export function judgeStorey(core: Core, plot: Plot): void {
  const { tx, board } = core;
  const { kind, cells } = plot;
  if (tx.trusted || !board.hasStorey(plot.pose.z)) return;
  const rules = core.use(rulesFeature).of(kind);
  if (plot.pose.z > 0 && !rules.some(({ holdsUp }) => holdsUp)) {
    const message = `${kind.label} can only stand on the ground`;
    tx.raise({ code: 'ground-only', message, params: { kind: kind.id }, cells });
  }
  if (!kind.stairs) return;
  const { view } = core.use(buildingsFeature);
  const landings = plot.stairLinks
    .map(({ to }) => to)
    .filter((cell) => board.contains(cell) && board.hasStorey(storeyOf(cell)));
  if (landings.length === 0 || landings.some((cell) => view.findAt(cell, (row) => row.kind.walkable))) return;
  const message = 'There is no floor at the top yet';
  tx.raise({ code: 'stairs-to-nowhere', severity: 'warning', message, cells: landings });
}
