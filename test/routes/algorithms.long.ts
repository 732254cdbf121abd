import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FlowField } from '../../src/features/routes/flow-field.js';
import { Ground } from '../../src/features/routes/ground.js';
import { Guard } from '../../src/features/routes/guard.js';
import { Lattice } from '../../src/features/routes/lattice.js';
import { Lockstep } from '../../src/features/routes/lockstep.js';
import { DIAGONALS, type Diagonals, Movement, STRAIGHT } from '../../src/features/routes/movement.js';
import { CellOutline } from '../../src/features/routes/outline.js';
import { Search } from '../../src/features/routes/search.js';
import { Surface } from '../../src/features/routes/surface.js';
import { Journal } from '../../src/kernel/journal.js';
import { WorkMeter } from '../../src/kernel/meter.js';
import { GRID_TYPES, type GridType } from '../../src/space/grid.js';
import { getGrid } from '../../src/space/grids.js';
import { type Board, costsFrom, dice, floodMeets, key, walk } from './oracle.js';

const SETUPS = [
  ...DIAGONALS.map((diagonals) => ['square', diagonals] as const),
  ...GRID_TYPES.slice(1).map((type, at) => [type, DIAGONALS[at % 3] as Diagonals] as const),
];
const EFFORT = Number(process.env.GROUNDPLAN_EFFORT ?? 1);

function forSeeds(runs: number, check: (seed: number) => void) {
  fc.assert(fc.property(fc.noBias(fc.noShrink(fc.nat())), check), { seed: 4, numRuns: runs * EFFORT });
}

function scene(type: GridType, diagonals: Diagonals, seed: number, largest: number, prices = [1]) {
  const roll = dice(seed);
  const lattice = new Lattice(getGrid(type), 1 + roll(largest), 1 + roll(largest));
  const density = roll(55);
  const anyCell = () => lattice.index(roll(lattice.width), roll(lattice.height));
  const anyCost = () => (roll(100) < density ? 0 : (prices[roll(prices.length)] as number));
  const costs = new Uint8Array(lattice.size);
  for (let y = 0; y < lattice.height; y++) {
    for (let x = 0; x < lattice.width; x++) costs[lattice.index(x, y)] = anyCost();
  }
  const journal = new Journal();
  const ground = new Ground(journal, new Surface(costs), {
    least: Math.min(...prices),
    most: Math.max(...prices),
  });
  const board: Board = {
    grid: lattice.grid,
    diagonals,
    cost: (cell) => (lattice.contains(cell) ? (costs[lattice.index(cell.x, cell.y)] as number) : 0),
  };
  return {
    roll,
    lattice,
    movement: new Movement(lattice, diagonals),
    journal,
    ground,
    board,
    anyCell,
    anyCost,
  };
}

