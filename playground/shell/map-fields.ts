// What the map dialog and the sandbox's map panel both show.
import type { ImportedMap } from 'groundplan/importers';
import { el } from './dom.js';

/** Rarer terrains are not listed. */
export const MOST_TERRAINS = 200;

/** Which part of a file holds the map. */
export interface MapPart {
  readonly layer?: string;
  readonly level?: string;
}

export function select(
  label: string,
  values: readonly string[],
  value: string,
  change: (to: string) => void,
): HTMLElement {
  const options = values.map((name) =>
    el('option', { value: name, selected: name === value }, name || 'All'),
  );
  const field = el('select', { ariaLabel: label, onchange: () => change(field.value) }, ...options);
  return field;
}

/** Lists of the file's levels and layers, where it has several. */
export function partFields(
  { layers, levels }: ImportedMap,
  part: MapPart,
  choose: (part: MapPart) => void,
): Node[] {
  const level = select('Level', levels, part.level ?? '', (to) => choose({ level: to }));
  const layer = select('Layer', ['', ...layers], part.layer ?? '', (to) =>
    choose({ ...part, layer: to || undefined }),
  );
  return [
    ...(levels.length > 1 ? [el('label', {}, 'Level', level)] : []),
    ...(layers.length > 1 ? [el('label', {}, 'Layer', layer)] : []),
  ];
}

/** Each terrain of a map, with how many cells it has in words. */
export function countTerrains({ tiles }: ImportedMap): [terrain: string, cells: string][] {
  const counts = new Map<string, number>();
  for (const { terrain, count } of tiles) counts.set(terrain, (counts.get(terrain) ?? 0) + count);
  return [...counts].map(([terrain, count]) => [terrain, count === 1 ? '1 cell' : `${count} cells`]);
}
