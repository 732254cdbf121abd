import type { Names } from '../../content/catalog.js';
import { LIMITS } from '../../content/limits.js';
import * as s from '../../content/schema.js';
import { type MetricField, metricField } from '../rules/metric.js';
import type { Scope } from '../rules/scopes.js';
import { type Selector, selectorFields } from '../rules/selector.js';

type ByName<Name extends string = string> = Readonly<Partial<Record<Name, number>>>;

/** What a modifier adds. Any amount may be negative. */
export interface Additions<Resource extends string = string> {
  /** Whole amounts. */
  readonly cost?: ByName<Resource>;
  /** In units of game time. */
  readonly buildTime?: number;
  /** For each unit of time. */
  readonly yields?: ByName<Resource>;
  /** It changes only the `properties` that a kind gives as numbers. */
  readonly properties?: ByName;
  /**
   * Whole amounts, by network. Only a `set-modifiers` list may change it. An amount that is 0 in the catalog stays 0.
   */
  readonly supply?: ByName;
  /** Whole amounts, by network, under the same conditions as `supply`. */
  readonly demand?: ByName;
}

/** Whole percentages. One number stands for every resource or network. */
export interface Factors<Resource extends string = string> {
  /**
   * It is rounded up, once, and fixed when the work is ordered. Repairs use the plain cost. A building that is being
   * built over still counts in the price of its replacement.
   */
  readonly cost?: number | ByName<Resource>;
  /** It is fixed when the work is ordered. */
  readonly buildTime?: number;
  /**
   * Of building and upgrading, rounded down to a whole percentage. Unlike `buildTime`, it also changes work that is
   * under way.
   */
  readonly speed?: number;
  /** Scales each resource that a building gains on balance, terrain and adjacency included. */
  readonly yields?: number | ByName<Resource>;
  /** Scales each resource that a building loses on balance. */
  readonly upkeep?: number | ByName<Resource>;
  /** It changes only the `properties` that a kind gives as numbers. */
  readonly properties?: ByName;
  /**
   * It is rounded down. Only a player's `set-modifiers` list may change it, or a building's with the scope `self`,
   * and neither may depend on `short`.
   */
  readonly supply?: number | ByName;
  /** It is rounded down, and changes under the same conditions as `supply`. */
  readonly demand?: number | ByName;
}

/** What must hold for a modifier to be given. It is about the giver's owner. The fields combine with "and". */
export interface ModifierCondition {
  /** The owner has each of these flags. */
  readonly flags?: readonly string[];
  /** The owner has none of these flags. */
  readonly notFlags?: readonly string[];
  /** This network's demand is above its supply: the giver's own if it demands from one, or else any of the owner's. */
  readonly short?: string;
}

/**
 * A change to the numbers of buildings: (base + every `add`) x (100 + every `percent`) / 100, times each `multiply` /
 * 100. No factor, cost, time or speed goes below 0.
 */
export interface ModifierDefinition<Kind extends string = string, Resource extends string = string>
  extends MetricField {
  /** What a report calls it. The default is the name of its giver or of its list, or else its flags. */
  readonly name?: string;
  /**
   * The buildings that it changes. The default is all, the giver included. `terrain` and `zones` ask about any cell
   * under the building. The price and speed of an upgrade are matched against its target kind alone.
   */
  readonly to?: Selector<Kind>;
  /**
   * Whose buildings it reaches. The default is `player`, or `self` in a building's list without a `distance`. A city
   * or an enclosure includes other owners' buildings, unless `to` has an `owner`. A cost is never changed past the
   * team.
   */
  readonly scope?: Scope;
  /**
   * It reaches only this many cells from its giver. A tile-less building is where its city stands. The default is no
   * limit.
   */
  readonly distance?: number;
  /** When false, all its givers count as one, even kinds that share it through `extends`. The default is true. */
  readonly stacks?: boolean;
  /**
   * Gives it from when the giver is ordered, and while the giver is stopped or in stock. It may then only raise a
   * cost. The default is false: only an active building gives it.
   */
  readonly sites?: boolean;
  /** What must hold for the giver's owner. The default is always. */
  readonly when?: ModifierCondition;
  /** Added to the base. */
  readonly add?: Additions<Resource>;
  /** Added to other percentages: 25 is a quarter more. */
  readonly percent?: Factors<Resource>;
  /** Applied one after another: 50 halves. */
  readonly multiply?: Factors<Resource>;
}

/** The modifiers of a kind, or of a whole catalog. */
export interface ModifierFields<Kind extends string = string, Resource extends string = string> {
  /**
   * What it changes in buildings while it is active: prices, times, speeds, yields and properties. An upgraded
   * building gives those of its present kind alone.
   */
  readonly modifiers?: readonly ModifierDefinition<Kind, Resource>[];
}

/** The fields that hold a modifier's values, in the order in which they apply. */
export const STAGES = ['add', 'percent', 'multiply'] as const;
export type Stage = (typeof STAGES)[number];

/** The most modifiers in one list. */
export const MOST_MODIFIERS = 1000;
const MOST_ADDED = 1_000_000_000;
const MOST_PERCENT = 1_000_000;

function factors(names: Names, least: number): s.Schema<Factors | undefined> {
  const factor = s.whole(least, MOST_PERCENT);
  function oneOrEach(name: s.Schema<string>): s.Schema<number | ByName | undefined> {
    const each = s.record(name, factor);
    return s.optional(
      s.union<number | ByName>([factor, each], (value) => (typeof value === 'object' ? each : factor)),
    );
  }
  return s.optional(
    s.object<Factors>({
      cost: oneOrEach(names.resource),
      buildTime: s.optional(factor),
      speed: s.optional(factor),
      yields: oneOrEach(names.resource),
      upkeep: oneOrEach(names.resource),
      properties: s.optional(s.record(s.name, factor)),
      supply: oneOrEach(s.name),
      demand: oneOrEach(s.name),
    }),
  );
}

export function modifierList(names: Names): s.Schema<ModifierDefinition[]> {
  const added = s.number(-MOST_ADDED, MOST_ADDED);
  const load = s.optional(s.record(s.name, s.whole(-MOST_ADDED, MOST_ADDED)));
  const flags = s.optional(s.list(s.name));
  const modifier = s.object<ModifierDefinition>({
    name: s.optional(s.text),
    to: s.optional(s.object<Selector>(selectorFields(names))),
    scope: s.optional(s.oneOf(['self', 'enclosure', 'city', 'player', 'team', 'world'])),
    distance: s.optional(s.distance),
    ...metricField,
    stacks: s.optional(s.flag),
    sites: s.optional(s.flag),
    when: s.optional(s.object<ModifierCondition>({ flags, notFlags: flags, short: s.optional(s.name) })),
    add: s.optional(
      s.object<Additions>({
        cost: s.optional(s.record(names.resource, s.whole(-LIMITS.amount, LIMITS.amount))),
        buildTime: s.optional(added),
        yields: s.optional(s.record(names.resource, added)),
        properties: s.optional(s.record(s.name, added)),
        supply: load,
        demand: load,
      }),
    ),
    percent: factors(names, -MOST_PERCENT),
    multiply: factors(names, 0),
  });
  return s.list(modifier, MOST_MODIFIERS);
}
