import type { MapTiles } from '../../content/map-definition.js';
import { choose, uniqueNames } from '../choose.js';
import type { Draft } from '../draft.js';
import { LinkedFiles } from '../linked-files.js';
import { interpretObjects } from '../objects/interpret.js';
import { nameProperty } from '../objects/map-object.js';
import { Raster } from '../objects/raster.js';
import type { ImportOptions } from '../options.js';
import type { Fields } from '../text/fields.js';
import { type Layer, listLayers, listPatches } from './layers.js';
import { Layout } from './layout.js';
import { listObjects, readObject } from './objects.js';
import { readProperties } from './properties.js';
import { paintTerrain } from './terrain.js';
import { readTilesets } from './tilesets.js';

const MOST_EDITOR_ROWS = 1_000_000;

export async function readTiled(map: Fields, options: ImportOptions): Promise<Draft> {
  const layout = new Layout(map);
  const layers = listLayers(map);
  const tileLayers = layers.filter(({ type }) => type === 'tilelayer');
  const names = uniqueNames(tileLayers.map(({ path }) => path));
  const chosen =
    options.layer === undefined
      ? tileLayers
      : choose(map.source, 'tile layer', options.layer, names).map((index) => tileLayers[index] as Layer);
  const patches = chosen.flatMap((layer) => listPatches(layer, map));

  const files = new LinkedFiles(options.readFile);
  const tilesets = await readTilesets(map.children('tilesets'), files);
  const entries = await listObjects(layers, files);
  files.throwIfAny();

  const { grid, corner } = paintTerrain(map, layout, patches, tilesets);
  const hex = layout.hexLines(corner);
  const raster = new Raster(map.source, grid.width, grid.height, hex);
  const ground = chosen[0]?.offset ?? { x: 0, y: 0 };
  const objects = entries.flatMap((entry) => {
    const offset = { x: entry.layer.offset.x - ground.x, y: entry.layer.offset.y - ground.y };
    return readObject(entry, tilesets, { layout, raster, offset, corner }) ?? [];
  });

  const warnings: string[] = [];
  const properties = readProperties(map);
  const name = nameProperty(properties, 'name');
  const fields = {
    ...(name && { name }),
    grid: layout.gridType(corner),
    origin: layout.toEditor(corner),
    tiles: { ...layout.tiles, ...editorRowsOf(map, layout) },
    ...interpretObjects(objects, { raster, isHex: hex !== undefined, kinds: options.kinds, warnings }),
    ...(Object.keys(properties).length > 0 && { properties }),
  };
  return { format: 'tiled', grid, fields, layers: names, levels: [], warnings };
}

/** Tiled places an isometric picture by the height in the file, which an infinite map's rows need not match. */
function editorRowsOf(map: Fields, layout: Layout): Pick<MapTiles, 'editorRows'> {
  if (layout.orientation !== 'isometric' || !map.flag('infinite')) return {};
  return { editorRows: map.integer('height', 0, MOST_EDITOR_ROWS, 0) };
}
