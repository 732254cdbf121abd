import { getTime, HOST } from 'groundplan';
import { type Authority, createAuthority, createReplica, NET_LIMITS } from 'groundplan/net';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { catalog, field, fullBatch, game, place, recordingLogger, withRule } from './game.js';
import { Disk, heard, join, pass, wire } from './wiring.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A connection that has said a proper hello, and then sends whatever a test likes. */
async function bareClient(authority: Authority, player: string) {
  const received = [];
  const connection = authority.connect(player, {
    send: (text) => received.push(JSON.parse(text)),
    close() {},
  });
  const replica = createReplica({ catalog });
  replica.connect({ send: (text) => connection.receive(text), close() {} });
  await pass();
  replica.close();
  let number = 0;
  return {
    received,
    send: (text: string) => connection.receive(text),
    command: (command, extra = {}) =>
      connection.receive(
        JSON.stringify({ type: 'command', number: ++number, settled: 0, command, ...extra }),
      ),
    codes: () =>
      received.flatMap(({ outcomes = [] }) => outcomes).map(({ ok, issues }) => (ok ? 'ok' : issues[0].code)),
  };
}

test('the actor comes from the connection, whatever the message says', async () => {
  const authority = await createAuthority(game);
  authority.world.execute('blue', place(0, 0));
  const red = await bareClient(authority, 'red');
  red.command(place(2, 2), { actor: 'blue', player: HOST });
  red.command({ type: 'demolish', id: 1 });
  red.command({ ...place(3, 3), player: 'blue' });
  red.command({ type: 'advance', time: 5 }, { actor: HOST });
  red.command({ type: 'batch', commands: [{ type: 'grant', player: 'red', resources: { wood: 1 } }] });
  red.command(undefined);
  await pass();
  expect(red.codes()).toEqual(['ok', 'forbidden', 'forbidden', 'forbidden', 'forbidden', 'invalid-command']);
  expect(authority.world.buildings().map(({ owner }) => owner)).toEqual(['blue', 'red']);
});

test.each([
  ['bad-message', '{"type":'],
  ['bad-message', 'null'],
  ['bad-message', '{"type":"command","number":"1","settled":0}'],
  ['bad-message', '{"type":"sync","beat":1,"sent":0,"settled":0,"hello":{}}'],
  ['bad-message', JSON.stringify({ type: 'presence', data: 'x'.repeat(5000) })],
  ['too-large', ' '.repeat(NET_LIMITS.messageSize + 1)],
])('nonsense %# ends its own connection as %s, and no other', async (code, text) => {
  const authority = await createAuthority(game);
  const blue = await join(authority, 'blue');
  const red = await bareClient(authority, 'red');
  red.send(text);
  red.command(place(0, 0));
  const verdict = blue.send(place(0, 0));
  await pass();
  expect(red.received.at(-1)).toMatchObject({ type: 'refused', code });
  expect((await verdict).ok).toBe(true);
});

test('values that JSON cannot carry on have one outcome everywhere', async () => {
  const authority = await createAuthority(game);
  const blue = await join(authority, 'blue');
  const events = heard(blue, 'resynced');
  const red = await bareClient(authority, 'red');
  const members = [
    JSON.stringify(place(0, 0)),
    '{"type":"place","kind":"wall","at":{"x":2,"y":2},"data":1e999}',
  ];
  const deep = '['.repeat(100_000) + ']'.repeat(100_000);
  red.send(
    `{"type":"command","number":1,"settled":0,"command":{"type":"batch","partial":true,"commands":[${members}]}}`,
  );
  red.send(`{"type":"command","number":2,"settled":0,"command":${deep}}`);
  await pass();
  expect(red.codes()).toEqual(['ok', 'invalid-command']);
  expect([blue.hash(), events]).toEqual([authority.world.hash(), []]);
});

test('commands past the rate are refused until it has rested, and a flood is cut off', async () => {
  const red = await bareClient(await createAuthority(game), 'red');
  for (let count = 0; count <= NET_LIMITS.commands.burst; count++)
    red.command({ type: 'batch', commands: [] });
  await pass();
  red.command(place(0, 0));
  await pass();
  expect(red.codes().slice(-3)).toEqual(['ok', 'too-fast', 'ok']);
  for (let count = 0; count < NET_LIMITS.messages.burst; count++) red.send('{"type":"presence","data":1}');
  expect(red.received.at(-1)).toMatchObject({ type: 'refused', code: 'too-fast' });
});

test('small commands that do much work are limited by their pieces', async () => {
  const red = await bareClient(await createAuthority({ ...game, map: field(100) }), 'red');
  red.command(fullBatch());
  for (const type of ['undo', 'redo', 'undo', 'redo', 'undo', 'redo']) red.command({ type });
  await pass();
  expect(red.codes()).toEqual([...Array(6).fill('ok'), 'too-fast']);
});

