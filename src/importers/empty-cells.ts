import { VOID } from '../content/catalog.js';
import { quote } from '../content/faults.js';
import { RANKS } from './guess/tile-name.js';
import { GROUND, terrainMeaningOf } from './guess/words.js';
import { counted, type Notes } from './notes.js';
import type { ImportOptions } from './options.js';
import { guessTraits, type Tile, type TileGrid } from './tile-grid.js';

/** The id under which `tiles` lists the empty cells that were given a terrain. */
export const EMPTY_ID = '(empty)';

/** Up to this share of a map, empty cells are taken for holes that were meant, and get no warning. */
const FEW_HOLES = 0.2;

export interface Emptiness {
  /** Whether a cell is part of the map. The padding round a staggered one is not. */
  isInside?(x: number, y: number): boolean;
  /** Whether this map's floor is known to be what has no tile. */
  readonly isFloor?: boolean;
  /** Whether it has tiles that were not read. */
  readonly hasUnreadTiles?: boolean;
}

/** Gives empty cells their terrain, or warns that they are void. */
export function fillEmptyCells(grid: TileGrid, options: ImportOptions, notes: Notes, map: Emptiness): void {
  const { cells, width } = grid;
  const isEmpty = (index: number): boolean =>
    cells[index] === 0 && (map.isInside?.(index % width, Math.floor(index / width)) ?? true);
  let count = 0;
  for (let index = cells.indexOf(0); index >= 0 && index < cells.length; index++) if (isEmpty(index)) count++;
  if (count === 0 || options.empty === VOID) return;

  const shown = grid.shown();
  const isFloor = options.guess && (map.isFloor || !shown.some(({ tile }) => isGround(tile)));
  if (options.empty === undefined && !isFloor) {
    if (!options.guess && !map.isFloor && count < FEW_HOLES * cells.length) return;
    const isBare = shown.length === 0 && !map.hasUnreadTiles;
    const problem = isBare
      ? 'The map has no tiles, so every cell is void'
      : `${counted(count, 'empty cell')} stayed void`;
    notes.warn(`${problem}; the option "empty" gives them a terrain.`);
    return;
  }
  if (options.empty === undefined) {
    notes.guessed(`${counted(count, 'empty cell')} became ${quote(GROUND)}, as the floor`);
  }
  const number = grid.add({ id: EMPTY_ID, chosen: options.empty, guessed: GROUND });
  for (let index = 0; index < cells.length; index++) if (isEmpty(index)) cells[index] = number;
}

/** Walls, paths and decoration are painted on a floor, and are not it. */
function isGround(tile: Tile): boolean {
  const terrain = tile.chosen ?? tile.guessed ?? '';
  const isOpen = guessTraits(tile, terrain).buildable !== false;
  return isOpen && tile.rank !== RANKS.decoration && terrainMeaningOf(terrain) !== 'path';
}
