import { VOID } from '../content/catalog.js';
import { LIMITS } from '../content/limits.js';
import { unknownName } from '../content/suggest.js';
import type { TilePicture } from './art.js';
import type { Obstruction } from './guess/properties.js';
import { blocksBuilding, terrainMeaningOf } from './guess/words.js';
import { IMPORT_LIMITS } from './limits.js';
import type { Notes } from './notes.js';
import type { ImportedTile, ImportOptions } from './options.js';
import type { Source } from './text/source.js';

/** What a file says of one tile, whichever layer it is on. */
export interface TileFacts {
  readonly id: string;
  /** Further ids by which `terrains` may name it. */
  readonly otherIds?: readonly string[];
  /** The name that it was given in the editor. */
  readonly stated?: string;
  /** A name that only `guess` reads, and where it stands, such as "terrain sets". */
  readonly hint?: { readonly name: string; readonly source: string };
  readonly obstruction?: Obstruction | 'none';
  /** Whether it is an IntGrid value, which is data and no picture. */
  readonly isValue?: boolean;
  readonly color?: string;
  readonly picture?: TilePicture;
}

/** Under `guess`, a tile covers the one below it when its `force` is at least that one's `hold`. */
export interface Rank {
  readonly force: number;
  readonly hold: number;
}

/** A tile as it was painted. */
export interface Tile extends TileFacts {
  readonly layer?: string;
  /** The terrain that an option gives it by its id, by its layer or for being empty. */
  readonly chosen?: string;
  readonly guessed?: string;
  readonly rank?: Rank;
}

/** The tile in every cell of a map, before tiles are given their terrains. */
export class TileGrid {
  /** Row by row, a number from `add`, or 0 for an empty cell. */
  readonly cells: Uint16Array;
  private readonly tiles: Tile[] = [];

  constructor(
    private readonly source: Source,
    readonly width: number,
    readonly height: number,
  ) {
    if (width > LIMITS.mapSide || height > LIMITS.mapSide) {
      source.fail(`is ${width}x${height} cells; the limit is ${LIMITS.mapSide}x${LIMITS.mapSide}`);
    }
    this.cells = new Uint16Array(width * height);
  }

  add(tile: Tile): number {
    if (this.tiles.length >= IMPORT_LIMITS.tiles) {
      this.source.fail(`uses more than ${IMPORT_LIMITS.tiles} different tiles`);
    }
    return this.tiles.push(tile);
  }

  tileAt(index: number): Tile | undefined {
    const number = this.cells[index] as number;
    return number === 0 ? undefined : this.tiles[number - 1];
  }

  /** The tiles that show, commonest first. */
  shown(): { tile: Tile; number: number; count: number }[] {
    const counts = new Uint32Array(this.tiles.length + 1);
    for (let index = 0; index < this.cells.length; index++) (counts[this.cells[index] as number] as number)++;
    return this.tiles
      .map((tile, index) => ({ tile, number: index + 1, count: counts[index + 1] as number }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count);
  }

  /** For each cell, the place of its tile in `shown`, or -1. */
  tileIndexes(): Int32Array {
    const places = new Int32Array(this.tiles.length + 1).fill(-1);
    for (const [place, { number }] of this.shown().entries()) places[number] = place;
    return Int32Array.from(this.cells, (number) => places[number] as number);
  }

  toTerrain(options: ImportOptions, notes: Notes): { rows: string[][]; tiles: ImportedTile[] } {
    const chosen = new Map(Object.entries(options.terrains ?? {}));
    const terrains = [VOID, ...this.tiles.map((tile) => terrainOf(tile, chosen, options))];
    const known = new Set(this.tiles.flatMap((tile) => [...namesOf(tile), ...idsOf(tile)]));
    for (const key of chosen.keys()) {
      if (key !== '*' && !known.has(key)) notes.warn(`The map has ${unknownName('tile', key, known)}`);
    }

    const rows: string[][] = [];
    for (let y = 0; y < this.height; y++) {
      const row = new Array<string>(this.width);
      for (let x = 0; x < this.width; x++)
        row[x] = terrains[this.cells[y * this.width + x] as number] as string;
      rows.push(row);
    }
    const tiles = this.shown().map(({ tile, number, count }): ImportedTile => {
      const { id, color, layer, picture } = tile;
      const terrain = terrains[number] as string;
      return {
        id,
        name: tile.stated ?? (options.guess ? tile.hint?.name : undefined) ?? id,
        ...(color && { color }),
        terrain,
        count,
        ...(layer !== undefined && { layer }),
        ...(picture && { picture }),
        ...(options.guess && typeof terrain === 'string' && guessTraits(tile, terrain)),
      };
    });
    return { rows, tiles };
  }
}

export function idsOf({ id, otherIds = [] }: TileFacts): string[] {
  return [id, ...otherIds];
}

function namesOf({ stated, guessed }: Tile): string[] {
  return [stated, guessed].filter((name) => name !== undefined);
}

/** Options come before the file, and the more particular option first. */
function terrainOf(tile: Tile, chosen: ReadonlyMap<string, string>, { tileIds }: ImportOptions): string {
  const chosenFor = (keys: readonly string[]): string | undefined =>
    keys.map((key) => chosen.get(key)).find((terrain) => terrain !== undefined);
  const own = tileIds ? tile.id : (namesOf(tile)[0] ?? tile.id);
  return chosenFor(idsOf(tile)) ?? tile.chosen ?? chosenFor([...namesOf(tile), '*']) ?? own;
}

/** What a tile's own collision says counts only while it keeps its own name. */
export function guessTraits(tile: Tile, terrain: string): Pick<ImportedTile, 'buildable' | 'walkable'> {
  const obstruction = namesOf(tile).includes(terrain) ? tile.obstruction : undefined;
  const meaning = terrainMeaningOf(terrain);
  if (
    obstruction === 'solid' ||
    (obstruction !== 'none' && blocksBuilding(meaning) && meaning !== 'no-build')
  ) {
    return { buildable: false, walkable: false };
  }
  return obstruction === 'no-build' || meaning === 'no-build' ? { buildable: false } : {};
}
