import { deflateSync, gzipSync } from 'node:zlib';
import { mapProjection } from 'groundplan';
import { IMPORT_LIMITS, importFiles, importMap } from 'groundplan/importers';
import { describe, expect, test } from 'vitest';
import { squareToStaggered, staggeredToSquare } from '../../src/space/staggered.js';
import { base64, layer, refusal, TILESET, tmx } from './samples.js';

const GIDS = [1, 2, 3, 0, 0xf0000001, 0x80000002];
const ROWS = [
  ['grass', 'water', 'land:2'],
  ['void', 'grass', 'water'],
];
const PLAIN = tmx(TILESET + layer(GIDS.join()));
const rowsOf = async (data, options) => (await importMap(data, options)).map.rows;
const packed = (compression, data) =>
  tmx(TILESET + layer(data, { format: `encoding="base64" compression="${compression}"` }));
/** A zstd frame of one stored block. */
const zstd = (bytes) =>
  Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, bytes.length, bytes.length * 8 + 1, 0, 0, ...bytes]);

describe('tile data', () => {
  test.each([
    ['CSV', PLAIN],
    [
      'XML',
      tmx(
        TILESET +
          layer(GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join(''), { format: '' }),
      ),
    ],
    [
      'XML with end tags',
      tmx(TILESET + layer(GIDS.map((gid) => `<tile gid="${gid}"></tile>`).join(''), { format: '' })),
    ],
    ['CSV with a comment', tmx(TILESET + layer(`<!-- <data>1 -->${GIDS.join()}`))],
    ['Base64', packed('', `\n  ${base64(GIDS)}\n`)],
    ['zlib', packed('zlib', base64(GIDS, deflateSync))],
    ['gzip', packed('gzip', base64(GIDS, gzipSync))],
    ['zstd', packed('zstd', base64(GIDS, zstd))],
    ['CRLF and a byte order mark', `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le')],
    ['a blank first line', `\n${PLAIN}`],
  ])('reads %s', async (_, data) => {
    expect(await rowsOf(data)).toEqual(ROWS);
  });

  test.each([
    ['zlib', deflateSync],
    ['gzip', gzipSync],
  ])('reads a large %s layer', async (compression, pack) => {
    const gids = Array.from({ length: 10_000 }, (_, index) => 3 + (index % 7));
    const data = base64(gids, (bytes) => pack(bytes, { level: 0 }));
    const format = `encoding="base64" compression="${compression}"`;
    const rows = await rowsOf(tmx(TILESET + layer(data, { format, size: '' }), { width: 100, height: 100 }));
    expect(rows.flat()).toEqual(gids.map((gid) => `land:${gid - 1}`));
  });

  test('reads JSON from before Tiled 1.2', async () => {
    const tileset = {
      firstgid: 1,
      name: 'land',
      tiles: { 1: { type: 'water' } },
      tileproperties: { 0: { terrain: 'grass' } },
    };
    const layers = [{ type: 'tilelayer', name: 'ground', width: 3, height: 2, data: GIDS }];
    const map = { width: 3, height: 2, tilewidth: 16, tileheight: 16, tilesets: [tileset], layers };
    expect(await rowsOf(JSON.stringify(map))).toEqual(ROWS);
  });

  test('lists the tiles, and takes a terrain for each by id, name or star', async () => {
    const { map, tiles, warnings } = await importMap(PLAIN, {
      terrains: { 'land:0': 'field', water: 'sea', '*': 'rock', watr: 'lake' },
    });
    expect(map.rows[0]).toEqual(['field', 'sea', 'rock']);
    expect(tiles[0]).toEqual({ id: 'land:0', name: 'grass', terrain: 'field', count: 2 });
    expect(warnings).toEqual(['The map has no tile "watr"; did you mean "water"?']);
    expect((await rowsOf(PLAIN, { tileIds: true }))[0]).toEqual(['land:0', 'land:1', 'land:2']);
  });
});

describe('layers', () => {
  const stacked = tmx(
    `${TILESET}${layer('1,1,1,1,1,1')}<group name="top">${layer('0,2,0,0,0,0', { name: 'pond' })}</group>`,
  );

  test('the topmost tile wins, unless one layer or group is chosen', async () => {
    expect((await importMap(stacked)).layers).toEqual(['ground', 'top/pond']);
    expect((await rowsOf(stacked))[0]).toEqual(['grass', 'water', 'grass']);
    for (const layer of ['pond', 'top/pond', 'top']) {
      expect((await rowsOf(stacked, { layer }))[0]).toEqual(['void', 'water', 'void']);
    }
    expect(await refusal(stacked, { layer: 'grund' })).toContain('did you mean "ground"?');
  });

  const chunks = (...all) =>
    TILESET +
    layer(all.map(([x, y]) => `<chunk x="${x}" y="${y}" width="2" height="2">0,0,0,1</chunk>`).join(''));

  test('an infinite map is cut to its tiles', async () => {
    const { map } = await importMap(tmx(chunks([-4, -2], [-2, -2]), { infinite: 1 }));
    expect(map).toMatchObject({ origin: { x: -3, y: -1 }, rows: [['grass', 'void', 'grass']] });
    expect(await refusal(tmx(chunks([0, 0], [9000, 0]), { infinite: 1 }))).toContain(
      'is 9001x1 cells; the limit',
    );
  });

  test('an infinite isometric map lies where Tiled draws it, whatever its rows', async () => {
    const attributes = { infinite: 1, orientation: 'isometric', height: 10, tilewidth: 32 };
    const { map } = await importMap(tmx(chunks([-4, -2]), attributes));
    expect(map.tiles.editorRows).toBe(10);
    expect(mapProjection(map).corner({ x: 0, y: 0 })).toEqual({ x: 112, y: -32 });
  });

  test('a hex map that starts on an odd line changes which lines are shifted', async () => {
    const gridOf = async (staggeraxis, at) =>
      (await importMap(tmx(chunks(at), { infinite: 1, orientation: 'hexagonal', staggeraxis }))).map.grid;
    expect(await gridOf('y', [0, 1])).toBe('hex-odd-r');
    expect(await gridOf('y', [0, -2])).toBe('hex-even-r');
    expect(await gridOf('x', [0, 1])).toBe('hex-even-q');
  });

  test.each(['x odd', 'x even', 'y odd', 'y even'])(
    'a map staggered %s converts and converts back',
    async (name) => {
      const [staggeraxis, staggerindex] = name.split(' ');
      const staggered = tmx(TILESET + layer('3,4,5,6,7,8'), {
        orientation: 'staggered',
        staggeraxis,
        staggerindex,
      });
      const { rows, origin, tiles } = (await importMap(staggered)).map;
      const corner = staggeredToSquare(origin, tiles);
      const found = [[], []];
      for (const [y, row] of rows.entries()) {
        for (const [x, terrain] of row.entries()) {
          const cell = squareToStaggered({ x: corner.x + x, y: corner.y + y }, tiles);
          if (terrain !== 'void') found[cell.y][cell.x] = terrain;
        }
      }
      expect(found.flat()).toEqual([2, 3, 4, 5, 6, 7].map((id) => `land:${id}`));
    },
  );
});

describe('other files', () => {
  const naming = (...paths) =>
    tmx(
      paths.map((path, index) => `<tileset firstgid="${1 + 9 * index}" source="${path}"/>`).join('') +
        layer(GIDS.join()),
    );

  test('paths are resolved against the map', async () => {
    const readFile = async (path) => (path === 'game/tiles/land.tsx' ? TILESET : undefined);
    expect(await rowsOf(naming('..\\tiles\\land.tsx'), { file: 'game/maps/a.tmx', readFile })).toEqual(ROWS);
  });

  test('dropped files are matched by name', async () => {
    const files = [
      new File([TILESET], 'Land.tsx'),
      new File(['x'], 'land.png'),
      new File([naming('../t/land.tsx')], 'a.tmx'),
    ];
    expect((await importFiles(files)).map.rows).toEqual(ROWS);
    await expect(importFiles([...files, new File([PLAIN], 'b.tmx')])).rejects.toThrow(
      'one of "a.tmx", "b.tmx"',
    );
    await expect(importFiles(files.slice(0, 1))).rejects.toThrow('is a Tiled tileset; open the map');
  });

  test('every missing tileset is named', async () => {
    expect(await refusal(naming('a.tsx', 'b.tsx'), { readFile: () => undefined })).toMatch(
      /"a.tsx" is missing.*"b.tsx"/s,
    );
  });

  test.each(['https://example.invalid/a.tsx', '//example.invalid/a.tsx', 'file:///a.tsx'])(
    '%s is never asked for',
    async (url) => {
      const asked = [];
      expect(await refusal(naming(url), { readFile: (path) => void asked.push(path) })).toContain(
        'is not a file path',
      );
      expect(asked).toEqual([]);
    },
  );

  test.each(['private words', '<private>words</words>', '{"private":1,"private":2,}', '<private/>'])(
    'nothing of %s is printed when it is named as a tileset',
    async (content) => {
      const message = await refusal(naming('notes.txt'), { readFile: () => content });
      expect(message).toContain('"notes.txt" is damaged or is not a tileset');
      expect(message).not.toMatch(/private|words/);
    },
  );
});

describe('bad input', () => {
  const flipped = (bytes) => Buffer.from(bytes).map((byte, index) => (index === 20 ? byte ^ 1 : byte));
  const stored = (pack) => (bytes) => flipped(pack(bytes, { level: 0 }));
  test.each([
    [PLAIN.slice(0, -30), /a.tmx:\d+:\d+: is not well-formed XML, and may be cut short/],
    [tmx(TILESET + layer('1,1')), /a.tmx:6:11: the layer "ground" holds 2 tiles, but 3x2 cells need 6/],
    [tmx(`${TILESET}${layer('1,1,1,\r\n1,1,1')}\r\n${layer('1')}`), /a.tmx:8:1: the layer/],
    [tmx('<a/>'.repeat(250_000)), /is too large/],
    [tmx(TILESET + layer('1,1,1,x,1,1')), /position 4/],
    [tmx(layer('1,1,1,1,1,1')), /tile 1, which is in no tileset/],
    [tmx(TILESET + layer('1', { size: 'width="1" height="1"' })), /is 1x1, but the map is 3x2/],
    [tmx('', { width: 2e9 }), /width: expected a whole number from 1 to 4096/],
    [tmx('', { orientation: 'oblique' }), /"oblique" is not supported/],
    [packed('gzip', base64(new Uint32Array(6e6), gzipSync)), /unpacks to more than its 3x2 cells/],
    [packed('lzma', 'AAAA'), /"lzma" is not supported/],
    [packed('zlib', base64(new Uint32Array(1e6), deflateSync)), /unpacks to more than its 3x2 cells/],
    [
      packed('zstd', Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0xa0, 1, 0, 0]).toString('base64')),
      /unpacks to more/,
    ],
    [packed('zlib', base64(GIDS, stored(deflateSync))), /damaged/],
    [packed('gzip', base64(GIDS, stored(gzipSync))), /damaged/],
    [packed('zlib', '%%%'), /Base64 that is damaged/],
    [`<!DOCTYPE map [<!ENTITY e SYSTEM "land.tsx">]><map>&e;</map>`, /entity isn't defined/],
    [tmx(`${'<group>'.repeat(20_000)}${'</group>'.repeat(20_000)}`), /nested too deeply/],
    ['', /is empty/],
    [new Uint8Array([0x89, 0x50, 0x4e, 0x47]), /is not a Tiled, LDtk/],
  ])('case %# is refused with its cause', async (data, message) => {
    expect(await refusal(data, { file: 'a.tmx' })).toMatch(message);
  });

  test.each(['x', 'y', 'width', 'rotation'])('a null %s is not taken for 0', async (key) => {
    const readFile = () => '<template><object name="pond" width="16" height="16"/></template>';
    for (const base of [{ name: 'pond' }, { template: 'pond.tx' }]) {
      const layers = [{ type: 'objectgroup', objects: [{ ...base, x: 16, y: 16, [key]: null }] }];
      const map = JSON.stringify({ type: 'map', width: 3, height: 2, tilewidth: 16, tileheight: 16, layers });
      expect(await refusal(map, { readFile })).toContain(`layers[0].objects[0].${key}: expected a number`);
    }
  });

  test.each(['\r', '\n'])('a file of nothing but %j is refused by its count of lines', async (end) => {
    expect(await refusal(end.repeat(IMPORT_LIMITS.lines))).toContain('the limit is 25000000 lines');
  });
});
