import { getMap, type World } from 'groundplan';
import type { ImportedMap } from 'groundplan/importers';
import { button, el } from '../../shell/index.js';
import { countVoid, type Reading } from './reading.js';

const MOST_TERRAINS = 200;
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

function field(label: string, values: readonly string[], value: string, change: (to: string) => void): Node {
  const options = values.map((name) =>
    el('option', { value: name, selected: name === value }, name || 'All'),
  );
  const select = el('select', { ariaLabel: label, onchange: () => change(select.value) }, ...options);
  return el('label', {}, label, select);
}

function terrainRows({ imported, colours, listed, list }: MapPanel): HTMLElement[] {
  const counts = new Map<string, number>();
  for (const { terrain, count } of imported.tiles) counts.set(terrain, (counts.get(terrain) ?? 0) + count);
  const rows = [...counts].slice(0, MOST_TERRAINS).map(([terrain, count]) => {
    const swatch = el('i');
    swatch.style.backgroundColor = colours.get(terrain) ?? '';
    const add = Object.assign(
      button('Add', () => list(terrain)),
      { ariaLabel: `Add ${terrain} to the catalog` },
    );
    const state = listed.includes(terrain) ? el('small', {}, 'In the catalog') : add;
    return el(
      'li',
      {},
      swatch,
      el('span', {}, el('b', {}, terrain), el('small', {}, count === 1 ? '1 cell' : `${count} cells`)),
      state,
    );
  });
  const unshown = counts.size - rows.length;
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
  const { format, levels, layers, warnings } = imported;
  const { width, height, grid, tiles } = getMap(world);
  const shape = grid === 'square' ? (tiles?.orientation ?? grid) : grid;
  const fields = el(
    'div',
    { className: 'parts' },
    levels.length > 1 &&
      field('Level', levels, reading.level ?? '', (level) => choose({ level, fillsVoid: reading.fillsVoid })),
    layers.length > 1 &&
      field('Layer', ['', ...layers], reading.layer ?? '', (layer) =>
        choose({ ...reading, layer: layer || undefined }),
      ),
  );
  return [
    el('h2', {}, name),
    el('p', {}, `${FORMATS[format]} · ${shape} · ${width} × ${height}`),
    fields,
    ...fillingSwitch(panel),
    ...warnings.map((warning) => el('p', { className: 'loss' }, warning)),
    el('ul', {}, ...terrainRows(panel)),
    el('p', {}, 'Drop a Tiled, LDtk or Moving AI map on the page, together with its tilesets.'),
  ];
}
