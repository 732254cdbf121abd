import { getMap } from 'groundplan';
import type { ImportedTile } from 'groundplan/importers';
import { button, download, el } from '../../shell/index.js';
import { inForce } from '../../shell/map-choices.js';
import { cellsInWords, checkbox, missingImages, notesOf, partFields } from '../../shell/map-fields.js';
import type { MapChoices } from '../../shell/map-source.js';
import type { Opened } from './opened.js';
import type { Terrains } from './workshop.js';

const FORMATS = { tiled: 'Tiled', ldtk: 'LDtk', 'moving-ai': 'Moving AI', groundplan: 'Groundplan' };
/** Rarer terrains are not listed. */
const MOST_TERRAINS = 200;
const MOST_LOSSES = 5;
const THUMBNAIL = 64;
/** The importer's id for empty cells that were given a terrain. */
const EMPTY = '(empty)';

/** What the panel shows, and what its controls do. */
export interface MapPanel {
  readonly opened: Opened;
  /** The terrains that the catalog lists. */
  readonly listed: Terrains;
  readonly showsArt: boolean;
  showArt(isOn: boolean): void;
  choose(change: MapChoices): void;
  nameTiles(): void;
  openOwnMap(): void;
  list(terrain: string): void;
  forgetAside(): void;
}

function terrainRow(
  { opened, listed, list, showsArt }: MapPanel,
  terrain: string,
  tiles: readonly ImportedTile[],
): HTMLElement {
  const swatch = el('i', {}, showsArt && opened.images.thumbnail(tiles[0]?.picture, THUMBNAIL));
  swatch.style.backgroundColor = opened.look.colours.get(terrain) ?? '';
  const isListed = Object.hasOwn(listed, terrain);
  const { buildable = terrain !== 'void' } = (isListed ? listed : opened.workshop.terrains)[terrain] ?? {};
  const cells = cellsInWords(tiles.reduce((sum, { count }) => sum + count, 0));
  const words = el(
    'span',
    {},
    el('b', {}, terrain),
    el('small', {}, buildable ? cells : `${cells} · unbuildable`),
  );
  const add = Object.assign(
    button('Add', () => list(terrain)),
    { ariaLabel: `Add ${terrain} to the catalog` },
  );
  return el(
    'li',
    {},
    swatch,
    words,
    terrain !== 'void' && (isListed ? el('small', {}, 'In the catalog') : add),
  );
}

function terrainRows(panel: MapPanel): HTMLElement[] {
  const byTerrain = new Map<string, ImportedTile[]>();
  for (const tile of panel.opened.imported.tiles) {
    if (!byTerrain.has(tile.terrain)) byTerrain.set(tile.terrain, []);
    byTerrain.get(tile.terrain)?.push(tile);
  }
  const rows = [...byTerrain]
    .slice(0, MOST_TERRAINS)
    .map(([terrain, tiles]) => terrainRow(panel, terrain, tiles));
  const unshown = byTerrain.size - rows.length;
  return unshown > 0 ? [...rows, el('li', {}, el('small', {}, `and ${unshown} rarer ones`))] : rows;
}

function switches({ opened: { imported, images }, choose, showsArt, showArt }: MapPanel): Node[] {
  const isFilled = imported.tiles.some(({ id }) => id === EMPTY);
  const hasEmpty = isFilled || imported.art?.tileIndexes.includes(-1);
  const fill = checkbox('Cells without a tile are ground', isFilled, (isOn) =>
    choose({ empty: isOn ? 'ground' : 'void' }),
  );
  const art = checkbox('Draw its own pictures', showsArt, showArt);
  return [...(images.blobs.size > 0 ? [art] : []), ...(hasEmpty ? [fill] : [])];
}

function asideRows({ opened: { workshop }, forgetAside }: MapPanel): Node[] {
  const { losses } = workshop;
  if (losses.length === 0) return [];
  const rows = [`Set aside until they fit again (${losses.length}):`, ...losses.slice(0, MOST_LOSSES)];
  return [...rows.map((text) => el('p', { className: 'loss' }, text)), button('Forget them', forgetAside)];
}

function downloadSettings({ source, chosen }: Opened): void {
  const { layer, project: _project, ...choices } = inForce(source, chosen);
  const settings = { map: source.name, ...choices, ...(layer && { layer }) };
  download(`${source.name.replace(/\.\w+$/, '')}.groundplan.json`, `${JSON.stringify(settings, null, 2)}\n`);
}

/** The map's name and size, its levels and layers to choose from, and a key to its terrains. */
export function mapPanelView(panel: MapPanel): Node[] {
  const { opened, choose, nameTiles, openOwnMap } = panel;
  const { source, chosen, imported, images, workshop } = opened;
  const { width, height, grid, tiles } = getMap(workshop.world);
  const shape = grid === 'square' ? (tiles?.orientation ?? grid) : grid;
  const ownMap = workshop.starter.map;
  const actions = [
    button('Name tiles…', nameTiles),
    button('Download settings', () => downloadSettings(opened)),
    button(`Back to ${ownMap.name}`, openOwnMap),
  ];
  return [
    el('h2', {}, source.name),
    el('p', {}, `${FORMATS[imported.format]} · ${shape} · ${width} × ${height}`),
    el('div', { className: 'parts' }, ...partFields(imported, inForce(source, chosen), choose)),
    ...switches(panel),
    ...missingImages(images),
    ...notesOf(imported),
    ...asideRows(panel),
    el('ul', {}, ...terrainRows(panel)),
    el('div', { className: 'parts' }, ...(source === ownMap ? [] : actions)),
    el(
      'p',
      {},
      'Drop a Tiled, LDtk or Moving AI map on the page, with its tilesets and images, or its folder.',
    ),
  ];
}
