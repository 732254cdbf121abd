import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Client } from 'colyseus.js';
import { createWorld, getPlayers, HOST } from 'groundplan';
import { createFileStore, defineRooms, serveRooms } from 'groundplan/colyseus';
import { joinRoom } from 'groundplan/colyseus/client';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { catalog, field, fullBatch, game, place, recordingLogger } from './game.js';

const PATIENT = { timeout: 20_000 };
let folder: string;
let open: { close(): unknown }[];

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'groundplan-rooms-'));
  open = [];
});
afterEach(async () => {
  for (const thing of open.reverse()) await thing.close();
  rmSync(folder, { recursive: true });
});

const identify = ({ token, room }) => (room === 'private' ? undefined : { r: 'red', b: 'blue' }[token]);

async function serve(options = {}) {
  const server = await serveRooms({ ...game, identify, store: createFileStore(folder), port: 0, ...options });
  open.push(server);
  return server;
}

async function enter(url: string, token: string, options = {}) {
  const replica = await joinRoom({ url, room: 'camp', token, catalog, ...options });
  open.push(replica);
  return replica;
}

test('two players race for a cell, a late joiner sees the winner, and another room does not', async () => {
  const { url } = await serve();
  expect(url).toMatch(/^ws:\/\/127\.0\.0\.1:/);
  const [red, blue] = await Promise.all([enter(url, 'r'), enter(url, 'b')]);
  const verdicts = await Promise.all([red.send(place(1, 1)), blue.send(place(1, 1))]);
  expect(verdicts.map(({ ok }) => ok).sort()).toEqual([false, true]);
  const late = await enter(url, 'b');
  expect(late.resources('red').wood + late.resources('blue').wood).toBe(1990);
  expect([late.hash(), blue.hash()]).toEqual([red.hash(), red.hash()]);
  expect((await enter(url, 'r', { room: '../Другая' })).buildings()).toEqual([]);
  red.setPresence({ at: 3 });
  await expect.poll(() => late.presence().get('red'), PATIENT).toEqual({ at: 3 });
});

test('the largest batch gets through', async () => {
  const { url } = await serve({ map: field(100) });
  const red = await enter(url, 'r');
  expect((await red.send(fullBatch())).placed).toHaveLength(10_000);
  expect((await enter(url, 'b')).hash()).toBe(red.hash());
});

test('clients come back after a restart, with what they did meanwhile', async () => {
  const first = await serve();
  const red = await enter(first.url, 'r');
  await red.send(place(0, 0));
  await first.close();
  await expect.poll(() => red.status, PATIENT).toBe('connecting');
  const offline = red.send(place(2, 0));
  await serve({ port: Number(new URL(first.url).port) });
  expect(await offline).toMatchObject({ ok: true, placed: [2] });
  expect([red.status, red.resources('red')]).toEqual(['live', { wood: 980 }]);
});

test('a guest keeps its player by its token, and an empty room closes and opens again', async () => {
  const opened = [];
  const onOpen = (authority) => {
    opened.push(authority);
    authority.world.execute(HOST, place(opened.length, 7, 'stone'));
  };
  const { url } = await serve({ identify: undefined, onOpen });
  const first = await enter(url, 'secret');
  first.close();
  await opened[0].closed;
  const again = await enter(url, 'secret');
  expect([again.player, again.buildings().length]).toEqual([first.player, 2]);
  expect(getPlayers(await enter(url, undefined))).toHaveLength(4);
});

test('strangers, other catalogs and bad names are refused clearly', async () => {
  const server = await serve({ version: '2' });
  const { url } = server;
  await expect(enter(url, 'x')).rejects.toMatchObject({ code: 'forbidden' });
  await expect(enter(url, 'r', { room: '' })).rejects.toMatchObject({ code: 'bad-room' });
  await expect(enter(url, 'r', { roomType: 'chess' })).rejects.toMatchObject({ code: 'bad-room' });
  expect(readdirSync(folder)).toEqual([]);
  await expect(enter(url, 'r', { version: '1' })).rejects.toThrow(
    'the server has "2" and this client has "1"',
  );
  const other = { version: '2', catalog: { ...catalog, settings: {} } };
  await expect(enter(url, 'r', other)).rejects.toMatchObject({ code: 'different-catalog' });
  await expect(enter(url, 'r'.repeat(100_000))).rejects.toMatchObject({ code: 'unreachable' });
});

