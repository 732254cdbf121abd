import { Faults } from '../content/faults.js';
import { parse } from '../content/parse.js';
import * as s from '../content/schema.js';
import { isRemote, resolvePath } from './linked-files.js';
import type { ImportOptions, ImportSettings } from './options.js';
import { parseTypedJson } from './text/json.js';
import { withPositions } from './text/locate.js';
import { type FileData, Source } from './text/source.js';

/** How the name of a settings file ends. */
export const SETTINGS_ENDING = '.groundplan.json';
/** Room for an entry for every tile that a map may have. */
const LONGEST_SETTINGS = 8 * 1024 * 1024;

const path = s.checked(s.text, (text) => {
  if (text.trim() === '') return 'a path cannot be empty';
  return isRemote(text) ? 'expected a file path; nothing is fetched from a URL' : undefined;
});

const SETTINGS = s.object<ImportSettings>({
  map: path,
  project: s.optional(path),
  level: s.optional(s.text),
  layer: s.optional(s.text),
  guess: s.optional(s.flag),
  tileIds: s.optional(s.flag),
  empty: s.optional(s.name),
  layers: s.optional(s.record(s.text, s.nullable(s.name))),
  terrains: s.optional(s.record(s.text, s.name)),
});

/** Whether JSON has fields of a settings file and none of a map. It does not parse, so a damaged one counts too. */
export function isSettingsFile({ text }: Source): boolean {
  if (text.length > LONGEST_SETTINGS || !/^\s*[{/`]/.test(text)) return false;
  const isMap = /"(rows|layerInstances|steps)"\s*:\s*\[|"(legend|defs)"\s*:\s*\{|"tilewidth"\s*:/.test(text);
  return !isMap && /"(map|guess|empty)"\s*:/.test(text);
}

/**
 * Reads a settings file, which may hold comments, as options for `importMap`. Its paths are joined to the folder
 * of `file`. Throws a `ContentError` whose faults each have a line and column.
 */
export function readImportSettings(data: FileData, options: { readonly file?: string } = {}): ImportSettings {
  const source = new Source(data, 'settings file', options.file);
  const value = parseTypedJson(source);
  const { map, project, ...rest } = withPositions(source, () => {
    const faults = new Faults();
    const settings = parse(SETTINGS, value, faults);
    faults.throwIfAny(source.subject);
    return settings as ImportSettings;
  });
  const beside = (named: string): string => resolvePath(source.file, named);
  return { map: beside(map), ...(project !== undefined && { project: beside(project) }), ...rest };
}

/** Options win over settings, entry by entry. */
export function overSettings(
  { map: _map, ...settings }: ImportSettings,
  options: ImportOptions,
): ImportOptions {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return {
    ...settings,
    ...Object.fromEntries(given),
    layers: { ...settings.layers, ...options.layers },
    terrains: { ...settings.terrains, ...options.terrains },
  };
}
