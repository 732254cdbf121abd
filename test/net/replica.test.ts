import { createBuildTool, getPlayers, getTime, HOST } from 'groundplan';
import { createAuthority, createReplica, NET_LIMITS } from 'groundplan/net';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { catalog, field, game, place, recordingLogger, withRule } from './game.js';
import { heard, join, pass, wire } from './wiring.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a command is predicted at once, pending until its verdict, and then shown', async () => {
  const red = await join(await createAuthority(game), 'red');
  const events = heard(red, 'pending', 'added', 'verdict');
  expect(red.execute('red', place(1, 1))).toMatchObject({ ok: true, cost: { wood: 10 } });
  expect(red.buildings()).toEqual([]);
  expect(red.pending()).toMatchObject([{ pieces: [{ kind: 'wall', at: { x: 1, y: 1 } }] }]);
  await pass();
  expect(events).toMatchObject([
    { type: 'pending', pending: [{ command: place(1, 1) }] },
    { type: 'added' },
    { type: 'pending', pending: [] },
    { type: 'verdict', ok: true, placed: [1] },
  ]);
});

test('of two who race for a cell, one wins and pays, and the other hears why in its own language', async () => {
  const authority = await createAuthority(game);
  const red = await join(authority, 'red');
  const blue = await join(authority, 'blue', { messages: { occupied: 'Besetzt' } });
  const race = Promise.all([red.send(place(1, 1)), blue.send(place(1, 1))]);
  await pass();
  expect(await race).toMatchObject([
    { ok: true },
    { ok: false, predicted: { ok: true }, issues: [{ code: 'occupied', message: 'Besetzt' }] },
  ]);
  expect([blue.resources('red'), blue.resources('blue')]).toEqual([{ wood: 990 }, { wood: 1000 }]);
});

test('the build tool works on a replica, and follows what others build', async () => {
  const authority = await createAuthority(game);
  const red = await join(authority, 'red');
  const tool = createBuildTool(red, 'red');
  tool.build('wall');
  tool.aim({ cell: { x: 2, y: 2 } });
  tool.confirm();
  tool.aim({ cell: { x: 3, y: 3 } });
  expect(tool.state.ghost).toMatchObject([{ ok: true }]);
  authority.world.execute('blue', place(3, 3));
  await pass();
  expect(authority.world.buildingAt({ x: 2, y: 2 })?.owner).toBe('red');
  expect(tool.state.ghost).toMatchObject([{ ok: false }]);
});

test('a resynchronisation tells the same listeners of every difference, and queries go on working', async () => {
  const authority = await createAuthority(game);
  const { world } = authority;
  for (const x of [0, 2, 4]) world.execute('red', place(x, 0));
  world.execute('red', place(7, 7, 'tower'));
  let isDeaf = false;
  const red = await join(authority, 'red', {}, () => (isDeaf ? [] : [1]));
  const types = [
    'added',
    'changed',
    'removed',
    'resources',
    'flags',
    'terrain',
    'zone',
    'route',
    'walkability',
  ];
  const events = heard(red, ...types, 'executed', 'resynced');
  isDeaf = true;
  world.execute(HOST, { type: 'destroy', id: 1 });
  world.execute(HOST, { type: 'damage', id: 2, amount: 5 });
  world.execute('blue', place(5, 5));
  world.execute(HOST, { type: 'set-flags', player: 'red', add: ['iron'] });
  world.execute(HOST, { type: 'set-terrain', at: { x: 1, y: 6 }, terrain: 'water' });
  world.execute(HOST, { type: 'set-zone', zone: 'camp', add: [{ x: 3, y: 3 }] });
  world.execute(HOST, { type: 'set-route', route: 'raid', from: [{ x: 0, y: 3 }], to: [{ x: 7, y: 3 }] });
  world.advance(1);
  await pass();
  isDeaf = false;
  await pass(2500);
  const cells = [
    { x: 0, y: 0 },
    { x: 5, y: 5 },
    { x: 1, y: 6 },
  ];
  expect(events).toMatchObject([
    { type: 'terrain', at: { x: 1, y: 6 }, terrain: 'water' },
    { type: 'zone', zone: 'camp', added: [{ x: 3, y: 3 }], removed: [] },
    { type: 'removed', building: { id: 1 }, cause: 'resynced' },
    { type: 'changed', building: { id: 2, health: 45 } },
    { type: 'added', building: { id: 5 } },
    { type: 'resources', player: 'blue', delta: { wood: -10 } },
    { type: 'flags', player: 'red', flags: ['iron'] },
    { type: 'route', route: 'raid' },
    { type: 'walkability', cells },
    { type: 'executed' },
    { type: 'resynced' },
  ]);
  expect(getTime(red)).toBe(1);
  events.length = 0;
  world.execute(HOST, place(6, 2, 'stone'));
  await pass();
  expect(events.map(({ type }) => type)).toEqual(['added', 'walkability', 'executed']);
});

test('a replica whose rule disagrees says so, and takes the state of the authority', async () => {
  const authority = await createAuthority({ ...game, ...withRule(() => undefined) });
  const logger = recordingLogger();
  const red = await join(authority, 'red', { ...withRule(() => ({ message: 'Ill omen' })), logger });
  const verdict = red.send(place(1, 1, 'shrine'));
  await pass();
  expect(await verdict).toMatchObject({ ok: true, predicted: { ok: false } });
  expect(red.hash()).toBe(authority.world.hash());
  expect(logger.lines).toEqual([expect.stringContaining('deterministic')]);
});

