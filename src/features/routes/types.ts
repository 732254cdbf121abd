import type { RemoveRouteCommand, RouteChangeEvent, SetRouteCommand, SetUnitsCommand } from './commands.js';
import type { ExitsOpenRule } from './exits.js';
import type { ClearOfUnitsRule, KeepRoutesOpenRule } from './rules.js';
import type { WalkabilityEvent } from './walkability.js';

/** The rules about routes and live units. */
export type RouteRule = KeepRoutesOpenRule | ClearOfUnitsRule | ExitsOpenRule;

/** The commands about routes and live units. */
export type RouteCommand = SetUnitsCommand | SetRouteCommand | RemoveRouteCommand;

/** The events about routes and where walkers can go. */
export type RouteEvent = RouteChangeEvent | WalkabilityEvent;
