import type { Frontier } from './frontier.js';
import { firstWay, type Gait, type Path } from './gait.js';
import type { Ground } from './ground.js';
import { JumpPoints } from './jump-points.js';

/** The cheapest path between two cells of a lattice, or `null`. Which of equal paths depends only on the costs. */
export function search(
  frontier: Frontier,
  gait: Gait,
  ground: Ground,
  from: number,
  to: number,
): Path | null {
  const { costs, range } = ground;
  if (costs[from] === 0 || costs[to] === 0) return null;
  const canJump = range.least === range.most && gait.ways > gait.reach;
  const jumps = canJump ? new JumpPoints(gait.lattice, frontier, costs) : undefined;
  frontier.start(gait, jumps ? 1 : range.least, from, to);
  for (let cell = frontier.take(); cell !== to; cell = frontier.take()) {
    if (cell < 0) return null;
    if (jumps) jumps.expand(cell);
    else expand(frontier, gait, costs, cell);
  }

  const cells = [to];
  for (let cell = to; cell !== from; ) {
    const parent = frontier.parent(cell);
    while (cell !== parent) {
      cell = jumps ? cell - jumps.lastStep(parent, cell) : parent;
      cells.push(cell);
    }
  }
  return gait.path(cells.reverse());
}

function expand(frontier: Frontier, gait: Gait, costs: Uint8Array, cell: number): void {
  const offsets = gait.lattice.offsets(cell);
  for (let exits = gait.exits(costs, cell, offsets); exits !== 0; exits &= exits - 1) {
    const way = firstWay(exits);
    const next = cell + (offsets[way] as number);
    if (way < gait.lattice.sides) frontier.offer(next, costs[next] as number, 0);
    else frontier.offer(next, 0, costs[next] as number);
  }
}
