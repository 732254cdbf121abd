import { createProjection } from 'groundplan';
import { importMap } from 'groundplan/importers';
import { expect, test } from 'vitest';
import { layer, tmx } from './samples.js';

const tileset = (source = 'art/land.png') =>
  `<tileset firstgid="1" name="land" tilewidth="16" tileheight="16" margin="1" spacing="2" columns="2"><image source="${source}" trans="ff00ff"/></tileset>`;
const artOf = (file) => importMap(file, { art: true, file: 'maps/a.tmx' });
const apply = ([a, b, c, d, e, f], x, y) => ({ x: a * x + c * y + e, y: b * x + d * y + f });
const near = ({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

test('tiles know their pictures, and hidden layers have none', async () => {
  const hidden = layer('1,1,1,1,1,1', { size: 'visible="0"' });
  const { art, tiles } = await artOf(tmx(tileset() + hidden + layer('4,4,4,4,4,0', { name: 'top' })));
  const picture = {
    image: 'maps/art/land.png',
    transparent: '#ff00ff',
    frame: { x: 19, y: 19, width: 16, height: 16 },
  };
  expect(tiles[0]).toMatchObject({ id: 'land:3', layer: 'top', picture });
  expect(art.stamps.map((stamp) => stamp.picture)).toEqual(Array(5).fill(picture));
  expect([...art.tileIndexes]).toEqual([0, 0, 0, 0, 0, 1]);
});

test.each([
  { orientation: 'orthogonal' },
  { orientation: 'isometric' },
  { orientation: 'staggered', staggerindex: 'even' },
  { orientation: 'hexagonal', hexsidelength: 8 },
  { orientation: 'hexagonal', hexsidelength: 4, staggeraxis: 'x', staggerindex: 'even' },
])('a picture lies on the middle of its cell: %j', async (attributes) => {
  const { map, art } = await artOf(tmx(tileset() + layer('0,0,0,0,1,0'), attributes));
  const y = map.rows.findIndex((row) => row.includes('land:0'));
  const { grid } = createProjection({ grid: map.grid, cellSize: 1 });
  expect(apply(art.stamps[0].transform, 8, 8)).toEqual(
    near(grid.center({ x: map.rows[y].indexOf('land:0'), y })),
  );
});

test('a tile is flipped diagonally first', async () => {
  const turned = 0xa0000001;
  const { art } = await artOf(tmx(tileset() + layer(`${turned},0,0,0,0,0`)));
  expect(apply(art.stamps[0].transform, 16, 0)).toEqual(near({ x: 1, y: 1 }));
});

test('an object that became a building is not drawn', async () => {
  const objects =
    '<objectgroup><object gid="1" name="bush" x="0" y="16"/><object gid="2" name="hut" x="16" y="16"/></objectgroup>';
  const { art } = await importMap(tmx(tileset() + objects), { art: true, kinds: ['hut'] });
  expect(art.stamps.map(({ picture }) => picture.frame.x)).toEqual([1]);
});

test('a URL or a damaged picture costs only the art', async () => {
  const ground = layer('1,1,1,1,1,1');
  for (const [set, warning] of [
    [tileset('https://example.invalid/a.png'), 'nothing is fetched from a URL'],
    [tileset().replace('margin="1"', 'margin="x"'), 'pictures are left out: margin expected a number'],
  ]) {
    const { art, warnings, tiles } = await artOf(tmx(set + ground));
    expect([art.stamps, tiles[0].count, warnings]).toEqual([[], 6, [expect.stringContaining(warning)]]);
  }
});
