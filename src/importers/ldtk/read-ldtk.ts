import { quote } from '../../content/faults.js';
import { LIMITS } from '../../content/limits.js';
import type { Point } from '../../space/cell.js';
import { choose, uniqueNames } from '../choose.js';
import type { Draft } from '../draft.js';
import { IMPORT_LIMITS } from '../limits.js';
import { LinkedFiles } from '../linked-files.js';
import { interpretObjects } from '../objects/interpret.js';
import { Raster } from '../objects/raster.js';
import type { ImportOptions } from '../options.js';
import { Fields } from '../text/fields.js';
import { parseSavedJson } from '../text/json.js';
import { TileGrid } from '../tile-grid.js';
import { readEntity, readFieldValues } from './entities.js';
import { paintIntGrid } from './int-grid.js';

const LARGEST_CELL = 1_000_000;

export async function readLdtk(project: Fields, options: ImportOptions): Promise<Draft> {
  const warnings: string[] = [];
  const { level, levels } = await openLevel(project, options, warnings);
  const layers = level.children('layerInstances').reverse();
  const intGrids = layers.filter((layer) => layer.text('__type') === 'IntGrid');
  const names = uniqueNames(intGrids.map((layer) => layer.text('__identifier')));
  const chosen =
    options.layer === undefined
      ? intGrids
      : choose(project.source, 'IntGrid layer', options.layer, names).map(
          (index) => intGrids[index] as Fields,
        );

  const top = chosen.at(-1);
  const cellSize = (top ?? project).integer(top ? '__gridSize' : 'defaultGridSize', 1, LARGEST_CELL, 16);
  const side = (cells: string, pixels: string): number =>
    top?.integer(cells, 1, LIMITS.mapSide) ?? Math.ceil(level.integer(pixels, 1, 2 ** 31) / cellSize);
  const grid = new TileGrid(project.source, side('__cWid', 'pxWid'), side('__cHei', 'pxHei'));
  if (chosen.length * grid.cells.length > IMPORT_LIMITS.layerCells) {
    project.source.fail(`its layers hold more than ${IMPORT_LIMITS.layerCells} cells; choose one layer`);
  }
  const layerDefinitions = definitions(project, 'layers');
  for (const layer of chosen) {
    if (layer.number('__gridSize', cellSize) === cellSize) {
      paintIntGrid(grid, layer, layerDefinitions.get(layer.raw('layerDefUid')));
    } else {
      const name = quote(layer.text('__identifier'));
      warnings.push(`The layer ${name} was left out, as its cells differ in size from the top layer's.`);
    }
  }

  const raster = new Raster(project.source, grid.width, grid.height);
  const entityDefinitions = definitions(project, 'entities');
  const ground = top ? offsetOf(top) : { x: 0, y: 0 };
  const objects = layers.flatMap((layer) => {
    const { x, y } = offsetOf(layer);
    const placing = { raster, cellSize, offset: { x: x - ground.x, y: y - ground.y } };
    return layer
      .children('entityInstances')
      .map((entity) => readEntity(entity, entityDefinitions.get(entity.raw('defUid')), placing));
  });

  const properties = readFieldValues(level);
  const fields: Draft['fields'] = {
    name: level.text('identifier'),
    grid: 'square',
    origin: { x: 0, y: 0 },
    tiles: { orientation: 'orthogonal', width: cellSize, height: cellSize },
    ...interpretObjects(objects, { raster, isHex: false, kinds: options.kinds, warnings }),
    ...(Object.keys(properties).length > 0 && { properties }),
  };
  return { format: 'ldtk', grid, fields, layers: names, levels, warnings };
}

async function openLevel(
  project: Fields,
  options: ImportOptions,
  warnings: string[],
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
    warnings.push(`The project has ${levels.length} levels, and the first was read: ${quote(name)}.`);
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

function definitions(project: Fields, key: string): Map<unknown, Fields> {
  const all = project.child('defs').children(key);
  return new Map(all.map((definition) => [definition.raw('uid'), definition]));
}

function offsetOf(layer: Fields): Point {
  const along = (axis: string): number =>
    layer.number(`__pxTotalOffset${axis}`, layer.number(`pxOffset${axis}`, 0));
  return { x: along('X'), y: along('Y') };
}
