import { ConnectionError, createAuthority, createReplica } from 'groundplan/net';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { catalog, game, place, recordingLogger } from './game.js';
import { Disk, heard, pass, wire } from './wiring.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function createStore() {
  const items = new Map();
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
  return { items, storage, key: 'camp' };
}

/** A page's replica. It listens only once it is ready, as a caller of `joinRoom` must. */
async function load(authority, pendingStore, { player = 'red', logger = recordingLogger() } = {}) {
  const line = { loses: (_text) => false };
  const replica = createReplica({ catalog, pendingStore, logger });
  const cut = wire(authority, replica, player, (text) => (line.loses(text) ? [] : [1]));
  const joined = replica.ready.then(() => ({
    found: replica.pending(),
    verdicts: heard(replica, 'verdict'),
  }));
  await pass();
  return { replica, line, cut, ...(await joined) };
}

const isCommand = (text) => text.includes('"type":"command"');
const TOLL = { type: 'batch', commands: [place(5, 5), { type: 'demolish', id: 1 }] } as const;

test('after a reload and a restart, a command that never arrived runs, and one that did run does not run again', async () => {
  const disk = new Disk();
  const store = createStore();
  const before = await load(await createAuthority({ ...game, storage: disk.open() }), store);
  before.line.loses = (text) => !isCommand(text);
  before.replica.execute('red', TOLL);
  await pass();
  before.cut();
  before.replica.execute('red', place(2, 2));

  const authority = await createAuthority({ ...game, storage: disk.open() });
  const after = await load(authority, store);
  expect(after.found).toMatchObject([{ command: TOLL }, { pieces: [{ at: { x: 2, y: 2 }, ok: true }] }]);
  expect(after.verdicts).toMatchObject([
    { ok: true, command: TOLL },
    { ok: true, placed: [2] },
  ]);
  expect(authority.world.resources('red')).toEqual({ wood: 1000 - 5 - 10 });
  expect(store.items.size).toBe(0);
});

test('an out-of-date store runs nothing twice, and swallows no later command', async () => {
  const authority = await createAuthority(game);
  const store = createStore();
  const before = await load(authority, store);
  before.replica.execute('red', place(0, 0));
  const old = store.items.get('camp');
  for (const x of [1, 2, 3]) {
    await pass();
    before.replica.execute('red', place(x, 0));
  }
  await pass();
  before.cut();
  store.items.set('camp', old);

  const after = await load(authority, store);
  after.replica.execute('red', place(4, 0));
  await pass();
  expect(after.verdicts).toMatchObject([{ issues: [{ code: 'disconnected' }] }, { ok: true, placed: [5] }]);
  expect(authority.world.resources('red')).toEqual({ wood: 950 });
});

test.each([
  ['unreachable', 1],
  ['too-large', 0],
])('after closing as %s, the next replica sends %i commands', async (code, count) => {
  const authority = await createAuthority(game);
  const store = createStore();
  const before = await load(authority, store);
  before.cut();
  before.replica.execute('red', place(0, 0));
  before.replica.close(new ConnectionError(code, 'It ended.'));
  await load(authority, store);
  expect(authority.world.buildings()).toHaveLength(count);
});

test("one player's waiting commands never run as another's", async () => {
  const authority = await createAuthority(game);
  const store = createStore();
  const before = await load(authority, store);
  before.cut();
  before.replica.execute('red', place(0, 0));
  const after = await load(authority, store, { player: 'blue' });
  after.replica.execute('blue', place(1, 1));
  await pass();
  expect(authority.world.buildings()).toMatchObject([{ owner: 'blue', at: { x: 1, y: 1 } }]);
});

test.each(['', '{', '[]', '{"version":1,"replica":"r","player":"red","settled":0,"commands":["{"]}'])(
  'a store that holds %j and is full is logged, and play goes on',
  async (text) => {
    const store = createStore();
    store.items.set('camp', text);
    store.storage.setItem = () => {
      throw new Error('full');
    };
    const logger = recordingLogger();
    const { replica, verdicts } = await load(await createAuthority(game), store, { logger });
    replica.execute('red', place(0, 0));
    await pass();
    expect(verdicts).toMatchObject([{ ok: true }]);
    expect(logger.lines).toEqual([expect.stringContaining('is damaged'), expect.stringContaining('full')]);
  },
);