test('commands with no pieces are metered by their work, refused ones too', async () => {
  const red = await bareClient(await createAuthority(game), 'red');
  const refused = { type: 'batch', commands: Array(10_000).fill({ type: 'cancel', id: 7 }) };
  for (let sent = 0; sent < 70; sent++) red.command(refused);
  await pass();
  expect(new Set(red.codes())).toEqual(new Set(['unknown-building', 'too-fast']));
});

test("another connection's command runs between two dear ones", async () => {
  const authority = await createAuthority({ ...game, map: field(100) });
  const [red, blue] = [await join(authority, 'red'), await join(authority, 'blue')];
  const actors = [];
  authority.world.on('executed', ({ actor }) => actors.push(actor));
  for (const command of [fullBatch(), { type: 'undo' }, { type: 'redo' }]) red.send(command);
  blue.send({ type: 'batch', commands: [] });
  await pass();
  expect(actors).toEqual(['red', 'blue', 'red', 'red']);
});

test('a rule that throws refuses its command, and the game goes on', async () => {
  const logger = recordingLogger();
  const broken = withRule(() => {
    throw new Error('secret detail');
  });
  const authority = await createAuthority({ ...game, ...broken, logger });
  const red = await join(
    authority,
    'red',
    withRule(() => undefined),
  );
  const verdicts = Promise.all([red.send(place(0, 0, 'shrine')), red.send(place(0, 0))]);
  await pass();
  expect(await verdicts).toMatchObject([{ ok: false, issues: [{ code: 'server-error' }] }, { ok: true }]);
  expect(JSON.stringify(await verdicts)).not.toContain('secret');
  expect(logger.lines).toEqual([expect.stringContaining('secret detail')]);
});

test("time and the commands of the server's listeners reach replicas in order", async () => {
  const authority = await createAuthority({ ...game, time: { perSecond: 2 } });
  const red = await join(authority, 'red');
  const events = heard(red, 'resynced');
  const hit = { type: 'damage' as const, id: 0, amount: 0 };
  authority.world.on('added', ({ building }) => {
    for (const amount of [1, 2])
      authority.world.execute(HOST, Object.assign(hit, { id: building.id, amount }));
  });
  red.send(place(0, 0));
  await pass(950);
  expect([red.building(1)?.health, getTime(red), events]).toEqual([47, 2, []]);
});

test('nothing is told before it is stored, and what comes meanwhile shares one write', async () => {
  const disk = new Disk();
  const authority = await createAuthority({ ...game, storage: disk.open() });
  const red = await join(authority, 'red');
  Object.assign(disk, { delay: 1000, writes: 0 });
  for (let x = 0; x < 8; x++) {
    red.send(place(x, 0));
    await pass(50);
  }
  const late = await join(authority, 'blue');
  expect([red.buildings().length, red.pending().length, late.status]).toEqual([0, 8, 'connecting']);
  await pass(1700);
  expect([red.buildings().length, late.buildings().length, disk.writes]).toEqual([8, 8, 2]);
});

test('a command that was stored but not acknowledged before a crash is answered, and not run again', async () => {
  const disk = new Disk();
  const logger = recordingLogger();
  const first = await createAuthority({ ...game, storage: disk.open(), logger });
  const red = await join(first, 'red');
  disk.delay = 100;
  const verdicts = Promise.all([red.send(place(0, 0)), red.send(place(0, 0))]);
  await pass(80);
  expect([disk.records.length, red.pending().length]).toEqual([2, 2]);
  disk.delay = 0;
  wire(await createAuthority({ ...game, storage: disk.open() }), red, 'red');
  await pass();
  expect(await verdicts).toMatchObject([{ ok: true, placed: [1] }, { ok: false }]);
  expect(red.resources('red')).toEqual({ wood: 990 });
  expect(await first.closed).toMatchObject({ message: 'crashed' });
  expect(first.world.advance(1).issues[0].code).toBe('closed');
});

test('snapshots keep the records short', async () => {
  const disk = new Disk();
  const authority = await createAuthority({ ...game, storage: disk.open() });
  authority.world.execute(HOST, place(0, 0));
  for (let count = 0; count < 100; count++) {
    authority.world.execute(HOST, { type: 'set-data', id: 1, data: `${count}`.repeat(10_000) });
    await pass(20);
  }
  expect(disk.records.length).toBeLessThan(20);
  expect((await createAuthority({ ...game, storage: disk.open() })).world.hash()).toBe(
    authority.world.hash(),
  );
});

test('a rebalanced catalog opens a room that was closed, but never replays commands to another outcome', async () => {
  const disk = new Disk();
  const buildings = { ...catalog.buildings, wall: { ...catalog.buildings.wall, cost: { wood: 99 } } };
  const dearer = { ...game, catalog: { ...catalog, buildings } };
  (await createAuthority({ ...game, storage: disk.open() })).world.execute('red', place(0, 0));
  await pass();
  await expect(createAuthority({ ...dearer, storage: disk.open() })).rejects.toThrow(
    'the rules have changed',
  );
  (await createAuthority({ ...game, storage: disk.open() })).close();
  await pass();
  expect((await createAuthority({ ...dearer, storage: disk.open() })).world.resources('red')).toEqual({
    wood: 990,
  });
});
