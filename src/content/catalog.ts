import { Faults } from './faults.js';
import { findExcess, frozenCopy, isRecord, type JsonObject } from './json.js';
import type { Finding } from './parse.js';
import * as s from './schema.js';

/** The terrain that always exists: it lies everywhere off the map, and nothing builds or walks on it. */
export const VOID = 'void';

const DEFAULT_LAYERS: readonly string[] = ['floor', 'conduit', 'structure'];

const MOST_VALUES = 5_000_000;
const MOST_TERRAINS = 60_000;
const MOST_LAYERS = 16;

/** Schemas for names that must be defined somewhere in the catalog. */
export interface Names {
  readonly kind: s.Schema<string>;
  readonly resource: s.Schema<string>;
  readonly terrain: s.Schema<string>;
  readonly tag: s.Schema<string>;
  readonly layer: s.Schema<string>;
}

/** The fields that a feature adds to each part of a game's content. */
export interface ContentFields {
  readonly kind?: s.AnyFields;
  readonly terrain?: s.AnyFields;
  readonly settings?: s.AnyFields;
  readonly map?: s.AnyFields;
  readonly player?: s.AnyFields;
}

/** A checked, frozen catalog. Each feature reads its own fields of the kinds, terrains and settings. */
export interface Catalog {
  readonly resources: readonly string[];
  readonly layers: readonly string[];
  readonly terrains: Readonly<Record<string, object>>;
  readonly buildings: Readonly<Record<string, object>>;
  readonly settings: object;
  readonly properties?: JsonObject;
}

/** Reads the names out of a catalog that may be faulty, so that one pass can find every fault. */
export function namesIn(catalog: unknown): Names {
  const fields = isRecord(catalog) ? catalog : {};
  const strings = (value: unknown): string[] =>
    Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
  const kinds = isRecord(fields.buildings) ? fields.buildings : {};
  const tags = Object.values(kinds).flatMap((kind) => (isRecord(kind) ? strings(kind.tags) : []));
  return {
    kind: s.reference('building', Object.keys(kinds)),
    resource: s.reference('resource', strings(fields.resources)),
    terrain: s.reference('terrain', [...Object.keys(isRecord(fields.terrains) ? fields.terrains : {}), VOID]),
    tag: s.reference('tag', [...new Set(tags)]),
    layer: s.reference('layer', fields.layers === undefined ? DEFAULT_LAYERS : strings(fields.layers)),
  };
}

/** Accepts any name, for content that is read without its catalog, or before its names are put into today's. */
export const OPEN_NAMES: Names = {
  kind: s.name,
  resource: s.name,
  terrain: s.name,
  tag: s.name,
  layer: s.name,
};

/** Joins every feature's fields for one part of the content. */
export function fieldsFor(part: keyof ContentFields, all: readonly ContentFields[]): s.AnyFields {
  const joined: Record<string, s.Schema> = {};
  for (const [field, schema] of all.flatMap((fields) => Object.entries(fields[part] ?? {}))) {
    if (Object.hasOwn(joined, field))
      throw new TypeError(`Two features define the ${part} field "${field}".`);
    joined[field] = schema;
  }
  return joined;
}

function distinctNames(most: number, least = 0): s.Schema<string[]> {
  return s.checked(s.list(s.name, most, least), (names) => {
    const repeated = names.find((name, index) => names.indexOf(name) !== index);
    return repeated === undefined ? undefined : `lists "${repeated}" twice; remove one`;
  });
}

export function catalogSchema(fields: readonly ContentFields[]): s.Schema<Partial<Catalog>> {
  const terrainName = s.checked(s.name, (name) =>
    name === VOID ? 'the terrain "void" is built in; remove it here' : undefined,
  );
  const terrains = s.checked(s.record(terrainName, s.object(fieldsFor('terrain', fields))), (all) =>
    Object.keys(all).length > MOST_TERRAINS
      ? `has too many entries; the limit is ${MOST_TERRAINS}`
      : undefined,
  );
  return s.object<Partial<Catalog> & { $schema?: string }>({
    $schema: s.optional(s.text),
    resources: s.optional(distinctNames(1000)),
    layers: s.optional(distinctNames(MOST_LAYERS, 1)),
    terrains: s.optional(terrains),
    buildings: s.record(s.name, s.object(fieldsFor('kind', fields))),
    settings: s.optional(s.object(fieldsFor('settings', fields))),
    properties: s.optional(s.jsonObject),
  });
}

/**
 * Checks a catalog, and throws a `ContentError` that lists every fault. `check` finds those that lie between
 * fields. It is given the kinds whose own fields are sound, even when others are not.
 */
export function parseCatalog(
  input: unknown,
  fields: readonly ContentFields[],
  check: (catalog: Catalog, faults: Faults) => void,
): Catalog {
  const faults = new Faults();
  const excess = findExcess(input, MOST_VALUES);
  if (excess) faults.add(excess.path, excess.message);
  faults.throwIfAny('catalog');

  const found: Finding[] = [];
  const parsed = catalogSchema(fields).read(input, found);
  for (const { path, message } of found) faults.add(path, message);
  const isFaulty = (...start: string[]): boolean =>
    found.some(({ path }) => start.every((key, at) => path[at] === key));
  if (!parsed?.buildings || isFaulty('layers')) faults.throwIfAny('catalog');

  const catalog: Catalog = {
    resources: [],
    layers: DEFAULT_LAYERS,
    terrains: {},
    buildings: {},
    settings: {},
    ...parsed,
  };
  const sound = Object.entries(catalog.buildings).filter(([kind]) => !isFaulty('buildings', kind));
  check(
    found.length === 0 ? catalog : { ...catalog, buildings: Object.fromEntries(sound), settings: {} },
    faults,
  );
  faults.throwIfAny('catalog');
  return frozenCopy(catalog);
}
