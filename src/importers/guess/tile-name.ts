import type { Rank, TileFacts } from '../tile-grid.js';
import { isMask, type LayerRole } from './layer-role.js';
import { blocksBuilding, type Meaning, terrainMeaningOf } from './words.js';

export const RANKS = {
  decoration: { force: 0, hold: 0 },
  /** On a layer such as "Tile Layer 2". */
  nameless: { force: 1, hold: 1 },
  /** On a layer whose name means nothing here, such as "Crates". */
  unknown: { force: 2, hold: 2 },
  /** On a layer such as "Ground", which may lie over water and under crates. */
  ground: { force: 3, hold: 2 },
  named: { force: 3, hold: 3 },
  /** Collision, and LDtk's IntGrid values. */
  mask: { force: 4, hold: 4 },
  /** Named by an option. */
  chosen: { force: 5, hold: 3 },
} as const satisfies Record<string, Rank>;

export interface TileGuess {
  readonly terrain: string;
  readonly rank: Rank;
  /** Where the name came from, to follow "by". There is none for a name that the tile states. */
  readonly source?: string;
}

function rankOf(meaning: Meaning | undefined): Rank {
  if (meaning === undefined) return RANKS.unknown;
  if (meaning === 'plain') return RANKS.nameless;
  return meaning === 'decoration' || meaning === 'ground' ? RANKS[meaning] : RANKS.named;
}

/** The terrain of a tile on a layer. What the tile itself states always stands. */
export function guessTile(tile: TileFacts, role: LayerRole): TileGuess {
  const { stated, hint, obstruction, isValue } = tile;
  const rank = isValue || isMask(role) ? RANKS.mask : RANKS.named;
  if (stated) return { terrain: stated, rank };
  const byLayer = { terrain: role.terrain, source: 'the layer' };
  if (isMask(role) && !isValue) return { ...byLayer, rank };
  const isObstructed = obstruction !== undefined && obstruction !== 'none';
  const meaning = hint && terrainMeaningOf(hint.name);
  // A terrain set called "Autotile" says less than a layer called "Water".
  const saysMore = meaning !== undefined || isValue || !blocksBuilding(role.meaning);
  if (hint && saysMore && (!isObstructed || blocksBuilding(meaning))) {
    return { terrain: hint.name, rank, source: hint.source };
  }
  if (isObstructed && !blocksBuilding(role.meaning)) {
    return { terrain: obstruction, rank, source: 'their collision shapes or properties' };
  }
  return { ...byLayer, rank: rankOf(role.meaning) };
}
