import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isRecord } from '../content/json.js';
import { applyBalanceSheet, readCatalog } from '../importers/index.js';
import { standInRules } from '../importers/open-content.js';
import { locateFaults } from '../importers/text/locate.js';
import { Source } from '../importers/text/source.js';
import {
  type CatalogDefinition,
  ContentError,
  type CustomRule,
  createWorld,
  defineRule,
  type Fault,
  loadWorld,
  type MapDefinition,
  type PlayerDefinition,
  type World,
} from '../world/index.js';
import { readInput, reasonFor } from './files.js';
import { importMapFile } from './map-input.js';
import type { MapOptions } from './map-settings.js';
import { Failure, type Invocation, type Subcommand, UsageError } from './subcommand.js';

/** The options of every subcommand that reads a catalog. */
export const CATALOG_OPTIONS: Subcommand['options'] = {
  sheet: { type: 'string' },
  decimal: { type: 'string' },
  rules: { type: 'string' },
};

export const CATALOG_HELP = `  --sheet FILE       Lay this CSV balance sheet over the catalog
  --decimal MARK     The sheet's decimal mark, "." or ",", if it cannot be told
  --rules FILE       Run this JavaScript module, and use the custom rules that it exports`;

export interface GameCatalog {
  readonly catalog: CatalogDefinition;
  readonly rules: readonly CustomRule[];
  /** The custom rules that are taken to hold, since no module supplied them. */
  readonly assumed: readonly string[];
}

export interface GameMap {
  readonly map: MapDefinition;
  /** Says where in the file some faults of the map lie. */
  locate<T extends Fault>(faults: readonly T[]): T[];
}

export async function openCatalog(file: string, { option }: Invocation): Promise<GameCatalog> {
  const [sheet, decimal, module] = [option('sheet'), option('decimal'), option('rules')];
  if (decimal !== undefined && decimal !== '.' && decimal !== ',')
    throw new UsageError('--decimal takes "." or ","');
  const given = module === undefined ? undefined : await loadRules(module);
  let catalog = readCatalog(readInput(file), { file, rules: given });
  if (sheet !== undefined) catalog = applyBalanceSheet(catalog, readInput(sheet), { file: sheet, decimal });
  const rules = given ?? standInRules(catalog);
  return { catalog, rules, assumed: given ? [] : rules.map(({ name }) => name) };
}

async function loadRules(file: string): Promise<CustomRule[]> {
  try {
    const exported = Object.values(await import(pathToFileURL(resolve(file)).href)).flat();
    const rules = [...new Set(exported)].filter(
      (value) => isRecord(value) && typeof value.check === 'function',
    );
    if (rules.length === 0) throw new Error('it exports no rule');
    return (rules as CustomRule[]).map((rule) => defineRule(rule));
  } catch (error) {
    throw new Failure(`cannot load rules from ${file}: ${reasonFor(error)}`);
  }
}

export async function openMap(
  named: string,
  catalog: CatalogDefinition | undefined,
  options: MapOptions,
): Promise<GameMap> {
  const { map, format, file } = await importMapFile(named, catalog, options);
  function locate<T extends Fault>(faults: readonly T[]): T[] {
    if (format === 'groundplan') return locateFaults(new Source(readInput(file), 'map', file), faults);
    const hint =
      ' (add it to the catalog, or name its tiles in the editor, in the settings file or with --terrain TILE=NAME)';
    return faults.map((fault) => ({
      ...fault,
      file,
      message: fault.message + (/^rows/.test(fault.path) ? hint : ''),
    }));
  }
  return { map, locate };
}

/** The players that a map names, with nothing of their own. */
export function playersOn({ buildings = [], routes = {} }: MapDefinition): Record<string, PlayerDefinition> {
  const names = [...buildings, ...Object.values(routes)].flatMap(({ player }) => player ?? []);
  return Object.fromEntries(names.map((name) => [name, {}]));
}

export function startWorld(
  game: GameCatalog,
  { map, locate }: GameMap,
  players: Record<string, PlayerDefinition>,
): World {
  try {
    return createWorld({ catalog: game.catalog, rules: game.rules, map, players });
  } catch (error) {
    if (!(error instanceof ContentError) || error.faults[0]?.path.startsWith('players')) throw error;
    throw new ContentError('map', locate(error.faults));
  }
}

export function openSave(file: string, { catalog, rules }: GameCatalog): World {
  const source = new Source(readInput(file), 'save', file);
  try {
    return loadWorld(source.text, { catalog, rules });
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    throw new ContentError(
      'save',
      error.faults.map((fault) => ({ ...fault, file })),
    );
  }
}
