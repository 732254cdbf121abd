import type { MapTiles } from '../../content/map-definition.js';
import { optionalArt } from '../art.js';
import { choose, uniqueNames } from '../choose.js';
import type { Draft } from '../draft.js';
import { fillEmptyCells } from '../empty-cells.js';
import { assignLayers, layersToPaint } from '../layer-choice.js';
import { LinkedFiles } from '../linked-files.js';
import { counted, listNames, type Notes } from '../notes.js';
import { interpretObjects, kindOf, kindsByLooseName } from '../objects/interpret.js';
import { nameProperty } from '../objects/map-object.js';
import { Raster } from '../objects/raster.js';
import type { ImportOptions } from '../options.js';
import type { Fields } from '../text/fields.js';
import { drawTiled } from './drawing.js';
import { type Layer, listLayers } from './layers.js';
import { Layout } from './layout.js';
import { listObjects, readObject } from './objects.js';
import { noteProject, type ProjectTypes, readProject } from './project.js';
import { readProperties } from './properties.js';
import { paintTerrain } from './terrain.js';
import { readTilesets } from './tilesets.js';

const MOST_EDITOR_ROWS = 1_000_000;

export async function readTiled(map: Fields, options: ImportOptions, notes: Notes): Promise<Draft> {
  const layout = new Layout(map);
  const files = new LinkedFiles(options.readFile);
  const types = await readProject(map.source, options, files);
  const layers = readLayers(map, types, options, notes);
  const tileLayers = layers.filter(({ type }) => type === 'tilelayer');
  const names = tileLayers.map(({ path }) => path);
  const chosen =
    options.layer === undefined
      ? tileLayers
      : choose(map.source, 'tile layer', options.layer, names).map((index) => tileLayers[index] as Layer);
  const painted = layersToPaint(chosen, options, notes);

  const tilesets = await readTilesets(map.children('tilesets'), { files, types, notes });
  const entries = await listObjects(layers, { files, types, notes });
  files.throwIfAny();

  const { grid, corner, isInside } = paintTerrain({ map, layout, layers: painted, tilesets, options, notes });
  const images = layers.filter(({ type, terrain }) => type === 'imagelayer' && terrain !== null);
  const isFloor = images.some(({ isHidden }) => !isHidden);
  fillEmptyCells(grid, options, notes, { isInside, isFloor });

  const hex = layout.hexLines(corner);
  const raster = new Raster(map.source, grid.width, grid.height, hex);
  const ground = painted[0]?.offset ?? { x: 0, y: 0 };
  const read = entries.map((entry) => {
    const offset = { x: entry.layer.offset.x - ground.x, y: entry.layer.offset.y - ground.y };
    return readObject(entry, tilesets, types, { layout, raster, offset, corner });
  });
  const objects = read.flatMap((object) => (object && object.layer.terrain !== null ? object : []));
  const texts = entries.filter(({ layer }, index) => !read[index] && layer.terrain !== null).length;
  if (texts > 0) notes.warn(`Left out as decoration: ${counted(texts, 'text object')}.`);
  if (images.length > 0)
    notes.warn(`Image layers give no terrain: ${listNames(images.map(({ path }) => path))}.`);

  const properties = types.withDefaults(map.text('class', ''), readProperties(map, types));
  const name = nameProperty(properties, 'name');
  const fields = {
    ...(name && { name }),
    grid: layout.gridType(corner),
    origin: layout.toEditor(corner),
    tiles: { ...layout.tiles, ...editorRowsOf(map, layout) },
    ...interpretObjects(objects, { grid, raster, isHex: hex !== undefined, options, notes }),
    ...(Object.keys(properties).length > 0 && { properties }),
  };
  const classed = [...objects, ...layers, ...tilesets.flatMap(({ tileset }) => [...tileset.tiles.values()])];
  noteProject(types, map.has('class') || classed.some(({ className }) => className !== ''), options, notes);

  const kinds = kindsByLooseName(options);
  const isScenery = (_: unknown, index: number): boolean => !read[index] || !kindOf(read[index], kinds);
  const drawing = options.art
    ? optionalArt(notes, () =>
        drawTiled({
          map,
          layout,
          layers,
          tilesets,
          entries: entries.filter(isScenery),
          corner,
          ground,
          notes,
        }),
      )
    : undefined;
  return { format: 'tiled', grid, fields, layers: names, levels: [], drawing };
}

/** Every layer, with what the options say of it. Tile layers of one name are numbered. */
function readLayers(map: Fields, types: ProjectTypes, options: ImportOptions, notes: Notes): Layer[] {
  const listed = listLayers(map, options.guess ? types : undefined);
  const tileLayers = listed.filter(({ type }) => type === 'tilelayer');
  const numbered = uniqueNames(tileLayers.map(({ path }) => path)).values();
  const paths = listed.map(({ type, path }) =>
    type === 'tilelayer' ? (numbered.next().value as string) : path,
  );
  const terrains = assignLayers(paths, options, notes);
  return listed.map((layer, index) => ({ ...layer, path: paths[index] as string, terrain: terrains[index] }));
}

/** Tiled places an isometric picture by the height in the file, which an infinite map's rows need not match. */
function editorRowsOf(map: Fields, layout: Layout): Pick<MapTiles, 'editorRows'> {
  if (layout.orientation !== 'isometric' || !map.flag('infinite')) return {};
  return { editorRows: map.integer('height', 0, MOST_EDITOR_ROWS, 0) };
}
