import type { ImportedMap } from 'groundplan/importers';
import type { Art } from '../art/index.js';
import { openDialog } from './dialog.js';
import { button, el } from './dom.js';
import { countTerrains, type MapPart, MOST_TERRAINS, partFields, select } from './map-fields.js';
import { colourOf, createPreview } from './map-preview.js';

const HIGHLIGHT = '#ff4fd8';

interface Question {
  readonly name: string;
  readonly imported: ImportedMap;
  readonly part: MapPart;
  readonly art: Art;
  readonly terrains: readonly string[];
  /** The terrain for each name in the imported rows. The dialog changes it. */
  readonly choices: Map<string, string>;
}

function tileList({ imported, art, terrains, choices }: Question): HTMLElement {
  const colours = new Map(terrains.map((terrain) => [terrain, colourOf(art, terrain)]));
  const preview = createPreview(imported.map);
  const paint = (marked?: string): void =>
    preview.paint((name) =>
      name === marked ? HIGHLIGHT : (colours.get(choices.get(name) ?? name) ?? '#000'),
    );
  const rows = countTerrains(imported)
    .slice(0, MOST_TERRAINS)
    .map(([name, cells]) => {
      const field = select(name, terrains, choices.get(name) ?? '', (terrain) => {
        choices.set(name, terrain);
        paint();
      });
      const row = el('li', {}, el('div', {}, el('strong', {}, name), el('small', {}, cells)), field);
      for (const type of ['pointerenter', 'focusin']) row.addEventListener(type, () => paint(name));
      for (const type of ['pointerleave', 'focusout']) row.addEventListener(type, () => paint());
      return row;
    });
  paint();
  return el('div', { className: 'tiles' }, preview.canvas, el('ul', { className: 'slots' }, ...rows));
}

/** Asks which tile is which terrain. The answer may instead be another layer or level to look at. */
export function askForTerrains(question: Question): Promise<'open' | 'cancel' | MapPart> {
  return new Promise((resolve) => {
    const answer = (value: 'open' | 'cancel' | MapPart): void => {
      resolve(value);
      dialog.close();
    };
    const open = button('Open map', () => answer('open'), 'primary');
    const cancel = button('Cancel', () => answer('cancel'));
    const dialog = openDialog(
      `Open ${question.name}`,
      el('p', {}, 'Say which tile is which terrain. Point at a tile to see where it lies.'),
      el('div', { className: 'fields' }, ...partFields(question.imported, question.part, answer)),
      tileList(question),
      ...question.imported.warnings.map((warning) => el('p', { className: 'warning' }, warning)),
      el('footer', {}, cancel, open),
    );
    dialog.addEventListener('close', () => resolve('cancel'));
    open.focus({ preventScroll: true });
  });
}
