import type { Path } from '../../content/faults.js';
import { isRecord } from '../../content/json.js';
import { unknownName } from '../../content/suggest.js';
import type { CatalogDefinition, MapDefinition } from '../../world/index.js';
import { type Finding, finding } from './finding.js';

/** The zones that some part of a kind names, in rules and selectors, with their paths. */
export function zonesNamedIn(value: unknown, path: Path = []): [zone: string, path: Path][] {
  if (Array.isArray(value)) return value.flatMap((item, index) => zonesNamedIn(item, [...path, index]));
  if (!isRecord(value) || String(value.rule).includes(':')) return [];
  return Object.entries(value).flatMap(([key, child]): [string, Path][] => {
    if (key === 'zone' && typeof child === 'string') return [[child, [...path, key]]];
    if (key === 'zones' && Array.isArray(child))
      return child.map((zone, index) => [zone, [...path, key, index]]);
    return key === 'properties' || key === 'data' ? [] : zonesNamedIn(child, [...path, key]);
  });
}

/** Only a warning, since the game may make the zone later with `set-zone`. */
export function findDanglingZones({ buildings }: CatalogDefinition, map: MapDefinition): Finding[] {
  const zones = Object.keys(map.zones ?? {});
  return Object.entries(buildings)
    .flatMap(([kind, fields]) => zonesNamedIn(fields, ['buildings', kind]))
    .filter(([zone]) => !zones.includes(zone))
    .map(([zone, path]) =>
      finding('warning', 'unknown-zone', path, `the map has ${unknownName('zone', zone, zones)}`),
    );
}
