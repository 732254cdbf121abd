import { importMap } from 'groundplan/importers';
import { expect, test } from 'vitest';
import { refusal } from './samples.js';

const MAP = 'type octile\nheight 2\nwidth 3\nmap\n.GS\n@TW\n';

test.each([MAP, MAP.replaceAll('\n', '\r\n'), MAP.trim()])('reads a map, height first (%#)', async (text) => {
  expect((await importMap(text)).map.rows).toEqual([
    ['ground', 'ground', 'swamp'],
    ['wall', 'tree', 'water'],
  ]);
});

test.each([
  [MAP.replace('@TW\n', ''), 'ends after 1 of 2 rows'],
  [MAP.replace('@TW', '@T'), '6:1: this row has 2 cells, but the width is 3'],
  [MAP.replace('T', '?'), '6:2: "?" is no terrain'],
  [`${MAP}...`, 'more rows than the height'],
  [MAP.replace('3', '99999'), '3:1: the header needs a width from 1 to 4096'],
])('refuses a bad map (%#)', async (text, message) => {
  expect(await refusal(text)).toContain(message);
});
