import { readFileSync } from 'node:fs';
import { createWorld } from 'groundplan';
import { createAuthority } from 'groundplan/net';
import { checkLaws } from 'groundplan/testing';
import { expect, test } from 'vitest';
import catalog from '../../playground/games/together/catalog.json' with { type: 'json' };
import { earthworks } from '../../playground/games/together/earthworks.js';
import map from '../../playground/games/together/map.json' with { type: 'json' };
import { Disk } from '../net/wiring.js';

const builder = { resources: { wood: 500, stone: 300 }, team: 'builders' };
const game = { catalog, map, players: { ann: builder, bob: builder }, features: [earthworks] };
const area = [{ x: 2, y: 1, width: 2, height: 2 }];
const CHEST = { type: 'place', kind: 'chest', at: { x: 2, y: 1 } };

test('digging spares what is built, and filling in brings the old ground back', () => {
  const world = createWorld(game);
  const ground = () => [1, 2].flatMap((y) => [2, 3].map((x) => world.terrainAt({ x, y }))).join(' ');
  world.execute('ann', CHEST);
  expect(world.execute('ann', { type: 'together:dig', area }).cost).toEqual({ wood: 6 });
  expect(ground()).toBe('grass water water water');
  expect(world.execute('bob', { type: 'together:fill', area }).cost).toEqual({ stone: 9 });
  expect(ground()).toBe('grass grass grass dirt');
});

test('the laws hold, with both commands accepted', () => {
  const examples = () => ['together:dig', 'together:fill'].map((type) => ({ type, area }));
  const { accepted } = checkLaws({ ...game, games: 2, length: 80, examples });
  for (const type of ['together:dig', 'together:fill', 'place', 'undo'])
    expect(accepted[type]).toBeGreaterThan(0);
});

test.each(['closed', 'crashed'])('a room that the release left %s gains the earthworks', async (end) => {
  const file = new URL(`../release/fixtures/1/rooms/together-${end}.json`, import.meta.url);
  const disk = Object.assign(new Disk(), { records: JSON.parse(readFileSync(file, 'utf8')) });
  const room = await createAuthority({ ...game, storage: disk.open(), logger: { write: () => undefined } });
  expect(room.world.buildings()).toMatchObject([{ kind: 'chest' }, { kind: 'farm-plot', work: 'build' }]);
  expect(room.world.execute('ann', { type: 'together:dig', area }).cost).toEqual({ wood: 6 });
  await room.close();
});
