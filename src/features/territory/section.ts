import * as s from '../../content/schema.js';
import type { Section } from '../../kernel/feature.js';
import type { RunTable } from '../../kernel/run-table.js';
import type { Board } from '../../space/board.js';
import { RUNS_DAMAGED } from '../terrain/section.js';

/** The numbers of the assigned cells, by city id. A negative number stands for so many more cells after the last. */
type SavedTerritory = Record<string, number[]>;

/** Up to this many cells are listed one by one, which every release can read. */
const MOST_LISTED = 65_536;

function idProblem(key: string): string | undefined {
  return /^\d{1,9}$/.test(key) ? undefined : 'is not an id';
}

function save(assigned: RunTable<number>): SavedTerritory | undefined {
  let count = 0;
  assigned.forEachRun((_city, start, end) => {
    count += end - start;
  });
  const byCity: SavedTerritory = {};
  assigned.forEachRun((city, start, end) => {
    byCity[city] ??= [];
    if (count > MOST_LISTED && end - start > 1) byCity[city].push(start, start + 1 - end);
    else for (let index = start; index < end; index++) byCity[city].push(index);
  });
  return count > 0 ? byCity : undefined;
}

export function territorySection({ size }: Board, assigned: RunTable<number>): Section<SavedTerritory> {
  return {
    name: 'territory',
    schema: () => s.record(s.checked(s.text, idProblem), s.list(s.whole(1 - size, size - 1))),
    save: () => save(assigned),
    load(saved, { faults }) {
      for (const [city, cells] of Object.entries(saved)) {
        cells.forEach((entry, at) => {
          const start = entry < 0 ? (cells[at - 1] ?? -1) : entry;
          const end = start + 1 + Math.max(0, -entry);
          if (start < 0 || end > size) faults.add(['territory', city, at], RUNS_DAMAGED);
          else assigned.update(start, end, () => Number(city));
        });
      }
    },
  };
}
