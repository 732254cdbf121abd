import type { Names } from '../../content/catalog.js';
import type { MapBuilding } from '../../content/map-definition.js';
import * as s from '../../content/schema.js';
import type { Feature } from '../../kernel/core.js';
import { defineAlterations } from './alter.js';
import { placementFields, refundSettings } from './fields.js';
import { defineMove } from './move.js';
import { definePlace, poseFields } from './place.js';
import { Placement } from './placement.js';

function mapBuilding(names: Names): s.Schema<MapBuilding> {
  return s.object<MapBuilding>({
    kind: names.kind,
    at: s.point,
    ...poseFields,
    player: s.optional(s.text),
    data: s.optional(s.json),
  });
}

export const placementFeature: Feature<Placement> = {
  name: 'placement',
  requires: ['rules'],
  fields: (names) => ({
    kind: placementFields,
    settings: refundSettings,
    map: { buildings: s.optional(s.list(mapBuilding(names))) },
  }),
  install(core) {
    const placement = new Placement(core);
    definePlace(placement);
    defineMove(placement);
    defineAlterations(placement);
    return placement;
  },
};
