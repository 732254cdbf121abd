import { type Cell, getRoutePaths, HOST, type World } from 'groundplan';
import { FlowField } from '../src/features/routes/flow-field.js';
import { Lockstep } from '../src/features/routes/lockstep.js';
import { Movement } from '../src/features/routes/movement.js';
import { ObstacleGroups } from '../src/features/routes/obstacle-groups.js';
import { Surface } from '../src/features/routes/surface.js';
import { Journal } from '../src/kernel/journal.js';
import { getGrid } from '../src/space/grids.js';
import { median, percentile, type Result, race, ratio, timeOnce } from './harness.js';
import { cellsOf, latticeOf, type Scene, shuffled, spread, towerAt } from './routes-maps.js';

const DEMOLITIONS = 2000;

export function pathOf(world: World): Cell[] {
  const path = getRoutePaths(world)[0]?.path;
  if (!path) throw new Error('The route is closed.');
  return path.cells;
}

function offPath(scene: Scene, path: readonly Cell[], margin: number): Cell[] {
  const near = new Set(
    path.flatMap((cell) => getGrid('square').ring(cell, margin)).map(({ x, y }) => `${x},${y}`),
  );
  return shuffled(cellsOf(scene, 0).filter(({ x, y }) => !near.has(`${x},${y}`)));
}

/** The groups catch up when next asked, so each time covers the demolition and the preview after it. */
function demolitionTimes(world: World, towers: readonly Cell[], hover: Cell): number[] {
  const demolish = (at: Cell): number => {
    const id = world.buildingAt(at)?.id as number;
    world.preview('red', towerAt(hover));
    const time = timeOnce(() => {
      if (!world.execute('red', { type: 'demolish', id }).ok) throw new Error('A demolition was refused.');
      return world.preview('red', towerAt(hover));
    });
    world.execute(HOST, { ...towerAt(at), player: 'red' });
    return time;
  };
  // The better of two passes, so that the slowest times are the algorithm's and not the machine's.
  const first = towers.map(demolish);
  return towers.map((at, count) => Math.min(demolish(at), first[count] as number));
}

/** The world's obstacles must be towers. It is left with a second, walled-off goal. */
export function demolitionRows(scene: Scene, world: World): Result[] {
  const { lattice, costs } = latticeOf(scene);
  const points = [scene.spawn, scene.goal].map(({ x, y }) => lattice.index(x, y));
  const movement = new Movement(lattice, 'never');
  const { rebuild } = race(
    {
      rebuild: () =>
        new ObstacleGroups(new Journal(), movement, new Lockstep(lattice, () => undefined), points, costs),
    },
    1,
    9,
  );
  const path = pathOf(world);
  const hover = path[1] as Cell;
  const towers = shuffled(cellsOf(scene, 1)).slice(0, DEMOLITIONS);
  const plain = demolitionTimes(world, towers, hover);

  const goal = offPath(scene, path, 1).find(
    ({ x, y }) => Math.min(x, y) > 0 && Math.max(x, y) < lattice.width - 1,
  ) as Cell;
  const ring = getGrid('square').ring(goal, 1);
  for (const at of ring) world.execute(HOST, { ...towerAt(at), player: 'red' });
  world.execute(HOST, { type: 'set-route', route: 'creeps', from: [scene.spawn], to: [scene.goal, goal] });
  const withRing = towers.map((at, count) => (count % 11 === 0 ? (ring[count % ring.length] as Cell) : at));
  const walled = demolitionTimes(world, withRing, hover);
  return [
    ratio(
      `${scene.name}: a demolition's 99th percentile, against a rebuild`,
      percentile(plain, 0.99),
      rebuild,
      { atMost: 1 / 20 },
    ),
    ratio(`${scene.name}: the same with a goal walled off`, percentile(walled, 0.99), rebuild),
  ];
}

/** Each cell is blocked and then opened again. The worst case is sought on the path, its two ends included. */
export function flowRows(scene: Scene, path: readonly Cell[]): Result[] {
  const { lattice, costs } = latticeOf(scene);
  const goals = new Set([lattice.index(scene.goal.x, scene.goal.y)]);
  const field = new FlowField(new Movement(lattice, 'never'), { least: 1, most: 1 }, goals);
  const surface = new Surface(costs);
  const { recompute } = race({ recompute: () => field.recompute(surface) }, 1, 12);
  const repairs = ({ x, y }: Cell): number[] =>
    [0, 1].map((cost) => {
      costs[lattice.index(x, y)] = cost;
      return timeOnce(() => field.repair(surface, [lattice.index(x, y)]));
    });
  const off = offPath(scene, path, 0).slice(0, 600).flatMap(repairs).slice(400);
  // The best of three, so that the worst case is the algorithm's and not the machine's.
  const steadiest = (cell: Cell): number[] => {
    const tries = [repairs(cell), repairs(cell), repairs(cell)];
    return [0, 1].map((change) => Math.min(...tries.map((times) => times[change] as number)));
  };
  const worst = Math.max(
    ...[...spread(path, 20), ...spread(path.slice(-40), 8), scene.goal].flatMap(steadiest),
  );
  return [
    ratio(
      `${scene.name}: a flow field recompute, against the median repair off the path`,
      recompute,
      median(off),
      { atLeast: 100 },
    ),
    ratio(`${scene.name}: the worst repair, against a recompute`, worst, recompute, { atMost: 2.5 }),
  ];
}
