import { Faults, quote } from './faults.js';
import { Inheritance, inheritanceFields, isAbstract } from './inheritance.js';
import { findExcess, frozenCopy, isRecord, type JsonObject, stringsIn } from './json.js';
import type { Finding } from './parse.js';
import * as s from './schema.js';
import { copySpellings, TerrainGroups } from './terrain-groups.js';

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
  /** A list that may name terrain groups too, and gives the terrains. The default for `least` is 1. */
  terrainList(least?: number): s.Schema<string[]>;
  readonly tag: s.Schema<string>;
  readonly layer: s.Schema<string>;
}

/** The fields that a feature adds to each part of a game's content. */
export interface ContentFields {
  readonly catalog?: s.AnyFields;
  readonly kind?: s.AnyFields;
  readonly terrain?: s.AnyFields;
  readonly settings?: s.AnyFields;
  readonly map?: s.AnyFields;
  readonly player?: s.AnyFields;
}

/** A checked, frozen catalog, with inheritance and terrain groups worked out. Each feature reads its own fields of the kinds, terrains and settings. */
export interface Catalog {
  readonly resources: readonly string[];
  readonly layers: readonly string[];
  readonly terrains: Readonly<Record<string, object>>;
  readonly terrainGroups?: Readonly<Record<string, readonly string[]>>;
  readonly buildings: Readonly<Record<string, object>>;
  readonly settings: object;
  readonly properties?: JsonObject;
  /** Set only while a faulty catalog is checked, when kinds may be missing from it. */
  readonly isPartial?: true;
}

/** A kind's name, and its entry in the catalog. */
type KindEntry<Fields> = readonly [kind: string, fields: Fields];

const kindLists = new WeakMap<object, readonly KindEntry<object>[]>();

/**
 * A catalog's kinds in order, typed as the caller's own fields. The list is made once, since most features read it, and
 * an engine sorts the keys of a large object each time that it lists them.
 */
export function kindEntries<Fields = object>({ buildings }: Catalog): readonly KindEntry<Fields>[] {
  const entries = kindLists.get(buildings) ?? Object.entries(buildings);
  kindLists.set(buildings, entries);
  return entries as readonly KindEntry<Fields>[];
}

/** Also what only the catalog itself refers to. */
export interface CatalogNames extends Names {
  /** A kind that may be abstract. */
  readonly parent: s.Schema<string>;
  readonly groups: TerrainGroups;
}

/** Reads the names out of a catalog that may be faulty, so that one pass can find every fault. */
export function namesIn(catalog: unknown): CatalogNames {
  const fields = isRecord(catalog) ? catalog : {};
  const kinds = isRecord(fields.buildings) ? fields.buildings : {};
  const kindNames = Object.keys(kinds);
  const tags = kindNames
    .map((name) => kinds[name])
    .flatMap((kind) => (isRecord(kind) ? stringsIn(kind.tags) : []));
  const terrains = [...Object.keys(isRecord(fields.terrains) ? fields.terrains : {}), VOID];
  const groups = new TerrainGroups(fields.terrainGroups, new Set(terrains));
  const concrete = kindNames.filter((kind) => !isAbstract(kinds[kind]));
  return {
    kind: s.reference('building', concrete, (kind) =>
      isAbstract(kinds[kind])
        ? `${quote(kind)} is abstract, so no building is one; name the kinds that extend it, or a tag`
        : undefined,
    ),
    parent: s.reference('building', kindNames),
    resource: s.reference('resource', stringsIn(fields.resources)),
    terrain: groups.terrain,
    terrainList: (least = 1) => groups.list(least),
    groups,
    tag: s.reference('tag', [...new Set(tags)]),
    layer: s.reference('layer', fields.layers === undefined ? DEFAULT_LAYERS : stringsIn(fields.layers)),
  };
}

