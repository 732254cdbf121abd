import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { shareMap } from '../../src/cli/map-share.js';
import { createPlayServer } from '../../src/cli/play-server.js';
import { layer, ldtk, ldtkLevel, TILESET, tmx } from '../importers/samples.js';
import { folderWith } from './groundplan.js';

const naming = (source) => tmx(`<tileset firstgid="1" source="${source}"/>${layer('1,1,1,1,1,1')}`);
const MAP = naming('../tiles/my land.tsx');

async function serve(files = {}, flags = {}) {
  const path = folderWith({
    'site/index.html': 'playground',
    'maps/a b.tmx': MAP,
    'maps/notes.txt': 'private',
    'tiles/my land.tsx': TILESET,
    ...files,
  });
  const map = await shareMap(path('maps/a b.tmx'), flags);
  const server = createPlayServer(path('site'), map).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  async function ask(address, headers = {}) {
    const request = get({
      host: '127.0.0.1',
      port: server.address().port,
      path: address,
      headers,
      agent: false,
    });
    const [response] = await once(request, 'response');
    const body = await text(response);
    return response.statusCode === 200 ? body : response.statusCode;
  }
  return { ask, path, address: map.address };
}

test('serves the playground, the map and the files that it names', async () => {
  const { ask, address } = await serve();
  expect(await ask('/?map=x')).toBe('playground');
  expect(await ask(address)).toBe(MAP);
  expect(await ask(new URL('../tiles/my land.tsx', `http://127.0.0.1${address}`).pathname)).toBe(TILESET);
});

test('serves nothing else, even when the map comes to name it', async () => {
  const { ask, path, address } = await serve();
  writeFileSync(path('maps/a b.tmx'), naming('notes.txt'));
  expect(await ask(address)).toContain('notes.txt');
  for (const other of ['/map/notes.txt', '/../maps/notes.txt', '/%2e%2e%2fmaps/notes.txt', '/%', '/%00']) {
    expect(await ask(other)).toBe(404);
  }
  expect(await ask(address, { host: 'example.invalid' })).toBe(403);
});

test('serves the images that the map draws, if they are images', async () => {
  const set = (firstgid, source) =>
    `<tileset firstgid="${firstgid}" tilewidth="16" tileheight="16" columns="1"><image source="${source}"/></tileset>`;
  const map = tmx(set(1, '../art/a.gif') + set(2, 'notes.txt') + layer('1,1,1,2,2,2'));
  const { ask } = await serve({ 'maps/a b.tmx': map, 'art/a.gif': 'GIF89a', 'art/b.gif': 'GIF89a' });
  expect([await ask('/art/a.gif'), await ask('/art/b.gif'), await ask('/map/notes.txt')]).toEqual([
    'GIF89a',
    404,
    404,
  ]);
});

test('hands the page the flags and the settings file, as that is now', async () => {
  const { ask, path, address } = await serve(
    { 'maps/a b.groundplan.json': { map: 'a b.tmx' } },
    { empty: 'sand' },
  );
  writeFileSync(path('maps/a b.groundplan.json'), '{ "map": "a b.tmx", "layers": { "ground": "mud" } }');
  expect(JSON.parse(await ask(address))).toMatchObject({
    map: 'a b.tmx',
    empty: 'sand',
    layers: { ground: 'mud' },
  });
  expect(await ask('/map/a%20b.tmx')).toBe(MAP);
});

test('serves any level of an LDtk project, though another is missing', async () => {
  const levels = ['A', 'B', 'C'].map((identifier) => ({
    identifier,
    externalRelPath: `p/${identifier}.ldtkl`,
  }));
  const level = (name) => ldtkLevel(name, [1, 1, 1, 1, 1, 1]);
  const path = folderWith({
    'p.ldtk': ldtk({ levels }),
    'p/A.ldtkl': level('A'),
    'p/C.ldtkl': level('C'),
    'p/D.ldtkl': level('D'),
  });
  const map = await shareMap(path('p.ldtk'));
  expect(JSON.parse(String(await map.read('/map/p/C.ldtkl'))).identifier).toBe('C');
  expect(await map.read('/map/p/D.ldtkl')).toBeUndefined();
});
