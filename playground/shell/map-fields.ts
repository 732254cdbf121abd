// What the map dialog and the sandbox's map panel both show.
import type { ImportedMap } from 'groundplan/importers';
import { el } from './dom.js';
import { baseName } from './map-files.js';
import type { MapImages } from './map-images.js';
import type { MapChoices } from './map-source.js';

const MOST_IMAGE_NAMES = 4;

/** An option's value, and its label if that differs. */
export type Choice = string | readonly [value: string, label: string];

export function select(
  label: string,
  choices: readonly Choice[],
  value: string,
  change: (to: string) => void,
): HTMLSelectElement {
  const options = choices.map((choice) => {
    const [name, text] = typeof choice === 'string' ? [choice, choice] : choice;
    return el('option', { value: name, selected: name === value }, text);
  });
  const field = el('select', { ariaLabel: label, onchange: () => change(field.value) }, ...options);
  return field;
}

export function checkbox(label: string, checked: boolean, change: (to: boolean) => void): HTMLElement {
  const box = el('input', {
    type: 'checkbox',
    ariaLabel: label,
    checked,
    onchange: () => change(box.checked),
  });
  return el('label', { className: 'switch' }, box, label);
}

/** Lists of the file's levels and layers, where it has several. `choose` gets only what changed. */
export function partFields(
  { layers, levels }: ImportedMap,
  choices: MapChoices,
  choose: (change: MapChoices) => void,
): Node[] {
  const level = select('Level', levels, choices.level ?? '', (to) => choose({ level: to, layer: '' }));
  const layer = select('Layer', [['', 'All'], ...layers], choices.layer ?? '', (to) => choose({ layer: to }));
  return [
    ...(levels.length > 1 ? [el('label', {}, 'Level', level)] : []),
    ...(layers.length > 1 ? [el('label', {}, 'Layer', layer)] : []),
  ];
}

export function cellsInWords(count: number): string {
  return count === 1 ? '1 cell' : `${count} cells`;
}

/** Names the images that are not at hand, if there are any. */
export function missingImages({ missing }: MapImages): HTMLElement[] {
  const names = [...missing].slice(0, MOST_IMAGE_NAMES).map(baseName).join(', ');
  const more = missing.size > MOST_IMAGE_NAMES ? ` and ${missing.size - MOST_IMAGE_NAMES} more` : '';
  return names
    ? [el('p', { className: 'missing' }, `To see the map's own pictures, drop ${names}${more} too.`)]
    : [];
}

/** What the importer guessed or left out. */
export function notesOf({ warnings }: ImportedMap): HTMLElement[] {
  if (warnings.length === 0) return [];
  const summary = el('summary', {}, `What was guessed or left out (${warnings.length})`);
  return [el('details', { className: 'notes' }, summary, ...warnings.map((warning) => el('p', {}, warning)))];
}
