import { defineFeature, getState, getTime, HOST } from 'groundplan';
import { createAuthority, createReplica } from 'groundplan/net';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { catalog, game, place, recordingLogger } from '../net/game.js';
import { Disk, heard, join, pass, wire } from '../net/wiring.js';
import { DO, doing, paint } from './paint.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const features = [paint];
const painting = { type: 'game:paint', id: 1, color: 'blue' };

test("a game's command reaches every replica, and survives a crash", async () => {
  const disk = new Disk();
  const authority = await createAuthority({ ...game, features, storage: disk.open() });
  const [red, blue] = [
    await join(authority, 'red', { features }),
    await join(authority, 'blue', { features }),
  ];
  const events = heard(blue, 'state');
  red.send(place(0, 0));
  const verdict = red.send(painting);
  await pass();
  expect([(await verdict).cost, events.length, blue.hash()]).toEqual([
    { wood: 5 },
    2,
    authority.world.hash(),
  ]);
  const reopened = await createAuthority({ ...game, features, storage: disk.open() });
  expect(getState(reopened.world, paint).color.get(1)).toBe('blue');
});

test('a resync tells of the state that differs', async () => {
  const authority = await createAuthority({ ...game, features });
  const replica = createReplica({ catalog, features });
  const cut = wire(authority, replica, 'blue');
  await pass();
  const [events, { color }] = [heard(replica, 'added', 'state'), getState(replica, paint)];
  cut();
  for (const command of [place(0, 0), painting]) authority.world.execute('red', command);
  await pass();
  wire(authority, replica, 'blue');
  await pass();
  expect([events.map(({ type, value }) => value ?? type), color.get(1)]).toEqual([
    ['added', 'blue', 1],
    'blue',
  ]);
});

test.each([
  [[], 'The feature "game:paint" differs: the server has version 1, and this client lacks it.'],
  [
    [defineFeature({ name: 'game:paint', version: 2 })],
    'the server has version 1, and this client has version 2',
  ],
  [[paint, doing(() => undefined)], 'The feature "game:test" differs: the server lacks it'],
])('a replica with other features is refused by name', async (own, message) => {
  const replica = await join(await createAuthority({ ...game, features }), 'red', { features: own });
  await expect(replica.ready).rejects.toMatchObject({
    code: 'different-version',
    message: expect.stringContaining(message),
  });
});

test('code that throws, in a command or a timer, harms no one else', async () => {
  const fail = () => {
    throw new Error('oops');
  };
  const options = {
    features: [doing(fail, { setup: (tx) => tx.schedule(1, DO) })],
    logger: recordingLogger(),
  };
  const authority = await createAuthority({ ...game, ...options });
  const [red, blue] = [await join(authority, 'red', options), await join(authority, 'blue', options)];
  expect(authority.world.execute(HOST, { type: 'advance', time: 2 }).ok).toBe(true);
  await expect(red.send(DO)).rejects.toThrow('oops');
  const verdict = blue.send(place(0, 0));
  await pass();
  expect([(await verdict).ok, getTime(red), red.hash()]).toEqual([true, 2, authority.world.hash()]);
});

test('a room that crashed opens with a new feature, and can crash again', async () => {
  const disk = new Disk();
  (await createAuthority({ ...game, storage: disk.open() })).world.execute('red', place(0, 0));
  await pass();
  const { world } = await createAuthority({ ...game, features, storage: disk.open() });
  expect(world.execute('red', painting).ok).toBe(true);
  await pass();
  expect((await createAuthority({ ...game, features, storage: disk.open() })).world.hash()).toBe(
    world.hash(),
  );
});
