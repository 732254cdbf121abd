import type { Core } from '../../kernel/core.js';
import type { Cell } from '../../space/cell.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Plot } from '../buildings/plot.js';
import type { Row } from '../buildings/row.js';
import { keepsRoutesOpen } from './closures.js';
import type { Routes } from './routes.js';
import type { Unit } from './units.js';
import type { Watch } from './walkways.js';

/** Tells a site that walkers still cross whether it has to wait for them before it turns solid. */
export function answerCrowd(core: Core, routes: Routes): void {
  const { crowd, store } = core.use(buildingsFeature);
  const { units } = routes;

  function buries(plot: Plot, owner: string | null): boolean {
    const shutsOut = (cell: Cell, unit: Unit): boolean =>
      routes.tools.footing.letsPass(plot, owner, cell, routes.playerOf(unit)) === false;
    return plot.cells.some((cell) => units.seenAt(cell).some((unit) => shutsOut(cell, unit)));
  }

  /** A walker may have crossed other sites into a place that this one is the last way out of. */
  function shutsIn(plot: Plot, { guard, planned, walked }: Watch): boolean {
    const { journal, meter } = core;
    const { ground } = walked;
    const { recording } = journal;
    const [mark, first] = [journal.mark(), ground.changes];
    journal.recording = true;
    try {
      meter.uncounted(() => planned.reader.readPlot(plot, ground));
      const search = guard.searchOver(ground, first);
      return search.partsAnything() && search.among(routes.walkersOn(walked, units.seen())).length > 0;
    } finally {
      journal.rollBack(mark);
      journal.recording = recording;
    }
  }

  crowd.isInTheWay = (row: Row): boolean => {
    if (units.isEmpty) return false;
    const plot = store.plotOf(row);
    if (row.kind.takes === 'cell' && buries(plot, row.owner)) return true;
    return keepsRoutesOpen(row.kind) && routes.plan.watches.some((watch) => shutsIn(plot, watch));
  };
}
