import type { ImportedMap } from '../importers/index.js';
import { looseName } from '../importers/loose-name.js';
import { listNames } from '../importers/notes.js';
import {
  type CatalogDefinition,
  createWorld,
  type KindDefinition,
  type MapDefinition,
} from '../world/index.js';
import { playersOn } from './game-input.js';
import { findKindsThatFitNowhere } from './lint/fit.js';
import { findClosedRoutes } from './lint/routes.js';

type Terrains = Record<string, { buildable?: false; walkable?: false }>;

/** Each trial makes a world, so only so many terrains are tried singly. */
const MOST_TRIALS = 16;

const KINDS: Readonly<Record<string, KindDefinition>> = {
  palisade: { name: 'Palisade', cost: { wood: 5 }, health: 100, connects: 'palisade' },
  watchtower: { name: 'Watchtower', cost: { wood: 40 }, buildTime: 5, health: 200 },
  farm: { name: 'Farm', size: [2, 2], cost: { wood: 20 }, buildTime: 3, yields: { food: 1 } },
};

/** A terrain is closed when most of its cells show a tile that is. */
function terrainsOf({ tiles }: ImportedMap): Terrains {
  const votes = new Map<string, { buildable: number; walkable: number }>();
  for (const tile of tiles.filter(({ terrain }) => terrain !== 'void')) {
    const vote = votes.get(tile.terrain) ?? { buildable: 0, walkable: 0 };
    for (const trait of ['buildable', 'walkable'] as const)
      vote[trait] += tile[trait] === false ? -tile.count : tile.count;
    votes.set(tile.terrain, vote);
  }
  return Object.fromEntries(
    [...votes].map(([name, { buildable, walkable }]) => [
      name,
      { ...(buildable < 0 && { buildable: false }), ...(walkable < 0 && { walkable: false }) },
    ]),
  );
}

/** Examples, apart from any that the map's objects would be taken for, and a kind for each of its buildings. */
function kindsFor(map: MapDefinition, terrains: Terrains): Record<string, KindDefinition> {
  const taken = new Set(Object.keys(map.zones ?? {}).map(looseName));
  const rules = map.routes && [{ rule: 'keep-routes-open' } as const];
  const examples = Object.entries(KINDS).map(([kind, fields]) => [
    taken.has(kind) ? `new-${kind}` : kind,
    { ...fields, rules },
  ]);
  const kinds: Record<string, KindDefinition> = Object.fromEntries(examples);
  // An example is no use, and would fail `check`, where the ground is too narrow for it.
  for (const { path } of findKindsThatFitNowhere(
    { terrains, resources: ['wood', 'food'], buildings: kinds },
    map,
  )) {
    const kind = path.replace('buildings.', '');
    if (kinds[kind]?.size) delete kinds[kind];
  }
  const standing = new Set((map.buildings ?? []).map(({ kind }) => kind));
  for (const kind of Object.keys(kinds))
    if ([...standing].some((own) => looseName(own) === kind)) delete kinds[kind];
  return { ...kinds, ...Object.fromEntries([...standing].map((kind) => [kind, { rules }])) };
}

function countClosedRoutes({ buildings: _, ...map }: MapDefinition, terrains: Terrains): number {
  const world = createWorld({ catalog: { terrains, buildings: {} }, map, players: playersOn(map) });
  return findClosedRoutes(world, map).length;
}

/** A route that the map draws outweighs a guess that some ground stops walkers. Gives the terrains that it opened. */
function openRoutes(map: MapDefinition, terrains: Terrains): string[] {
  const closed = Object.keys(terrains).filter((name) => terrains[name]?.walkable === false);
  if (!map.routes || closed.length === 0 || countClosedRoutes(map, terrains) === 0) return [];
  for (const name of closed) delete terrains[name]?.walkable;
  const least = countClosedRoutes(map, terrains);
  return closed.filter((name, index) => {
    const terrain = terrains[name] as Terrains[string];
    if (index >= MOST_TRIALS) return true;
    terrain.walkable = false;
    if (countClosedRoutes(map, terrains) === least) return false;
    delete terrain.walkable;
    return true;
  });
}

/** A catalog that a map can be built on with, and what was guessed for it. */
export function starterCatalog(imported: ImportedMap): { catalog: CatalogDefinition; guesses: string[] } {
  const { map } = imported;
  const terrains = terrainsOf(imported);
  const opened = openRoutes(map, terrains);
  const closed = Object.keys(terrains).filter((name) => terrains[name]?.buildable === false);
  const guesses = [
    closed.length > 0 && `Guessed: nothing is built on ${listNames(closed, Infinity)}.`,
    opened.length > 0 && `Guessed: walkers cross ${listNames(opened)}, since a route does.`,
    closed.length === Object.keys(terrains).length && 'No terrain is buildable; make one so in the catalog.',
    map.buildings && "The map's own buildings take one cell each, until the catalog gives their sizes.",
  ].filter((guess) => typeof guess === 'string');
  return { catalog: { resources: ['wood', 'food'], terrains, buildings: kindsFor(map, terrains) }, guesses };
}
