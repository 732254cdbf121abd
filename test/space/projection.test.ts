import { describe, expect, test } from 'vitest';
import { boxAround, cellsInBox } from '../../src/space/cell.js';
import { mapProjection } from '../../src/space/map-projection.js';
import { createProjection } from '../../src/space/projection.js';
import { squareToStaggered, staggeredToSquare } from '../../src/space/staggered.js';
import { between, cellWithin, forAll, grids, keyOf, near, pointWithin } from './helpers.js';

const origin = { x: 13, y: -7 };
const views = [
  { cellSize: { width: 14, height: 10 } },
  { cellSize: { width: 22, height: 14 }, isometric: true },
  ...grids
    .slice(1)
    .flatMap(({ type }) =>
      [undefined, 0, 4].map((hexSide) => ({ grid: type, cellSize: { width: 16, height: 12 }, hexSide })),
    ),
];

describe.each(views)('%j', (options) => {
  const view = createProjection({ ...options, origin });

  test('every pixel picks a cell whose outline holds it, and each cell gets its area in pixels', () => {
    const counts = new Map();
    const strays = cellsInBox({ minX: -30, minY: -45, maxX: 60, maxY: 35 }).filter((pixel) => {
      const cell = view.cellAt(pixel);
      counts.set(keyOf(cell), (counts.get(keyOf(cell)) ?? 0) + 1);
      return view.outline(cell).some((b, i, corners) => {
        const a = corners.at(i - 1);
        return (b.x - a.x) * (pixel.y - a.y) < (b.y - a.y) * (pixel.x - a.x);
      });
    });
    expect(strays).toEqual([]);
    const corners = view.outline({ x: 0, y: 0 });
    const area = corners.reduce(
      (sum, b, i) => sum + (corners.at(i - 1).x * b.y - corners.at(i - 1).y * b.x) / 2,
      0,
    );
    expect(['0,0', '-1,0', '0,-1', '1,1'].map((key) => counts.get(key))).toEqual([area, area, area, area]);
  });

  test('centres, corners, points and snapping agree', () => {
    forAll(
      [cellWithin(50), pointWithin(50)],
      (cell, point) => {
        const center = view.center(cell);
        const box = boxAround(view.outline(cell));
        expect(view.corner(cell)).toEqual({ x: box.minX, y: box.minY });
        expect({ width: box.maxX - box.minX, height: box.maxY - box.minY }).toEqual(options.cellSize);
        expect(view.snap({ x: center.x + 1, y: center.y - 2 })).toEqual(center);
        expect(near(view.toPixel(view.grid.center(cell)), center)).toBe(true);
        expect(near(view.pointAt(view.toPixel(point)), point)).toBe(true);
      },
      50,
    );
  });

  test('the block for a viewport holds every cell seen in it', () => {
    forAll(
      [pointWithin(200), between(0, 60), between(0, 60)],
      ({ x, y }, width, height) => {
        const block = view.cellsIn({ x, y, width, height });
        const seen = boxAround(
          cellsInBox({ minX: x, minY: y, maxX: x + width, maxY: y + height }).map(view.cellAt),
        );
        const spare = [
          seen.minX - block.x,
          seen.minY - block.y,
          block.x + block.width - 1 - seen.maxX,
          block.y + block.height - 1 - seen.maxY,
        ];
        expect(Math.min(...spare)).toBeGreaterThanOrEqual(0);
        expect(Math.max(...spare)).toBeLessThanOrEqual(2);
      },
      40,
    );
  });

  test('the bounds of a map are those of all its cells', () => {
    for (const { x: columns, y: rows } of cellsInBox({ minX: 1, minY: 1, maxX: 5, maxY: 5 })) {
      const cells = cellsInBox({ minX: 0, minY: 0, maxX: columns - 1, maxY: rows - 1 });
      const { minX, minY, maxX, maxY } = boxAround(cells.flatMap(view.outline));
      expect(view.bounds(columns, rows)).toEqual({
        x: minX,
        y: minY,
        width: maxX - minX,
        height: maxY - minY,
      });
    }
  });
});

test.each(grids)('one number scales $type evenly', (grid) => {
  const view = createProjection({ grid: grid.type, cellSize: 40 });
  const corners = grid.outline({ x: 3, y: 5 });
  for (const [i, pixel] of view.outline({ x: 3, y: 5 }).entries()) {
    expect(near(pixel, { x: corners[i].x * 40, y: corners[i].y * 40 })).toBe(true);
  }
});

test('one number gives an isometric diamond half as high as wide', () => {
  expect(createProjection({ cellSize: 64, isometric: true }).center({ x: 1, y: 0 })).toEqual({
    x: 32,
    y: 32,
  });
});

test('options that describe no view are refused', () => {
  expect(() => createProjection({ cellSize: 0 })).toThrow(/cellSize must be/);
  expect(() => createProjection({} as never)).toThrow(/cellSize must be/);
  expect(() => createProjection({ grid: 'hex-odd-r', cellSize: 8, isometric: true })).toThrow(/square grid/);
  expect(() => createProjection({ grid: 'hex-odd-r', cellSize: 8, hexSide: 20 })).toThrow(/hexSide/);
  expect(() => mapProjection({ rows: ['.'] })).toThrow(/no "tiles"/);
});

describe('the projection of an imported map', () => {
  const size = { width: 32, height: 16 };
  const rows = ['..', '..', '..'];
  const zero = { x: 0, y: 0 };

  test('starts at the editor’s coordinates of cell 0,0', () => {
    const first = { x: -2, y: 3 };
    const cornerOf = (grid, tiles, editorRows?) =>
      mapProjection({ grid, rows, origin: first, tiles: { ...size, ...tiles, editorRows } }).corner(zero);
    expect(cornerOf('square', { orientation: 'orthogonal' })).toEqual({ x: -64, y: 48 });
    expect(cornerOf('square', { orientation: 'isometric' })).toEqual({ x: -48, y: 8 });
    expect(cornerOf('square', { orientation: 'isometric' }, 10)).toEqual({ x: 64, y: 8 });
    // The editor shifted its odd rows, and its row 3 is now row 0.
    expect(cornerOf('hex-even-r', { orientation: 'hexagonal', hexSide: 4 })).toEqual({ x: -48, y: 30 });
    expect(cornerOf('hex-odd-q', { orientation: 'hexagonal', hexSide: 4 })).toEqual({ x: -36, y: 48 });
  });

  test.each([
    ['x', 'odd'],
    ['x', 'even'],
    ['y', 'odd'],
    ['y', 'even'],
  ] as const)('draws a map staggered by %s and %s as its editor does', (staggerAxis, staggerIndex) => {
    const tiles = { ...size, orientation: 'staggered', staggerAxis, staggerIndex } as const;
    const shift = (line) => (line + (staggerIndex === 'even' ? 1 : 0)) & 1;
    forAll(
      [cellWithin(9), cellWithin(9)],
      (first, cell) => {
        const start = staggeredToSquare(first, tiles);
        const { x, y } = squareToStaggered({ x: start.x + cell.x, y: start.y + cell.y }, tiles);
        const pixel =
          staggerAxis === 'y'
            ? { x: x * 32 + shift(y) * 16, y: y * 8 }
            : { x: x * 16, y: y * 16 + shift(x) * 8 };
        expect(mapProjection({ rows, tiles, origin: first }).corner(cell)).toEqual(pixel);
      },
      50,
    );
  });
});
