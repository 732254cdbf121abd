import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { type ImportOptions, type ImportSettings, readImportSettings } from '../importers/index.js';
import { isSettingsFile, overSettings, SETTINGS_ENDING } from '../importers/settings.js';
import { Source } from '../importers/text/source.js';
import { readInput } from './files.js';

/** How many folders above a map its Tiled project is looked for. */
const PROJECT_REACH = 5;

/** What the command line says of a map. */
export interface MapOptions extends ImportOptions {
  /** The path of a settings file. */
  readonly settings?: string;
  /** The path of the catalog, beside which the settings file may lie. */
  readonly catalog?: string;
}

export interface MapSettings {
  /** The path of the map itself. */
  readonly map: string;
  readonly settingsFile: string | undefined;
  /** The flags, over the settings. */
  readonly options: ImportOptions;
}

export function settingsNameFor(map: string): string {
  return basename(map, extname(map)) + SETTINGS_ENDING;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The one `.tiled-project` in a map's folder or the nearest above it, within its repository. */
function findProject(map: string): string | undefined {
  let folder = dirname(map);
  for (let up = 0; up <= PROJECT_REACH; up++, folder = join(folder, '..')) {
    const names = namesIn(folder);
    const [project, other] = names.filter((name) => name.endsWith('.tiled-project'));
    if (project) return other ? undefined : join(folder, project);
    if (names.includes('.git')) break;
  }
  return undefined;
}

/** The settings file that names a map, beside the catalog, in the working folder or beside the map. */
function findSettingsFile(map: string, catalog: string | undefined): string | undefined {
  const folders = [...(catalog === undefined ? [] : [dirname(catalog)]), '.', dirname(map)];
  return folders
    .map((folder) => join(folder, settingsNameFor(map)))
    .find(
      (file) =>
        existsSync(file) && resolve(readImportSettings(readInput(file), { file }).map) === resolve(map),
    );
}

/** `named` is a map, or a settings file that names one. */
export function findMapSettings(
  named: string,
  { settings: given, catalog, ...flags }: MapOptions,
): MapSettings {
  const isSettings =
    named.endsWith(SETTINGS_ENDING) ||
    (/\.jsonc?$/i.test(named) && isSettingsFile(new Source(readInput(named), 'map', named)));
  const read = (file: string): ImportSettings => readImportSettings(readInput(file), { file });
  const map = isSettings ? read(named).map : named;
  const settingsFile = given ?? (isSettings ? named : findSettingsFile(map, catalog));
  const options = overSettings(settingsFile === undefined ? { map } : read(settingsFile), flags);
  return { map, settingsFile, options: { ...options, project: options.project ?? findProject(map) } };
}
