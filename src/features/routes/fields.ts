import type { Catalog, ContentFields } from '../../content/catalog.js';
import type { Faults } from '../../content/faults.js';
import type { RouteDefinition } from '../../content/map-definition.js';
import * as s from '../../content/schema.js';
import { forEachKind, type KindFields } from '../buildings/kind-fields.js';
import { DIAGONALS, type Diagonals } from './movement.js';

/** What a terrain says about walking on it. */
export interface RouteTerrainFields {
  /** What a step onto it costs, from 0.1 to 25 in tenths. The default is 1. Paths take the cheapest way. */
  readonly moveCost?: number;
}

/** What a kind says about walking through it. */
export interface RouteKindFields {
  /**
   * Only its owner's team can walk through it: across its edge, through its `=` cells or, if it has none, through
   * all. The default is false.
   */
  readonly door?: boolean;
  /** Replaces the terrain's `moveCost` on its walkable cells, as a road does. */
  readonly moveCost?: number;
  /** When false, its walkable cells leave the ground as walkable as it was, as a wire's do. The default is true. */
  readonly bridges?: boolean;
}

/** The settings of routes and paths. */
export interface RouteSettings {
  /** How routes are walked, and the default for `findPath`. The default is `never`. */
  readonly diagonals?: Diagonals;
}

/** Costs are held as whole numbers, and this one stands for a `moveCost` of 1. */
export const NORMAL_COST = 10;

const MOST_CHECKPOINTS = 64;

export function wholeCost(moveCost: number): number {
  return Math.round(moveCost * NORMAL_COST);
}

const moveCost = s.checked(s.number(0.1, 25), (cost) =>
  wholeCost(cost) / NORMAL_COST === cost ? undefined : 'must be a multiple of 0.1',
);

export const routeDefinitionFields: s.Fields<RouteDefinition> = {
  from: s.filledList(s.cell),
  via: s.optional(s.list(s.cell, MOST_CHECKPOINTS)),
  to: s.filledList(s.cell),
  player: s.optional(s.text),
};

export const routeSchema: s.Schema<RouteDefinition> = s.object(routeDefinitionFields);

export const routeFields: ContentFields = {
  terrain: { moveCost: s.optional(moveCost) },
  kind: { door: s.optional(s.flag), moveCost: s.optional(moveCost), bridges: s.optional(s.flag) },
  settings: { diagonals: s.optional(s.oneOf(DIAGONALS)) },
  map: { routes: s.optional(s.record(s.name, routeSchema)) },
};

export function checkRouteFields(catalog: Catalog, faults: Faults): void {
  forEachKind<KindFields & RouteKindFields>(catalog, (fields, kind) => {
    const { bridges, takes = 'cell', walkable, stairs, door, footprint = [] } = fields;
    const hasWalkableCell =
      takes === 'cell' && (walkable || stairs || door || footprint.join('').includes('='));
    if (bridges === undefined || hasWalkableCell) return;
    faults.add(['buildings', kind, 'bridges'], 'is for kinds with a walkable cell, and this one has none');
  });
}
