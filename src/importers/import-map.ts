import { VOID } from '../content/catalog.js';
import { ContentError, quote } from '../content/faults.js';
import { isRecord } from '../content/json.js';
import { parseMap } from '../content/map.js';
import { nameProblem } from '../content/schema.js';
import { unknownName } from '../content/suggest.js';
import type { Draft } from './draft.js';
import { readLdtk } from './ldtk/read-ldtk.js';
import { looksLikeMovingAi, readMovingAi } from './moving-ai.js';
import { OPEN_NAMES, openFields } from './open-content.js';
import type { ImportedMap, ImportOptions } from './options.js';
import { readOwnMap } from './own-map.js';
import { Fields } from './text/fields.js';
import { parseSavedJson, parseTypedJson } from './text/json.js';
import { type FileData, Source } from './text/source.js';
import { looksLikeXml } from './text/xml.js';
import { parseTiledDocument } from './tiled/document.js';
import { readTiled } from './tiled/read-tiled.js';

const NOT_A_MAP = 'is not a Tiled, LDtk, Moving AI or Groundplan map';

/**
 * Reads a Tiled, LDtk, Moving AI or Groundplan map, telling which by its content. A file that cannot be read
 * rejects with a `ContentError` that says where and why.
 */
export async function importMap(data: FileData, options: ImportOptions = {}): Promise<ImportedMap> {
  const source = new Source(data, 'map', options.file);
  const { format, grid, fields, layers, levels, warnings } = await readDraft(source, options);
  if (options.layer !== undefined && layers.length === 0)
    source.fail(unknownName('layer', options.layer, []));
  if (options.level !== undefined && levels.length === 0)
    source.fail(unknownName('level', options.level, []));
  const { rows, tiles } = grid.toTerrain(options, warnings);
  checkResult(source, fields, tiles);
  return { map: { ...fields, rows }, format, tiles, layers, levels, warnings };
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

function readDraft(source: Source, options: ImportOptions): Draft | Promise<Draft> {
  if (looksLikeMovingAi(source)) return readMovingAi(source);
  if (looksLikeXml(source)) {
    const root = parseTiledDocument(source);
    return root.raw('type') === 'map' ? readTiled(root, options) : refuse(root);
  }
  if (!/^\s*([{/]|$)/.test(source.text)) source.fail(NOT_A_MAP);
  // Only our own files are typed by hand, and so need the slower parser that notices a repeated key.
  const mayBeOurs = /"rows"\s*:\s*\[/.test(source.text);
  const value = mayBeOurs ? parseTypedJson(source) : parseSavedJson(source);
  if (!isRecord(value)) source.fail(NOT_A_MAP);
  const root = new Fields(value, source);
  if (root.has('defs') && (root.has('levels') || root.has('worlds'))) return readLdtk(root, options);
  if (root.raw('type') === 'map' || (root.has('layers') && root.has('tilewidth')))
    return readTiled(root, options);
  if (root.has('rows') || root.has('legend')) return readOwnMap(value, source);
  return refuse(root);
}

function refuse(root: Fields): never {
  const type = root.raw('type');
  if (type === 'tileset' || type === 'template')
    root.source.fail(`is a Tiled ${type}; open the map that uses it`);
  if (type === 'world') root.source.fail('is a Tiled world; open one of its maps');
  if (root.has('layerInstances')) root.source.fail('is one level of an LDtk project; open the .ldtk file');
  return root.source.fail(NOT_A_MAP);
}
