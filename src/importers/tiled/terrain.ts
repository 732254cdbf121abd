import { quote } from '../../content/faults.js';
import { LIMITS } from '../../content/limits.js';
import { type Box, boxAround, type Cell, type Point } from '../../space/cell.js';
import { optionalArt } from '../art.js';
import { counted, type Notes } from '../notes.js';
import type { ImportOptions } from '../options.js';
import { Painter } from '../painter.js';
import type { Fields } from '../text/fields.js';
import { type TileFacts, TileGrid } from '../tile-grid.js';
import { type Patch, readGids } from './layer-data.js';
import { checkLayerCells, type Layer, listPatches } from './layers.js';
import type { Layout } from './layout.js';
import { pictureOf } from './pictures.js';
import { describeTile } from './tile-facts.js';
import { findTile, GID_MASK, type TilesetUse } from './tilesets.js';

export interface TerrainSource {
  readonly map: Fields;
  readonly layout: Layout;
  /** Bottom first. */
  readonly layers: readonly Layer[];
  readonly tilesets: readonly TilesetUse[];
  readonly options: ImportOptions;
  readonly notes: Notes;
}

export interface PaintedTerrain {
  readonly grid: TileGrid;
  /** The grid cell that became cell 0,0. */
  readonly corner: Cell;
  isInside?(x: number, y: number): boolean;
}

/** A layer's data, and the pixels by which it is moved from the bottom layer. */
interface Sheet {
  readonly layer: Layer;
  readonly patches: readonly Patch[];
  readonly offset: Point | undefined;
}

export function paintTerrain(source: TerrainSource): PaintedTerrain {
  const { map, layout, layers, options, notes } = source;
  const sheets = layers.map((layer) => ({
    layer,
    patches: listPatches(layer, map),
    offset: offsetOf(layer, source),
  }));
  checkLayerCells(
    map,
    sheets.flatMap(({ patches }) => patches),
  );
  const { box, editorBox } = map.flag('infinite')
    ? boxesAroundTiles(layout, sheets)
    : boxesAroundMap(map, layout);
  const grid = new TileGrid(map.source, box.maxX - box.minX + 1, box.maxY - box.minY + 1);
  const painter = new Painter(grid, options, notes);
  const described = new Map<number, TileFacts>();
  function factsOf(gid: number, layer: Layer): TileFacts {
    const facts = described.get(gid) ?? describe(gid, layer, source);
    described.set(gid, facts);
    return facts;
  }

  for (const sheet of sheets) {
    const { layer } = sheet;
    let lost = 0;
    painter.paintLayer(
      layer,
      (gid) => factsOf(gid, layer),
      (paint) => {
        lost = 0;
        forEachTile(sheet, layout, (cell, gid) => {
          const { x, y } = layout.toGrid(cell);
          if (holds(editorBox, cell)) paint((y - box.minY) * grid.width + x - box.minX, gid);
          else lost++;
        });
      },
    );
    if (lost > 0)
      notes.warn(`Left out: ${counted(lost, 'tile')} of the layer ${quote(layer.path)} off the map.`);
  }
  painter.finish();
  const corner = { x: box.minX, y: box.minY };
  const isInside = (x: number, y: number): boolean =>
    holds(editorBox, layout.toEditor({ x: x + corner.x, y: y + corner.y }));
  return { grid, corner, ...(layout.orientation === 'staggered' && { isInside }) };
}

function describe(gid: number, layer: Layer, { tilesets, options, notes }: TerrainSource): TileFacts {
  const name = quote(layer.fields.text('name', ''));
  const tile =
    findTile(tilesets, gid) ??
    layer.fields.fail(`the layer ${name} uses tile ${gid}, which is in no tileset`);
  const picture = options.art ? optionalArt(notes, () => pictureOf(tile, notes)) : undefined;
  return { ...describeTile(tile, tilesets.length > 1, options.guess === true), picture };
}

/** Only `guess` reads a tile layer where Tiled draws it. */
function offsetOf(layer: Layer, { layout, layers, options, notes }: TerrainSource): Point | undefined {
  const ground = (layers[0] as Layer).offset;
  const offset = { x: layer.offset.x - ground.x, y: layer.offset.y - ground.y };
  const { x, y } = layout.shifted({ x: 0, y: 0 }, offset);
  if (x === 0 && y === 0) return undefined;
  const name = quote(layer.path);
  if (options.guess) notes.guessed(`the layer ${name} is read where it is drawn, ${x},${y} cells away`);
  else notes.unread(`Left out: the offset of the layer ${name}`, 'reads its tiles where they are drawn');
  return options.guess ? offset : undefined;
}

function holds({ minX, minY, maxX, maxY }: Box, { x, y }: Cell): boolean {
  return x >= minX && x <= maxX && y >= minY && y <= maxY;
}

/** Visits the editor's cells. */
function forEachTile(
  { patches, offset }: Sheet,
  layout: Layout,
  visit: (cell: Cell, gid: number) => void,
): void {
  for (const patch of patches) {
    const gids = readGids(patch);
    for (let row = 0; row < patch.height; row++) {
      for (let column = 0; column < patch.width; column++) {
        const gid = (gids[row * patch.width + column] as number) & GID_MASK;
        if (gid === 0) continue;
        const cell = { x: patch.x + column, y: patch.y + row };
        visit(offset ? layout.shifted(cell, offset) : cell, gid);
      }
    }
  }
}

/** The box of grid cells, and that of the editor's. They differ only on a staggered map. */
interface Boxes {
  readonly box: Box;
  readonly editorBox: Box;
}

function boxesAroundMap(map: Fields, layout: Layout): Boxes {
  // On a staggered map the outermost cell may be in the first or the second line.
  const ends = (key: string): number[] => {
    const size = map.integer(key, 1, LIMITS.mapSide);
    return [0, 1, size - 2, size - 1].filter((line) => line >= 0 && line < size);
  };
  const cells = ends('width').flatMap((x) => ends('height').map((y) => ({ x, y })));
  return { box: boxAround(cells.map((cell) => layout.toGrid(cell))), editorBox: boxAround(cells) };
}

/** Chunks are unpacked again for painting, so that only one is ever held. */
function boxesAroundTiles(layout: Layout, sheets: readonly Sheet[]): Boxes {
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  const editorBox = { ...box };
  function include(within: typeof box, { x, y }: Cell): void {
    if (x < within.minX) within.minX = x;
    if (x > within.maxX) within.maxX = x;
    if (y < within.minY) within.minY = y;
    if (y > within.maxY) within.maxY = y;
  }
  for (const sheet of sheets) {
    forEachTile(sheet, layout, (cell) => {
      include(box, layout.toGrid(cell));
      include(editorBox, cell);
    });
  }
  const origin = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  return box.minX === Infinity ? { box: origin, editorBox: origin } : { box, editorBox };
}
