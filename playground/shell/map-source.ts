import {
  type ImportedMap,
  type ImportOptions,
  type ImportSettings,
  importFiles,
  importMap,
  readImportSettings,
} from 'groundplan/importers';
import { baseName, findFile, findMaps, isSettings } from './map-files.js';
import { showError } from './toasts.js';

/** Dropped files, or an address on this site. */
export type MapOrigin = readonly File[] | string;

/** How to read a map, as a settings file would say it. */
export type MapChoices = Omit<ImportSettings, 'map'>;

/** A map that can be read again with other options. */
export interface MapSource {
  readonly name: string;
  /** What its settings file says. Without one, the playground guesses. */
  readonly settings: MapChoices;
  read(options: Omit<ImportOptions, 'file' | 'readFile'>): Promise<ImportedMap>;
  readImage(path: string): Promise<Blob | undefined>;
}

const MOST_NAMES = 5;

async function fromFiles(files: readonly File[]): Promise<MapSource> {
  const maps = await findMaps(files);
  const [main] = maps;
  if (!main) throw new Error('Now drop the map itself: a .tmx, .tmj, .json, .ldtk or .map file.');
  if (maps.length > 1) {
    const names = maps.slice(0, MOST_NAMES).map(({ name }) => baseName(name));
    throw new Error(`There are ${maps.length} maps, such as ${names.join(', ')}. Now drop the one to open.`);
  }
  let settings: MapChoices = { guess: true };
  for (const file of files.filter(({ name }) => isSettings(name))) {
    const { map, ...choices } = readImportSettings(await file.arrayBuffer(), { file: file.name });
    // Whichever project was dropped serves, and none need be.
    if (findFile([main], map)) settings = { ...choices, project: undefined };
  }
  return {
    name: baseName(main.name),
    settings,
    read: (options) => importFiles(files, { ...options, file: main.name }),
    readImage: async (path) => findFile(files, path),
  };
}

/** Fetches from this page's own origin only, whatever the address, the map or a redirect says. */
export async function fetchPath(path: string): Promise<Blob | undefined> {
  const address = location.origin + path.split('/').map(encodeURIComponent).join('/');
  if (!path.startsWith('/')) return undefined;
  const response = await fetch(address, { mode: 'same-origin', cache: 'no-store' });
  return response.ok ? response.blob() : undefined;
}

async function fromAddress(address: string): Promise<MapSource> {
  const url = new URL(address, location.href);
  if (url.origin !== location.origin)
    throw new Error('Only maps on this site open by address. Drop the file here.');
  const readFile = async (path: string): Promise<ArrayBuffer | undefined> =>
    (await fetchPath(path))?.arrayBuffer();
  async function need(path: string): Promise<ArrayBuffer> {
    const data = await readFile(path);
    if (!data) throw new Error(`There is no file at ${path}.`);
    return data;
  }
  const path = decodeURIComponent(url.pathname);
  const { map: file, ...settings } = isSettings(path)
    ? readImportSettings(await need(path), { file: path })
    : { map: path, guess: true };
  const data = await need(file);
  return {
    name: baseName(file),
    settings,
    read: (options) => importMap(data, { ...options, file, readFile }),
    readImage: fetchPath,
  };
}

export function openSource(origin: MapOrigin): Promise<MapSource> {
  return typeof origin === 'string' ? fromAddress(origin) : fromFiles(origin);
}

let shownError: Element | null = null;

/** What was missing may have come by now. */
export function dismissMapError(): void {
  shownError?.remove();
}

export async function showMapError(origin: MapOrigin, error: unknown): Promise<void> {
  const maps = typeof origin === 'string' ? [{ name: origin }] : await findMaps(origin);
  const name = maps.length === 1 ? baseName(maps[0]?.name ?? '') : 'The map';
  const isIncomplete = typeof origin !== 'string' && / is missing; supply/.test(String(error));
  dismissMapError();
  showError(
    `${name} could not be opened${isIncomplete ? ' yet. Drop what is missing, at once or file by file' : ''}.`,
    error,
  );
  shownError = document.querySelector('.toasts > .error:last-child');
}
