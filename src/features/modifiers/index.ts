import type { JsonObject } from '../../content/json.js';
import * as s from '../../content/schema.js';
import type { Core, Feature } from '../../kernel/core.js';
import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import { buildingsFeature } from '../buildings/index.js';
import type { KindFields } from '../buildings/kind-fields.js';
import { FULL_SPEED } from '../buildings/row.js';
import { economyFeature } from '../economy/index.js';
import { placementFeature } from '../placement/index.js';
import type { ModifierLine } from '../placement/terms.js';
import { checkModifiers } from './check.js';
import { modifierList } from './fields.js';
import { COST, INCOME } from './modifier.js';
import { Modifiers } from './modifiers.js';
import { describeModifiers } from './report.js';
import { Values } from './values.js';

function install(core: Core): Values {
  const modifiers = new Modifiers(core);
  const values = new Values(core, modifiers);
  const { pricing } = core.use(placementFeature);
  const { earnings, outlooks } = core.use(buildingsFeature);
  pricing.adjusters.push((terms, purchase) => values.adjustTerms(terms, purchase));
  pricing.varies = () => modifiers.mayChange(COST);
  pricing.speedAdjusters.push((speed, row, lines) => values.speedOf(speed, row, lines));
  core.use(economyFeature).supply.adjusters.push((load, id, network) => values.adjustLoad(load, id, network));
  earnings.areModified = () => modifiers.mayChange(INCOME);
  earnings.modifiersOf = (row) => values.incomeModifiersOf(row);
  earnings.asKnown = (earlier, row) => values.asKnown(earlier, row);
  outlooks.push((report) => describeModifiers(core, modifiers, values, report));
  return values;
}

export const modifiersFeature: Feature<Values> = {
  name: 'modifiers',
  requires: ['placement'],
  // They change the plain terms, and follow from what is active and from the regions.
  after: ['territory', 'enclosures', 'construction', 'networks'],
  fields(names) {
    const fields = { modifiers: s.optional(modifierList(names)) };
    return { kind: fields, catalog: fields };
  },
  check: checkModifiers,
  install,
};

/**
 * A building's `properties`, with the numbers as modifiers leave them now. It is `undefined` if there is no such
 * building. They are worked out on each call, and a change emits no event.
 */
export function getProperties(world: WorldHandle, id: number): JsonObject | undefined {
  const core = coreOf(world);
  const row = core.use(buildingsFeature).view.get(id);
  if (!row) return undefined;
  return {
    ...(row.kind.fields as KindFields).properties,
    ...core.use(modifiersFeature).propertiesOf(row).value,
  };
}

/** Each modifier's share of a building's properties, and of the speed of its work. `getYields` has those of its income. */
export function getModifiers(world: WorldHandle, id: number): ModifierLine[] {
  const core = coreOf(world);
  const values = core.use(modifiersFeature);
  const row = core.use(buildingsFeature).view.get(id);
  if (!row) return [];
  const { lines } = values.propertiesOf(row);
  if (row.work) values.speedOf(FULL_SPEED, row, lines);
  return lines;
}
