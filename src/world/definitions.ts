import type { InheritanceFields } from '../content/inheritance.js';
import type { Json, JsonObject } from '../content/json.js';
import type { MapDefinition } from '../content/map-definition.js';
import type { KindFields } from '../features/buildings/kind-fields.js';
import type { CapacityFields, CapSettings } from '../features/caps/index.js';
import type { ConnectionFields } from '../features/connections/index.js';
import type {
  ConstructionFields,
  ConstructionSettings,
  WorkerFields,
} from '../features/construction/fields.js';
import type { PlayerFields } from '../features/economy/index.js';
import type { EnclosureFields, EnclosureSettings } from '../features/enclosures/fields.js';
import type { InEnclosureRule } from '../features/enclosures/rule.js';
import type { ExploredRule, FogSettings, SightFields } from '../features/fog/index.js';
import type { HealthFields, HealthSettings } from '../features/health/index.js';
import type { HistorySettings } from '../features/history/undo.js';
import type { ModifierDefinition, ModifierFields } from '../features/modifiers/fields.js';
import type { NetworkFields, NetworkSettings } from '../features/networks/fields.js';
import type { PlacementFields, RefundSettings } from '../features/placement/fields.js';
import type { ReplacementFields } from '../features/replacement/index.js';
import type { RouteKindFields, RouteSettings, RouteTerrainFields } from '../features/routes/fields.js';
import type { RouteRule } from '../features/routes/types.js';
import type { CustomRuleEntry } from '../features/rules/custom.js';
import type { AtEdgeRule, InZoneRule, MaxSlopeRule, TerrainRule } from '../features/rules/ground-rules.js';
import type { LogicRule } from '../features/rules/logic-rules.js';
import type { DistanceRule, NextToRule } from '../features/rules/neighbour-rules.js';
import type { LimitRule, RequiresRule } from '../features/rules/player-rules.js';
import type { OnBuildingRule, SupportedRule } from '../features/rules/support-rules.js';
import type { StockFields } from '../features/stock/fields.js';
import type { SwitchFields } from '../features/switches/index.js';
import type { TerrainFields } from '../features/terrain/land.js';
import type { InTerritoryRule } from '../features/territory/index.js';
import type { CityFields } from '../features/territory/territory.js';
import type { UpgradeFields } from '../features/upgrades/index.js';
import type { TerrainYieldFields, YieldFields } from '../features/yields/fields.js';

/** A rule that holds others. */
export interface NestedRule<Kind extends string = string> extends LogicRule<RuleDefinition<Kind>> {}

/** A rule in a catalog. */
export type RuleDefinition<Kind extends string = string> =
  | TerrainRule
  | InZoneRule
  | AtEdgeRule
  | MaxSlopeRule
  | NextToRule<Kind>
  | DistanceRule<Kind>
  | OnBuildingRule<Kind>
  | SupportedRule<Kind>
  | LimitRule
  | RequiresRule<Kind>
  | RouteRule
  | InTerritoryRule
  | InEnclosureRule
  | ExploredRule
  | NestedRule<Kind>
  | CustomRuleEntry;

/** The fields that a game's features add. */
export interface GameFields {
  readonly [field: `${string}:${string}`]: Json | undefined;
}

/** An entry that may also have those. It is a union, so that a game's own interface needs no index signature. */
type WithGameFields<Entry> = Entry | (Entry & GameFields);

/** A kind of building in a catalog. Every field is optional: `{}` is a free, indestructible building of one cell. */
export interface KindDefinition<Kind extends string = string, Resource extends string = string>
  extends InheritanceFields<Kind>,
    KindFields<Resource>,
    PlacementFields,
    ConstructionFields,
    UpgradeFields<Kind>,
    HealthFields,
    ConnectionFields,
    EnclosureFields,
    ReplacementFields,
    YieldFields<Kind, Resource>,
    ModifierFields<Kind, Resource>,
    CityFields,
    SightFields,
    NetworkFields,
    SwitchFields,
    StockFields,
    CapacityFields<Resource>,
    RouteKindFields {
  /** Where and when it may be built. They are judged when a player places or moves it, or upgrades to it. */
  readonly rules?: readonly RuleDefinition<Kind>[];
}

