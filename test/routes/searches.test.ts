import { createWorld, findPath, HOST, loadWorld } from 'groundplan';
import { expect, test } from 'vitest';
import { DIAGONALS } from '../../src/features/routes/movement.js';
import { getGrid } from '../../src/space/grids.js';
import { costsFrom, dice, key, walk } from './oracle.js';

const EFFORT = Number(process.env.GROUNDPLAN_EFFORT ?? 1);
const PLAIN = { grass: {}, rock: { walkable: false } };
const MIXED = { ...PLAIN, grass: { moveCost: 25 }, road: { moveCost: 0.1 } };

// Long maps have runs that pass a byte and detours that pass the ring of buckets, as do the widest costs.
test.each([
  ['wide and nearly empty', 290, 4, 1, PLAIN],
  ['tall and nearly empty', 4, 290, 1, PLAIN],
  ['cluttered', 30, 30, 30, PLAIN],
  ['of the cheapest and the dearest ground', 20, 20, 15, MIXED],
])(
  'paths are the cheapest, whatever was asked and built before, on a map %s',
  (_, width, height, rocks, terrains) => {
    const catalog = { terrains, buildings: { wall: {} } };
    let found = 0;
    for (let seed = 0; seed < EFFORT; seed++) {
      const roll = dice(seed);
      const anyCell = () => ({ x: roll(width), y: roll(height) });
      const anyOpen = () => ('road' in terrains && roll(3) === 0 ? 'r' : '.');
      const rows = Array.from({ length: height }, () =>
        Array.from({ length: width }, () => (roll(200) < 2 * rocks - 1 ? '#' : anyOpen())).join(''),
      );
      const legend = { '.': 'grass', '#': 'rock', ...('road' in terrains && { r: 'road' }) };
      const world = createWorld({ catalog, map: { legend, rows } });
      const walls = new Map();
      const cost = (cell) => {
        const terrain = terrains[legend[rows[cell.y]?.[cell.x]]];
        return !terrain || terrain.walkable === false || walls.has(key(cell)) ? 0 : (terrain.moveCost ?? 1);
      };
      for (let turn = 0; turn < 12; turn++) {
        // One turn changes more cells than a search forgets one by one.
        for (let changes = turn === 10 ? 80 : 2; changes > 0; changes--) {
          const at = walls.size > 3 ? [...walls.values()][roll(walls.size)] : anyCell();
          const id = world.buildingAt(at)?.id;
          const command = id ? { type: 'demolish', id } : { type: 'place', kind: 'wall', at };
          expect(world.execute(HOST, command).ok).toBe(true);
          if (!walls.delete(key(at))) walls.set(key(at), at);
        }
        const fresh = loadWorld(world.save(), { catalog });
        const from = anyCell();
        for (const diagonals of DIAGONALS) {
          const board = { grid: getGrid('square'), diagonals, cost };
          const best = costsFrom(board, from);
          for (const to of [anyCell(), anyCell(), anyCell()]) {
            const path = findPath(world, from, to, { diagonals });
            expect(path).toEqual(findPath(fresh, from, to, { diagonals }));
            expect(path !== null).toBe(best.has(key(to)));
            if (!path) continue;
            found++;
            expect([path.cells[0], path.cells.at(-1)]).toEqual([from, to]);
            expect(walk(board, path.cells).cost).toBeCloseTo(best.get(key(to)), 6);
          }
        }
      }
    }
    expect(found).toBeGreaterThan(20);
  },
);

test.each(DIAGONALS)('a detour hundreds of cells long is found with diagonals %s', (diagonals) => {
  const rows = ['.'.repeat(400), `${'#'.repeat(399)}.`, '.'.repeat(400)];
  const world = createWorld({
    catalog: { terrains: PLAIN, buildings: {} },
    map: { legend: { '.': 'grass', '#': 'rock' }, rows },
  });
  const length = diagonals === 'always' ? 796 + 2 * Math.SQRT2 : 800;
  expect(findPath(world, { x: 0, y: 0 }, { x: 0, y: 2 }, { diagonals }).length).toBe(length);
});
