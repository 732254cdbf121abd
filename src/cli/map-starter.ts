import { join } from 'node:path';
import { isRecord } from '../content/json.js';
import { EMPTY_ID } from '../importers/empty-cells.js';
import { type ImportedMap, type ImportSettings, importMap } from '../importers/index.js';
import { readIfPresent, readInput } from './files.js';
import { findMapSettings, type MapOptions, settingsNameFor } from './map-settings.js';
import { starterCatalog } from './starter-catalog.js';
import { counted } from './terminal.js';

const LONGEST_LINE = 44;
const MOST_TERRAINS_SHOWN = 30;

/** What `init` writes and says. */
export interface Starter {
  /** By file name. */
  readonly texts: Readonly<Record<string, string>>;
  advice(wrote: string): string;
  /** For `--json`. */
  readonly details?: object;
}

interface Place {
  readonly folder: string;
  readonly schemas: string;
  /** A path as a file in the folder names it. */
  fromFolder(path: string): string;
}

/** Plain JSON, so that a bundler can import it. What is short enough stands on one line. */
function toText(value: unknown, indent = ''): string {
  const line = JSON.stringify(value, null, 1)
    .replace(/(\[)\n\s*|\n\s*(\])/g, '$1$2')
    .replace(/\n\s*/g, ' ');
  if (!isRecord(value) || (indent !== '' && line.length <= LONGEST_LINE)) return line;
  const inner = `${indent}  `;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  const lines = fields.map(([key, field]) => `${inner}${JSON.stringify(key)}: ${toText(field, inner)}`);
  return `{\n${lines.join(',\n')}\n${indent}}`;
}

function listTerrains({ tiles }: ImportedMap): string[] {
  const totals = new Map<string, { cells: number; ids: Set<string> }>();
  for (const { terrain, id, count } of tiles) {
    const { cells, ids } = totals.get(terrain) ?? { cells: 0, ids: new Set<string>() };
    totals.set(terrain, { cells: cells + count, ids: ids.add(id) });
  }
  const lines = [...totals].slice(0, MOST_TERRAINS_SHOWN).map(([terrain, { cells, ids }]) => {
    const from = ids.size > 3 ? counted(ids.size, 'tile') : [...ids].join(', ');
    return `${String(cells).padStart(8)}  ${terrain} (${from})`;
  });
  return ['Cells and terrains:', ...lines, ...(totals.size > lines.length ? ['and rarer ones'] : [])];
}

/** A path as one word of a shell command. */
function toArgument(path: string): string {
  return /^[\w./\\:-]+$/.test(path) ? path : `"${path}"`;
}

/** A catalog and a settings file for a user's own map. Choices in its present settings file are kept. */
export async function startFromMap(named: string, flags: MapOptions, place: Place): Promise<Starter> {
  const catalogFile = join(place.folder, 'catalog.json');
  const { map: file, options } = findMapSettings(named, { ...flags, guess: true, catalog: catalogFile });
  const imported = await importMap(readInput(file), { ...options, file, readFile: readIfPresent });
  const { catalog, guesses } = starterCatalog(imported);
  const settings: ImportSettings = {
    map: place.fromFolder(file),
    project: imported.format === 'tiled' && options.project ? place.fromFolder(options.project) : undefined,
    level: options.level ?? (imported.levels.length > 1 ? imported.levels[0] : undefined),
    layer: options.layer,
    guess: true,
    tileIds: options.tileIds,
    empty: options.empty ?? imported.tiles.find(({ id }) => id === EMPTY_ID)?.terrain,
    layers: options.layers,
    terrains: options.terrains,
  };
  const $schema = `${place.fromFolder(place.schemas)}/catalog.schema.json`;
  const name = settingsNameFor(file);
  const warnings = [...imported.warnings, ...guesses];
  const [catalogPath, settingsPath] = [catalogFile, join(place.folder, name)].map(toArgument);
  const advice = (wrote: string): string => `${[...warnings, ...listTerrains(imported)].join('\n')}

${wrote} To correct a guess, name a tile under "terrains" or a layer under "layers". Try:
  npx groundplan check ${catalogPath} ${settingsPath}
  npx groundplan play ${settingsPath} --catalog ${catalogPath}`;
  return {
    texts: { 'catalog.json': `${toText({ $schema, ...catalog })}\n`, [name]: `${toText(settings)}\n` },
    advice,
    details: { warnings, tiles: imported.tiles },
  };
}
