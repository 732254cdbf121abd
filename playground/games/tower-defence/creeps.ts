import {
  type Cell,
  getGrid,
  getMap,
  nextStep,
  type Point,
  type RouteWalker,
  type Unit,
  type World,
} from 'groundplan';
import campaign from './waves.json' with { type: 'json' };

export type Breed = keyof typeof campaign.creeps;

/** A creep on its way from one cell to the next. It is plain JSON, so that it can be saved. */
export interface Creep {
  readonly id: number;
  readonly breed: Breed;
  readonly fullHealth: number;
  health: number;
  from: RouteWalker;
  to: RouteWalker;
  /** How much of the step is done, from 0 to 1. */
  progress: number;
  /** The cells left after this step. */
  remaining: number;
  /** The share of its speed that it has lost, and for how many more seconds. */
  chill: { share: number; seconds: number } | null;
}

export const BREEDS = campaign.creeps;

export function hatch(id: number, breed: Breed, strength: number, route: string, spawn: Cell): Creep {
  const health = Math.round(BREEDS[breed].health * strength);
  const start = { route, at: spawn };
  // A finished step from the spawn to itself: the first walk asks the world for the real one.
  const step = { from: start, to: start, progress: 1, remaining: 1 };
  return { id, breed, health, fullHealth: health, chill: null, ...step };
}

/** Moves a creep along its route, and says whether it has reached a goal. */
export function walk(world: World, creep: Creep, seconds: number): boolean {
  creep.progress += BREEDS[creep.breed].speed * (1 - (creep.chill?.share ?? 0)) * seconds;
  if (creep.chill) creep.chill.seconds -= seconds;
  if (creep.chill && creep.chill.seconds <= 0) creep.chill = null;
  if (creep.progress < 1) return false;
  if (creep.remaining === 0) return true;

  const step = nextStep(world, creep.to);
  creep.progress -= 1;
  creep.from = creep.to;
  if (step) {
    creep.to = { route: step.route, at: step.at, leg: step.leg };
    creep.remaining = step.remaining;
  }
  return false;
}

/** Where a creep is, in cells. */
export function pointOf(world: World, { from, to, progress }: Creep): Point {
  const grid = getGrid(getMap(world).grid);
  const [start, end] = [grid.center(from.at), grid.center(to.at)];
  return { x: start.x + (end.x - start.x) * progress, y: start.y + (end.y - start.y) * progress };
}

/** Both cells of each creep's step, so that no tower buries it or shuts it in. */
export function unitsOf(creeps: readonly Creep[]): Unit[] {
  return creeps.flatMap(({ from, to }) => [from, to]);
}
