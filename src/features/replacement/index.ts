import * as s from '../../content/schema.js';
import type { Feature } from '../../kernel/core.js';
import { isBuilt, type Row, samePose } from '../buildings/row.js';
import { placementFeature } from '../placement/index.js';

/** What a kind can be built over. */
export interface ReplacementFields {
  /**
   * Placing it over buildings of this group demolishes them in the same command, whatever their `demolishTime`, and
   * their refund counts towards its price.
   *
   * The buildings in the way must be the player's own, and demolishable or still sites. Placing the same kind in the
   * same position again is `occupied`. `HOST` never builds over.
   */
  readonly replaceGroup?: string;
}

export const replacementFeature: Feature<void> = {
  name: 'replacement',
  requires: ['placement'],
  fields: () => ({ kind: { replaceGroup: s.optional(s.name) } }),
  install(core) {
    const placement = core.use(placementFeature);
    const { kinds, fit, store } = placement.buildings;
    const groupOf = kinds.derive(({ replaceGroup }: ReplacementFields) => replaceGroup);
    if (kinds.all.every((kind) => groupOf(kind) === undefined)) return;

    function givesWay(old: Row, row: Row): boolean {
      if (old.owner !== row.owner || groupOf(old.kind) !== groupOf(row.kind)) return false;
      // Building the very same thing again would only waste money.
      const isSameEdge = row.kind.takes === 'edge' && old.z === row.z;
      if (old.kind === row.kind && (isSameEdge || samePose(old, row))) return false;
      return !isBuilt(old) || placement.permissions(old.kind).demolishable;
    }

    placement.clearers.push((row) => {
      if (groupOf(row.kind) === undefined || core.tx.isHost) return;
      const clashes = fit.clashes(row.id, store.plotOf(row));
      if (clashes.every((clash) => givesWay(clash.row, row)))
        for (const clash of clashes) placement.demolish(clash.row);
    });
  },
};
