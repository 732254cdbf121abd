import { type Building, type Cell, findPath, getBuildingsIn, isWalkable, type World } from 'groundplan';
import { distance } from '../../shell/distance.js';
import { type Camp, firstCell, GRID } from './camp.js';
import { createDice } from './dice.js';

const SPAWN_DISTANCE = 14;
/** How many buildings of each sort a raider considers. */
const MOST_TRIED = 24;

/** A building to attack, and the way to a cell beside it. */
export interface Plan {
  readonly target: number;
  readonly path: Cell[];
}

/** The cells from which a building can be struck. */
export function cellsBeside({ cells }: Building): Cell[] {
  return cells.flatMap((cell) => GRID.sides(cell).map(({ x, y }) => ({ x: cell.x + x, y: cell.y + y })));
}

/** Searches outwards from the building, which fails fast when it is walled in. */
function approach(world: World, from: Cell, building: Building): Plan | undefined {
  const stands = cellsBeside(building).sort((a, b) => distance(a, from) - distance(b, from));
  for (const stand of stands) {
    const path = findPath(world, stand, from);
    if (path) return { target: building.id, path: path.cells.toReversed().slice(1) };
  }
  return undefined;
}

/** Raiders go for loot if they can reach it, else for a door, else for whatever stands in the way. */
export function planAttack(camp: Camp, from: Cell): Plan | undefined {
  const { world, heart } = camp;
  if (!heart) return undefined;
  const detour = (building: Building): number =>
    1.2 * distance(from, firstCell(building)) + distance(firstCell(building), heart);
  function nearest(buildings: readonly Building[]): Plan | undefined {
    const tried = buildings.filter(({ health }) => health !== null).sort((a, b) => detour(a) - detour(b));
    for (const building of tried.slice(0, MOST_TRIED)) {
      const plan = approach(world, from, building);
      if (plan) return plan;
    }
    return undefined;
  }
  const isSolid = (building: Building): boolean => !isWalkable(world, firstCell(building));
  const nearby = { x: from.x - 2, y: from.y - 2, width: 5, height: 5 };
  return (
    nearest(camp.tagged('loot')) ??
    nearest(camp.tagged('door')) ??
    nearest(camp.buildings.filter(isSolid)) ??
    nearest(camp.buildings) ??
    nearest(getBuildingsIn(world, nearby).filter(isSolid))
  );
}

/** Where a night's raiders gather: on open ground outside the camp, on another side each night. */
export function findSpawn(camp: Camp, night: number): Cell | undefined {
  const { world, heart, buildings } = camp;
  if (!heart) return undefined;
  const turn = createDice(night)();
  const isOpen = (cell: Cell): boolean =>
    isWalkable(world, cell) && buildings.every((building) => distance(firstCell(building), cell) > 3);
  const outer = [0, 4, 8, 16].map((more) => SPAWN_DISTANCE + more);
  // A small map has no room for the outer rings.
  for (const radius of [...outer, 11, 8, 5]) {
    const ring = GRID.ring(heart, radius);
    const start = Math.floor(turn * ring.length);
    const open = [...ring.slice(start), ...ring.slice(0, start)].filter(isOpen);
    const spawn = open.filter((_, index) => index % 8 === 0).find((cell) => planAttack(camp, cell));
    if (spawn) return spawn;
  }
  return undefined;
}
