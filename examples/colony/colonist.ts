// A colonist who walks to the nearest plan and supplies it. It takes one step, or makes one delivery, for each call.
import { type Building, type Cell, getPlans, getSteps, HOST, type World } from 'groundplan';

/** What a colonist carries in one trip. */
const LOAD = { wood: 5 };

function keyOf({ x, y, z = 0 }: Cell): string {
  return `${x},${y},${z}`;
}

/** A plan is within reach from beside it, on its own storey or the one below. So a roof needs no stairs. */
function reaches(from: Cell, plan: Building): boolean {
  return plan.cells.some(({ x, y, z = 0 }) => {
    const rise = z - (from.z ?? 0);
    return Math.abs(x - from.x) <= 1 && Math.abs(y - from.y) <= 1 && (rise === 0 || rise === 1);
  });
}

/** The first step towards the nearest cell that passes a test. A flood looks for all the plans at once. */
function stepTowards(world: World, player: string, from: Cell, isGoal: (cell: Cell) => boolean): Cell {
  const reached = new Map([[keyOf(from), { cell: from, firstStep: from }]]);
  for (const { cell, firstStep } of reached.values()) {
    if (isGoal(cell)) return firstStep;
    for (const next of getSteps(world, cell, { player })) {
      if (reached.has(keyOf(next))) continue;
      reached.set(keyOf(next), { cell: next, firstStep: cell === from ? next : firstStep });
    }
  }
  return from;
}

/** Lets a colonist act once, and gives the cell that it stands on afterwards. */
export function work(world: World, player: string, at: Cell): Cell {
  const plans = getPlans(world, player, { near: at, limit: 50 });
  const plan = plans.find((one) => reaches(at, one));
  if (plan) {
    world.execute(HOST, { type: 'deliver', id: plan.id, resources: LOAD });
    return at;
  }
  if (plans.length > 0) {
    return stepTowards(world, player, at, (cell) => plans.some((one) => reaches(cell, one)));
  }
  // With nothing to haul it steps off any site, which cannot be finished on top of it.
  return stepTowards(world, player, at, (cell) => !world.buildingAt(cell)?.job);
}
