import { quote } from '../content/faults.js';
import { LIMITS } from '../content/limits.js';
import type { Draft } from './draft.js';
import type { Source } from './text/source.js';
import { TileGrid } from './tile-grid.js';

const TERRAINS = new Map([
  ['.', 'ground'],
  ['G', 'ground'],
  ['S', 'swamp'],
  ['T', 'tree'],
  ['W', 'water'],
  ['@', 'wall'],
  ['O', 'wall'],
]);
const LONGEST_HEADER = 1000;

export function looksLikeMovingAi(source: Source): boolean {
  return /^\s*type[ \t]+octile\b/i.test(source.text);
}

/** Reads a `.map` file of the Moving AI pathfinding benchmarks. */
export function readMovingAi(source: Source): Draft {
  const end = /^[ \t]*map[ \t]*$/im.exec(source.text.slice(0, LONGEST_HEADER));
  if (!end) source.fail('the header has no line "map"', 0);
  const header = source.text.slice(0, end.index);
  const side = (name: string): number => {
    const line = new RegExp(`^[ \\t]*${name}[ \\t]+(\\d+)[ \\t]*$`, 'im').exec(header);
    const size = Number(line?.[1]);
    if (size >= 1 && size <= LIMITS.mapSide) return size;
    return source.fail(`the header needs a ${name} from 1 to ${LIMITS.mapSide}`, line?.index ?? 0);
  };
  const grid = new TileGrid(source, side('width'), side('height'));
  const numbers = new Map([...TERRAINS].map(([id, name]) => [id, grid.add({ id, stated: name })]));

  const rows = /\S+/g;
  rows.lastIndex = end.index + end[0].length;
  for (let y = 0; y < grid.height; y++) {
    const row =
      rows.exec(source.text) ??
      source.fail(`the file ends after ${y} of ${grid.height} rows`, source.text.length);
    const [text] = row;
    if (text.length !== grid.width) {
      source.fail(`this row has ${text.length} cells, but the width is ${grid.width}`, row.index);
    }
    for (let x = 0; x < grid.width; x++) {
      const character = text[x] as string;
      grid.cells[y * grid.width + x] =
        numbers.get(character) ??
        source.fail(
          `${quote(character)} is no terrain; use one of ${[...TERRAINS.keys()].join(' ')}`,
          row.index + x,
        );
    }
  }
  const extra = rows.exec(source.text);
  if (extra) source.fail(`there are more rows than the height of ${grid.height}`, extra.index);
  const fields = { grid: 'square', origin: { x: 0, y: 0 } } as const;
  return { format: 'moving-ai', grid, fields, layers: [], levels: [] };
}
