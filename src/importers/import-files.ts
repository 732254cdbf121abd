import { ContentError, quote } from '../content/faults.js';
import { importMap } from './import-map.js';
import { IMPORT_LIMITS } from './limits.js';
import { baseName } from './linked-files.js';
import type { ImportedMap, ImportOptions } from './options.js';
import { Source } from './text/source.js';

/** The part of a browser's `File` that is needed. */
export interface DroppedFile {
  readonly name: string;
  readonly size?: number;
  /** Its path within a chosen folder. */
  readonly webkitRelativePath?: string;
  arrayBuffer(): Promise<ArrayBuffer>;
}

const MAP_NAME = /\.(tmx|tmj|ldtk|map)$/i;
const MAYBE_MAP_NAME = /\.(jsonc?|xml)$/i;
const MAP_CONTENT = /<map[\s>]|"(rows|defs)"\s*:|"type"\s*:\s*"(map|tilelayer)"/;

/**
 * Reads the map among some dropped or chosen files; the others serve as its tilesets, templates and levels.
 * They are matched by path, or else by name, since a drop loses its folders. With several maps, `file` says
 * which one.
 */
export async function importFiles(
  files: Iterable<DroppedFile> | ArrayLike<DroppedFile>,
  options: Omit<ImportOptions, 'readFile'> = {},
): Promise<ImportedMap> {
  const all = Array.from(files);
  const main = options.file === undefined ? await findMap(all) : findFile(all, options.file);
  if (!main) refuse(`no file ${quote(options.file ?? '')} was given`);
  const readFile = (path: string): Promise<ArrayBuffer> | undefined => {
    const file = findFile(all, path);
    return file && read(file);
  };
  return importMap(await read(main), { ...options, file: pathOf(main), readFile });
}

function pathOf(file: DroppedFile): string {
  return file.webkitRelativePath || file.name;
}

function findFile(files: readonly DroppedFile[], path: string): DroppedFile | undefined {
  const name = baseName(path).toLowerCase();
  return (
    files.find((file) => pathOf(file) === path) ??
    files.find((file) => baseName(file.name).toLowerCase() === name)
  );
}

async function findMap(files: readonly DroppedFile[]): Promise<DroppedFile> {
  if (files.length === 1) return files[0] as DroppedFile;
  const maps = files.filter(({ name }) => MAP_NAME.test(name));
  if (maps.length === 0) {
    for (const file of files.filter(({ name }) => MAYBE_MAP_NAME.test(name))) {
      if (MAP_CONTENT.test(new Source(await read(file), 'map', file.name).text)) maps.push(file);
    }
  }
  if (maps.length > 1)
    refuse(`there are several maps; choose one of ${maps.map(pathOf).map(quote).join(', ')}`);
  return maps[0] ?? refuse('none of the files is a map; add a .tmx, .tmj, .json, .ldtk or .map file');
}

function read(file: DroppedFile): Promise<ArrayBuffer> {
  if ((file.size ?? 0) > IMPORT_LIMITS.fileSize) {
    refuse(`${quote(file.name)} is too large: the limit is ${IMPORT_LIMITS.fileSize >> 20} MB`);
  }
  return file.arrayBuffer();
}

function refuse(message: string): never {
  throw new ContentError('map', [{ path: '', message }]);
}
