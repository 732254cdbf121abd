import { type Fault, formatPath, type Path } from '../content/faults.js';
import { isRecord } from '../content/json.js';
import type { MapDefinition } from '../content/map-definition.js';
import { unknownName } from '../content/suggest.js';
import { parseTypedJson } from './text/json.js';
import { locateFaults } from './text/locate.js';
import { type FileData, Source } from './text/source.js';

/** The zones that some part of a catalog names, in rules and selectors, with their paths. */
export function zonesNamedIn(value: unknown, path: Path = []): [zone: string, path: Path][] {
  if (Array.isArray(value)) return value.flatMap((item, index) => zonesNamedIn(item, [...path, index]));
  if (!isRecord(value) || (typeof value.rule === 'string' && value.rule.includes(':'))) return [];
  return Object.entries(value).flatMap(([key, child]): [string, Path][] => {
    if (key === 'zone' && typeof child === 'string') return [[child, [...path, key]]];
    if (key === 'zones' && Array.isArray(child))
      return child.flatMap((zone, index) =>
        typeof zone === 'string' ? [[zone, [...path, key, index]]] : [],
      );
    // At the second level these are the names of kinds.
    const isGamesOwn = (key === 'properties' || key === 'data' || key.includes(':')) && path.length !== 1;
    return isGamesOwn ? [] : zonesNamedIn(child, [...path, key]);
  });
}

/**
 * Each place where a catalog's text names a zone that a map lacks, with its line and column. `createWorld` allows
 * that, since a game may make the zone later, but it is more often a misspelling.
 */
export function findUnknownZones(
  catalog: FileData,
  map: Pick<MapDefinition, 'zones'>,
  options: { readonly file?: string } = {},
): Fault[] {
  const source = new Source(catalog, 'catalog', options.file);
  const zones = new Set(Object.keys(map.zones ?? {}));
  const faults = zonesNamedIn(parseTypedJson(source))
    .filter(([zone]) => !zones.has(zone))
    .map(([zone, path]) => ({
      path: formatPath(path),
      message: `the map has ${unknownName('zone', zone, zones)}`,
    }));
  return locateFaults(source, faults);
}
