import { HOST } from 'groundplan';
import { createAuthority, createReplica } from 'groundplan/net';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { at, must } from '../core/example.js';
import { heard, pass, wire } from '../net/wiring.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const leaning = (whenBroken) => ({ rules: [{ rule: 'next-to', kinds: ['post'], whenBroken }] });
const catalog = {
  terrains: { grass: {} },
  buildings: { post: {}, tent: leaning('destroy'), mill: leaning('stop') },
};

test('falls and stops reach a replica, live and by a resync', async () => {
  const map = { legend: { '.': 'grass' }, rows: ['...'] };
  const authority = await createAuthority({ catalog, map, players: { red: {} } });
  const { world } = authority;
  for (const command of [at('post', 1, 0), at('tent', 0, 0), at('mill', 2, 0)]) must(world, 'red', command);
  const replica = createReplica({ catalog });
  const cut = wire(authority, replica, 'red');
  await pass();
  const events = heard(replica, 'added', 'changed', 'removed');
  const told = () =>
    events.splice(0).map(({ type, building }) => `${type} ${building.kind} ${building.active}`);

  for (const command of [{ type: 'demolish', id: 1 }, { type: 'undo' }]) replica.send(command);
  await pass();
  expect(told()).toEqual([
    'removed post true',
    'removed tent true',
    'changed mill false',
    'added tent true',
    'added post true',
    'changed mill true',
  ]);

  cut();
  must(world, HOST, { type: 'destroy', id: 1 });
  await pass();
  wire(authority, replica, 'red');
  await pass();
  expect([told(), replica.hash()]).toEqual([
    ['removed post true', 'removed tent true', 'changed mill false'],
    world.hash(),
  ]);
});
