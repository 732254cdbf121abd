import type { RemoveRouteCommand, RouteChangeEvent, SetRouteCommand, SetUnitsCommand } from './commands.js';
import type { WalkabilityEvent } from './routes.js';
import type { ClearOfUnitsRule, KeepRoutesOpenRule } from './rules.js';

export type { RouteKindFields, RouteSettings, RouteTerrainFields } from './fields.js';
export type { Diagonals, Path } from './gait.js';
export {
  findPath,
  isWalkable,
  moveCostAt,
  moveCosts,
  nextStep,
  type PathOptions,
  previewRoutes,
  type RoutePath,
  type RoutePreview,
  type RouteStep,
  type RouteWalker,
  routeDefinitions,
  routePaths,
} from './queries.js';
export type { Unit } from './units.js';
export type {
  ClearOfUnitsRule,
  KeepRoutesOpenRule,
  RemoveRouteCommand,
  RouteChangeEvent,
  SetRouteCommand,
  SetUnitsCommand,
  WalkabilityEvent,
};

/** The rules about routes and live units. */
export type RouteRule = KeepRoutesOpenRule | ClearOfUnitsRule;

/** The commands about routes and live units. */
export type RouteCommand = SetUnitsCommand | SetRouteCommand | RemoveRouteCommand;

/** The events about routes and where walkers can go. */
export type RouteEvent = RouteChangeEvent | WalkabilityEvent;
