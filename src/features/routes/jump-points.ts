import type { Frontier } from './frontier.js';
import type { Ground } from './ground.js';
import { firstWay, type Movement } from './movement.js';
import { Runs } from './runs.js';

const SIDES = 0x0f;
const CORNERS = 0xf0;
/** How far a step goes to the right and down, by way. */
const ACROSS = [0, 1, 0, -1, 1, 1, -1, -1];
const DOWN = [-1, 0, 1, 0, -1, 1, 1, -1];

/** How much of a distance on one axis lies ahead of a step. `imul` never gives -0, which would slow the search down. */
function along(distance: number, axis: readonly number[], way: number): number {
  return Math.imul(distance, axis[way] as number);
}

/**
 * Jump point search, for diagonal steps over squares that all cost the same. Of the equal ways across open ground it
 * follows only the one that takes its diagonal steps first, and queues only the cells where that may have to turn,
 * round an obstacle or towards the goal. So each jump is a diagonal run, then a straight one.
 */
export class JumpPoints {
  readonly runs: Runs;
  private readonly offsets: Int32Array;

  constructor(
    private readonly movement: Movement,
    private readonly frontier: Frontier,
    ground: Ground,
  ) {
    this.runs = new Runs(movement, ground);
    this.offsets = movement.lattice.offsets(0);
  }

  /** Offers the frontier every jump from the cell that it gave last. */
  expand(cell: number): void {
    const { frontier, runs } = this;
    const { lattice } = this.movement;
    const down = lattice.row(frontier.goal) - lattice.row(cell);
    const across = frontier.goal - cell - down * lattice.stride;
    const turns = runs.turns(cell, frontier.way);
    for (let left = turns & SIDES; left !== 0; left &= left - 1) {
      const way = firstWay(left);
      let run = runs.from(cell, way);
      if (across === 0 || down === 0) {
        const toGoal = along(across, ACROSS, way) + along(down, DOWN, way);
        if (toGoal > 0 && toGoal <= Math.abs(run)) run = toGoal;
      }
      if (run > 0) frontier.offer(cell + run * (this.offsets[way] as number), way, run, 0);
    }
    for (let left = turns & CORNERS; left !== 0; left &= left - 1) {
      const way = firstWay(left);
      this.runDiagonal(cell, way, Math.min(along(across, ACROSS, way), along(down, DOWN, way)));
    }
  }

  /** Every cell of the jumps from one waypoint to the next. */
  fillIn(waypoints: readonly number[]): number[] {
    const { lattice } = this.movement;
    const cells = waypoints.slice(0, 1);
    for (let at = 1; at < waypoints.length; at++) {
      let cell = waypoints[at - 1] as number;
      const to = waypoints[at] as number;
      const down = lattice.row(to) - lattice.row(cell);
      const across = to - cell - down * lattice.stride;
      const steps = Math.max(Math.abs(across), Math.abs(down));
      for (let step = 0; step < steps; step++) {
        if (step < Math.abs(across)) cell += across > 0 ? 1 : -1;
        if (step < Math.abs(down)) cell += down > 0 ? lattice.stride : -lattice.stride;
        cells.push(cell);
      }
    }
    return cells;
  }

  /** It ends at the latest after `toGoalLine` steps, which bring it to the goal's row or column. */
  private runDiagonal(from: number, way: number, toGoalLine: number): void {
    const { frontier, runs, offsets } = this;
    const one = way & 3;
    const other = (way + 1) & 3;
    const onwards = (1 << way) | (1 << one) | (1 << other);
    const step = offsets[way] as number;
    for (let steps = 1, cell = from + step; ; steps++, cell += step) {
      const turns = runs.turns(cell, way);
      if (steps === toGoalLine || (turns & ~onwards) !== 0) {
        frontier.offer(cell, way, 0, steps);
        return;
      }
      const run = runs.from(cell, one);
      if (run > 0) frontier.offer(cell + run * (offsets[one] as number), one, run, steps);
      const otherRun = runs.from(cell, other);
      if (otherRun > 0) frontier.offer(cell + otherRun * (offsets[other] as number), other, otherRun, steps);
      if ((turns & CORNERS) === 0) return;
    }
  }
}
