import { LIMITS } from '../content/limits.js';
import { unknownName } from '../content/suggest.js';
import { IMPORT_LIMITS } from './limits.js';
import type { ImportedTile, ImportOptions } from './options.js';
import type { Source } from './text/source.js';

export type Tile = Pick<ImportedTile, 'id' | 'name' | 'color'>;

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

  toTerrain(options: ImportOptions, warnings: string[]): { rows: string[][]; tiles: ImportedTile[] } {
    const chosen = new Map(Object.entries(options.terrains ?? {}));
    const terrains = ['void'];
    for (const { id, name } of this.tiles) {
      terrains.push(chosen.get(id) ?? chosen.get(name) ?? chosen.get('*') ?? (options.tileIds ? id : name));
    }
    const known = new Set(this.tiles.flatMap(({ id, name }) => [name, id]));
    for (const key of chosen.keys()) {
      if (key !== '*' && !known.has(key)) warnings.push(`The map has ${unknownName('tile', key, known)}`);
    }

    const counts = new Uint32Array(terrains.length);
    const rows: string[][] = [];
    for (let y = 0; y < this.height; y++) {
      const row = new Array<string>(this.width);
      for (let x = 0; x < this.width; x++) {
        const tile = this.cells[y * this.width + x] as number;
        counts[tile] = (counts[tile] as number) + 1;
        row[x] = terrains[tile] as string;
      }
      rows.push(row);
    }
    if (counts[0] === this.cells.length) warnings.push('The map has no tiles, so every cell is void.');

    const tiles = this.tiles
      .map((tile, index) => ({
        ...tile,
        terrain: terrains[index + 1] as string,
        count: counts[index + 1] as number,
      }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count);
    return { rows, tiles };
  }
}
