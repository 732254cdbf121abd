import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mapProjection } from '../../src/space/map-projection.js';
import { staggeredToSquare } from '../../src/space/staggered.js';

const corpus = process.env.GROUNDPLAN_CORPUS;
if (!corpus) throw new Error('Set GROUNDPLAN_CORPUS to the folder of real maps.');
const folder = join(corpus, 'tiled', 'expected');
const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
  file.endsWith('.json'),
);

test.each(files.sort())('cells lie where Tiled draws them in %s', (file) => {
  const read = JSON.parse(readFileSync(join(folder, file), 'utf8'));
  const { orientation, staggerAxis, staggerIndex, tileWidth: width, tileHeight: height } = read;
  const tiles = { orientation, width, height, hexSide: read.hexSideLength, staggerAxis, staggerIndex };
  const toSquare = (cell) => (orientation === 'staggered' ? staggeredToSquare(cell, tiles) : cell);
  expect(read.tileToScreen.length).toBeGreaterThan(0);

  // An infinite map may start anywhere, and an odd start swaps which lines of hexes are shifted.
  for (const origin of [
    { x: 0, y: 0 },
    { x: -3, y: -5 },
  ]) {
    const odd = (staggerIndex === 'odd') === (origin.x === 0);
    const hexGrid = `hex-${odd ? 'odd' : 'even'}-${staggerAxis === 'x' ? 'q' : 'r'}` as const;
    const grid = orientation === 'hexagonal' ? hexGrid : 'square';
    const view = mapProjection({ grid, tiles, origin, rows: Array(read.height).fill('') });
    const first = toSquare(origin);
    for (const [column, row, x, y] of read.tileToScreen) {
      const square = toSquare({ x: column, y: row });
      const cell = { x: square.x - first.x, y: square.y - first.y };
      // Tiled gives the top tip of an isometric tile, and the corner of the box round any other.
      const left = orientation === 'isometric' ? x - width / 2 : x;
      expect(view.corner(cell)).toEqual({ x: left, y });
      expect(view.cellAt({ x: left + width / 2, y: y + height / 2 })).toEqual(cell);
    }
  }
});
