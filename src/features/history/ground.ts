import { WORK } from '../../kernel/meter.js';
import type { Problem } from '../../kernel/report.js';
import type { Placement } from '../placement/placement.js';
import type { StepValue } from './steps.js';

/**
 * The buildings that stand where some terrain has been restored, and that may not be built on it. Each is under the
 * key by which it is excused.
 */
export function findStranded(placement: Placement, values: readonly StepValue[]): Map<string, Problem> {
  const { board, meter, state } = placement.core;
  const { view } = placement.buildings;
  const stranded = new Map<string, Problem>();
  for (const value of values) {
    if (value.state !== 'terrain') continue;
    meter.spend(WORK.visit);
    const cell = board.cellOf(state.get('terrain')?.keys?.read(value.key) as number);
    const terrain = view.terrainAt(cell);
    for (const { id, kind } of view.rowsAt(cell)) {
      if (placement.groundFor(kind)[terrain.index] !== false) continue;
      stranded.set(`${id} on ${value.key}`, {
        code: 'would-break',
        message: `It would leave ${kind.label} on ${terrain.label}`,
        params: { id, kind: kind.id },
        cells: [cell],
      });
    }
  }
  return stranded;
}
