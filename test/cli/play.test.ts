import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { createPlayServer, shareMap } from '../../src/cli/play-server.js';
import { layer, TILESET, tmx } from '../importers/samples.js';
import { folderWith } from './groundplan.js';

const naming = (source) => tmx(`<tileset firstgid="1" source="${source}"/>${layer('1,1,1,1,1,1')}`);
const MAP = naming('../tiles/my land.tsx');

async function serve() {
  const path = folderWith({
    'site/index.html': 'playground',
    'maps/a b.tmx': MAP,
    'maps/notes.txt': 'private',
    'tiles/my land.tsx': TILESET,
  });
  const map = await shareMap(path('maps/a b.tmx'));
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
