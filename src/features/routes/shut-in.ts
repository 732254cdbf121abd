import { WORK } from '../../kernel/meter.js';
import { canFinish, type Walker } from './course.js';
import type { Ground } from './ground.js';
import type { Lockstep } from './lockstep.js';
import type { Movement } from './movement.js';

/**
 * The walkers that could finish before one of the running transaction's changes, and now cannot,
 * other than those that stand on a blocked cell. `points` holds every cell that a leg of theirs ends at.
 */
export function findShutIn<Unit extends Walker>(
  movement: Movement,
  lockstep: Lockstep,
  ground: Ground,
  first: number,
  points: ReadonlyMap<number, unknown>,
  walkers: readonly Unit[],
): Unit[] {
  const { costs } = ground;
  const blocked = ground.blockedCells(first);
  const seeds: number[] = [];
  for (const cell of blocked) {
    const offsets = movement.lattice.offsets(cell);
    for (let way = 0; way < movement.reach; way++) {
      const next = cell + (offsets[way] as number);
      if (costs[next] !== 0) seeds.push(next);
    }
  }
  const pockets = lockstep.pieces(seeds, movement.reach, costs);
  const parted = new Set(blocked);
  for (const pocket of pockets) for (const cell of pocket) parted.add(cell);

  // Walkers outside the pockets have lost nothing, unless a point was parted from them.
  const pointParted = [...points.keys()].some((point) => parted.has(point));
  const suspects = pointParted ? walkers : walkers.filter(({ cell }) => parted.has(cell));
  if (suspects.length === 0) return [];
  lockstep.count(2 * costs.length * WORK.glance);
  const finishes = finisher(movement, costs);
  const stuck = suspects.filter((walker) => costs[walker.cell] !== 0 && !finishes(walker));
  return stuck.length === 0 ? stuck : stuck.filter(finisher(movement, ground.costsBefore(first)));
}

/** A test of whether a walker can finish, which floods each region at most once. */
function finisher(movement: Movement, costs: Uint8Array): (walker: Walker) => boolean {
  const regions = new Int32Array(costs.length);
  return ({ course, cell: start, leg }) => {
    if (costs[start] === 0) return false;
    const stack = regions[start] === 0 ? [start] : [];
    regions[start] ||= start;
    for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
      const offsets = movement.lattice.offsets(cell);
      for (let way = 0; way < movement.reach; way++) {
        const next = cell + (offsets[way] as number);
        if (costs[next] === 0 || regions[next] !== 0) continue;
        regions[next] = start;
        stack.push(next);
      }
    }
    return canFinish(course, leg, (cell) => regions[cell] === regions[start]);
  };
}
