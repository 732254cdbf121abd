import { getMap, type World } from 'groundplan';
import type { ImportedMap } from 'groundplan/importers';
import { button, el } from '../../shell/index.js';
import { countTerrains, MOST_TERRAINS, partFields } from '../../shell/map-fields.js';
import { countVoid, type Reading } from './reading.js';

const FORMATS = { tiled: 'Tiled', ldtk: 'LDtk', 'moving-ai': 'Moving AI', groundplan: 'Groundplan' };

/** What the panel shows, and what its controls do. */
export interface MapPanel {
  readonly name: string;
  readonly imported: ImportedMap;
  readonly reading: Reading;
  readonly world: World;
  readonly colours: ReadonlyMap<string, string>;
  /** The terrains that the catalog lists. */
  readonly listed: readonly string[];
  choose(reading: Reading): void;
  list(terrain: string): void;
}

function terrainRows({ imported, colours, listed, list }: MapPanel): HTMLElement[] {
  const counts = countTerrains(imported);
  const rows = counts.slice(0, MOST_TERRAINS).map(([terrain, cells]) => {
    const swatch = el('i');
    swatch.style.backgroundColor = colours.get(terrain) ?? '';
    const add = Object.assign(
      button('Add', () => list(terrain)),
      { ariaLabel: `Add ${terrain} to the catalog` },
    );
    const state = listed.includes(terrain) ? el('small', {}, 'In the catalog') : add;
    return el('li', {}, swatch, el('span', {}, el('b', {}, terrain), el('small', {}, cells)), state);
  });
  const unshown = counts.length - rows.length;
  return unshown > 0 ? [...rows, el('li', {}, el('small', {}, `and ${unshown} rarer ones`))] : rows;
}

function fillingSwitch({ imported, reading, choose }: MapPanel): Node[] {
  if (!reading.fillsVoid && countVoid(imported) === 0) return [];
  const onchange = (): void => choose({ ...reading, fillsVoid: !reading.fillsVoid });
  const box = el('input', { type: 'checkbox', checked: reading.fillsVoid, onchange });
  return [el('label', { className: 'switch' }, box, 'Cells without a tile are ground')];
}

/** The map's name and size, its levels and layers to choose from, and a key to its terrains. */
export function mapPanelView(panel: MapPanel): Node[] {
  const { name, imported, reading, world, choose } = panel;
  const { format, warnings } = imported;
  const { width, height, grid, tiles } = getMap(world);
  const shape = grid === 'square' ? (tiles?.orientation ?? grid) : grid;
  const fields = partFields(imported, reading, (part) => choose({ ...part, fillsVoid: reading.fillsVoid }));
  return [
    el('h2', {}, name),
    el('p', {}, `${FORMATS[format]} · ${shape} · ${width} × ${height}`),
    el('div', { className: 'parts' }, ...fields),
    ...fillingSwitch(panel),
    ...warnings.map((warning) => el('p', { className: 'loss' }, warning)),
    el('ul', {}, ...terrainRows(panel)),
    el('p', {}, 'Drop a Tiled, LDtk or Moving AI map on the page, together with its tilesets.'),
  ];
}
