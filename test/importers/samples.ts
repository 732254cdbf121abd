import { importMap } from 'groundplan/importers';
import { expect } from 'vitest';
import { ContentError } from '../../src/content/faults.js';

export const TILESET = `<tileset firstgid="1" name="land" tilewidth="16" tileheight="16">
  <tile id="0" type="ignored"><properties><property name="terrain" value="grass"/></properties></tile>
  <tile id="1" class="water"/>
</tileset>`;

export function layer(
  data,
  { name = 'ground', format = 'encoding="csv"', size = 'width="3" height="2"' } = {},
) {
  return `<layer name="${name}" ${size}><data ${format}>${data}</data></layer>`;
}

export function tmx(body, attributes = {}) {
  const all = {
    orientation: 'orthogonal',
    width: 3,
    height: 2,
    tilewidth: 16,
    tileheight: 16,
    ...attributes,
  };
  const written = Object.entries(all).map(([key, value]) => `${key}="${value}"`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map ${written.join(' ')}>\n${body}\n</map>\n`;
}

export function base64(gids, pack = (bytes) => bytes) {
  return Buffer.from(pack(Buffer.from(new Uint32Array(gids).buffer))).toString('base64');
}

export function ldtkLevel(identifier, values, entityInstances = []) {
  const grid = { __cWid: 3, __cHei: 2, __gridSize: 8 };
  return {
    identifier,
    pxWid: 24,
    pxHei: 16,
    layerInstances: [
      { __identifier: 'Things', __type: 'Entities', ...grid, entityInstances },
      { __identifier: 'Land', __type: 'IntGrid', ...grid, layerDefUid: 7, intGridCsv: values },
    ],
  };
}

export function ldtk(fields) {
  const intGridValues = [
    { value: 3, identifier: 'water', color: '#0000FF' },
    { value: 1, identifier: 'grass' },
    { value: 2, identifier: null },
  ];
  return JSON.stringify({
    defs: { layers: [{ uid: 7, intGridValues }], entities: [] },
    levels: [],
    ...fields,
  });
}

/** The message of the `ContentError` with which a file is refused. */
export async function refusal(data, options = {}) {
  const error = await importMap(data, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ContentError);
  return error.message;
}
