import { type Cell, getGrid } from 'groundplan';

const grid = getGrid('square');

/** A cell that a flood has reached, and the step before it. */
export interface Step {
  readonly cell: Cell;
  readonly previous?: Step;
}

/** Every cell that can be reached from a start by sides, nearest first. */
export function flood(start: Cell, canEnter: (cell: Cell) => boolean): Step[] {
  const steps: Step[] = [{ cell: start }];
  const seen = new Set([`${start.x},${start.y}`]);
  for (const previous of steps) {
    for (const side of grid.sides(previous.cell)) {
      const cell = { x: previous.cell.x + side.x, y: previous.cell.y + side.y };
      const key = `${cell.x},${cell.y}`;
      if (!seen.has(key) && canEnter(cell)) steps.push({ cell, previous });
      seen.add(key);
    }
  }
  return steps;
}

/** The cells from the flood's start to a step. */
export function pathTo({ cell, previous }: Step): Cell[] {
  return previous ? [...pathTo(previous), cell] : [cell];
}
