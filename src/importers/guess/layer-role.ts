import { type LayerFacts, nameProperty } from '../objects/map-object.js';
import type { TileGrid } from '../tile-grid.js';
import { obstructionIn } from './properties.js';
import { blocksBuilding, GROUND, type Meaning, meaningOf, toTerrainName } from './words.js';

const WHOLE_MAP = { leastCells: 25, share: 0.98 };

/** What a layer's name and properties say of all that is on it. */
export interface LayerRole {
  readonly meaning: Meaning | undefined;
  readonly terrain: string;
}

const ROLES = new WeakMap<LayerFacts, LayerRole>();

export function roleOf(layer: LayerFacts): LayerRole {
  const role = ROLES.get(layer) ?? readRole(layer);
  ROLES.set(layer, role);
  return role;
}

function readRole({ path, className, properties }: LayerFacts): LayerRole {
  const stated = nameProperty(properties, 'terrain');
  if (stated) return { meaning: blocksBuilding(meaningOf(stated)) ? 'wall' : 'land', terrain: stated };

  const names = path.split('/').reverse();
  const isTelling = (name: string): boolean => (meaningOf(name) ?? 'plain') !== 'plain';
  const [own = ''] = names;
  const inherited = meaningOf(own) === 'plain' ? names : [];
  const name = [own, className, ...inherited].find(isTelling) ?? own;
  const meaning = meaningOf(name);
  const obstruction = obstructionIn(properties);
  if (obstruction === 'solid' || obstruction === 'no-build') {
    const terrain = blocksBuilding(meaning) ? toTerrainName(name) : obstruction;
    return { meaning: obstruction === 'solid' ? 'collision' : obstruction, terrain };
  }
  if (obstruction === 'none' && blocksBuilding(meaning)) return { meaning: 'decoration', terrain: GROUND };
  return { meaning, terrain: meaning === 'plain' || meaning === 'decoration' ? GROUND : toTerrainName(name) };
}

/** A mask marks cells and is not meant to be seen, so it counts wherever it lies, and even when it is hidden. */
export function isMask({ meaning }: LayerRole): boolean {
  return meaning === 'collision' || meaning === 'no-build';
}

/** Whether so many cells are nearly all of a map that is not tiny. */
export function isWholeMap(count: number, { cells }: TileGrid): boolean {
  return cells.length >= WHOLE_MAP.leastCells && count >= WHOLE_MAP.share * cells.length;
}
