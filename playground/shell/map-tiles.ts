import type { ImportedMap, ImportedTile } from 'groundplan/importers';
import { el } from './dom.js';
import { type Choice, cellsInWords, select } from './map-fields.js';
import type { MapImages } from './map-images.js';
import type { MapChoices } from './map-source.js';

/** Rarer tiles get no row, but are still set with their layer or tileset. */
const MOST_ROWS = 400;
const THUMBNAIL = 64;
/** No terrain's name is empty, or longer than 200 characters. */
const LEAVE_OUT = 'leave out'.padEnd(201);

export type Grouping = 'layer' | 'tileset';

/** The tiles of a map, and what their controls do. */
export interface TileList {
  readonly imported: ImportedMap;
  readonly choices: MapChoices;
  readonly grouping: Grouping;
  readonly images: MapImages;
  readonly terrains: readonly string[];
  /** The tiles that are ticked. The list changes it. */
  readonly selected: Set<ImportedTile>;
  terrainOf(tile: ImportedTile): string;
  colourOf(terrain: string): string;
  setTiles(tiles: readonly ImportedTile[], terrain: string): void;
  /** `null` leaves the layer out, and `undefined` takes the choice back. */
  setLayer(layer: string, terrain: string | null | undefined): void;
  /** Hears which tiles are pointed at, or that the selection changed. */
  point(tiles?: readonly ImportedTile[]): void;
}

function groupsOf({ imported, grouping, choices }: TileList): Map<string, ImportedTile[]> {
  // A layer that shows no tile is listed too, so that it can be brought back. The top one comes first.
  const layers = choices.layer ? [] : imported.layers.toReversed();
  const groups = new Map<string, ImportedTile[]>(
    grouping === 'layer' ? layers.map((layer) => [layer, []]) : [],
  );
  for (const tile of imported.tiles) {
    const name = (grouping === 'layer' ? tile.layer : /^(.*):\d+$/.exec(tile.id)?.[1]) ?? '';
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)?.push(tile);
  }
  return groups;
}

function groupField(list: TileList, name: string, tiles: readonly ImportedTile[]): HTMLElement {
  const { grouping, choices, terrains } = list;
  const label = `All of ${name}`;
  if (grouping === 'tileset') {
    return select(
      label,
      [['', 'Set all to…'], ...terrains],
      '',
      (terrain) => terrain && list.setTiles(tiles, terrain),
    );
  }
  const chosen = Object.hasOwn(choices.layers ?? {}, name) ? choices.layers?.[name] : undefined;
  const options: Choice[] = [['', 'Tile by tile'], [LEAVE_OUT, 'Leave out'], ...terrains];
  return select(label, options, chosen === null ? LEAVE_OUT : (chosen ?? ''), (terrain) =>
    list.setLayer(name, terrain === LEAVE_OUT ? null : terrain || undefined),
  );
}

function pictureOf(list: TileList, tile: ImportedTile): HTMLElement {
  const picture = list.images.thumbnail(tile.picture, THUMBNAIL) ?? el('i');
  if (picture.localName === 'i')
    picture.style.backgroundColor = tile.color ?? list.colourOf(list.terrainOf(tile));
  picture.className = 'picture';
  return picture;
}

function showsWhenPointed(list: TileList, row: HTMLElement, tiles: readonly ImportedTile[]): HTMLElement {
  for (const type of ['pointerenter', 'focusin']) row.addEventListener(type, () => list.point(tiles));
  for (const type of ['pointerleave', 'focusout']) row.addEventListener(type, () => list.point());
  return row;
}

/** A row for each tile, under a heading for each layer or tileset. Shift ticks a run of rows. */
export function tileListView(list: TileList): HTMLElement {
  const { imported, terrains, selected } = list;
  const listed = new Set(imported.tiles.slice(0, MOST_ROWS));
  const boxes = new Map<ImportedTile, HTMLInputElement>();
  let lastTicked = 0;

  function tick(tile: ImportedTile, isOn: boolean, isRun: boolean): void {
    const order = [...boxes.keys()];
    const index = order.indexOf(tile);
    const start = isRun ? lastTicked : index;
    for (const each of order.slice(Math.min(start, index), Math.max(start, index) + 1)) {
      selected[isOn ? 'add' : 'delete'](each);
      (boxes.get(each) as HTMLInputElement).checked = isOn;
    }
    lastTicked = index;
    list.point();
  }

  function tileRow(tile: ImportedTile): HTMLElement {
    const { id, name, count } = tile;
    const box = el('input', { type: 'checkbox', ariaLabel: `Select ${id}`, checked: selected.has(tile) });
    box.onclick = ({ shiftKey }) => tick(tile, box.checked, shiftKey);
    boxes.set(tile, box);
    const note = [...(name === id ? [] : [id]), cellsInWords(count)].join(' · ');
    const words = el('span', {}, el('strong', {}, name), el('small', {}, note));
    const field = select(name, terrains, list.terrainOf(tile), (terrain) => list.setTiles([tile], terrain));
    return showsWhenPointed(list, el('li', {}, el('label', {}, box, pictureOf(list, tile), words), field), [
      tile,
    ]);
  }

  const groups = [...groupsOf(list)].slice(0, MOST_ROWS).map(([name, tiles]) => {
    const rows = tiles.filter((tile) => listed.has(tile)).map(tileRow);
    const rarer = tiles.length - rows.length;
    const heading = el('header', {}, el('h3', {}, name), groupField(list, name, tiles));
    const note =
      tiles.length === 0 ? 'It gives no cell its terrain.' : rarer > 0 && `and ${rarer} rarer tiles`;
    const rest = note && el('li', {}, el('small', {}, note));
    return el(
      'section',
      {},
      name !== '' && showsWhenPointed(list, heading, tiles),
      el('ul', {}, ...rows, rest),
    );
  });
  return el('div', { className: 'tile-list' }, ...groups);
}
