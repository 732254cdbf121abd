import { blueprintsFeature } from '../features/blueprints/index.js';
import { buildingsFeature } from '../features/buildings/index.js';
import { capsFeature } from '../features/caps/index.js';
import { captureFeature } from '../features/capture/index.js';
import { clockFeature } from '../features/clock/index.js';
import { connectionsFeature } from '../features/connections/index.js';
import { constructionFeature } from '../features/construction/index.js';
import { economyFeature } from '../features/economy/index.js';
import { enclosuresFeature } from '../features/enclosures/index.js';
import { fogFeature } from '../features/fog/index.js';
import { featureListFeature } from '../features/game/index.js';
import { healthFeature } from '../features/health/index.js';
import { historyFeature } from '../features/history/index.js';
import { modifiersFeature } from '../features/modifiers/index.js';
import { networksFeature } from '../features/networks/index.js';
import { placementFeature } from '../features/placement/index.js';
import { replacementFeature } from '../features/replacement/index.js';
import { routesFeature } from '../features/routes/index.js';
import { type CustomRule, customRuleType } from '../features/rules/custom.js';
import { rulesFeature } from '../features/rules/index.js';
import type { RuleFeature } from '../features/rules/rule-type.js';
import { standingFeature } from '../features/standing/index.js';
import { stockFeature } from '../features/stock/index.js';
import { switchesFeature } from '../features/switches/index.js';
import { terrainFeature } from '../features/terrain/index.js';
import { territoryFeature } from '../features/territory/index.js';
import { upgradesFeature } from '../features/upgrades/index.js';
import { yieldsFeature } from '../features/yields/index.js';
import type { Feature } from '../kernel/core.js';
import { inDeclaredOrder } from '../kernel/feature-order.js';
import { runtimeOf } from './feature-definition.js';
import type { Feature as GameFeature } from './feature-value.js';

/** Each names what it requires and comes after. Beyond that, this is the order of a save's sections. */
export const BUILT_IN: readonly Feature[] = [
  clockFeature,
  economyFeature,
  terrainFeature,
  buildingsFeature,
  rulesFeature,
  placementFeature,
  enclosuresFeature,
  territoryFeature,
  standingFeature,
  constructionFeature,
  upgradesFeature,
  healthFeature,
  connectionsFeature,
  replacementFeature,
  blueprintsFeature,
  captureFeature,
  stockFeature,
  switchesFeature,
  networksFeature,
  capsFeature,
  modifiersFeature,
  yieldsFeature,
  routesFeature,
  fogFeature,
  featureListFeature,
  historyFeature,
];

/** The key of an option that leaves some built-in features out. Only the library's tests use it. */
export const ONLY: unique symbol = Symbol('groundplan.only');

/** A game's own code. */
export interface GameCode {
  readonly rules?: readonly CustomRule[];
  readonly features?: readonly GameFeature[];
  readonly [ONLY]?: readonly Feature[];
}

/** The built-in features, one more that brings a game's own rules, and the game's own features. */
export function featuresWith({
  rules = [],
  features = [],
  [ONLY]: builtIn = BUILT_IN,
}: GameCode = {}): readonly Feature[] {
  const custom: RuleFeature = {
    name: 'custom rules',
    rules: rules.map((rule) => customRuleType(rule)),
    install: () => undefined,
  };
  const [runtime] = features.map(runtimeOf);
  return inDeclaredOrder([...builtIn, custom, ...(runtime?.(features) ?? [])]);
}
