import { quote } from '../content/faults.js';
import { type ImportedMap, importMap } from '../importers/index.js';
import type { CatalogDefinition } from '../world/index.js';
import { readIfPresent, readInput } from './files.js';
import { findMapSettings, type MapOptions } from './map-settings.js';
import { type Invocation, type Subcommand, UsageError } from './subcommand.js';
import { printError } from './terminal.js';

/** The options of every subcommand that reads a map. */
export const MAP_OPTIONS: Subcommand['options'] = {
  settings: { type: 'string' },
  guess: { type: 'boolean' },
  layer: { type: 'string' },
  level: { type: 'string' },
  'tile-ids': { type: 'boolean' },
  terrain: { type: 'string', multiple: true },
  'layer-terrain': { type: 'string', multiple: true },
  'skip-layer': { type: 'string', multiple: true },
  empty: { type: 'string' },
};

export const MAP_HELP = `  --settings FILE    Read the map as this settings file says (default: the one that names it)
  --guess            Also read terrain sets, layer names, paths and the like, and list each guess
  --layer NAME       Take terrain from this layer or group (default: all, topmost wins)
  --level NAME       The LDtk level, as Level or World/Level (default: the first)
  --tile-ids         Name tiles TILESET:ID, and LDtk values by number
  --terrain TILE=NAME  Make a tile this terrain; * is every other tile (repeatable)
  --layer-terrain LAYER=NAME  Make all of a layer this terrain (repeatable)
  --skip-layer LAYER  Leave a layer out (repeatable)
  --empty NAME       The terrain of empty cells (default: void)`;

function splitPair(pair: string, flag: string, form: string): [string, string] {
  const cut = pair.lastIndexOf('=');
  if (cut < 1 || cut === pair.length - 1)
    throw new UsageError(`--${flag} takes ${form}=NAME, not ${quote(pair)}`);
  return [pair.slice(0, cut), pair.slice(cut + 1)];
}

function toRecord<Value>(noun: string, pairs: readonly (readonly [string, Value])[]): Record<string, Value> {
  const last = new Map(pairs);
  const [clash] = pairs.find(([key, value]) => last.get(key) !== value) ?? [];
  if (clash !== undefined)
    throw new UsageError(`the ${noun} ${quote(clash)} is given two meanings; keep one`);
  return Object.fromEntries(pairs);
}

export function mapOptions({ option, flag, repeated }: Invocation, catalog = option('catalog')): MapOptions {
  const pairs = (name: string, form: string): [string, string][] =>
    repeated(name).map((pair) => splitPair(pair, name, form));
  const skipped = repeated('skip-layer').map((layer) => [layer, null] as const);
  return {
    settings: option('settings'),
    catalog,
    level: option('level'),
    layer: option('layer'),
    // A flag that is not given leaves the settings file's value alone.
    guess: flag('guess') || undefined,
    tileIds: flag('tile-ids') || undefined,
    empty: option('empty'),
    layers: toRecord<string | null>('layer', [...pairs('layer-terrain', 'LAYER'), ...skipped]),
    terrains: toRecord('tile', pairs('terrain', 'TILE')),
  };
}

/** Prints the importer's warnings. Objects that are named after the catalog's kinds become buildings. */
export async function importMapFile(
  named: string,
  catalog: CatalogDefinition | undefined,
  flags: MapOptions,
): Promise<ImportedMap & { readonly file: string }> {
  const { map: file, settingsFile, options } = findMapSettings(named, flags);
  if (settingsFile !== undefined && settingsFile !== named)
    printError(`${file}: Read as ${settingsFile} says.`);
  const kinds = Object.keys(catalog?.buildings ?? {});
  const imported = await importMap(readInput(file), { ...options, file, readFile: readIfPresent, kinds });
  for (const warning of imported.warnings) printError(`${file}: ${warning}`);
  return { ...imported, file };
}
