import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CORPUS, importFile, listFiles } from './corpus-files.js';

test.each(listFiles('movingai', /\.map$/))(
  '%s: every scenario starts and ends on open ground',
  async (path) => {
    const file = join(CORPUS, 'movingai', path);
    const { rows } = (await importFile(file)).map;
    const scenarios = readFileSync(`${file}.scen`, 'utf8').trim().split('\n').slice(1);
    expect(scenarios.length).toBeGreaterThan(100);
    for (const scenario of scenarios) {
      const [width, height, x, y, toX, toY] = scenario.trim().split(/\s+/).slice(2).map(Number);
      expect([rows[0].length, rows.length]).toEqual([width, height]);
      expect(`${rows[y][x]} ${rows[toY][toX]}`).toMatch(/^(ground|swamp) (ground|swamp)$/);
    }
  },
);
