import { OPEN_NAMES } from '../content/catalog.js';
import { parseMap } from '../content/map.js';
import type { CatalogDefinition, CatalogInput, CustomRule, Feature, MapDefinition } from '../world/index.js';
import { checkCatalog, openFields } from './open-content.js';
import { parseTypedJson } from './text/json.js';
import { withPositions } from './text/locate.js';
import { type FileData, Source } from './text/source.js';

/** How to read a catalog. */
export interface ReadCatalogOptions {
  /** The file's name, for faults. */
  readonly file?: string;
  /** The game's custom rules. Without them, entries that name one are left for `createWorld` to check. */
  readonly rules?: readonly CustomRule[];
  /** The game's features. Without them, fields with a colon in their names are left likewise. */
  readonly features?: readonly Feature[];
}

/** How to read a map. */
export interface ReadMapOptions {
  /** The file's name, for faults. */
  readonly file?: string;
  /** The catalog that must define the map's terrains. Without one, any name will do. */
  readonly catalog?: CatalogInput;
}

/**
 * Reads and checks a catalog as it was typed. Comments, trailing commas, a byte order mark, CRLF and UTF-16 are
 * accepted, and a key that is given twice is a fault. Throws a `ContentError` whose faults each have a `file`,
 * `line`, `column` and `path`.
 */
export function readCatalog(data: FileData, options: ReadCatalogOptions = {}): CatalogDefinition {
  const source = new Source(data, 'catalog', options.file);
  const catalog = parseTypedJson(source);
  withPositions(source, () => checkCatalog(catalog, options));
  return catalog as CatalogDefinition;
}

/** As `readCatalog`, for a map in Groundplan's own JSON. Whether its buildings fit is left to `createWorld`. */
export function readMap(data: FileData, options: ReadMapOptions = {}): MapDefinition {
  const { names, fields } = options.catalog
    ? checkCatalog(options.catalog)
    : { names: OPEN_NAMES, fields: openFields() };
  const source = new Source(data, 'map', options.file);
  const map = parseTypedJson(source);
  withPositions(source, () => parseMap(map, names, fields));
  return map as MapDefinition;
}
