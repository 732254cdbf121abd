import { findPath, getMoveCostAt, getMoveCosts, getSteps, HOST, isWalkable } from 'groundplan';
import { describe, expect, test } from 'vitest';
import { at, EAST, houseOf, put, WEST } from './houses.js';
import { must } from './worlds.js';

describe('edges', () => {
  test('a wall stops the step across it from either cell, and leaves both walkable', () => {
    const { world } = houseOf(['..', '..']);
    must(world, 'red', put('wall', at(1, 0), WEST));
    expect(findPath(world, at(0, 0), at(1, 0)).cells).toEqual([at(0, 0), at(0, 1), at(1, 1), at(1, 0)]);
    expect(findPath(world, at(1, 0), at(0, 0)).length).toBe(3);
    expect(getMoveCosts(world)).toEqual([
      [1, 1],
      [1, 1],
    ]);
  });

  test.each(['no-corner-cutting', 'always'])(
    'with diagonals %s, none passes the end of a wall',
    (diagonals) => {
      const { world } = houseOf(['...', '...', '...'], { settings: { diagonals } });
      must(world, 'red', put('wall', at(0, 0), EAST));
      expect(getSteps(world, at(0, 0))).toEqual([at(0, 1)]);
      expect(getSteps(world, at(0, 1))).toEqual([at(0, 0), at(1, 1), at(0, 2), at(1, 2)]);
    },
  );

  test('a door passes its team, an arch everyone, and a painting blocks nothing', () => {
    const { world } = houseOf(['....']);
    must(
      world,
      'red',
      put('arch', at(0, 0), EAST),
      put('painting', at(1, 0), EAST),
      put('door', at(2, 0), EAST),
    );
    const reach = (player) => [2, 3].map((x) => findPath(world, at(0, 0), at(x, 0), { player }) !== null);
    expect([reach('pink'), reach('blue'), reach(undefined)]).toEqual([
      [true, true],
      [true, false],
      [true, false],
    ]);
  });
});

describe('storeys', () => {
  test('stairs lead to the walkable cell ahead, one storey up, unless a wall up there stops them', () => {
    const { world } = houseOf(['...']);
    must(world, HOST, put('ladder', at(0, 0), EAST));
    expect(findPath(world, at(0, 0), at(1, 0, 1))).toBeNull();
    must(world, HOST, put('floor', at(1, 0, 1)), put('floor', at(2, 0, 1)));
    const cells = [at(1, 0), at(0, 0), at(1, 0, 1), at(2, 0, 1)];
    expect(findPath(world, at(1, 0), at(2, 0, 1))).toStrictEqual({ cells, length: 3 });
    must(world, HOST, put('wall', at(0, 0), EAST));
    expect(findPath(world, at(2, 0, 1), at(0, 0)).length).toBe(2);
    must(world, HOST, put('wall', at(1, 0, 1), WEST));
    expect(findPath(world, at(2, 0, 1), at(0, 0))).toBeNull();
  });

  test('upstairs needs a walkable building, and what stands there leaves the ground alone', () => {
    const { world } = houseOf(['...']);
    must(world, HOST, put('floor', at(0, 0, 2)), put('floor', at(1, 0, 2)), put('crate', at(1, 0, 2)));
    expect([0, 1, 2].map((z) => getMoveCosts(world, 'red', z))).toEqual([
      [[1, 1, 1]],
      [[0, 0, 0]],
      [[1, 0, 0]],
    ]);
    expect([0, 1, 2, 3, -1, 0.5].map((z) => isWalkable(world, at(0, 0, z)))).toEqual([
      true,
      false,
      true,
      false,
      false,
      false,
    ]);
    expect(() => getMoveCosts(world, 'red', 3)).toThrow('The map has no storey 3.');
    expect(findPath(world, at(0, 0), at(0, 0, 7))).toBeNull();
  });
});

describe('bridges: false', () => {
  test('leaves water and thin air as they were, and still sets the cost of a step', () => {
    const { world } = houseOf(['.~~']);
    must(
      world,
      HOST,
      ...[at(0, 0), at(1, 0), at(2, 0), at(0, 0, 1)].map((cell) => put('wire', cell)),
      put('floor', at(2, 0)),
    );
    expect(getMoveCosts(world)).toEqual([[2, 0, 2]]);
    expect(getMoveCostAt(world, at(0, 0, 1))).toBe(0);
  });

  test('is a fault on a kind with no walkable cell', () => {
    expect(() => houseOf(['.'], { buildings: { rock: { bridges: false } } })).toThrow(
      /rock\.bridges.*is for kinds with a walkable cell/,
    );
  });
});