/** Accepts any name, for content that is read without its catalog, or before its names are put into today's. */
export const OPEN_NAMES: Names = {
  kind: s.name,
  resource: s.name,
  terrain: s.name,
  terrainList: (least = 1) => s.list(s.name, Number.POSITIVE_INFINITY, least),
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

export function catalogSchema(
  fields: readonly ContentFields[],
  names?: CatalogNames,
): s.Schema<Partial<Catalog>> {
  const terrainName = s.checked(s.name, (name) =>
    name === VOID ? 'the terrain "void" is built in; remove it here' : undefined,
  );
  const terrains = s.checked(s.record(terrainName, s.object(fieldsFor('terrain', fields))), (all) =>
    Object.keys(all).length > MOST_TERRAINS
      ? `has too many entries; the limit is ${MOST_TERRAINS}`
      : undefined,
  );
  const kind: s.AnyFields = { ...inheritanceFields(names?.parent ?? s.name), ...fieldsFor('kind', fields) };
  return s.object<Partial<Omit<Catalog, 'isPartial'>> & { $schema?: string }>({
    $schema: s.optional(s.text),
    resources: s.optional(distinctNames(1000)),
    layers: s.optional(distinctNames(MOST_LAYERS, 1)),
    terrains: s.optional(terrains),
    terrainGroups: s.optional(names?.groups.schema() ?? s.record(s.name, OPEN_NAMES.terrainList())),
    buildings: s.record(s.name, s.object(kind)),
    ...fieldsFor('catalog', fields),
    settings: s.optional(s.object(fieldsFor('settings', fields))),
    properties: s.optional(s.jsonObject),
  });
}

/** Whether a catalog would pass the limit of size once its terrain groups and what its kinds inherit are written out. */
function growsTooLarge(input: unknown, { groups }: CatalogNames): boolean {
  if (!isRecord(input) || !isRecord(input.buildings)) return false;
  const { buildings } = input;
  let size = 0;
  function isPastLimit(value: unknown): boolean {
    size += typeof value === 'string' ? groups.membersOf(value).length : 1;
    if (size > MOST_VALUES) return true;
    return typeof value === 'object' && value !== null && Object.values(value).some(isPastLimit);
  }
  const inheritance = new Inheritance(buildings, {});
  const inheritsTooMuch = (kind: string): boolean =>
    inheritance.lineOf(kind).some((parent) => parent !== kind && isPastLimit(buildings[parent]));
  return (
    (input.terrainGroups !== undefined && isPastLimit(input)) || Object.keys(buildings).some(inheritsTooMuch)
  );
}

/**
 * Checks a catalog, and throws a `ContentError` that lists every fault. Each field is checked where it is written.
 * `check` then finds the faults between fields. It is given the kinds that are sound, with all that they inherit,
 * even when others are not.
 */
export function parseCatalog(
  input: unknown,
  names: CatalogNames,
  fields: readonly ContentFields[],
  check: (catalog: Catalog, faults: Faults) => void,
): { catalog: Catalog; inheritance: Inheritance } {
  const faults = new Faults();
  const excess = findExcess(input, MOST_VALUES);
  if (excess) faults.add(excess.path, excess.message);
  else if (growsTooLarge(input, names))
    faults.add(
      [],
      `is too large with "extends" and its terrain groups written out: the limit is ${MOST_VALUES} values`,
    );
  faults.throwIfAny('catalog');

  const found: Finding[] = [];
  const parsed = catalogSchema(fields, names).read(input, found);
  const written = parsed?.buildings ?? {};
  const inheritance = new Inheritance(written, fieldsFor('kind', fields));
  for (const finding of inheritance.findings) found.push(finding);
  for (const { path, message } of found) faults.add(path, message);
  if (!parsed?.buildings || found.some(({ path }) => path[0] === 'layers')) faults.throwIfAny('catalog');

  const faulty = new Set(found.map(({ path }) => path[0] === 'buildings' && path[1]));
  const isSound = (kind: string): boolean => !faulty.has(kind) && Object.hasOwn(written, kind);
  const sound = Object.keys(written).filter(
    (kind) => !isAbstract(written[kind]) && inheritance.lineOf(kind).every(isSound),
  );
  const buildings = Object.fromEntries(sound.map((kind) => [kind, inheritance.resolve(kind)]));
  const catalog: Catalog = {
    resources: [],
    layers: DEFAULT_LAYERS,
    terrains: {},
    settings: {},
    ...parsed,
    buildings,
  };
  const between = new Faults();
  check(found.length === 0 ? catalog : { ...catalog, settings: {}, isPartial: true }, between);
  for (const { path, message } of inheritance.trace(between.added)) faults.add(path, message);
  faults.throwIfAny('catalog');
  const frozen = frozenCopy(catalog);
  if (catalog.terrainGroups) copySpellings(catalog, frozen);
  return { catalog: frozen, inheritance };
}
