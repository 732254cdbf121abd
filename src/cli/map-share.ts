import { basename, dirname, posix, relative, resolve, sep } from 'node:path';
import { ContentError } from '../content/faults.js';
import { type ImportedMap, type ImportOptions, importMap } from '../importers/index.js';
import { IMPORT_LIMITS } from '../importers/limits.js';
import { readIfPresent, readInput } from './files.js';
import { findMapSettings, type MapOptions, type MapSettings, settingsNameFor } from './map-settings.js';
import { Failure } from './subcommand.js';
import { printError } from './terminal.js';

/** How PNG, JPEG, GIF, BMP and WebP files start, read as Latin-1. */
const IMAGE_START = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|RIFF.{4}WEBP)/s;
const OF_A_LEVEL = /\.(ldtkl|png|jpe?g|gif|bmp|webp)$/i;

/** A map and the files that it names, by the addresses at which a page will ask for them. */
export interface SharedMap {
  /** The address that opens the map, encoded. */
  readonly address: string;
  read(path: string): Promise<Uint8Array | undefined>;
}

type Shared = Map<string, () => Uint8Array | undefined>;

function readImage(path: string): Uint8Array | undefined {
  const bytes = readIfPresent(path);
  return bytes && IMAGE_START.test(String.fromCharCode(...bytes.subarray(0, 12))) ? bytes : undefined;
}

function imagesOf({ art, tiles }: ImportedMap): string[] {
  const paths = new Set([...(art?.stamps ?? []), ...tiles].flatMap(({ picture }) => picture?.image ?? []));
  return [...paths].slice(0, IMPORT_LIMITS.linkedFiles);
}

function fromMap(map: string, path: string): string {
  return relative(dirname(map), path).split(sep).join('/');
}

/**
 * Reads a map, and shares what it names. Only files that the importer accepted, and true images, are shared, so a map
 * cannot expose any other by naming it. Gives the map's levels.
 */
async function gather(file: string, options: ImportOptions, shared: Shared): Promise<readonly string[]> {
  const found: Shared = new Map();
  function readFile(path: string): Uint8Array | undefined {
    const bytes = readIfPresent(path);
    if (bytes) found.set(path, () => bytes);
    return bytes;
  }
  const imported = await importMap(readInput(file), { ...options, art: true, file, readFile });
  for (const image of imagesOf(imported)) if (!found.has(image)) found.set(image, () => readImage(image));
  for (const [path, read] of found) {
    shared.set(posix.join('/map', fromMap(file, path)), read);
    // A map that names a file by its whole path has the page ask for that.
    if (path.startsWith('/')) shared.set(path, read);
  }
  return imported.levels;
}

/** A map's files as they are now. Each level takes a reading, so the others wait until a page misses a file. */
async function snapshot({ map, options }: MapSettings): Promise<SharedMap['read']> {
  const shared: Shared = new Map();
  // The playground guesses unless it is told not to, and then needs the project.
  const levels = [...(await gather(map, { guess: true, ...options }, shared))];
  let reading = Promise.resolve();
  async function readLevelsUntil(path: string): Promise<void> {
    while (levels.length > 0 && !shared.has(path)) {
      await gather(map, { level: levels.shift() }, shared).catch(printFault);
    }
  }
  return async (path) => {
    if (!shared.has(path) && OF_A_LEVEL.test(path)) {
      reading = reading.then(() => readLevelsUntil(path));
      await reading;
    }
    return shared.get(path)?.();
  };
}

/** The page reads the map too, and shows what is wrong with it. */
function printFault(error: unknown): void {
  if (!(error instanceof ContentError || error instanceof Failure)) throw error;
  printError(error.message);
}

/** The flags and the settings file as one settings file, or `undefined` when they say nothing. */
function settingsText({ map, options, settingsFile }: MapSettings): string | undefined {
  const { project, layers = {}, terrains = {}, ...rest } = options;
  const isPlain = project === undefined && Object.keys({ ...layers, ...terrains, ...rest }).length === 0;
  if (isPlain && settingsFile === undefined) return undefined;
  const guess = settingsFile === undefined ? true : undefined;
  return JSON.stringify({ map: basename(map), guess, ...options, project: project && fromMap(map, project) });
}

/** Checks a map now, and reads it and its settings afresh whenever a page opens it. */
export async function shareMap(named: string, flags: MapOptions = {}): Promise<SharedMap> {
  let settings = findMapSettings(named, flags);
  let readNamed = await snapshot(settings);
  const hasSettings = settingsText(settings) !== undefined;
  const entry = hasSettings ? settingsNameFor(settings.map) : basename(resolve(settings.map));
  return {
    address: `/map/${encodeURIComponent(entry)}`,
    async read(path) {
      if (path === `/map/${entry}`) {
        try {
          settings = findMapSettings(named, flags);
          readNamed = await snapshot(settings);
        } catch (error) {
          printFault(error);
        }
        if (hasSettings)
          return Buffer.from(settingsText(settings) ?? JSON.stringify({ map: basename(settings.map) }));
      }
      return path === `/map/${basename(settings.map)}` ? readIfPresent(settings.map) : readNamed(path);
    },
  };
}