test('a hash that differs brings a save', async () => {
  const authority = await createAuthority(game);
  const replica = createReplica({ catalog, logger: recordingLogger() });
  const server = authority.connect('red', {
    send: (text) => client.receive(text.replace('"x":5', '"x":6')),
    close() {},
  });
  const client = replica.connect({ send: (text) => server.receive(text), close() {} });
  await pass();
  const events = heard(replica, 'resynced');
  authority.world.execute(HOST, { type: 'set-terrain', at: { x: 5, y: 0 }, terrain: 'water' });
  await pass();
  expect(events).toHaveLength(1);
  expect([5, 6].map((x) => replica.terrainAt({ x, y: 0 }))).toEqual(['water', 'grass']);
});

test('it refuses by itself what it may not or cannot send', async () => {
  const red = await join(await createAuthority(game), 'red');
  const circular = { type: 'batch', commands: [] };
  circular.commands.push(circular);
  const reports = [
    red.execute('blue', place(0, 0)),
    red.advance(1),
    red.execute('red', circular),
    red.execute('red', { ...place(0, 0), data: 'x'.repeat(NET_LIMITS.messageSize) }),
  ];
  expect(reports.map(({ issues }) => issues[0].code)).toEqual([
    'forbidden',
    'forbidden',
    'invalid-command',
    'too-large',
  ]);
  expect(red.pending()).toEqual([]);
  for (let count = 0; count < NET_LIMITS.pending; count++) red.execute('red', place(0, 0));
  expect(red.execute('red', place(1, 0)).issues[0].code).toBe('too-fast');
});

test.each([
  ['different-catalog', 'red', { catalog: { ...catalog, settings: { demolishRefund: 51 } } }],
  ['different-version', 'red', { version: '2' }],
  ['forbidden', 'green', {}],
  ['forbidden', HOST, {}],
])('joining is refused as %s', async (code, player, options) => {
  const replica = await join(await createAuthority(game), player, options);
  await expect(replica.ready).rejects.toMatchObject({ name: 'ConnectionError', code });
  expect(() => replica.buildings()).toThrow('no world yet');
});

test('new players are added as they come, up to a limit, and never as the host', async () => {
  const newPlayer = { resources: { wood: 7 } };
  const authority = await createAuthority({ ...game, newPlayer, maxPlayers: 3, logger: recordingLogger() });
  await expect((await join(authority, HOST)).ready).rejects.toMatchObject({ code: 'forbidden' });
  await join(authority, 'green', { version: 'other' });
  expect(getPlayers(authority.world)).toHaveLength(2);
  expect((await join(authority, 'green')).resources('green')).toEqual({ wood: 7 });
  await expect((await join(authority, 'grey')).ready).rejects.toMatchObject({ code: 'full' });
});

test.each([
  ['different-player', game, 'blue'],
  ['different-map', { ...game, map: field(9) }, 'red'],
])('a reconnection ends in %s', async (code, options, player) => {
  const red = await join(await createAuthority(game), 'red');
  const events = heard(red, 'status');
  wire(await createAuthority(options), red, player);
  await pass();
  expect(events.at(-1)).toMatchObject({ status: 'closed', error: { code } });
});

test('it hangs up on a silent line, and closing answers what still waits', async () => {
  let isSilent = false;
  const red = await join(await createAuthority(game), 'red', {}, () => (isSilent ? [] : [1]));
  isSilent = true;
  const verdict = red.send(place(0, 0));
  await pass(33_000);
  expect(red.status).toBe('connecting');
  red.close();
  expect(await verdict).toMatchObject({ ok: false, issues: [{ code: 'disconnected' }] });
  await pass();
  expect(vi.getTimerCount()).toBe(0);
});

test('presence reaches the others, late joiners too, thinned out and with the last value kept', async () => {
  const authority = await createAuthority({ ...game, newPlayer: {} });
  const red = await join(authority, 'red');
  const blue = await join(authority, 'blue');
  const events = heard(blue, 'presence');
  const hash = authority.world.hash();
  for (let x = 1; x <= 1000; x++) {
    red.setPresence({ x });
    await pass(1);
  }
  await pass();
  expect(events.length).toBeLessThan(25);
  expect(authority.world.hash()).toBe(hash);
  const green = await join(authority, 'green');
  expect(Object.fromEntries(green.presence())).toEqual({ red: { x: 1000 }, blue: null });
  expect(() => red.setPresence('x'.repeat(5000))).toThrow('too large');
  red.close();
  await pass();
  expect(events.at(-1)).toEqual({ type: 'presence', player: 'red', data: undefined });
});

test('under fog the verdict may differ, and a resynchronisation tells of sight and territory', async () => {
  const buildings = { ...catalog.buildings, town: { city: { radius: 1 } } };
  const foggy = { catalog: { ...catalog, buildings, settings: { fog: true } } };
  const authority = await createAuthority({ ...game, ...foggy });
  authority.world.execute('red', place(0, 0, 'town'));
  authority.world.execute('blue', place(7, 7));
  let isDeaf = false;
  const red = await join(authority, 'red', foggy, () => (isDeaf ? [] : [1]));
  const verdict = red.send(place(7, 7));
  await pass();
  expect(await verdict).toMatchObject({ ok: false, predicted: { ok: true } });

  const events = heard(red, 'sight', 'territory');
  isDeaf = true;
  authority.world.execute(HOST, { type: 'reveal', player: 'red', explored: [{ x: 5, y: 5 }] });
  authority.world.execute(HOST, { type: 'set-territory', city: 1, add: [{ x: 3, y: 0 }] });
  await pass();
  isDeaf = false;
  await pass(2500);
  expect(events).toEqual([
    { type: 'territory', city: 1 },
    { type: 'sight', player: 'red', cells: [{ x: 5, y: 5 }] },
  ]);
});