describe.each(SETUPS)('on a %s grid with diagonals %s', (type, diagonals) => {
  test('verdicts agree with a flood fill through removals, savepoints and unjudged changes', () => {
    const seen = { cutOff: 0, shutIn: 0, manyPoints: 0 };
    forSeeds(40, (seed) => {
      const { roll, lattice, movement, journal, ground, board, anyCell, anyCost } = scene(
        type,
        diagonals,
        seed,
        11,
      );
      const some = (most: number) => Array.from({ length: 1 + roll(most) }, anyCell);
      const courses = ['a', 'b'].slice(roll(2)).map((name) => ({
        name,
        spawns: some(3),
        legs: [
          ...some(3)
            .slice(1)
            .map((cell) => [cell]),
          some(roll(4) === 0 ? 90 : 3),
        ],
      }));
      if (new Set(courses.flatMap(({ legs }) => legs.flat())).size > 32) seen.manyPoints++;
      const lockstep = new Lockstep(lattice, () => undefined);
      const tools = { movement, lockstep, outline: new CellOutline(movement, lockstep) };
      const guard = new Guard(journal, new WorkMeter(), tools, ground, courses);
      const starts = courses.flatMap((course) => course.spawns.map((cell) => ({ course, cell, leg: 0 })));
      const finishes = ({ course, cell, leg }: (typeof starts)[number]) =>
        floodMeets(
          board,
          lattice.cell(cell),
          course.legs.slice(leg).map((cells) => cells.map((end) => lattice.cell(end))),
        );

      journal.recording = true;
      for (let command = 0; command < 60; command++) {
        const walkers = courses.flatMap((course) =>
          some(2).map((cell) => ({ course, cell, leg: roll(course.legs.length) })),
        );
        const [open, free] = [starts.filter(finishes), walkers.filter(finishes)];
        const [mark, first] = [journal.mark(), ground.changes];
        for (const cell of some(4)) ground.set(cell, anyCost());
        if (roll(5) > 0) {
          const { cutOff, findShutIn } = guard.judge(first, () => walkers);
          const shutIn = findShutIn();
          const closed = open.filter((start) => !finishes(start));
          expect(cutOff).toEqual(closed.map(({ course, cell }) => ({ course, spawn: cell })));
          const stuck = free.filter((walker) => ground.now.costs[walker.cell] !== 0 && !finishes(walker));
          expect(shutIn).toEqual(stuck);
          seen.cutOff += cutOff.length;
          seen.shutIn += shutIn.length;
          if (cutOff.length > 0 && roll(4) > 0) journal.rollBack(mark);
        }
        const ending = roll(6);
        if (ending < 2) journal.keep();
        else if (ending < 4) journal.rollBack(ending === 2 ? 0 : mark);
      }
    });
    for (const count of Object.values(seen)) expect(count).toBeGreaterThan(0);
  });

  test.each([[[10]], [[5, 10, 10, 37]]])(
    'a search finds the cheapest path, whatever came before, with costs %j',
    (prices) => {
      forSeeds(20, (seed) => {
        const { roll, lattice, movement, journal, ground, board, anyCell, anyCost } = scene(
          type,
          diagonals,
          seed,
          16,
          prices,
        );
        const search = new Search(lattice);
        journal.recording = true;
        for (let tries = 0; tries < 15; tries++) {
          if (roll(2) === 0) journal.keep();
          else journal.rollBack(0);
          for (let changes = roll(6); changes > 0; changes--) ground.set(anyCell(), anyCost());
          const [from, to] = [anyCell(), anyCell()];
          const best = costsFrom(board, lattice.cell(from));
          const path = search.find(movement, ground, from, to);
          expect(path).toEqual(new Search(lattice).find(movement, ground, from, to));
          expect(path !== null).toBe(best.has(key(lattice.cell(to))));
          if (!path) continue;
          expect([path.cells[0], path.cells.at(-1)]).toEqual([lattice.cell(from), lattice.cell(to)]);
          expect(walk(board, path.cells).cost).toBeCloseTo(best.get(key(lattice.cell(to))) as number, 6);
          expect(path.length).toBeCloseTo(walk(board, path.cells).length, 6);
        }
      });
    },
  );

  test.each([[[10]], [[1, 10, 10, 250]]])(
    'a repaired flow field equals a fresh one with costs %j',
    (prices) => {
      forSeeds(15, (seed) => {
        const { roll, lattice, movement, ground, board, anyCell, anyCost } = scene(
          type,
          diagonals,
          seed,
          22,
          prices,
        );
        const goals = [anyCell(), anyCell()];
        const [field, fresh] = [0, 1].map(() => new FlowField(movement, ground.range, new Set(goals))) as [
          FlowField,
          FlowField,
        ];
        field.recompute(ground.now);
        for (let round = 0; round < 40; round++) {
          const changed = Array.from({ length: 1 + roll(4) }, anyCell);
          for (const cell of changed) ground.set(cell, anyCost());
          field.repair(ground.now, changed);
          fresh.recompute(ground.now);
          expect(field.distances.findIndex((distance, cell) => distance !== fresh.distances[cell])).toBe(-1);
        }
        const start = anyCell();
        const costs = costsFrom(board, lattice.cell(start));
        const best = Math.min(...goals.map((goal) => costs.get(key(lattice.cell(goal))) ?? Infinity));
        expect((field.distances[start] as number) / STRAIGHT).toBeCloseTo(best, 5);
        if (best === Infinity) return;
        const cells = [];
        for (let cell = start; cell >= 0; cell = field.next(ground.now, cell)) cells.push(lattice.cell(cell));
        expect(walk(board, cells).cost).toBeCloseTo(best, 5);
      });
    },
  );
});
