import { getGrid } from 'groundplan';
import { at } from './houses.js';

/**
 * Walking, worked out the slow and plain way from the public list of buildings and the geometry of the grid. It
 * shares no code with the library's searches.
 */
export const key = ({ x, y, z = 0 }) => x + 1 + 100 * (y + 1) + 10_000 * z;

const pointKey = ({ x, y }, z) => `${Math.round(x * 1000)},${Math.round(y * 1000)},${z}`;

/** The cell past the side that a piece faces. */
function aheadOf(grid, cell, { rotation, mirrored }) {
  const isSkewed = mirrored && grid.type.endsWith('-r');
  return grid.ahead(cell, rotation - (isSkewed ? 60 : 0));
}

/** Works a function of a cell out once for each cell. */
function memo(work) {
  const known = new Map();
  return (cell) => {
    const name = key(cell);
    if (!known.has(name)) known.set(name, work(cell));
    return known.get(name);
  };
}

/** The corners that two cells share. */
function sharedCorners(grid, a, b, z) {
  const others = grid.outline(b);
  const isShared = ({ x, y }) => others.some((other) => Math.hypot(other.x - x, other.y - y) < 0.01);
  return grid
    .outline(a)
    .filter(isShared)
    .map((point) => pointKey(point, z));
}

const edgeKey = (a, b, z) =>
  1e6 * Math.min(key({ ...a, z }), key({ ...b, z })) + Math.max(key({ ...a, z }), key({ ...b, z }));

/**
 * `scene` holds `grid`, `diagonals`, the `catalog`, the `buildings`, `terrainAt` and `areAllies`. With `sitesStand`,
 * a site that walkers still cross counts as standing.
 */
export function modelOf(scene, player, { sitesStand = false } = {}) {
  scene.models ??= {};
  scene.models[`${player} ${sitesStand}`] ??= makeModel(scene, player, sitesStand);
  return scene.models[`${player} ${sitesStand}`];
}

