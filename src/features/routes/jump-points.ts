import type { Frontier } from './frontier.js';
import type { Lattice } from './lattice.js';

/**
 * Jump point search, for cells that all cost the same and diagonal steps that cut no corner. Of the equal
 * ways across open ground it follows only the one that takes its diagonal steps first, and queues only the
 * cells where that may have to turn round an obstacle. So each jump is a diagonal run, then a straight one.
 */
export class JumpPoints {
  constructor(
    private readonly lattice: Lattice,
    private readonly frontier: Frontier,
    private readonly costs: Uint8Array,
  ) {}

  /** Offers the frontier every jump from a cell. */
  expand(cell: number): void {
    const { costs, frontier } = this;
    const { stride } = this.lattice;
    const parent = frontier.parent(cell);
    if (parent === cell) {
      for (const sign of [1, -1]) {
        this.runStraight(cell, sign, stride, 0);
        this.runStraight(cell, sign * stride, 1, 0);
        this.runDiagonal(cell, sign, stride);
        this.runDiagonal(cell, sign, -stride);
      }
      return;
    }
    const ahead = this.lastStep(parent, cell);
    const aside = Math.abs(ahead) === 1 ? stride : 1;
    this.runStraight(cell, ahead, aside, 0);
    for (let side = aside, turns = 0; turns < 2; side = -side, turns++) {
      if (costs[cell + side] === 0 || costs[cell + side - ahead] !== 0) continue;
      this.runStraight(cell, side, ahead, 0);
      this.runDiagonal(cell, ahead, side);
    }
  }

  /** The step that ends the jump between two cells. */
  lastStep(from: number, to: number): number {
    const { lattice } = this;
    const across = lattice.x(to) - lattice.x(from);
    const down = lattice.y(to) - lattice.y(from);
    const excess = Math.abs(across) - Math.abs(down);
    return (excess >= 0 ? Math.sign(across) : 0) + (excess <= 0 ? Math.sign(down) * lattice.stride : 0);
  }

  private runStraight(from: number, step: number, side: number, diagonals: number): void {
    const { costs, frontier } = this;
    const { goal } = frontier;
    let left = costs[from + side] as number;
    let right = costs[from - side] as number;
    for (let cell = from + step, steps = 1; costs[cell] !== 0; cell += step, steps++) {
      const nextLeft = costs[cell + side] as number;
      const nextRight = costs[cell - side] as number;
      if (nextLeft > left || nextRight > right || cell === goal) {
        frontier.offer(cell, steps, diagonals);
        return;
      }
      left = nextLeft;
      right = nextRight;
    }
  }

  private runDiagonal(from: number, one: number, other: number): void {
    const { costs, frontier } = this;
    let cell = from;
    let steps = 0;
    while (costs[cell + one] !== 0 && costs[cell + other] !== 0 && costs[cell + one + other] !== 0) {
      cell += one + other;
      steps++;
      if (cell === frontier.goal) {
        frontier.offer(cell, 0, steps);
        return;
      }
      this.runStraight(cell, one, other, steps);
      this.runStraight(cell, other, one, steps);
    }
  }
}
