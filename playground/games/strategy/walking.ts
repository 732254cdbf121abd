import { type Cell, findPath, getGrid, isWalkable, type World } from 'groundplan';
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

/** Sets a unit walking to the nearest goal that none of the others has taken, if there is a way. */
export function headFor(world: World, unit: Unit, goals: readonly Cell[], units: readonly Unit[]): void {
  const from = cellOf(unit);
  const taken = units.filter((other) => other !== unit).map((other) => other.path.at(-1) ?? cellOf(other));
  function effort(goal: Cell): number {
    const crowding = distanceTo(goal, taken) === 0 ? 100 : 0;
    return Math.hypot(goal.x - from.x, goal.y - from.y) + crowding;
  }
  unit.path = [];
  for (const goal of goals.toSorted((a, b) => effort(a) - effort(b)).slice(0, MOST_TRIES)) {
    unit.path = findPath(world, from, goal)?.cells.slice(1) ?? [];
    if (unit.path.length > 0 || grid.distance(from, goal) === 0) return;
  }
}

/** Moves a unit along its path. It stops where the way has been built on, and steps out from under a new building. */
export function walk(world: World, unit: Unit, seconds: number): void {
  const here = cellOf(unit);
  if (unit.path[0] && !isWalkable(world, unit.path[0])) unit.path = [];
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
