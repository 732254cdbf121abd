import { quote } from '../content/faults.js';
import { applyBalanceSheet, readCatalog } from '../importers/index.js';
import { fieldsOf, withStandIns } from '../importers/open-content.js';
import { locateFaults } from '../importers/text/locate.js';
import { Source } from '../importers/text/source.js';
import {
  type CatalogDefinition,
  ContentError,
  type CustomRule,
  createWorld,
  type Fault,
  type Feature,
  loadWorld,
  type MapDefinition,
  type PlayerDefinition,
  type World,
} from '../world/index.js';
import { readInput } from './files.js';
import { loadGameCode } from './game-code.js';
import { importMapFile } from './map-input.js';
import type { MapOptions } from './map-settings.js';
import { Failure, type Invocation, type Subcommand, UsageError } from './subcommand.js';

/** The options of every subcommand that reads a catalog. */
export const CATALOG_OPTIONS: Subcommand['options'] = {
  sheet: { type: 'string' },
  decimal: { type: 'string' },
  rules: { type: 'string' },
  features: { type: 'string' },
};

export const CATALOG_HELP = `  --sheet FILE       Lay this CSV balance sheet over the catalog
  --decimal MARK     The sheet's decimal mark, "." or ",", if it cannot be told
  --features FILE    Run this JavaScript module, and use the features and rules that it exports,
                     singly or in a list, which gives features their order
  --rules FILE       The same`;

const FEATURE_REMEDY = /pass it in "features".*/;

export interface GameCatalog {
  readonly catalog: CatalogDefinition;
  readonly rules: readonly CustomRule[];
  readonly features: readonly Feature[];
  /** The custom rules that are taken to hold, since no module supplied them. */
  readonly assumed: readonly string[];
  /** The fields that are taken to be right, since no module supplied their features. */
  readonly unchecked: readonly string[];
}

export interface GameMap {
  readonly map: MapDefinition;
  /** Says where in the file some faults of the map lie. */
  locate<T extends Fault>(faults: readonly T[]): T[];
}

export async function openCatalog(file: string, invocation: Invocation): Promise<GameCatalog> {
  const [sheet, decimal] = [invocation.option('sheet'), invocation.option('decimal')];
  if (decimal !== undefined && decimal !== '.' && decimal !== ',')
    throw new UsageError('--decimal takes "." or ","');
  const given = await loadGameCode(invocation);
  let catalog = readCatalog(readInput(file), { file, ...given });
  if (sheet !== undefined) catalog = applyBalanceSheet(catalog, readInput(sheet), { file: sheet, decimal });
  const { rules, features } = withStandIns(catalog, given);
  return {
    catalog,
    rules,
    features,
    assumed: given.rules ? [] : rules.map(({ name }) => name),
    unchecked: given.features ? [] : features.flatMap(fieldsOf),
  };
}

/** For the subcommands that play a game, which stand-ins would change. */
export function requireCode({ assumed: [rule], unchecked: [field] }: GameCatalog): void {
  if (field !== undefined)
    throw new Failure(`the catalog has the field ${quote(field)} of a feature; pass --features FILE`);
  if (rule !== undefined)
    throw new Failure(`the catalog names the custom rule ${quote(rule)}; pass --rules or --features`);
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
    return createWorld({ catalog: game.catalog, rules: game.rules, features: game.features, map, players });
  } catch (error) {
    if (!(error instanceof ContentError) || error.faults[0]?.path.startsWith('players')) throw error;
    throw new ContentError('map', locate(error.faults));
  }
}

export function openSave(file: string, { catalog, rules, features }: GameCatalog): World {
  const source = new Source(readInput(file), 'save', file);
  try {
    return loadWorld(source.text, { catalog, rules, features });
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    throw new ContentError(
      'save',
      error.faults.map((fault) => ({
        ...fault,
        file,
        message: fault.message.replace(FEATURE_REMEDY, 'pass --features FILE'),
      })),
    );
  }
}
