import { importFiles, importMap, readImportSettings } from 'groundplan/importers';
import { expect, test } from 'vitest';
import { layer, refusal, TILESET, tmx } from './samples.js';

const MAP = tmx(TILESET + layer('1,2,0,1,1,1') + layer('9,0,0,0,0,0', { name: 'decor' }));
const SETTINGS =
  '{ "map": "../maps/a.tmx", "empty": "sand", "layers": { "decor": null }, "terrains": { "water": "sea" } }';
const options = {
  file: 'game/data/a.json',
  readFile: (path) => (path === 'game/maps/a.tmx' ? MAP : undefined),
};

test.each([
  ['plain', SETTINGS],
  ['with comments and a trailing comma', `// ours\n${SETTINGS.replace(/ }$/, ', /* "guess": true */ }')}`],
  ['in UTF-16 with CRLF', Buffer.from(`\uFEFF${SETTINGS.replaceAll(', ', ',\r\n')}`, 'utf16le')],
  ['with backslashes', SETTINGS.replaceAll('/', '\\\\')],
])('a settings file stands for its map: %s', async (_, text) => {
  expect((await importMap(text, options)).map.rows[0]).toEqual(['grass', 'sea', 'sand']);
});

test('options win over it, entry by entry', async () => {
  const { map } = await importMap(SETTINGS, {
    ...options,
    empty: 'mud',
    layer: undefined,
    terrains: { grass: 'lawn' },
  });
  expect(map.rows[0]).toEqual(['lawn', 'sea', 'mud']);
});

test('it serves another map, and is found among dropped files', async () => {
  expect((await importMap(MAP, readImportSettings(SETTINGS))).map.rows[0]).toEqual(['grass', 'sea', 'sand']);
  const dropped = [new File([MAP], 'a.tmx'), new File([SETTINGS], 'a.groundplan.json')];
  expect((await importFiles(dropped)).map.rows[0]).toEqual(['grass', 'sea', 'sand']);
});

test.each([
  ['{ "map": "a.tmx",\n "gess": true }', 'a.json:2:2: gess: no field "gess"; did you mean "guess"?'],
  ['{ "guess": true }', 'map: is missing'],
  ['{ "map": "a.tmx", "layers": { "a": 1 } }', 'layers.a: expected text'],
  ['{ "map": "https://example.invalid/a.tmx" }', 'nothing is fetched from a URL'],
  ['{ "map": "b.tmx" }', 'the map "game/data/b.tmx" is missing'],
  ['{ "map": "a.tmx"', 'the file ends too soon'],
])('%j is refused', async (text, message) => {
  expect(await refusal(text, options)).toContain(message);
});

test('one that names itself is refused', async () => {
  const text = '{ "map": "a.json" }';
  expect(await refusal(text, { readFile: () => text })).toContain('is not a Tiled, LDtk');
});
