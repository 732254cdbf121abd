import {
  type Building,
  type Cell,
  getGrid,
  getKind,
  getMap,
  getSteps,
  isWalkable,
  type World,
} from 'groundplan';
import { PLAYER } from './rules.js';

const GRID = getGrid('square');

/** One number for each cell of a map less than 256 cells across. */
export const keyOf = ({ x, y, z = 0 }: Cell): number => (z * 256 + y) * 256 + x;

function onStorey({ x, y }: Cell, z = 0): Cell {
  return z > 0 ? { x, y, z } : { x, y };
}

function beside(cell: Cell): Cell[] {
  return GRID.sides(cell).map(({ x, y }) => onStorey({ x: cell.x + x, y: cell.y + y }, cell.z));
}

/** The cell on the far side of a wall. */
export function across({ at, rotation }: Building): Cell {
  return onStorey(GRID.ahead(at, rotation), at.z);
}

/** Where a builder may stand to work on a building. Floors and roofs can be laid from below. */
export function workplacesOf(world: World, building: Building): Cell[] {
  const { at, cells, kind, layer } = building;
  const { takes } = getKind(world, kind).definition;
  if (takes === 'face') return [at, ...beside(at)];
  if (takes === 'edge') return [at, across(building), ...beside(at), ...beside(across(building))];
  const own = cells.map(keyOf);
  const steps = cells.flatMap((cell) => getSteps(world, cell, { player: PLAYER, diagonals: 'never' }));
  const near = (steps.length > 0 ? steps : cells.flatMap(beside)).filter(
    (cell) => !own.includes(keyOf(cell)),
  );
  if (!at.z || (layer !== 'floor' && kind !== 'chimney')) return near;
  const below = onStorey(at, at.z - 1);
  return [...near, below, ...beside(below)];
}

/** How many steps it is to each cell that a builder can walk to, by key. */
export function floodFrom(world: World, start: Cell): Map<number, number> {
  const steps = new Map([[keyOf(start), 0]]);
  const queue = [start];
  for (const cell of queue) {
    for (const next of getSteps(world, cell, { player: PLAYER })) {
      if (steps.has(keyOf(next))) continue;
      steps.set(keyOf(next), (steps.get(keyOf(cell)) as number) + 1);
      queue.push(next);
    }
  }
  return steps;
}

/** Where a builder ends up whose floor has fallen, or whose cell has been built on. */
export function footingNear(world: World, cell: Cell): Cell {
  const { width, height } = getMap(world);
  for (let radius = 0; radius < width + height; radius++) {
    for (let z = cell.z ?? 0; z >= 0; z--) {
      const ring = GRID.ring(cell, radius).map((each) => onStorey(each, z));
      const found = ring.find((each) => isWalkable(world, each, PLAYER));
      if (found) return found;
    }
  }
  return cell;
}