test('identify gets plain headers, and a failure of it or of opening is told apart from a refusal', async () => {
  const hosts = [];
  const { url } = await serve({
    logger: recordingLogger(),
    identify({ headers }) {
      if (hosts.push(headers.host) === 1) throw new Error('the accounts are down');
      return 'red';
    },
    onOpen: (_, room) => room === 'broken' && createWorld({ catalog, map: { rows: [['lava']] } }),
  });
  expect((await enter(url, 'r')).player).toBe('red');
  expect(hosts).toEqual([new URL(url).host, new URL(url).host]);
  await expect(enter(url, 'r', { room: 'broken' })).rejects.toMatchObject({ code: 'bad-room' });
});

test('leave to join one room does not open another', async () => {
  const { url } = await serve();
  const client = new Client(url);
  const room = await client.joinOrCreate('groundplan', { room: 'camp', token: 'r' });
  await expect(client.joinById(room.roomId, { room: 'lobby', token: 'b' })).rejects.toThrow('may not join');
});

test("frames that are not a replica's are refused without disturbing the room", async () => {
  const { url } = await serve();
  const blue = await enter(url, 'b');
  const senders = [
    (room) => room.send('chat', { hello: 1 }),
    (room) => room.sendBytes('gp', new Uint8Array([255, 0, 1])),
    (room) => room.connection.send(new Uint8Array([13, 0xdb])),
    (room) => room.connection.send(new Uint8Array()),
  ];
  for (const send of senders) {
    const room = await new Client(url).joinOrCreate('groundplan', { room: 'camp', token: 'r' });
    const answer = new Promise<Uint8Array>((resolve) => room.onMessage('gp', resolve));
    const left = new Promise((resolve) => room.onLeave(resolve));
    send(room);
    expect(JSON.parse(new TextDecoder().decode(await answer))).toMatchObject({ code: 'bad-message' });
    await left;
  }
  expect((await blue.send(place(0, 0))).ok).toBe(true);
});

test('after a failed write the room opens again, and the command runs once', async () => {
  const files = createFileStore(folder);
  let failures = 1;
  const store = {
    async open(room, onLost) {
      const storage = await files.open(room, onLost);
      const append = storage.append.bind(storage);
      storage.append = (record) => (failures-- > 0 ? Promise.reject(new Error('disk full')) : append(record));
      return storage;
    },
  };
  const logger = recordingLogger();
  const red = await enter((await serve({ store, logger })).url, 'r');
  expect(await red.send(place(0, 0))).toMatchObject({ ok: true, placed: [1] });
  expect(logger.lines).toEqual([expect.stringContaining('disk full')]);
});

test('bad content is refused before the server listens', async () => {
  await expect(serve({ newPlayer: { resources: { wod: 1 } } })).rejects.toThrow('did you mean "wood"');
});

test("rooms fit into a game's own Colyseus server, and too small a maxPayload is named", async () => {
  const httpServer = createServer();
  const transport = new WebSocketTransport({ server: httpServer });
  const server = new Server({ transport, greet: false, gracefullyShutdown: false });
  await defineRooms(server, { ...game, identify, store: createFileStore(folder), roomType: 'build' });
  await server.listen(0, '127.0.0.1');
  open.push({ close: () => server.gracefullyShutdown(false) });
  const red = await enter(`ws://127.0.0.1:${httpServer.address().port}`, 'r', { roomType: 'build' });
  await enter(`ws://127.0.0.1:${httpServer.address().port}`, 'b', { roomType: 'build' });
  expect((await red.send(place(0, 0))).ok).toBe(true);
  const closed = new Promise((resolve) => red.on('status', ({ error }) => error && resolve(error)));
  red.send({ ...place(2, 0), data: 'x'.repeat(5000) });
  expect(await closed).toMatchObject({ code: 'too-large', message: expect.stringContaining('maxPayload') });
});