function makeModel(scene, player, sitesStand) {
  const { catalog, diagonals } = scene;
  const grid = getGrid(scene.grid);
  const [solid, carried, walls, wallEnds] = [new Set(), new Set(), new Set(), new Set()];
  const prices = new Map();
  const stairs = [];

  for (const building of scene.buildings) {
    const isSite = building.work === 'build';
    const own = catalog.buildings[building.kind];
    const forms = building.work === 'upgrade' ? [own, catalog.buildings[building.job.kind]] : [own];
    const isOpenSite = isSite && own.solidFrom === 'finished' && !sitesStand;
    const carries = !isSite && building.job?.task !== 'demolish';
    const passes = (form) =>
      form.door ? scene.areAllies(player, building.owner) : form.walkable || form.stairs;
    const lowest = building.at.z ?? 0;
    const base = building.cells.filter(({ z = 0 }) => z === lowest);
    const cellsOf = (form) =>
      Array.from({ length: form.storeys ?? 1 }, (_, up) =>
        base.map(({ x, y }) => at(x, y, lowest + up)),
      ).flat();

    for (const form of forms.filter((each) => !passes(each) && !isOpenSite && own.takes !== 'face')) {
      for (const cell of cellsOf(form)) {
        const across = aheadOf(grid, cell, building);
        if (own.takes !== 'edge') solid.add(key(cell));
        else {
          walls.add(edgeKey(cell, across, cell.z ?? 0));
          for (const corner of sharedCorners(grid, cell, across, cell.z ?? 0)) wallEnds.add(corner);
        }
      }
    }
    if (own.takes || !forms.every(passes)) continue;
    for (const cell of building.cells) {
      if (carries && forms.every(({ bridges = true }) => bridges)) carried.add(key(cell));
      const price = { layer: catalog.layers.indexOf(building.layer), cost: own.moveCost, carries };
      if (own.moveCost) prices.set(key(cell), [...(prices.get(key(cell)) ?? []), price]);
      const ahead = { ...aheadOf(grid, cell, building), z: cell.z };
      const facesOut = !building.cells.some((other) => key(other) === key(ahead));
      if (carries && facesOut && forms.every((form) => form.stairs))
        stairs.push([cell, at(ahead.x, ahead.y, (cell.z ?? 0) + 1)]);
    }
  }

  const cost = memo((cell) => {
    const terrain = scene.terrainAt(cell);
    if (!terrain || solid.has(key(cell))) return 0;
    const bare = cell.z || terrain.walkable === false ? 0 : (terrain.moveCost ?? 1);
    if (!bare && !carried.has(key(cell))) return 0;
    // The topmost finished price holds. A site above it may only make the step dearer.
    const layers = (prices.get(key(cell)) ?? []).toSorted((a, b) => b.layer - a.layer);
    const finished = layers.find(({ carries }) => carries)?.cost ?? (bare || 1);
    return Math.max(finished, layers[0]?.carries === false ? layers[0].cost : 0);
  });

  const steps = memo((from) => {
    const z = from.z ?? 0;
    const beside = ({ x, y }) => at(from.x + x, from.y + y, z);
    const sides = grid
      .sides(from)
      .map(beside)
      .filter((to) => !walls.has(edgeKey(from, to, z)));
    const corners = grid.corners
      .filter(({ x, y }) => {
        const isClear = cost(beside({ x, y: 0 })) > 0 && cost(beside({ x: 0, y })) > 0;
        return diagonals === 'always' || (diagonals === 'no-corner-cutting' && isClear);
      })
      .map(beside)
      .filter((to) => !wallEnds.has(sharedCorners(grid, from, to, z)[0]));
    const flights = stairs
      .filter(([foot, top]) => !walls.has(edgeKey(foot, top, top.z)))
      .flatMap(([foot, top]) => (key(foot) === key(from) ? [top] : key(top) === key(from) ? [foot] : []));
    return [...sides, ...corners, ...flights]
      .filter((to) => cost(to) > 0)
      .map((to) => ({ to, length: corners.includes(to) ? Math.SQRT2 : 1 }));
  });

  /** Dijkstra's search, with a list for a queue: the cost of the cheapest way to each cell that can be reached. */
  function costsFrom(start) {
    const settled = new Map();
    const queue = cost(start) > 0 ? [{ cell: start, total: 0 }] : [];
    while (queue.length > 0) {
      const { cell, total } = queue.sort((a, b) => b.total - a.total).pop();
      if (settled.has(key(cell))) continue;
      settled.set(key(cell), total);
      for (const { to, length } of steps(cell)) {
        if (!settled.has(key(to))) queue.push({ cell: to, total: total + length * cost(to) });
      }
    }
    return settled;
  }

  /** Whether a flood from a cell meets the rest of a route's checkpoints, and a goal. */
  function canFinish({ via = [], to }, start, leg = 0) {
    const queue = cost(start) > 0 ? [start] : [];
    const reached = new Set(queue.map(key));
    for (const cell of queue) {
      for (const step of steps(cell)) if (reached.size < reached.add(key(step.to)).size) queue.push(step.to);
    }
    return (
      via.slice(leg).every((cell) => reached.has(key(cell))) && to.some((cell) => reached.has(key(cell)))
    );
  }

  /** The cost of the cheapest way along a route, or `Infinity`. */
  function routeCost({ via = [], to }, spawn) {
    const starts = [spawn, ...via];
    return [...via.map((cell) => [cell]), to].reduce((total, ends, leg) => {
      const costs = costsFrom(starts[leg]);
      return total + Math.min(...ends.map((end) => costs.get(key(end)) ?? Infinity));
    }, 0);
  }

  /** The length and cost of a path. Throws at a step that is not allowed. */
  function walk(cells) {
    const total = { length: 0, cost: 0 };
    cells.slice(1).forEach((cell, before) => {
      const step = steps(cells[before]).find(({ to }) => key(to) === key(cell));
      if (!step) throw new Error(`No step from ${key(cells[before])} to ${key(cell)}.`);
      total.length += step.length;
      total.cost += step.length * cost(cell);
    });
    return total;
  }

  return { cost, steps, costsFrom, canFinish, routeCost, walk };
}