/** A terrain in a catalog. */
export interface TerrainDefinition<Resource extends string = string>
  extends TerrainFields,
    TerrainYieldFields<Resource>,
    RouteTerrainFields {}

/** A catalog's settings. */
export interface Settings
  extends RefundSettings,
    ConstructionSettings,
    HealthSettings,
    HistorySettings,
    FogSettings,
    EnclosureSettings,
    NetworkSettings,
    CapSettings,
    RouteSettings {}

/** Everything that a game can build, as plain JSON. */
export interface CatalogDefinition<Kind extends string = string, Resource extends string = string> {
  /** Where an editor finds the JSON Schema. The world ignores it. */
  readonly $schema?: string;
  /** The names of the resources, up to 1,000. */
  readonly resources?: readonly Resource[];
  /** The names of up to 16 layers, bottom to top. The default is `floor`, `conduit` and `structure`. */
  readonly layers?: readonly string[];
  /** The terrains, by key. `void` is built in: it lies everywhere off the map, and nothing builds or walks on it. */
  readonly terrains?: Readonly<Record<string, WithGameFields<TerrainDefinition<NoInfer<Resource>>>>>;
  /**
   * Named lists of terrains or other groups. Any list of terrains may name one, a custom `terrain[]` parameter
   * included, and messages then do too.
   *
   * The game's code, an issue's `params` and `getCatalog` get its terrains. A group cannot have a terrain's name, and
   * a cell cannot hold a group.
   */
  readonly terrainGroups?: Readonly<Record<string, readonly string[]>>;
  /** The kinds of building, by key. */
  readonly buildings: Readonly<
    Record<Kind, WithGameFields<KindDefinition<NoInfer<Kind>, NoInfer<Resource>>>>
  >;
  /** Modifiers that hold for every player who meets their `when`. They take no `scope`, `distance` or `sites`. */
  readonly modifiers?: readonly ModifierDefinition<NoInfer<Kind>, NoInfer<Resource>>[];
  /** What holds for the whole game. */
  readonly settings?: WithGameFields<Settings>;
  /** The game's own fields. */
  readonly properties?: JsonObject;
}

/** How a player starts. */
export interface PlayerDefinition<Resource extends string = string>
  extends PlayerFields<Resource>,
    WorkerFields {}

/** A catalog that may have come from a JSON module, whose types are looser. It is checked when it is used. */
export interface CatalogInput<Kind extends string = string, Resource extends string = string> {
  readonly resources?: readonly Resource[];
  readonly buildings: Readonly<Record<Kind, unknown>>;
  readonly layers?: unknown;
  readonly terrains?: unknown;
  readonly terrainGroups?: unknown;
  readonly modifiers?: unknown;
  readonly settings?: unknown;
  readonly properties?: unknown;
}

/** A map that may have come from a JSON module, whose types are looser. It is checked when it is used. */
export type MapInput = { readonly [Field in keyof MapDefinition]: unknown };

/** Lets the compiler infer `Marks`: the value of `abstract` in each kind. */
interface Marked<Marks> {
  readonly buildings: { readonly [Kind in keyof Marks]: { readonly abstract?: Marks[Kind] } | object };
}

type AbstractKind<Marks> = {
  [Kind in keyof Marks]: [Marks[Kind]] extends [true] ? Kind : never;
}[keyof Marks];

/** The first branch keeps a generic `Kind` as it is. */
type ConcreteKind<Kind extends string, Marks> = [AbstractKind<Marks>] extends [never]
  ? Kind
  : Exclude<Kind, AbstractKind<Marks>>;

/**
 * Gives the catalog back with its types, so that a misspelt kind or resource is a compile error. Abstract kinds are
 * left out of the type, since no world has them.
 */
export function defineCatalog<
  Kind extends string,
  const Resource extends string = never,
  const Marks = unknown,
>(
  catalog: CatalogDefinition<Kind, Resource> & Marked<Marks>,
): CatalogDefinition<ConcreteKind<Kind, Marks>, Resource>;
export function defineCatalog(catalog: CatalogDefinition): CatalogDefinition {
  return catalog;
}

/** Gives the map back with its type. */
export function defineMap(map: MapDefinition): MapDefinition {
  return map;
}
