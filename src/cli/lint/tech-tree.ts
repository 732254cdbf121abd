import { quote } from '../../content/faults.js';
import type { CatalogDefinition, KindDefinition, MapDefinition } from '../../world/index.js';
import { type AnyRule, bindingRules, type Finding, finding } from './finding.js';

/**
 * Finds the kinds that no player can ever get. The game is trusted to grant any flag, and to place what stands
 * on the map and every kind that is neither placeable nor an upgrade.
 */
export function findUnreachableKinds(
  { buildings }: CatalogDefinition,
  map: MapDefinition | undefined,
): Finding[] {
  const kinds = Object.entries(buildings);
  const sources = new Map(kinds.map(([kind]) => [kind, [] as string[]]));
  for (const [kind, { upgrades = [] }] of kinds)
    for (const target of upgrades) sources.get(target)?.push(kind);

  const reached = new Set<string>();
  const tags = new Set<string>();
  function reach(kind: string): void {
    reached.add(kind);
    for (const tag of buildings[kind]?.tags ?? []) tags.add(tag);
  }
  function lackingAny(what: string, matches: (fields: KindDefinition) => unknown): string[] {
    return [...reached].some((kind) => matches(buildings[kind] ?? {})) ? [] : [what];
  }
  function lackingBearer({ kinds: wanted, tags: wantedTags }: AnyRule): string[] {
    const names = wanted?.map(quote) ?? wantedTags?.map((tag) => `the tag ${quote(tag)}`) ?? ['a building'];
    const hasKind = wanted?.some((kind) => reached.has(kind)) ?? reached.size > 0;
    const hasTag = wantedTags?.some((tag) => tags.has(tag)) ?? true;
    return hasKind && hasTag ? [] : [`${names.join(' or ')} to rest on`];
  }
  const lackingCity = (): string[] => lackingAny('a kind with "city"', ({ city }) => city);
  const lackingWalls = (): string[] => lackingAny('a kind with "encloses"', ({ encloses }) => encloses);
  function lacking(rule: AnyRule): string[] {
    const parts = bindingRules(rule).map(lacking);
    if (rule.rule === 'all') return parts.flat();
    if (rule.rule === 'any')
      return parts.length < (rule.rules?.length ?? 0) || parts.some((part) => part.length === 0)
        ? []
        : parts.flat();
    if (rule.rule === 'in-enclosure') return lackingWalls();
    if (rule.rule === 'supported' && map && (map.storeys ?? 1) === 1) return ['a map with more "storeys"'];
    if (rule.rule === 'on-building' || rule.rule === 'supported') return lackingBearer(rule);
    if (rule.rule !== 'requires') return [];
    const asksForBuildings = Boolean(rule.kinds?.length || rule.tags?.length);
    return [
      ...(asksForBuildings && rule.scope === 'city' ? lackingCity() : []),
      ...(asksForBuildings && rule.scope === 'enclosure' ? lackingWalls() : []),
      ...(rule.kinds ?? []).filter((kind) => !reached.has(kind)).map(quote),
      ...(rule.tags ?? []).filter((tag) => !tags.has(tag)).map((tag) => `the tag ${quote(tag)}`),
    ];
  }
  function obstacle(kind: string): string | undefined {
    const fields = buildings[kind] ?? {};
    const from = sources.get(kind) ?? [];
    if (fields.placeable === false && from.length === 0) return undefined;
    if (fields.placeable === false && !from.some((source) => reached.has(source))) {
      return `it is only an upgrade of ${from.map(quote).join(', ')}`;
    }
    const missing = bindingRules(fields).flatMap(lacking);
    return missing.length > 0 ? `it requires ${missing.join(', ')}` : undefined;
  }

  for (const { kind } of map?.buildings ?? []) reach(kind);
  for (let before = -1; before < reached.size; ) {
    before = reached.size;
    for (const [kind] of kinds) if (!reached.has(kind) && !obstacle(kind)) reach(kind);
  }
  return kinds
    .filter(([kind]) => !reached.has(kind))
    .map(([kind]) => {
      const message = `can never be built: ${obstacle(kind)}, which no player can get first`;
      return finding('error', 'no-way-in', ['buildings', kind], message);
    });
}
