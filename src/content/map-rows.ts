import type { Names } from './catalog.js';
import { type Faults, quote } from './faults.js';
import { isRecord } from './json.js';
import { LIMITS } from './limits.js';
import { parse } from './parse.js';

/** A map's terrain: for each cell, row by row, an index into `palette`. */
export interface TerrainCells {
  readonly width: number;
  readonly height: number;
  readonly palette: readonly string[];
  readonly cells: Uint16Array;
}

/** Past this many, a map has more faulty names than anyone would read. */
const MOST_FAULTS = 1000;

function symbolsOf(row: unknown, hasLegend: boolean): readonly unknown[] | undefined {
  if (!hasLegend) return Array.isArray(row) ? row : undefined;
  if (typeof row !== 'string') return undefined;
  // A character takes at most two code units, so this is enough to tell that a row is too long.
  return [...row.slice(0, 2 * LIMITS.mapSide + 2)];
}

/** Reads `rows`. Each unknown character or name is reported once, where it first appears. */
export function readRows(
  rows: readonly unknown[],
  legend: unknown,
  names: Names,
  faults: Faults,
): TerrainCells | undefined {
  const hasLegend = legend !== undefined;
  const height = rows.length;
  const width = symbolsOf(rows[0], hasLegend)?.length;
  if (height === 0) return undefined;
  if (width === 0) faults.add(['rows', 0], 'is empty; a map needs at least one cell');
  if (Math.max(width ?? 0, height) > LIMITS.mapSide) {
    faults.add(['rows'], `the map is too large; the limit is ${LIMITS.mapSide} by ${LIMITS.mapSide} cells`);
    return undefined;
  }

  const palette: string[] = [];
  const indexes = new Map<unknown, number>();
  const cells = new Uint16Array((width ?? 0) * height);

  function learn(symbol: unknown, x: number, y: number): number {
    let terrain: unknown;
    if (hasLegend) {
      terrain = isRecord(legend) ? legend[symbol as string] : '';
      const problem = `${quote(symbol as string)} at column ${x} is not in the legend; add it there`;
      if (terrain === undefined) faults.add(['rows', y], problem);
    } else {
      terrain = parse(names.terrain, symbol, faults, ['rows', y, x]);
    }
    indexes.set(symbol, palette.length);
    return palette.push(terrain as string) - 1;
  }

  for (let y = 0; y < height && faults.list.length < MOST_FAULTS; y++) {
    const symbols = symbolsOf(rows[y], hasLegend);
    if (!symbols) {
      const expected = hasLegend
        ? 'text, as the map has a legend'
        : 'a list of terrains, or text with a "legend"';
      faults.add(['rows', y], `expected ${expected}`);
    } else if (width !== undefined && symbols.length !== width) {
      faults.add(['rows', y], `has ${symbols.length} cells, but the first row has ${width}; make them equal`);
    } else if (width !== undefined) {
      for (let x = 0; x < width; x++)
        cells[y * width + x] = indexes.get(symbols[x]) ?? learn(symbols[x], x, y);
    }
  }
  return { width: width ?? 0, height, palette, cells };
}
