import { ContentError } from '../../content/faults.js';
import { obstructionIn } from '../guess/properties.js';
import { soleMeaningOf, terrainMeaningOf, toTerrainName } from '../guess/words.js';
import { baseName } from '../linked-files.js';
import { nameProperty } from '../objects/map-object.js';
import { toText } from '../text/loose-value.js';
import type { TileFacts } from '../tile-grid.js';
import type { FoundTile } from './tilesets.js';

const NAMING_PROPERTIES = ['type', 'kind', 'terraintype', 'tiletype', 'material', 'surface'];

/** A name of one thing that ground may be, as "water_03" is and "grass_and_walls" is not. */
function isTerrainName(name: string): boolean {
  const meaning = soleMeaningOf(name);
  return meaning !== undefined && meaning !== 'plain' && meaning !== 'decoration';
}

function hintOf(
  { tileset, localId, properties, fields }: FoundTile,
  hasSiblings: boolean,
): TileFacts['hint'] {
  const typed = NAMING_PROPERTIES.map((key) => nameProperty(properties, key)).find((name) =>
    /\p{L}/u.test(name ?? ''),
  );
  if (typed) return { name: typed, source: 'their properties' };
  const painted = tileset.terrainSets().get(localId);
  if (painted) return { name: painted, source: 'the terrain sets' };
  const isNamingFlag = (key: string): boolean => isTerrainName(key) && terrainMeaningOf(key) !== 'collision';
  const flag = Object.keys(properties).find((key) => properties[key] === true && isNamingFlag(key));
  if (flag) return { name: toTerrainName(flag), source: 'their properties' };
  const image = baseName(toText(fields?.raw('image'))).replace(/\.\w+$/, '');
  if (isTerrainName(image)) return { name: toTerrainName(image), source: 'their images' };
  // A map's only tileset, or one called "forest", is named after a theme and holds every sort of ground.
  const isOfOneSort =
    hasSiblings && ['water', 'wall', 'collision'].includes(soleMeaningOf(tileset.name) ?? '');
  return isOfOneSort ? { name: toTerrainName(tileset.name), source: 'the tileset' } : undefined;
}

function hasCollisionShapes({ fields }: FoundTile): boolean {
  const group = fields?.raw('objectgroup') as { objects?: unknown } | undefined;
  return Array.isArray(group?.objects) && group.objects.length > 0;
}

/** What a tile states, and what it implies. Only under `guess` is a fault in the latter a fault of the map. */
export function describeTile(tile: FoundTile, hasSiblings: boolean, isGuessing: boolean): TileFacts {
  const stated = nameProperty(tile.properties, 'terrain') ?? (tile.className || undefined);
  const obstruction = obstructionIn(tile.properties) ?? (hasCollisionShapes(tile) ? 'solid' : undefined);
  const facts = { id: tile.id, stated, obstruction };
  try {
    return stated ? facts : { ...facts, hint: hintOf(tile, hasSiblings) };
  } catch (error) {
    if (isGuessing || !(error instanceof ContentError)) throw error;
    return facts;
  }
}
