import { createWorld, defineFeature, findPath, getIncome, HOST } from 'groundplan';
import { expect, it } from 'vitest';
import { at, build, codes, must, worldWith } from '../core/example.js';

const fill = (x, y, width, height, terrain) => ({
  type: 'set-terrain',
  at: { x, y, width, height },
  terrain,
});
const flood = defineFeature({
  name: 'test:flood',
  commands: { 'test:flood': { params: {}, run: (tx) => void tx.execute(HOST, fill(0, 0, 16, 3, 'water')) } },
});

it('grows a map that is padded with void, with one event', () => {
  const world = worldWith({}, { map: { legend: { '.': 'grass', _: 'void' }, rows: ['..____', '..____'] } });
  expect(findPath(world, { x: 0, y: 0 }, { x: 4, y: 1 })).toBeNull();
  const { events } = must(world, HOST, fill(2, 0, 3, 2, 'hill'));
  expect(events).toEqual([{ type: 'terrain', at: { x: 2, y: 0, width: 3, height: 2 }, terrain: 'hill' }]);
  expect(findPath(world, { x: 0, y: 0 }, { x: 4, y: 1 })).not.toBeNull();
  expect([4, 5].map((x) => world.preview('red', at('wall', x, 1)).ok)).toEqual([true, false]);
});

it('gives the world that setting each cell would', () => {
  const [whole, single] = [worldWith(), worldWith()];
  for (const world of [whole, single]) build(world, 'farm', 2, 0);
  must(whole, HOST, fill(0, 0, 2, 3, 'water'));
  for (let cell = 0; cell < 6; cell++)
    must(single, HOST, { type: 'set-terrain', at: { x: cell % 2, y: cell >> 1 }, terrain: 'water' });
  expect(getIncome(whole, 'red')).toEqual({ food: 1.5 });
  expect(whole.hash()).toBe(single.hash());
});

it('refuses a block that leaves the map, or that is too much work, and changes nothing', () => {
  const rows = Array(1000).fill('.'.repeat(1000));
  const world = createWorld({
    catalog: { terrains: { grass: {}, hill: {} }, buildings: { hut: {} } },
    map: { legend: { '.': 'grass' }, rows },
  });
  expect(codes(world.execute(HOST, fill(999, 0, 2, 1, 'hill')))).toEqual(['out-of-bounds']);
  const commands = Array(51).fill(fill(0, 0, 1000, 1000, 'hill'));
  expect(codes(world.execute(HOST, { type: 'batch', commands }))).toEqual(['too-much-work']);
  expect(world.terrainAt({ x: 999, y: 0 })).toBe('grass');
});

it('is undone with the command that ran it, and shows only explored ground under fog', () => {
  const world = worldWith({}, { settings: { fog: true }, features: [flood] });
  must(world, HOST, at('wall', 5, 3, { player: 'red' }));
  const known = [{ type: 'terrain', at: { x: 4, y: 2, width: 3, height: 1 }, terrain: 'water' }];
  expect(world.preview('red', { type: 'test:flood' }).events).toEqual(known);
  expect(must(world, 'red', { type: 'test:flood' }).events).toEqual(known);
  expect(world.terrainAt({ x: 15, y: 0 })).toBe('water');
  must(world, 'red', { type: 'undo' });
  expect(world.terrainAt({ x: 15, y: 0 })).toBe('grass');
});
