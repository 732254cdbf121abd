import type { RuleFeature } from '../rules/rule-type.js';

export const routesFeature: RuleFeature<unknown> = { name: 'routes', rules: [], install: () => undefined };
