import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createWorld, findPath, getRoutePaths, HOST } from 'groundplan';
import { expect, test } from 'vitest';
import { getGrid } from '../../src/space/grids.js';
import { walk } from '../routes/oracle.js';
import { CORPUS, importFile, listFiles } from './corpus-files.js';

const SHUT = { walkable: false };
const catalog = {
  terrains: { ground: {}, swamp: {}, tree: SHUT, water: SHUT, wall: SHUT },
  buildings: {},
  settings: { diagonals: 'no-corner-cutting' },
};

test.each(listFiles('movingai', /\.map$/))('%s: paths have the published lengths', async (name) => {
  const file = join(CORPUS, 'movingai', name);
  const { map } = await importFile(file);
  const world = createWorld({ catalog, map });
  const cost = ({ x, y }) => (['ground', 'swamp'].includes(map.rows[y]?.[x]) ? 1 : 0);
  const board = { grid: getGrid('square'), diagonals: 'no-corner-cutting', cost };
  const scenarios = readFileSync(`${file}.scen`, 'utf8').trim().split('\n').slice(1);
  expect(scenarios.length).toBeGreaterThan(100);

  const sample = Math.min(scenarios.length, 300);
  for (let count = 0; count < sample; count++) {
    const scenario = scenarios[Math.round((count * (scenarios.length - 1)) / (sample - 1))];
    const [x, y, toX, toY, length] = scenario.trim().split(/\s+/).slice(4).map(Number);
    const ends = [
      { x, y },
      { x: toX, y: toY },
    ];
    const paths = [findPath(world, ends[0], ends[1])];
    if (count % 20 === 19) {
      world.execute(HOST, { type: 'set-route', route: 'trial', from: [ends[0]], to: [ends[1]] });
      paths.push(getRoutePaths(world)[0].path);
    }
    for (const path of paths) {
      expect([path.cells[0], path.cells.at(-1)], scenario).toEqual(ends);
      expect(Math.abs(path.length - length), scenario).toBeLessThan(0.01);
      expect(walk(board, path.cells).length, scenario).toBeCloseTo(path.length, 6);
    }
  }
});
