import { ContentError, quote } from '../content/faults.js';
import { importMap } from './import-map.js';
import { IMPORT_LIMITS } from './limits.js';
import type { ImportedMap, ImportOptions } from './options.js';
import { SETTINGS_ENDING } from './settings.js';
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
 * Reads the map among some dropped or chosen files; the others serve as its settings, tilesets and the like.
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
  const projects = all.map(pathOf).filter((path) => /\.tiled-project$/i.test(path));
  const project = options.project ?? (projects.length === 1 ? projects[0] : undefined);
  return importMap(await read(main), { ...options, project, file: pathOf(main), readFile });
}

function pathOf(file: DroppedFile): string {
  return file.webkitRelativePath || file.name;
}

/** Of the files with the right name, the one whose folders agree furthest. */
function findFile(files: readonly DroppedFile[], path: string): DroppedFile | undefined {
  const backwards = (text: string): string[] => text.toLowerCase().split(/[\\/]/).reverse();
  const wanted = backwards(path);
  let best = { file: files.find((file) => pathOf(file) === path), agreed: 0 };
  if (best.file) return best.file;
  for (const file of files) {
    const differs = backwards(pathOf(file)).findIndex((part, index) => part !== wanted[index]);
    const agreed = differs < 0 ? backwards(pathOf(file)).length : differs;
    if (agreed > best.agreed) best = { file, agreed };
  }
  return best.file;
}

async function findMap(files: readonly DroppedFile[]): Promise<DroppedFile> {
  if (files.length === 1) return files[0] as DroppedFile;
  const settings = files.filter(({ name }) => name.endsWith(SETTINGS_ENDING));
  const maps = settings.length > 0 ? settings : files.filter(({ name }) => MAP_NAME.test(name));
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
