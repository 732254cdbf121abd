import { Source } from '../importers/text/source.js';
import { getMap, type MapDefinition, type World } from '../world/index.js';
import { readInput, writeOutput } from './files.js';
import {
  CATALOG_HELP,
  CATALOG_OPTIONS,
  type GameCatalog,
  openCatalog,
  openMap,
  openSave,
  playersOn,
  startWorld,
} from './game-input.js';
import { MAP_HELP, MAP_OPTIONS, mapOptions } from './map-input.js';
import { type Invocation, type Subcommand, UsageError } from './subcommand.js';
import { drawSvg } from './svg/draw.js';
import { survey } from './svg/overlay.js';
import { printError } from './terminal.js';

export const subcommand: Subcommand = {
  help: `Usage: groundplan render FILE [OPTIONS]

Draws a map or a save as SVG, with its terrain, zones, routes and buildings. A terrain or
kind whose properties.color is a hexadecimal colour is drawn in it. --kind ignores money,
and is tried on each storey that is drawn.

  -o, --out FILE     Write to a file
  --catalog FILE     The catalog; a save, edges, faces and --kind need it
  --kind NAME        Mark each "at" where this kind may stand, with what it would yield
  --rotation DEGREES  Turn the kind first
  --storey Z         Draw one storey (default: all that are built on, side by side)
  --player NAME      Who would build it (default: the first player)
${CATALOG_HELP}
${MAP_HELP}`,
  options: {
    ...CATALOG_OPTIONS,
    ...MAP_OPTIONS,
    out: { type: 'string', short: 'o' },
    catalog: { type: 'string' },
    kind: { type: 'string' },
    rotation: { type: 'string' },
    player: { type: 'string' },
    storey: { type: 'string' },
  },
  positionals: [1, 1],

  async run(invocation) {
    const { option, positionals } = invocation;
    const file = positionals[0] as string;
    const [catalogFile, kind, out] = [option('catalog'), option('kind'), option('out')];
    const rotation = Number(option('rotation') ?? 0);
    if (!Number.isFinite(rotation)) throw new UsageError('--rotation takes a number of degrees');
    if (kind !== undefined && catalogFile === undefined) throw new UsageError('--kind needs --catalog');

    const game = catalogFile === undefined ? undefined : await openCatalog(catalogFile, invocation);
    const world = await open(file, game, invocation);
    if (kind !== undefined && game?.assumed.length) {
      printError(
        `These custom rules are taken to hold; pass --rules to judge them: ${game.assumed.join(', ')}`,
      );
    }
    const storeys = storeysToDraw(world, option('storey'));
    const overlay =
      kind === undefined ? undefined : survey(world, option('player'), { kind, rotation }, storeys);
    const parts = drawSvg(world, overlay, storeys);
    if (out === undefined && invocation.flag('json')) {
      invocation.print('', { ok: true, svg: [...parts].join(''), spots: overlay?.spots });
      return true;
    }
    await writeOutput(out, parts, [file, catalogFile, option('sheet')]);
    if (out !== undefined) invocation.print(`Wrote ${out}`, { ok: true, out, spots: overlay?.spots });
    return true;
  },
};

/** The one that was asked for, or else all up to the highest that holds anything. */
function storeysToDraw(world: World, wanted: string | undefined): number[] {
  if (wanted === undefined) {
    const highest = world.buildings().reduce((top, { cells }) => Math.max(top, cells.at(-1)?.z ?? 0), 0);
    return [...Array(highest + 1).keys()];
  }
  const { storeys = 1 } = getMap(world);
  if (/^\d+$/.test(wanted) && Number(wanted) < storeys) return [Number(wanted)];
  throw new UsageError(
    `--storey takes ${storeys > 1 ? `a number from 0 to ${storeys - 1}` : 'only 0'} on this map`,
  );
}

async function open(file: string, game: GameCatalog | undefined, invocation: Invocation): Promise<World> {
  if (/"format"\s*:\s*"groundplan-save"/.test(new Source(readInput(file), 'map', file).text)) {
    if (!game) throw new UsageError('a save needs --catalog');
    return openSave(file, game);
  }
  const opened = await openMap(file, game?.catalog, mapOptions(invocation));
  const named = playersOn(opened.map);
  const player = invocation.option('player') ?? Object.keys(named)[0] ?? 'player';
  try {
    return startWorld(game ?? plainCatalog(opened.map), opened, { ...named, [player]: {} });
  } catch (error) {
    if (!game && opened.map.buildings?.length) {
      printError(
        'Without --catalog, each building is taken to fill one cell. Edges and layers need the catalog.',
      );
    }
    throw error;
  }
}

/** Just enough of a catalog to open a map: each of its buildings takes one cell. */
function plainCatalog({ rows, buildings = [] }: MapDefinition): GameCatalog {
  const terrains = new Set<string>();
  for (const row of rows) for (const terrain of row) terrains.add(terrain);
  terrains.delete('void');
  const catalog = {
    terrains: Object.fromEntries([...terrains].map((terrain) => [terrain, {}])),
    buildings: Object.fromEntries(buildings.map(({ kind }) => [kind, {}])),
  };
  return { catalog, rules: [], features: [], assumed: [], unchecked: [] };
}
