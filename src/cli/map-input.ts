import { quote } from '../content/faults.js';
import { type ImportedMap, type ImportOptions, importMap } from '../importers/index.js';
import type { CatalogDefinition } from '../world/index.js';
import { readIfPresent, readInput } from './files.js';
import { type Invocation, type Subcommand, UsageError } from './subcommand.js';
import { printError } from './terminal.js';

/** The options of every subcommand that reads a map. */
export const MAP_OPTIONS: Subcommand['options'] = {
  layer: { type: 'string' },
  level: { type: 'string' },
  'tile-ids': { type: 'boolean' },
  terrain: { type: 'string', multiple: true },
};

export const MAP_HELP = `  --layer NAME       Take terrain from this layer or group (default: all, topmost wins)
  --level NAME       The LDtk level, as Level or World/Level (default: the first)
  --tile-ids         Name tiles TILESET:ID, and LDtk values by number
  --terrain TILE=NAME  Make a tile this terrain; * is every other tile (repeatable)`;

export function mapOptions({ option, flag, repeated }: Invocation): ImportOptions {
  const terrains = repeated('terrain').map((pair) => {
    const cut = pair.lastIndexOf('=');
    if (cut < 1 || cut === pair.length - 1)
      throw new UsageError(`--terrain takes TILE=NAME, not ${quote(pair)}`);
    return [pair.slice(0, cut), pair.slice(cut + 1)];
  });
  return {
    layer: option('layer'),
    level: option('level'),
    tileIds: flag('tile-ids'),
    terrains: Object.fromEntries(terrains),
  };
}

/** Prints the importer's warnings. Objects that are named after the catalog's kinds become buildings. */
export async function importMapFile(
  file: string,
  catalog: CatalogDefinition | undefined,
  options: ImportOptions,
): Promise<ImportedMap> {
  const kinds = Object.keys(catalog?.buildings ?? {});
  const imported = await importMap(readInput(file), { ...options, file, readFile: readIfPresent, kinds });
  for (const warning of imported.warnings) printError(`${file}: ${warning}`);
  return imported;
}
