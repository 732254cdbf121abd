import { HOST } from 'groundplan';
import { attachKoota, Building, Construction, Health, Position } from 'groundplan/koota';
import { createWorld as createEcs, trait } from 'koota';
import { afterEach, expect, test } from 'vitest';
import { makeWorld } from './stage.js';

const ecs = createEcs();
afterEach(() => ecs.reset());

test("an entity follows its building's life, and keeps the game's own traits", () => {
  const { world, put } = makeWorld();
  const id = put('hut', 2, 3);
  const mirror = attachKoota({ world, ecs, cellSize: 10 });
  const entity = mirror.entityOf(id);
  const Garrison = trait();
  entity.add(Garrison);
  expect(entity.get(Building)).toEqual({ id, kind: 'hut', owner: 'red', level: 0, active: true });

  world.execute('red', { type: 'move', id, to: { x: 5, y: 5 }, rotation: 90 });
  world.execute(HOST, { type: 'damage', id, amount: 30 });
  expect(entity.get(Position)).toEqual({ x: 55, y: 55, rotation: 90, mirrored: false });
  expect(entity.get(Health)).toEqual({ current: 70, max: 100 });

  world.execute('red', { type: 'upgrade', id });
  world.advance(1);
  expect(entity.get(Construction)).toEqual({ work: 'upgrade', progress: 0.25 });
  world.advance(3);
  expect([entity.has(Construction), entity.has(Garrison)]).toEqual([false, true]);
  expect([entity.get(Building).kind, entity.get(Health).max]).toEqual(['fort', 200]);

  world.execute('red', { type: 'demolish', id });
  expect([mirror.entityOf(id), ecs.query(Building).length]).toEqual([undefined, 0]);
  world.execute('red', { type: 'undo' });
  expect(mirror.entityOf(id).get(Building).kind).toBe('fort');
});

test('watchers find a whole entity, and hear only of real changes', () => {
  const { world } = makeWorld();
  attachKoota({ world, ecs });
  const heard = [];
  ecs.onAdd(Building, (entity) => heard.push(entity.get(Position).x));
  ecs.onChange(Position, () => heard.push('moved'));
  world.execute('red', { type: 'place', kind: 'fort', at: { x: 2, y: 3 } });
  world.advance(1);
  expect(heard).toEqual([2.5]);
});

test('the indestructible has no health', () => {
  const { world, put } = makeWorld();
  expect(attachKoota({ world, ecs }).entityOf(put('hall', 2, 3))).toBeDefined();
  expect([ecs.query(Position).length, ecs.query(Health).length]).toEqual([1, 0]);
});

test('an entity that the game destroyed comes back with the next change, and dispose leaves none', () => {
  const { world, put } = makeWorld();
  const mirror = attachKoota({ world, ecs });
  const id = put('hut', 2, 3);
  mirror.entityOf(id).destroy();
  world.execute(HOST, { type: 'damage', id, amount: 1 });
  expect(mirror.entityOf(id).get(Health).current).toBe(99);
  mirror.dispose();
  put('hut', 4, 4);
  expect(ecs.query(Building)).toHaveLength(0);
});
