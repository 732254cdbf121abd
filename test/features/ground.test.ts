import { HOST } from 'groundplan';
import { expect, test } from 'vitest';
import { codes, must } from '../core/example.js';
import { DO, doing, REDO, UNDO, worldOf } from './paint.js';

const at = { x: 1, y: 1 };
const HUT = { type: 'place', kind: 'hut', at };

function turning(from, to) {
  const world = worldOf(doing((tx) => tx.execute(HOST, { type: 'set-terrain', at, terrain: to })));
  must(world, HOST, { type: 'set-terrain', at, terrain: from });
  return world;
}

test('no undo floods a building that has come since, until it has gone', () => {
  const world = turning('water', 'grass');
  must(world, 'red', DO);
  must(world, 'blue', HUT);
  expect(world.execute('red', UNDO).issues).toMatchObject([
    { code: 'would-break', params: { id: 1 }, cells: [at] },
  ]);
  must(world, 'blue', UNDO);
  must(world, 'red', UNDO);
  expect(world.terrainAt(at)).toBe('water');
});

test('nor does a redo', () => {
  const world = turning('grass', 'water');
  for (const command of [DO, UNDO]) must(world, 'red', command);
  must(world, 'blue', HUT);
  expect(codes(world.execute('red', REDO))).toEqual(['would-break']);
});

test('a building that stood there all along, or that suits the ground, bars nothing', () => {
  const flooded = turning('grass', 'water');
  must(flooded, 'blue', HUT);
  for (const command of [DO, UNDO, REDO]) must(flooded, 'red', command);
  const paved = turning('grass', 'rubble');
  must(paved, 'red', DO);
  must(paved, 'blue', HUT);
  must(paved, 'red', UNDO);
  expect([flooded.terrainAt(at), paved.terrainAt(at)]).toEqual(['water', 'grass']);
});
