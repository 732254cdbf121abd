import type { Names } from '../../content/catalog.js';
import * as s from '../../content/schema.js';
import { type Selector, selectorFields } from '../rules/selector.js';

/**
 * An amount of each resource for each unit of time. It may be negative (upkeep) or a fraction. A rate is rounded to
 * 1/2,162,160,000, so four decimals, any fraction up to sixteenths, and one a day in seconds are exact and never
 * drift.
 */
export type Rates<Resource extends string = string> = Readonly<Partial<Record<Resource, number>>>;

/** What must hold for an adjacency entry to pay. The fields combine with "and". */
export interface Condition {
  /** The owner has each of these flags. */
  readonly flags?: readonly string[];
  /** The owner has none of these flags. */
  readonly notFlags?: readonly string[];
  /** Every cell of the building is on one of these terrains. */
  readonly terrain?: readonly string[];
  /** Every cell of the building is in one of these zones. */
  readonly zones?: readonly string[];
}

/** A bonus for what lies beside a building. */
export interface Adjacency<Kind extends string = string, Resource extends string = string> {
  /**
   * Counts neighbouring cells or, if it asks for buildings, distinct finished ones. A rival's buildings count too,
   * unless the selector has an `owner`. The counts of a list add up. Without it, the count is 1.
   */
  readonly from?: Selector<Kind> | readonly Selector<Kind>[];
  /** What it pays each time, for each unit of time. */
  readonly yields: Rates<Resource>;
  /** It pays once for every this many, rounded down. The default is 1. */
  readonly per?: number;
  /** The most times that it pays. The default is no limit. */
  readonly max?: number;
  /** Lets corners count as neighbours too. The default is false. */
  readonly diagonal?: boolean;
  /** What must hold for it to pay. The default is always. */
  readonly when?: Condition;
  /** What a report calls it. The default names what it found. */
  readonly name?: string;
}

/** What a kind earns while it is active. */
export interface YieldFields<Kind extends string = string, Resource extends string = string> {
  /**
   * What it earns in each unit of time while it is active and has an owner. A negative rate is upkeep. A rate is
   * rounded to 1/2,162,160,000.
   */
  readonly yields?: Rates<Resource>;
  /** Bonuses that it earns for what lies beside it. */
  readonly adjacency?: readonly Adjacency<Kind, Resource>[];
  /** When false, it gets nothing from the `yields` of the terrain under it. The default is true. */
  readonly terrainYields?: boolean;
}

/** What a terrain gives. */
export interface TerrainYieldFields<Resource extends string = string> {
  /** Earned by an active building for each of its cells on this terrain. */
  readonly yields?: Rates<Resource>;
}

const MOST_YIELD = 1_000_000_000;

export function rates(names: Names): s.Schema<Rates> {
  return s.record(names.resource, s.number(-MOST_YIELD, MOST_YIELD));
}

export function yieldFields(names: Names): s.Fields<YieldFields> {
  const condition = s.object<Condition>({
    flags: s.optional(s.list(s.name)),
    notFlags: s.optional(s.list(s.name)),
    terrain: s.optional(names.terrainList()),
    zones: s.optional(s.filledList(s.name)),
  });
  const selector = s.object<Selector>(selectorFields(names));
  const selectors = s.filledList(selector);
  const adjacency = s.object<Adjacency>({
    from: s.optional(
      s.union<Selector | Selector[]>([selector, selectors], (from) =>
        Array.isArray(from) ? selectors : selector,
      ),
    ),
    yields: rates(names),
    per: s.optional(s.whole(1)),
    max: s.optional(s.whole(0)),
    diagonal: s.optional(s.flag),
    when: s.optional(condition),
    name: s.optional(s.text),
  });
  return {
    yields: s.optional(rates(names)),
    adjacency: s.optional(s.list(adjacency)),
    terrainYields: s.optional(s.flag),
  };
}
