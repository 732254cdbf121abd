import type { Frontier } from './frontier.js';
import type { Ground } from './ground.js';
import type { Lattice } from './lattice.js';
import { Runs } from './runs.js';

const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];

/**
 * Jump point search, for cells that all cost the same and diagonal steps that cut no corner. Of the equal
 * ways across open ground it follows only the one that takes its diagonal steps first, and queues only the
 * cells where that may have to turn round an obstacle. So each jump is a diagonal run, then a straight one.
 */
export class JumpPoints {
  readonly runs: Runs;
  private readonly costs: Uint8Array;
  private readonly offsets: Int32Array;

  constructor(
    private readonly lattice: Lattice,
    private readonly frontier: Frontier,
    ground: Ground,
  ) {
    this.runs = new Runs(lattice, ground);
    this.costs = ground.now.costs;
    this.offsets = lattice.offsets(0);
  }

  /** Offers the frontier every jump from a cell. */
  expand(cell: number): void {
    const { costs, offsets } = this;
    const parent = this.frontier.parent(cell);
    if (parent === cell) {
      for (let way = 0; way < 4; way++) {
        this.runStraight(cell, way, 0);
        this.runDiagonal(cell, way, (way + 1) & 3);
      }
      return;
    }
    const step = this.lastStep(parent, cell);
    const ahead = step === 1 ? EAST : step === -1 ? WEST : step > 0 ? SOUTH : NORTH;
    this.runStraight(cell, ahead, 0);
    for (let turn = 1; turn < 4; turn += 2) {
      const side = (ahead + turn) & 3;
      const beside = cell + (offsets[side] as number);
      if (costs[beside] === 0 || costs[beside - step] !== 0) continue;
      this.runStraight(cell, side, 0);
      this.runDiagonal(cell, ahead, side);
    }
  }

  /** The step that ends the jump between two cells. */
  lastStep(from: number, to: number): number {
    const { lattice } = this;
    const down = lattice.row(to) - lattice.row(from);
    const across = to - from - down * lattice.stride;
    const excess = Math.abs(across) - Math.abs(down);
    const sideways = across > 0 ? 1 : -1;
    const upright = down > 0 ? lattice.stride : -lattice.stride;
    return (excess >= 0 ? sideways : 0) + (excess <= 0 ? upright : 0);
  }

  private runStraight(from: number, way: number, diagonals: number): void {
    const { frontier } = this;
    const step = this.offsets[way] as number;
    const run = this.runs.from(from, way);
    const toGoal = frontier.goal - from;
    if (Math.abs(toGoal) <= Math.abs(run * step) && toGoal * step > 0 && toGoal % step === 0) {
      frontier.offer(frontier.goal, (toGoal / step) | 0, diagonals);
    } else if (run > 0) frontier.offer(from + run * step, run, diagonals);
  }

  private runDiagonal(from: number, way: number, otherWay: number): void {
    const { costs, frontier } = this;
    const one = this.offsets[way] as number;
    const other = this.offsets[otherWay] as number;
    let cell = from;
    for (
      let steps = 1;
      costs[cell + one] !== 0 && costs[cell + other] !== 0 && costs[cell + one + other] !== 0;
      steps++
    ) {
      cell += one + other;
      if (cell === frontier.goal) {
        frontier.offer(cell, 0, steps);
        return;
      }
      this.runStraight(cell, way, steps);
      this.runStraight(cell, otherWay, steps);
    }
  }
}
