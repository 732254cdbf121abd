import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boxAround, cellsInBox } from '../../src/space/cell.js';
import {
  cornerPath,
  fillPath,
  freehandPath,
  outlinePath,
  pathRotations,
  routedPath,
  straightPath,
} from '../../src/space/drag-paths.js';
import { squareGrid } from '../../src/space/square-grid.js';
import { cellWithin, forAll, grids, keyOf } from './helpers.js';

const cell = cellWithin(6);
const text = (cells) => cells.map(keyOf).join(' ');

test('paths on a square grid start where the drag did', () => {
  const [from, to] = [
    { x: 2, y: 1 },
    { x: 0, y: 0 },
  ];
  expect(text(straightPath(squareGrid, from, to))).toBe('2,1 1,1 0,1');
  expect(text(cornerPath(squareGrid, from, to))).toBe('2,1 1,1 0,1 0,0');
  expect(text(cornerPath(squareGrid, from, to, true))).toBe('2,1 2,0 1,0 0,0');
  expect(text(outlinePath(from, to))).toBe('2,1 1,1 0,1 0,0 1,0 2,0');
  expect(text(fillPath(from, to))).toBe('2,1 1,1 0,1 2,0 1,0 0,0');
  expect(pathRotations(squareGrid, cornerPath(squareGrid, from, to))).toEqual([270, 270, 0, 0]);
  expect(pathRotations(squareGrid, [from], 180)).toEqual([180]);
  expect(pathRotations(squareGrid, [])).toEqual([]);
});

describe.each(grids)('on $type', (grid) => {
  const neighbours = ({ x, y }) => grid.sides({ x, y }).map((side) => ({ x: x + side.x, y: y + side.y }));
  const sidesOf = (cells) =>
    cells.slice(1).map((to, i) => neighbours(cells[i]).map(keyOf).indexOf(keyOf(to)));
  const turnsOf = (cells) => sidesOf(cells).filter((side, i, all) => i > 0 && side !== all[i - 1]).length;
  const expectJoined = (cells, from, to) => {
    expect([cells[0], cells.at(-1)]).toEqual([from, to]);
    expect(sidesOf(cells)).not.toContain(-1);
  };

  test('an L is a shortest path with at most one bend, and its pieces face along it', () => {
    forAll([cell, cell, fc.boolean()], (from, to, flipped) => {
      const cells = cornerPath(grid, from, to, flipped);
      expectJoined(cells, from, to);
      expect(cells).toHaveLength(grid.line(from, to).length);
      expect(turnsOf(cells)).toBeLessThanOrEqual(1);
      const faced = pathRotations(grid, cells).map((rotation, at) => grid.ahead(cells[at], rotation));
      expect(faced.slice(0, -1)).toEqual(cells.slice(1));
      expect(pathRotations(grid, cells).slice(0, -1)).toEqual(
        sidesOf(cells).map((side) => side * grid.turnStep),
      );
    });
  });

  test('a straight line never bends, and ends as near the pointer as one can', () => {
    forAll([cell, cell], (from, to) => {
      const cells = straightPath(grid, from, to);
      const miss = (end) =>
        Math.hypot(grid.center(end).x - grid.center(to).x, grid.center(end).y - grid.center(to).y);
      const ends = neighbours(from).map((_, side) =>
        cells.slice(1).reduce((at) => neighbours(at)[side], from),
      );
      expect(turnsOf(cells)).toBe(0);
      expect(cells).toHaveLength(grid.distance(from, to) + 1);
      expect(miss(cells.at(-1))).toBeCloseTo(Math.min(...ends.map(miss)), 9);
    });
  });

  test('an outline is the rim of the fill, in one run', () => {
    forAll([cell, cell], (from, to) => {
      const block = cellsInBox(boxAround([from, to]));
      const rim = block.filter(({ x, y }) => x === from.x || x === to.x || y === from.y || y === to.y);
      expect(fillPath(from, to).map(keyOf).sort()).toEqual(block.map(keyOf).sort());
      expect(outlinePath(from, to).map(keyOf).sort()).toEqual(rim.map(keyOf).sort());
      expect(sidesOf(outlinePath(from, to))).not.toContain(-1);
    });
  });

  test('a freehand path has no gaps and no repeats', () => {
    forAll([fc.array(cell, { maxLength: 6 })], (visited) => {
      const cells = freehandPath(grid, visited);
      const keys = cells.map(keyOf);
      expect(new Set([...keys, ...visited.map(keyOf)]).size).toBe(cells.length);
      const joined = (at, i) =>
        i === 0 || neighbours(at).some((next) => keys.slice(0, i).includes(keyOf(next)));
      expect(cells.every(joined)).toBe(true);
    });
  });

  test('a routed path is as short, and turns as little, as an exhaustive search finds', () => {
    forAll(
      [cell, cell, fc.array(cell, { minLength: 50, maxLength: 90 })],
      (from, to, rocks) => {
        const walls = new Set(rocks.map(keyOf));
        const blocked = (at) => Math.max(Math.abs(at.x), Math.abs(at.y)) > 6 || walls.has(keyOf(at));
        const seen = new Set();
        let front = [{ at: from, side: -1, turns: 0 }];
        let length = 1;
        for (; front.length > 0 && !front.some(({ at }) => keyOf(at) === keyOf(to)); length++) {
          for (const { at } of front) seen.add(keyOf(at));
          const steps = front
            .flatMap((last) =>
              neighbours(last.at).map((at, side) => ({
                at,
                side,
                turns: last.turns + (last.side < 0 || side === last.side ? 0 : 1),
              })),
            )
            .filter(({ at }) => !seen.has(keyOf(at)) && (keyOf(at) === keyOf(to) || !blocked(at)))
            .sort((a, b) => b.turns - a.turns);
          front = [...new Map(steps.map((step) => [`${keyOf(step.at)} ${step.side}`, step])).values()];
        }
        const turns = Math.min(
          ...front.filter(({ at }) => keyOf(at) === keyOf(to)).map((step) => step.turns),
        );
        const cells = routedPath(grid, from, to, blocked);
        expect(cells && [cells.length, turnsOf(cells)]).toEqual(
          front.length > 0 ? [length, turns] : undefined,
        );
        if (!cells) return;
        expectJoined(cells, from, to);
        expect(cells.slice(1, -1).some(blocked)).toBe(false);
      },
      150,
    );
  });

  test('a search crosses open ground directly, and gives up on a walled-in goal', () => {
    const [from, to] = [
      { x: 0, y: 0 },
      { x: 300, y: 200 },
    ];
    expect(turnsOf(routedPath(grid, from, to, () => false, 1100))).toBe(1);
    let asked = 0;
    const walled = (at) => {
      asked++;
      return grid.distance(at, to) === 1;
    };
    expect(routedPath(grid, from, to, walled, 1000)).toBeUndefined();
    expect(asked).toBeLessThanOrEqual(6000);
  });
});
