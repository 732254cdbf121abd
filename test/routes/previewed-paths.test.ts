import { getRoutePaths, HOST, previewRoutes } from 'groundplan';
import { expect, test } from 'vitest';
import { dice } from './oracle.js';
import { must, place, worldOf } from './worlds.js';

/** Lanes three cells wide that wind down the map, with some swamp and a checkpoint in the second lane. */
function winding(width, lanes, roll) {
  const rows = Array.from({ length: lanes * 4 - 1 }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      const isGap = y % 8 === 3 ? x >= width - 3 : x < 3;
      if (y % 4 === 3 && !isGap) return '~';
      return roll(12) === 0 ? ',' : '.';
    }),
  );
  rows[0][0] = rows[2][5] = 'S';
  rows[5][9] = 'C';
  rows.at(-1)[7] = rows.at(-2)[12] = 'G';
  return rows.map((row) => row.join(''));
}

const textOf = (paths) => paths.map(({ path }) => path && JSON.stringify(path));

test.each([
  ['square', 'never', 24, 5, 120],
  ['square', 'no-corner-cutting', 24, 5, 120],
  ['square', 'always', 24, 5, 120],
  ['hex-odd-r', 'never', 24, 5, 120],
  ['square', 'never', 300, 17, 20],
])(
  'one preview after another gives the true paths: %s, %s, %i wide',
  (grid, diagonals, width, lanes, turns) => {
    const roll = dice(width);
    const { world } = worldOf(winding(width, lanes, roll), { grid, settings: { diagonals } });
    const { world: twin } = worldOf(winding(width, lanes, dice(width)), { grid, settings: { diagonals } });
    let rerouted = 0;
    for (let turn = 0; turn < turns; turn++) {
      const before = getRoutePaths(world);
      const { cells } = before[0].path;
      const near = cells[roll(cells.length)];
      const at = { x: near.x, y: near.y + (roll(2) === 0 ? 0 : roll(3) - 1) };
      const standing = world.buildingAt(at);
      const placing = place(['wall', 'road'][roll(2)], at.x, at.y);
      const commandIn = (each) => (standing ? { type: 'demolish', id: each.buildingAt(at).id } : placing);
      const previewed = previewRoutes(world, 'red', commandIn(world));
      const report = twin.execute('red', commandIn(twin));
      if (!report.ok) continue;
      const after = getRoutePaths(twin);
      expect(textOf(previewed)).toEqual(textOf(after));
      expect(previewed[0].change).toBe(after[0].path.length - before[0].path.length);
      if (textOf(after)[0] !== textOf(before)[0]) rerouted++;
      if (standing || turn % 4 === 0) must(world, 'red', commandIn(world));
      else must(twin, HOST, { type: 'demolish', id: report.placed[0] });
    }
    expect(rerouted).toBeGreaterThan(turns / 5);
  },
);

test('what a game does to a previewed path does not reach the next', () => {
  const { world } = worldOf(['S.........G', '...........']);
  const preview = () => previewRoutes(world, 'red', place('wall', 5, 0))[0].path.cells;
  const expected = structuredClone(preview());
  for (const cell of preview().splice(0)) Reflect.set(cell, 'x', 99);
  expect(preview()).toEqual(expected);
  expect(getRoutePaths(world)[0].path.cells.some(Object.isFrozen)).toBe(false);
});
