import { defineRule } from 'groundplan';
import { importMap, readCatalog, readMap } from 'groundplan/importers';
import { expect, test } from 'vitest';

const TEXT = `{
  // Prices are in gold.
  "resources": ["gold",],
  "buildings": { /* one kind */
    "café": { "cost": { "gold": 5 }, "upgrades": ["café"] },
  },
}
`;
const CATALOG = { resources: ['gold'], buildings: { café: { cost: { gold: 5 }, upgrades: ['café'] } } };
const utf16 = (text) => Buffer.from(text, 'utf16le');
const FORMS = [
  ['text', (text) => text],
  ['an ArrayBuffer', (text) => new TextEncoder().encode(text).buffer],
  ['UTF-8 with a byte order mark and CRLF', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', (text) => utf16(`\uFEFF${text}`)],
  ['big-endian UTF-16 with no mark', (text) => utf16(text).swap16()],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
];

test.each(FORMS)('%s gives the same catalog, and the same place for a fault', (_, save) => {
  expect(readCatalog(save(TEXT))).toEqual(CATALOG);
  expect(() => readCatalog(save(TEXT.replace('["café"]', '["cafe"]')), { file: 'c.json' })).toThrow(
    'c.json:5:51: buildings.café.upgrades[0]: no building "cafe"; did you mean "café"?',
  );
});

test.each([
  ['{"buildings": {"a": {},\n "a": {}}}', '2:2: buildings.a: "a" is given twice'],
  ['{"buildings": {}\n "resources": []}', '2:2: expected a comma before this'],
  ["{'buildings': {}}", '1:2: expected JSON here; names and text need straight double quotes'],
  ['{"buildings": {', 'the file ends too soon'],
  ['{\u00a0"buildings": {}}', '1:2: remove the invisible character'],
  ['\n{}', '2:1: buildings: is missing'],
  ['{"buildings": {"a.b": {\n"helth": 1}}}', '2:1: buildings["a.b"].helth: no field "helth"'],
  ['{"buildings": {"__proto__": {}}}', '1:16: buildings.__proto__: the name "__proto__" is reserved'],
  ['['.repeat(100_000), 'is nested too deeply'],
])('case %# is located', (text, message) => {
  expect(() => readCatalog(text)).toThrow(message);
});

test('custom rules are checked when they are given', () => {
  const text = '{"buildings": {"a": {"rules": [{"rule": "game:windy", "sped": 3}]}}}';
  const rules = [defineRule({ name: 'game:windy', params: { speed: 'number?' }, check: () => true })];
  expect(readCatalog(text).buildings.a.rules).toHaveLength(1);
  expect(() => readCatalog(text, { rules })).toThrow('did you mean "speed"?');
});

test('a map is read alone or against a catalog', async () => {
  const text = '{"legend": {".": "gras", " ": "void"},\n"rows": [". ", "..",]}';
  expect(readMap(text).rows).toEqual(['. ', '..']);
  expect((await importMap(text, { terrains: { gras: 'sand' } })).map.rows[0]).toEqual(['sand', 'void']);
  expect(() => readMap(text, { catalog: { terrains: { grass: {} }, buildings: {} } })).toThrow(
    '1:13: legend["."]: no terrain "gras"; did you mean "grass"?',
  );
  await expect(importMap(text.replace('..', '.'))).rejects.toThrow('2:16: rows[1]: has 1 cell');
});
