import type { RuleFeature } from '../rules/rule-type.js';
import { Closures } from './closures.js';
import { declareRoutes, defineCommands } from './commands.js';
import { Exits, exitsOpenRule } from './exits.js';
import { checkRouteFields, routeFields } from './fields.js';
import { Routes } from './routes.js';
import { guardTerrain, type RoutesState, routeRules } from './rules.js';
import { answerCrowd } from './waiting-sites.js';
import { announceWalkability } from './walkability.js';

export const routesFeature: RuleFeature<RoutesState> = {
  name: 'routes',
  requires: ['rules'],
  rules: [
    ...routeRules((core): RoutesState => core.use(routesFeature)),
    exitsOpenRule((core): Exits => core.use(routesFeature).exits),
  ],
  fields: () => routeFields,
  check: checkRouteFields,
  install(core) {
    const routes = new Routes(core);
    announceWalkability(core, routes);
    defineCommands(core, routes);
    declareRoutes(core, routes);
    const closures = new Closures(core, routes);
    guardTerrain(core, closures);
    answerCrowd(core, routes);
    return { routes, closures, exits: new Exits(core, routes) };
  },
};
