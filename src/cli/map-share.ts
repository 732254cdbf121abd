import { basename, dirname, posix, relative, resolve, sep } from 'node:path';
import { ContentError } from '../content/faults.js';
import { type ImportedMap, importMap } from '../importers/index.js';
import { IMPORT_LIMITS } from '../importers/limits.js';
import { readIfPresent, readInput } from './files.js';
import { findMapSettings, type MapOptions, type MapSettings, settingsNameFor } from './map-settings.js';
import { Failure } from './subcommand.js';
import { printError } from './terminal.js';

/** How PNG, JPEG, GIF, BMP and WebP files start, read as Latin-1. */
const IMAGE_START = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|RIFF.{4}WEBP)/s;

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

/** Only files that the importer accepted, and true images, are shared, so a map cannot expose any other by naming it. */
async function gather({ map: file, options }: MapSettings): Promise<Shared> {
  const data = readInput(file);
  const shared: Shared = new Map();
  function share(path: string, read: () => Uint8Array | undefined): void {
    shared.set(posix.join('/map', fromMap(file, path)), read);
    // A map that names a file by its whole path has the page ask for that.
    if (path.startsWith('/')) shared.set(path, read);
  }
  function readFile(path: string): Uint8Array | undefined {
    const bytes = readIfPresent(path);
    if (bytes) share(path, () => bytes);
    return bytes;
  }
  async function read(level: string | undefined): Promise<ImportedMap> {
    const imported = await importMap(data, {
      project: options.project,
      guess: true,
      art: true,
      file,
      readFile,
      level,
    });
    for (const image of imagesOf(imported)) share(image, () => readImage(image));
    return imported;
  }
  await importMap(data, { ...options, file, readFile });
  const { levels } = await read(undefined);
  for (const level of levels.slice(1)) await read(level);
  return shared;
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
  let shared = await gather(settings);
  const hasSettings = settingsText(settings) !== undefined;
  const entry = hasSettings ? settingsNameFor(settings.map) : basename(resolve(settings.map));
  return {
    address: `/map/${encodeURIComponent(entry)}`,
    async read(path) {
      if (path === `/map/${entry}`) {
        try {
          settings = findMapSettings(named, flags);
          shared = await gather(settings);
        } catch (error) {
          // The page reads the map too, and shows what is wrong with it. It gets no faulty settings file.
          if (!(error instanceof ContentError || error instanceof Failure)) throw error;
          printError(error.message);
        }
        if (hasSettings)
          return Buffer.from(settingsText(settings) ?? JSON.stringify({ map: basename(settings.map) }));
      }
      return path === `/map/${basename(settings.map)}` ? readIfPresent(settings.map) : shared.get(path)?.();
    },
  };
}
