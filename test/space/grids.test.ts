import fc from 'fast-check';
import { defineHex, distance, Grid as Honeycomb, line, Orientation, pointToCube, ring } from 'honeycomb-grid';
import { describe, expect, test } from 'vitest';
import { boxAround } from '../../src/space/cell.js';
import { getGrid } from '../../src/space/grids.js';
import { turnPoint } from '../../src/space/trig.js';
import { cellWithin, forAll, grids, keyOf, near, pointWithin } from './helpers.js';

const cell = cellWithin(30);

test('an unknown grid is refused with the choices', () => {
  expect(() => getGrid('hex' as never)).toThrow(/No grid "hex".*hex-odd-r/);
});

describe.each(grids)('$type', (grid) => {
  const count = 360 / grid.turnStep;
  const neighbour = (from, side) => {
    const offset = grid.sides(from)[side];
    return { x: from.x + offset.x, y: from.y + offset.y };
  };

  test('a full circle and a double mirror change nothing', () => {
    forAll([cell], ({ x: q, y: r }) => {
      let offset = { q, r };
      for (let step = 0; step < count; step++) offset = grid.turn(offset, grid.turnStep, false);
      expect(offset).toEqual({ q, r });
      expect(grid.turn(grid.turn(offset, 0, true), 0, true)).toEqual({ q, r });
    });
  });

  test('turning and mirroring move a centre as they move a point on screen', () => {
    const zero = grid.center(grid.fromAxial({ q: 0, r: 0 }));
    const seen = (axial) => {
      const { x, y } = grid.center(grid.fromAxial(axial));
      return { x: x - zero.x, y: y - zero.y };
    };
    forAll([cell, fc.integer({ min: -7, max: 7 }), fc.boolean()], ({ x: q, y: r }, steps, mirrored) => {
      const rotation = steps * grid.turnStep;
      const turned = seen(grid.turn({ q, r }, rotation, mirrored));
      expect(near(turned, turnPoint(seen({ q, r }), rotation, mirrored))).toBe(true);
    });
  });

  test('sides run clockwise from north, face their edge, and are opposite half a turn on', () => {
    const first = grid.type.endsWith('-r') ? 30 : 0;
    forAll([cell], (from) => {
      const center = grid.center(from);
      const corners = grid.outline(from);
      expect(corners).toHaveLength(count);
      for (let side = 0; side < count; side++) {
        const to = neighbour(from, side);
        const out = turnPoint({ x: 0, y: -1 }, first + side * grid.turnStep, false);
        const [a, b] = [corners[side], corners[(side + 1) % count]];
        expect(near(grid.center(to), { x: center.x + out.x, y: center.y + out.y })).toBe(true);
        expect(near({ x: a.x + b.x - 2 * center.x, y: a.y + b.y - 2 * center.y }, out)).toBe(true);
        expect(neighbour(to, (side + count / 2) % count)).toEqual(from);
      }
    });
  });

  test('a line joins its ends side by side', () => {
    forAll([cell, cell], (a, b) => {
      const cells = grid.line(a, b);
      expect([cells[0], cells.at(-1)]).toEqual([a, b]);
      const joined = (to, i) => grid.sides(to).some((_, n) => keyOf(neighbour(to, n)) === keyOf(cells[i]));
      expect(cells.slice(1).every(joined)).toBe(true);
    });
  });

  test('an unshifted first cell starts at the origin', () => {
    const box = boxAround(grid.outline({ x: 0, y: 0 }));
    const corner = { 'hex-even-r': [0.5, 0], 'hex-even-q': [0, 0.5] }[grid.type] ?? [0, 0];
    expect([box.minX, box.minY]).toEqual(corner);
  });
});

describe.each(grids.slice(1))('$type agrees with honeycomb-grid', (grid) => {
  const Hex = defineHex({
    dimensions: Math.sqrt(1 / 3),
    orientation: grid.type.endsWith('q') ? Orientation.FLAT : Orientation.POINTY,
    offset: grid.type.includes('odd') ? -1 : 1,
  });
  const hexOf = ({ x, y }) => new Hex({ col: x, row: y });
  const cellOf = (hex) => ({ x: hex.col + 0, y: hex.row + 0 });
  const walk = (traverser) => new Honeycomb(Hex, traverser).toArray().map(cellOf);

  test('on axial coordinates and distance', () => {
    forAll([cell, cell], (a, b) => {
      expect(grid.toAxial(a)).toEqual({ q: hexOf(a).q + 0, r: hexOf(a).r + 0 });
      expect(grid.fromAxial(grid.toAxial(a))).toEqual(a);
      expect(grid.distance(a, b)).toBe(distance(Hex.settings, hexOf(a), hexOf(b)));
    });
  });

  test('on rings', () => {
    forAll([cell, fc.integer({ min: 1, max: 6 })], (center, radius) => {
      const theirs = walk(ring({ center: hexOf(center), radius }));
      expect(grid.ring(center, radius).map(keyOf).sort()).toEqual(theirs.map(keyOf).sort());
    });
    expect(grid.ring({ x: 2, y: 3 }, 0)).toEqual([{ x: 2, y: 3 }]);
  });

  test('on lines, up to the choice between two cells equally near', () => {
    forAll([cell, cell], (a, b) => {
      const [from, to] = [grid.center(a), grid.center(b)];
      const strays = (cells) =>
        cells.map(grid.center).map(({ x, y }, step) => {
          const part = step / (cells.length - 1 || 1);
          return Math.hypot(from.x + (to.x - from.x) * part - x, from.y + (to.y - from.y) * part - y);
        });
      const theirs = strays(walk(line({ start: hexOf(a), stop: hexOf(b) })));
      expect(strays(grid.line(a, b))).toEqual(theirs.map((stray) => expect.closeTo(stray, 9)));
    });
  });

  test('on picking', () => {
    const zero = grid.center({ x: 0, y: 0 });
    forAll(
      [pointWithin(20)],
      ({ x, y }) => {
        const offEdge = { x: x + 1e-5, y: y + 1e-5 };
        const theirs = pointToCube(Hex.settings, { x: offEdge.x - zero.x, y: offEdge.y - zero.y });
        expect(grid.cellAt(offEdge)).toEqual(cellOf(new Hex(theirs)));
      },
      2000,
    );
  });
});
