import type { JsonObject } from '../content/json.js';
import { buildingsFeature } from '../features/buildings/index.js';
import type { Kind } from '../features/buildings/kinds.js';
import type { WorldReader } from '../features/buildings/reader.js';
import { maxHealthOf } from '../features/health/index.js';
import { placementFeature } from '../features/placement/index.js';
import type { Core } from '../kernel/core.js';
import { coreOf, type WorldHandle } from '../kernel/handle.js';
import type { Amounts } from '../kernel/report.js';
import type { CatalogDefinition, KindDefinition } from './definitions.js';

/** A kind, with the defaults filled in. */
export interface KindInfo<Name extends string = string> {
  /** Its key in the catalog. */
  readonly kind: Name;
  readonly name: string;
  readonly description: string;
  /** Empty when the catalog gives none. */
  readonly category: string;
  readonly sprite: string;
  readonly ghostSprite: string;
  readonly layer: string;
  readonly tags: readonly string[];
  readonly cost: Amounts;
  readonly buildTime: number;
  /** `null` for the indestructible. */
  readonly health: number | null;
  readonly upgrades: readonly Name[];
  readonly placeable: boolean;
  readonly movable: boolean;
  readonly rotatable: boolean;
  readonly demolishable: boolean;
  readonly freeForm: boolean;
  readonly needsTile: boolean;
  readonly properties: JsonObject;
  /** Its whole entry, with all that it inherits. */
  readonly definition: KindDefinition<Name>;
}

/** Which kinds to list. The fields combine with "and". */
export interface KindFilter {
  readonly category?: string;
  readonly tag?: string;
}

function infoOf(core: Core, kind: Kind): KindInfo {
  const definition = kind.fields as KindDefinition;
  const { placeable, movable, rotatable, demolishable } = core.use(placementFeature).permissions(kind);
  return {
    kind: kind.id,
    name: kind.label,
    description: definition.description ?? '',
    category: definition.category ?? '',
    sprite: kind.sprite,
    ghostSprite: definition.ghostSprite ?? kind.sprite,
    layer: core.catalog.layers[kind.layer] as string,
    tags: definition.tags ?? [],
    cost: { ...kind.cost },
    buildTime: definition.buildTime ?? 0,
    health: maxHealthOf(definition),
    upgrades: definition.upgrades ?? [],
    placeable,
    movable,
    rotatable,
    demolishable,
    freeForm: kind.shape !== undefined,
    needsTile: kind.needsTile,
    properties: definition.properties ?? {},
    definition,
  };
}

/** One kind of the catalog, with all that it inherits and an empty `extends`. Throws if there is none of that name. */
export function getKind<Name extends string>(world: WorldReader<Name>, kind: NoInfer<Name>): KindInfo<Name> {
  const core = coreOf(world);
  return infoOf(core, core.use(buildingsFeature).kinds.require(kind)) as KindInfo<Name>;
}

/** The kinds of the catalog, in its order. */
export function getKinds<Name extends string>(
  world: WorldReader<Name>,
  filter: KindFilter = {},
): KindInfo<Name>[] {
  const core = coreOf(world);
  const { category, tag } = filter;
  return core
    .use(buildingsFeature)
    .kinds.all.map((kind) => infoOf(core, kind) as KindInfo<Name>)
    .filter((info) => (category ?? info.category) === info.category && (!tag || info.tags.includes(tag)));
}

/**
 * The world's catalog, checked and frozen, with `resources`, `layers`, `terrains` and `settings` always present.
 * What kinds inherit and what terrain groups hold are written out, and abstract kinds are left out.
 */
export function getCatalog(
  world: WorldHandle,
): CatalogDefinition & Required<Pick<CatalogDefinition, 'resources' | 'layers' | 'terrains' | 'settings'>> {
  return coreOf(world).catalog;
}
