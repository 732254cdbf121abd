import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { staggeredToSquare } from '../../src/space/staggered.js';
import { CORPUS, importFile, listFiles, readJson } from './corpus-files.js';

const EXPECTED = '.expected.json';
const paths = listFiles('tiled/expected', /\.expected\.json$/).map((path) => path.slice(0, -EXPECTED.length));
const mapFile = (path) => join(CORPUS, 'tiled/maps', path);

/** Tiled's own reading of some layers, topmost winning, keyed by grid cell. */
function expectedTiles(expected, layers) {
  const tiles = new Map();
  for (const layer of layers) {
    layer.tileset.forEach((tileset, index) => {
      if (tileset < 0) return;
      const cell = { x: layer.x + (index % layer.width), y: layer.y + Math.floor(index / layer.width) };
      const { x, y } = expected.orientation === 'staggered' ? staggeredToSquare(cell, expected) : cell;
      tiles.set(`${x},${y}`, `${expected.tilesets[tileset]}:${layer.id[index]}`);
    });
  }
  return Object.fromEntries(tiles);
}

function importedTiles({ rows, origin, tiles }) {
  const corner = tiles.orientation === 'staggered' ? staggeredToSquare(origin, tiles) : origin;
  const cells = rows.flatMap((row, y) => row.map((name, x) => [`${corner.x + x},${corner.y + y}`, name]));
  return Object.fromEntries(cells.filter(([, name]) => name !== 'void'));
}

test('the corpus is all there', () => {
  expect(paths.length).toBeGreaterThanOrEqual(64);
});

describe.each(paths)('%s', (path) => {
  const expected = readJson(join(CORPUS, 'tiled/expected', path + EXPECTED));

  test('every cell of every layer is as Tiled reads it', async () => {
    const { map, layers } = await importFile(mapFile(path), { tileIds: true });
    expect(importedTiles(map)).toEqual(expectedTiles(expected, expected.layers));
    expect(layers).toHaveLength(expected.layers.length);
    for (const [index, layer] of layers.entries()) {
      const alone = await importFile(mapFile(path), { tileIds: true, layer });
      expect(importedTiles(alone.map)).toEqual(expectedTiles(expected, [expected.layers[index]]));
    }
    if (!expected.infinite && expected.orientation !== 'staggered') {
      expect([map.rows[0].length, map.rows.length]).toEqual([expected.width, expected.height]);
    }
    if (expected.orientation === 'hexagonal') {
      expect(map.grid).toBe(`hex-${expected.staggerIndex}-${expected.staggerAxis === 'y' ? 'r' : 'q'}`);
    }
  });
});

test('named points lie in the cells where Tiled puts them', async () => {
  const orientations = new Set();
  for (const path of paths) {
    const expected = readJson(join(CORPUS, 'tiled/expected', path + EXPECTED));
    const { map } = await importFile(mapFile(path));
    const written = readFileSync(mapFile(path), 'utf8').matchAll(/name="([^"]+)"[^<]*<point/g);
    const points = [...written].map(([, name]) => name);
    for (const { name, anchorTile } of expected.objects) {
      const cells = map.zones?.[name];
      if (cells?.length !== 1 || !points.includes(name)) continue;
      const cell = [cells[0].x + map.origin.x, cells[0].y + map.origin.y];
      expect.soft(cell, `${path}: ${name}`).toEqual(anchorTile.map(Math.floor));
      orientations.add(expected.orientation);
    }
  }
  expect(orientations).toContain('hexagonal');
  expect(orientations).toContain('orthogonal');
});

test('an oblique map is refused by name', async () => {
  await expect(importFile(mapFile('rs-tiled/assets/tiled_oblique.tmx'))).rejects.toThrow(
    /orientation: "oblique" is not supported/,
  );
});

test('a real tower defence gets its routes', async () => {
  const routesOf = async (name) => (await importFile(mapFile(`StarterTD/Content/Maps/${name}`))).map.routes;
  expect(await routesOf('maze_test_1.tmx')).toEqual({
    a: { from: [{ x: 0, y: 1 }], to: [{ x: 19, y: 13 }] },
  });
  expect((await routesOf('maze_test_2.tmx')).b).toEqual({ from: [{ x: 0, y: 13 }], to: [{ x: 19, y: 1 }] });
  const shared = Object.values(await routesOf('maze_test_3.tmx')).map(({ to }) => to);
  expect(shared).toEqual(Array(3).fill([{ x: 19, y: 7 }]));
});
