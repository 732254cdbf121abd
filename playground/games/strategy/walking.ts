import { type Cell, findPath, getGrid, isWalkable, type World } from 'groundplan';
import { distance } from '../../shell/distance.js';
import { flood, pathTo, type Step } from './flood.js';
import { cellOf, UNITS, type Unit } from './state.js';

const grid = getGrid('square');
/** A failed search visits the whole map, so only a few goals are tried. */
const MOST_TRIES = 4;
const WIDEST_SEARCH = 8;

/** The steps from a cell to the nearest of some others. */
export function distanceTo(from: Cell, cells: readonly Cell[]): number {
  return Math.min(...cells.map((cell) => grid.distance(from, cell)));
}

/** The walkable cells that touch some others or, if none does, those that lie nearest to them. */
export function cellsAround(world: World, cells: readonly Cell[]): Cell[] {
  for (let radius = 1; radius <= WIDEST_SEARCH; radius++) {
    const ring = cells.flatMap((cell) => grid.ring(cell, radius)).filter((cell) => isWalkable(world, cell));
    if (ring.length > 0) return [...new Map(ring.map((cell) => [`${cell.x},${cell.y}`, cell])).values()];
  }
  return [];
}

/** Of the cells round a building, those that open onto the most ground, and not into a pocket. */
export function exitsOf(world: World, cells: readonly Cell[]): Cell[] {
  let widest = { size: 0, exits: [] as Cell[] };
  let left = cellsAround(world, cells);
  for (let first = left[0]; first; first = left[0]) {
    const ground = flood(first, (cell) => isWalkable(world, cell)).map(({ cell }) => cell);
    const exits = left.filter((cell) => distanceTo(cell, ground) === 0);
    if (ground.length > widest.size) widest = { size: ground.length, exits };
    left = left.filter((cell) => !exits.includes(cell));
  }
  return widest.exits;
}

function isOwnBuilding(world: World, { owner }: Unit, cell: Cell): boolean {
  return world.buildingAt(cell)?.owner === owner;
}

/** Sets a unit walking as near to the goals as it can get. If it is sealed in, it leaves through its own buildings. */
function approach(world: World, unit: Unit, goals: readonly Cell[], crowding: (cell: Cell) => number): Cell {
  const from = cellOf(unit);
  let best = { effort: Infinity, step: { cell: from } as Step };
  for (const step of flood(from, (cell) => isWalkable(world, cell) || isOwnBuilding(world, unit, cell))) {
    const gap = Math.min(...goals.map((goal) => distance(goal, step.cell)));
    if (gap >= best.effort || !isWalkable(world, step.cell)) continue;
    const effort = gap + crowding(step.cell);
    if (effort < best.effort) best = { effort, step };
  }
  const { cell: end } = best.step;
  const open = findPath(world, from, end);
  unit.path = (open?.cells ?? pathTo(best.step)).slice(1);
  unit.squeezes = !open;
  return end;
}

/**
 * Sets a unit walking to the nearest goal that none of the others has taken, or else as near to one as it can
 * get. Gives the cell where it will stop.
 */
export function headFor(world: World, unit: Unit, goals: readonly Cell[], units: readonly Unit[]): Cell {
  const from = cellOf(unit);
  const taken = units.filter((other) => other !== unit).map((other) => other.path.at(-1) ?? cellOf(other));
  const crowding = (cell: Cell): number => (distanceTo(cell, taken) === 0 ? 100 : 0);
  const effort = (goal: Cell): number => distance(goal, from) + crowding(goal);
  const open = goals.filter((goal) => isWalkable(world, goal)).sort((a, b) => effort(a) - effort(b));
  for (const goal of open.slice(0, MOST_TRIES)) {
    const path = findPath(world, from, goal);
    if (!path) continue;
    unit.path = path.cells.slice(1);
    unit.squeezes = false;
    return goal;
  }
  return approach(world, unit, goals, crowding);
}

/** Moves a unit along its path. It stops where the way has been built on, and steps out from under a new building. */
export function walk(world: World, unit: Unit, seconds: number): void {
  const here = cellOf(unit);
  const canEnter = (cell: Cell): boolean =>
    isWalkable(world, cell) || (unit.squeezes === true && isOwnBuilding(world, unit, cell));
  if (unit.path[0] && !canEnter(unit.path[0])) unit.path = [];
  if (unit.path.length === 0 && !isWalkable(world, here)) unit.path = cellsAround(world, [here]).slice(0, 1);

  let stride = UNITS[unit.type].speed * seconds;
  for (let next = unit.path[0]; next; next = unit.path[0]) {
    const goal = grid.center(next);
    const [dx, dy] = [goal.x - unit.at.x, goal.y - unit.at.y];
    const gap = Math.hypot(dx, dy);
    if (gap > stride) {
      unit.at = { x: unit.at.x + (dx * stride) / gap, y: unit.at.y + (dy * stride) / gap };
      return;
    }
    stride -= gap;
    unit.at = goal;
    unit.path.shift();
  }
}
