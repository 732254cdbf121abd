import type { RuleFeature } from '../rules/rule-type.js';
import { Closures } from './closures.js';
import { addSection, defineCommands } from './commands.js';
import { routeFields } from './fields.js';
import { Routes } from './routes.js';
import { type RoutesState, routeRules } from './rules.js';

export const routesFeature: RuleFeature<RoutesState> = {
  name: 'routes',
  rules: routeRules((core): RoutesState => core.use(routesFeature)),
  fields: () => routeFields,
  install(core) {
    const routes = new Routes(core);
    defineCommands(core, routes);
    addSection(core, routes);
    return { routes, closures: new Closures(core, routes) };
  },
};
