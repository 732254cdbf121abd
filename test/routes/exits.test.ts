import { HOST, loadWorld } from 'groundplan';
import { describe, expect, test } from 'vitest';
import { at, EAST, houseOf, put, SOUTH } from './houses.js';
import { codes, must } from './worlds.js';

/** A barracks whose exit lies to its east. */
function camp(rows, rule = {}, map = {}) {
  const barracks = { footprint: ['x+'], rules: [{ rule: 'exits-open', ...rule }] };
  return houseOf(rows, { buildings: { barracks }, ...map });
}

describe('exits-open', () => {
  test('wants each exit walkable, or on a listed terrain', () => {
    const { world } = camp(['.~']);
    expect(world.preview('red', put('barracks', at(0, 0))).issues).toMatchObject([
      { code: 'exits-open', message: 'An exit is blocked', cells: [at(1, 0)] },
    ]);
    must(world, 'red', put('floor', at(1, 0)), put('barracks', at(0, 0)));
    const harbour = camp(['.~~#', '####'], { terrain: ['water'], distance: 1 }).world;
    expect(harbour.preview('red', put('barracks', at(0, 0))).ok).toBe(true);
    must(harbour, HOST, put('pillar', at(2, 0)));
    expect(codes(harbour.preview('red', put('barracks', at(0, 0))))).toEqual(['exits-open']);
  });

  test('counts the steps of the shortest walk, with the building itself in the way', () => {
    const fits = (distance) =>
      camp(['...', '.#.'], { distance }).world.preview('red', put('barracks', at(0, 0)));
    expect(fits(2).ok).toBe(true);
    expect(fits(3).issues).toMatchObject([
      { message: 'Each exit must lead at least 3 steps away', params: { distance: 3 } },
    ]);
  });

  test('is stopped by walls and by other teams’ doors, and goes on up stairs', () => {
    const { world } = camp(['....'], { distance: 3 });
    const allowed = () =>
      ['red', 'blue'].map((player) => world.preview(player, put('barracks', at(0, 0))).ok);
    must(world, HOST, put('ladder', at(3, 0), 270));
    expect(allowed()).toEqual([false, false]);
    must(world, HOST, put('floor', at(2, 0, 1)));
    expect(allowed()).toEqual([true, true]);
    must(world, 'pink', put('door', at(1, 0), EAST));
    expect(allowed()).toEqual([true, false]);
  });

  test('as a standing rule, refuses its own team the last wall and stops when a rival builds it', () => {
    const { world, catalog } = camp(['....', '....'], { distance: 3, whenBroken: ['refuse', 'stop'] });
    const id = must(world, 'red', put('barracks', at(0, 0)));
    must(world, 'red', put('wall', at(1, 0), SOUTH), put('wall', at(2, 0), SOUTH));
    const sealing = put('wall', at(3, 0), SOUTH);
    expect(codes(world.execute('pink', sealing))).toEqual(['would-break']);
    const wall = must(world, 'blue', sealing);
    expect(world.building(id).active).toBe(false);
    expect(loadWorld(world.save(), { catalog }).building(id).active).toBe(false);
    must(world, 'blue', { type: 'demolish', id: wall });
    expect(world.building(id).active).toBe(true);
    must(world, HOST, { type: 'set-terrain', at: at(3, 1), terrain: 'water' });
    expect(world.building(id).active).toBe(false);
  });
});
