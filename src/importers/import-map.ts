import { OPEN_NAMES, VOID } from '../content/catalog.js';
import { ContentError, quote } from '../content/faults.js';
import { isRecord } from '../content/json.js';
import { parseMap } from '../content/map.js';
import { nameProblem } from '../content/schema.js';
import { unknownName } from '../content/suggest.js';
import type { Draft } from './draft.js';
import { fillEmptyCells } from './empty-cells.js';
import { assignLayers } from './layer-choice.js';
import { readLdtk } from './ldtk/read-ldtk.js';
import { LinkedFiles } from './linked-files.js';
import { looksLikeMovingAi, readMovingAi } from './moving-ai.js';
import { Notes } from './notes.js';
import { openFields } from './open-content.js';
import type { ImportedMap, ImportOptions } from './options.js';
import { readOwnMap } from './own-map.js';
import { isSettingsFile, overSettings, readImportSettings } from './settings.js';
import { Fields } from './text/fields.js';
import { parseSavedJson, parseTypedJson } from './text/json.js';
import { type FileData, Source } from './text/source.js';
import { looksLikeXml } from './text/xml.js';
import { parseTiledDocument } from './tiled/document.js';
import { readTiled } from './tiled/read-tiled.js';

const NOT_A_MAP = 'is not a Tiled, LDtk, Moving AI or Groundplan map';

/**
 * Reads a Tiled, LDtk, Moving AI or Groundplan map, or the map that a settings file names, telling which by its
 * content. A file that cannot be read rejects with a `ContentError` that says where and why.
 *
 * - Tiled: CSV, XML and Base64 data, with zlib, gzip or zstd; groups, flipped tiles, external tilesets and templates.
 *   An infinite map is cut to the box round its tiles, and `map.origin` holds the editor's coordinates of cell 0,0. A
 *   staggered map becomes a square grid padded with `void`: `staggeredToSquare` and `squareToStaggered` convert its
 *   cells. Oblique maps are refused.
 * - LDtk, from format 0.6 on: IntGrid layers and entities, external levels and several worlds.
 * - Moving AI: `.` and `G` are `ground`, `S` is `swamp`, `T` is `tree`, `W` is `water`, and `@` and `O` are `wall`.
 *
 * Tiled objects and LDtk entities are read by name, and else by class or identifier, in any letter case.
 *
 * - `spawn` belongs to the route `main`, and `spawn_a` to the route `a`. A `player` property says whose walkers use
 *   it.
 * - `goal` or `exit` is a goal of every route, and `goal_a` or `exit_a` of `a`. A route with no such goal may end at
 *   any.
 * - `checkpoint_1` is a checkpoint of every route, and `checkpoint_a_1` of `a`, in order of number.
 * - The class or tag `building`, a `building` property, or a name in `kinds` makes a building. Its `at` is the
 *   top-left of the cells that the object covers, or on hex maps the first of them. Its turn and flip carry over,
 *   unless the properties `rotation` and `mirrored` say otherwise. `player` is its owner, and the other properties
 *   become its `data`.
 * - Anything else with a name or class is a zone. The properties `route`, `order` and `zone` override what a name
 *   says.
 * - A shape covers the cells whose centres it holds, and at least one. On isometric and staggered maps, a tile object
 *   covers the diamond at the foot of its picture.
 *
 * Compressed data is unpacked only up to its layer's size, and zlib and gzip checksums are verified. XML entities and
 * DTDs are not expanded. A map names other files by path only, and a URL is refused. A file that proves not to be a
 * tileset is never quoted in a fault.
 */
export async function importMap(data: FileData, options: ImportOptions = {}): Promise<ImportedMap> {
  const source = new Source(data, 'map', options.file);
  if (!isSettingsFile(source)) return importSource(source, options);

  const settings = readImportSettings(source.text, options);
  const files = new LinkedFiles(options.readFile);
  const map = await files.fetch(settings.map, source, `the map ${quote(settings.map)}`);
  files.throwIfAny();
  return importSource(new Source(map as FileData, 'map', settings.map), overSettings(settings, options));
}

async function importSource(source: Source, options: ImportOptions): Promise<ImportedMap> {
  const notes = new Notes();
  const { format, grid, fields, layers, levels, drawing } = await readDraft(source, options, notes);
  if (options.layer !== undefined && layers.length === 0)
    source.fail(unknownName('layer', options.layer, []));
  if (options.level !== undefined && levels.length === 0)
    source.fail(unknownName('level', options.level, []));
  if (format === 'groundplan' || format === 'moving-ai') {
    assignLayers([], options, notes);
    // In these formats `void` is written on purpose, unless it is all that there is.
    if (options.empty !== undefined || grid.shown().length === 0) fillEmptyCells(grid, options, notes, {});
  }
  const { rows, tiles } = grid.toTerrain(options, notes);
  checkResult(source, fields, tiles);
  const art = options.art && { stamps: [], ...drawing, tileIndexes: grid.tileIndexes() };
  return {
    map: { ...fields, rows },
    format,
    tiles,
    layers,
    levels,
    warnings: notes.warnings,
    ...(art && { art }),
  };
}

/** An editor allows names and values that a map does not. The rows are sound by construction. */
function checkResult(source: Source, fields: Draft['fields'], tiles: ImportedMap['tiles']): void {
  for (const { id, terrain } of tiles) {
    const problem = typeof terrain === 'string' ? nameProblem(terrain) : 'expected text';
    if (problem) source.fail(`the terrain of the tile ${quote(id)}: ${problem}`);
  }
  try {
    parseMap({ ...fields, rows: [[VOID]] }, OPEN_NAMES, openFields());
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    throw new ContentError(
      'map',
      error.faults.map(({ message, path }) => source.fault(message, undefined, path)),
    );
  }
}

function readDraft(source: Source, options: ImportOptions, notes: Notes): Draft | Promise<Draft> {
  if (looksLikeMovingAi(source)) return readMovingAi(source);
  if (looksLikeXml(source)) {
    const root = parseTiledDocument(source);
    return root.raw('type') === 'map' ? readTiled(root, options, notes) : refuse(root);
  }
  if (!/^\s*([{/]|$)/.test(source.text)) source.fail(NOT_A_MAP);
  // Only our own files are typed by hand, and so need the slower parser that notices a repeated key.
  const mayBeOurs = /"rows"\s*:\s*\[/.test(source.text);
  const value = mayBeOurs ? parseTypedJson(source) : parseSavedJson(source);
  if (!isRecord(value)) source.fail(NOT_A_MAP);
  const root = new Fields(value, source);
  if (root.has('defs') && (root.has('levels') || root.has('worlds'))) return readLdtk(root, options, notes);
  if (root.raw('type') === 'map' || (root.has('layers') && root.has('tilewidth')))
    return readTiled(root, options, notes);
  if (root.has('rows') || root.has('legend')) return readOwnMap(value, source);
  return refuse(root);
}

function refuse(root: Fields): never {
  const type = root.raw('type');
  if (type === 'tileset' || type === 'template')
    root.source.fail(`is a Tiled ${type}; open the map that uses it`);
  if (type === 'world') root.source.fail('is a Tiled world; open one of its maps');
  if (root.has('propertyTypes') || root.has('folders'))
    root.source.fail('is a Tiled project; open one of its maps');
  if (root.has('layerInstances')) root.source.fail('is one level of an LDtk project; open the .ldtk file');
  return root.source.fail(NOT_A_MAP);
}
