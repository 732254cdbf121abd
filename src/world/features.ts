import { blueprintsFeature } from '../features/blueprints/index.js';
import { buildingsFeature } from '../features/buildings/index.js';
import { captureFeature } from '../features/capture/index.js';
import { clockFeature } from '../features/clock/index.js';
import { connectionsFeature } from '../features/connections/index.js';
import { constructionFeature } from '../features/construction/index.js';
import { economyFeature } from '../features/economy/index.js';
import { fogFeature } from '../features/fog/index.js';
import { healthFeature } from '../features/health/index.js';
import { historyFeature } from '../features/history/index.js';
import { networksFeature } from '../features/networks/index.js';
import { placementFeature } from '../features/placement/index.js';
import { replacementFeature } from '../features/replacement/index.js';
import { routesFeature } from '../features/routes/index.js';
import { type CustomRule, customRuleType } from '../features/rules/custom.js';
import { rulesFeature } from '../features/rules/index.js';
import type { RuleFeature } from '../features/rules/rule-type.js';
import { terrainFeature } from '../features/terrain/index.js';
import { territoryFeature } from '../features/territory/index.js';
import { upgradesFeature } from '../features/upgrades/index.js';
import { yieldsFeature } from '../features/yields/index.js';
import type { Feature } from '../kernel/core.js';

/** Features amend, react, describe and load in this order: territory names a queue before construction reads it. */
const BUILT_IN: readonly Feature[] = [
  clockFeature,
  economyFeature,
  terrainFeature,
  buildingsFeature,
  rulesFeature,
  placementFeature,
  territoryFeature,
  constructionFeature,
  upgradesFeature,
  healthFeature,
  connectionsFeature,
  replacementFeature,
  blueprintsFeature,
  captureFeature,
  networksFeature,
  yieldsFeature,
  routesFeature,
  fogFeature,
  historyFeature,
];

/** The built-in features, and one more that brings a game's own rules. */
export function featuresWith(customRules: readonly CustomRule[] = []): readonly Feature[] {
  const rules = customRules.map(customRuleType);
  const repeated = rules.find(({ name }, at) => rules.findIndex((rule) => rule.name === name) !== at);
  if (repeated) throw new TypeError(`Two custom rules are called "${repeated.name}".`);
  const custom: RuleFeature = { name: 'custom rules', rules, install: () => undefined };
  return [...BUILT_IN, custom];
}
