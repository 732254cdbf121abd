import { quote } from '../../content/faults.js';
import { optionalArt } from '../art.js';
import { choose, uniqueNames } from '../choose.js';
import type { Draft } from '../draft.js';
import { fillEmptyCells } from '../empty-cells.js';
import { layersToPaint } from '../layer-choice.js';
import { LinkedFiles } from '../linked-files.js';
import { listNames, type Notes } from '../notes.js';
import { interpretObjects, kindOf, kindsByLooseName } from '../objects/interpret.js';
import { Raster } from '../objects/raster.js';
import type { ImportOptions } from '../options.js';
import { Fields } from '../text/fields.js';
import { parseSavedJson } from '../text/json.js';
import { drawLdtk } from './drawing.js';
import { readEntity, readFieldValues } from './entities.js';
import { definitions, type Layer, listLayers } from './layers.js';
import { paintTerrain } from './terrain.js';
import { countTiles } from './tile-layers.js';

export async function readLdtk(project: Fields, options: ImportOptions, notes: Notes): Promise<Draft> {
  const { level, levels } = await openLevel(project, options, notes);
  const layers = listLayers(project, level, options, notes);
  const { readable, chosen, unread } = chooseLayers(project, layers, options);
  if (unread.length > 0) {
    const names = listNames(unread.map(({ path }) => path));
    notes.unread(
      `These tile layers were left out, with their enum tags: ${names}`,
      'reads them, as does "layers"',
    );
  }
  const ground = paintTerrain({
    project,
    level,
    layers: layersToPaint(chosen, options, notes),
    options,
    notes,
  });
  const { grid, cellSize } = ground;
  fillEmptyCells(grid, options, notes, { isFloor: true, hasUnreadTiles: unread.length > 0 });

  const raster = new Raster(project.source, grid.width, grid.height);
  const entityDefinitions = definitions(project, 'entities');
  const figures = layers.flatMap((layer) =>
    layer.fields.children('entityInstances').map((entity) => {
      const definition = entityDefinitions.get(entity.raw('defUid'));
      return { layer, entity, ...readEntity(entity, definition, { layer, raster, ground }) };
    }),
  );
  const objects = figures.flatMap(({ layer, object }) => (layer.terrain === null ? [] : object));

  const properties = readFieldValues(level);
  const fields: Draft['fields'] = {
    name: level.text('identifier'),
    grid: 'square',
    origin: { x: 0, y: 0 },
    tiles: { orientation: 'orthogonal', width: cellSize, height: cellSize },
    ...interpretObjects(objects, { grid, raster, isHex: false, options, notes }),
    ...(Object.keys(properties).length > 0 && { properties }),
  };
  const kinds = kindsByLooseName(options);
  const drawing = options.art
    ? optionalArt(notes, () => {
        const scenery = figures.filter(({ object }) => !kindOf(object, kinds));
        return drawLdtk({ project, level, layers, figures: scenery, ground, notes });
      })
    : undefined;
  return { format: 'ldtk', grid, fields, layers: readable.map(({ path }) => path), levels, drawing };
}

/** IntGrid layers give the terrain. Tile layers do too under `guess`, or when an option names them. */
function chooseLayers(
  project: Fields,
  layers: readonly Layer[],
  { guess, layer: wanted }: ImportOptions,
): Record<'readable' | 'chosen' | 'unread', Layer[]> {
  const filled = layers.filter((layer) => layer.type === 'IntGrid' || countTiles(layer) > 0);
  const readable = filled.filter(
    ({ type, path, terrain }) => type === 'IntGrid' || guess || terrain !== undefined || path === wanted,
  );
  if (wanted === undefined) {
    const isRead = new Set(readable);
    return { readable, chosen: readable, unread: filled.filter((layer) => !isRead.has(layer)) };
  }
  const indexes = choose(
    project.source,
    'IntGrid layer',
    wanted,
    readable.map(({ path }) => path),
  );
  return { readable, chosen: indexes.map((index) => readable[index] as Layer), unread: [] };
}

async function openLevel(
  project: Fields,
  options: ImportOptions,
  notes: Notes,
): Promise<{ level: Fields; levels: string[] }> {
  const entries = [project, ...project.children('worlds')].flatMap((world) => {
    const prefix = world === project ? '' : `${world.text('identifier')}/`;
    return world.children('levels').map((level) => ({ level, name: prefix + level.text('identifier') }));
  });
  const levels = uniqueNames(entries.map(({ name }) => name));
  const [index = 0] =
    options.level === undefined ? [] : choose(project.source, 'level', options.level, levels);
  const { level, name } = entries[index] ?? project.source.fail('has no levels');
  if (options.level === undefined && levels.length > 1) {
    notes.warn(`The project has ${levels.length} levels, and the first was read: ${quote(name)}.`);
  }
  if (level.has('layerInstances')) return { level, levels };

  const files = new LinkedFiles(options.readFile);
  const external = await files.read(level, 'externalRelPath', 'level', (source) => {
    const root = new Fields(parseSavedJson(source), source);
    return root.has('layerInstances') ? root : source.fail('is not a level');
  });
  files.throwIfAny();
  return { level: external as Fields, levels };
}
