import { getCaps, getStock, HOST } from 'groundplan';
import { createAuthority, createReplica } from 'groundplan/net';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { at } from '../core/example.js';
import { heard, join, pass, wire } from '../net/wiring.js';
import { everyWay } from './every-way.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it('keeps stock, switches and caps in step on a replica, and tells one that was away', async () => {
  const { catalog, map, players } = everyWay();
  const authority = await createAuthority({ catalog, map, players });
  const [red, blue] = [createReplica({ catalog }), createReplica({ catalog })];
  wire(authority, red, 'red');
  const cut = wire(authority, blue, 'blue');
  await pass();
  cut();
  const events = heard(blue, 'added', 'changed');

  red.execute('red', { type: 'set-enabled', id: 2, enabled: false });
  red.execute('red', { type: 'store', id: 2 });
  red.execute('red', { type: 'prebuild', kind: 'tower' });
  await pass();
  authority.world.execute(HOST, { type: 'advance', time: 2 });
  await pass();
  expect(getStock(red, 'red', { ready: true }).map(({ kind }) => kind)).toEqual(['mine', 'tower']);
  red.execute('red', at('tower', 5, 0));
  await pass();

  wire(authority, blue, 'blue');
  await pass();
  expect([blue.hash(), getCaps(blue, 'red')]).toEqual([red.hash(), { gold: 700 }]);
  const last = (id) => events.findLast(({ building }) => building.id === id).building;
  expect([last(2), last(3)]).toMatchObject([{ stocked: true, enabled: false }, { at: { x: 5, y: 0 } }]);
});

it('says in a verdict what will be paid later', async () => {
  const { catalog, map, players } = everyWay();
  const red = await join(await createAuthority({ catalog, map, players }), 'red', { catalog });
  const verdicts = Promise.all([red.send(at('hut', 1, 1)), red.send({ type: 'store', id: 2 })]);
  await pass();
  const [plan, stored] = await verdicts;
  expect(plan).toMatchObject({ ok: true, cost: {}, deferred: { cost: { gold: 200, wood: 7 }, refund: {} } });
  expect([stored.ok, 'deferred' in stored]).toEqual([true, false]);
});
