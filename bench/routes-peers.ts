import { createRequire } from 'node:module';
import EasyStar from 'easystarjs';
import type { Cell } from 'groundplan';
import createGraph from 'ngraph.graph';
import ngraphPath from 'ngraph.path';
import { median } from './harness.js';
import { cellsOf, latticeOf, type Scene } from './routes-maps.js';

/** Searches for a path with one more cell blocked, if one is given, and tells whether there is any. */
export type Finder = (from: Cell, to: Cell, blocked?: Cell) => boolean;

interface PathfindingGrid {
  clone(): PathfindingGrid;
  setWalkableAt(x: number, y: number, walkable: boolean): void;
}

type PathfindingFinder = new (options: {
  diagonalMovement: number;
}) => { findPath(x: number, y: number, toX: number, toY: number, grid: PathfindingGrid): unknown[] };

const pathfinding: {
  Grid: new (rows: number[][]) => PathfindingGrid;
  AStarFinder: PathfindingFinder;
  JumpPointFinder: PathfindingFinder;
  DiagonalMovement: { Never: number; OnlyWhenNoObstacles: number };
} = createRequire(import.meta.url)('pathfinding');

/** The quickest plain answer to "is there still a way?": no path, no allocation, no bounds checks. */
export function breadthFirst(scene: Scene): Finder {
  const { lattice, costs } = latticeOf(scene);
  const { stride } = lattice;
  const unseen = new Uint8Array(costs.length);
  const queue = new Int32Array(costs.length);
  return (from, to, blocked) => {
    const goal = lattice.index(to.x, to.y);
    unseen.set(costs);
    if (blocked) unseen[lattice.index(blocked.x, blocked.y)] = 0;
    queue[0] = lattice.index(from.x, from.y);
    for (let head = 0, tail = 1; head < tail; head++) {
      const cell = queue[head] as number;
      if (cell === goal) return true;
      // Each neighbour is written, and stays only if it was unseen. That spares four unpredictable branches.
      queue[tail] = cell - 1;
      tail += unseen[cell - 1] as number;
      queue[tail] = cell + 1;
      tail += unseen[cell + 1] as number;
      queue[tail] = cell - stride;
      tail += unseen[cell - stride] as number;
      queue[tail] = cell + stride;
      tail += unseen[cell + stride] as number;
      unseen[cell - 1] = unseen[cell + 1] = unseen[cell - stride] = unseen[cell + stride] = 0;
    }
    return false;
  };
}

/** Its searches spoil the grid, so each needs a clone. */
function withPathfinding({ rows }: Scene, diagonal: boolean, Search: PathfindingFinder): Finder {
  const { Never, OnlyWhenNoObstacles } = pathfinding.DiagonalMovement;
  const finder = new Search({ diagonalMovement: diagonal ? OnlyWhenNoObstacles : Never });
  const grid = new pathfinding.Grid(rows);
  return (from, to, blocked) => {
    const copy = grid.clone();
    if (blocked) copy.setWalkableAt(blocked.x, blocked.y, false);
    return finder.findPath(from.x, from.y, to.x, to.y, copy).length > 0;
  };
}

function withEasyStar({ rows }: Scene, diagonal: boolean): Finder {
  const star = new EasyStar.js();
  star.setGrid(rows);
  star.setAcceptableTiles([0]);
  star.enableSync();
  star.disableCornerCutting();
  if (diagonal) star.enableDiagonals();
  return (from, to, blocked) => {
    let found = false;
    if (blocked) rows[blocked.y]?.splice(blocked.x, 1, 1);
    star.findPath(from.x, from.y, to.x, to.y, (path) => {
      found = path !== null;
    });
    star.calculate();
    if (blocked) rows[blocked.y]?.splice(blocked.x, 1, 0);
    return found;
  };
}

function withNgraph(scene: Scene, diagonal: boolean): Record<string, Finder> {
  const graph = createGraph<Cell, unknown>();
  const id = ({ x, y }: Cell): number => y * 4096 + x;
  const open = (x: number, y: number): boolean => scene.rows[y]?.[x] === 0;
  for (const cell of cellsOf(scene, 0)) {
    const { x, y } = cell;
    graph.addNode(id(cell), cell);
    for (const [dx, dy] of [
      [-1, 0],
      [0, -1],
      [-1, -1],
      [1, -1],
    ].slice(0, diagonal ? 4 : 2) as [number, number][]) {
      if (open(x + dx, y + dy) && open(x + dx, y) && open(x, y + dy))
        graph.addLink(id({ x: x + dx, y: y + dy }), id(cell));
    }
  }
  const apart = ({ data: a }: { data: Cell }, { data: b }: { data: Cell }): number => {
    const across = Math.abs(a.x - b.x);
    const down = Math.abs(a.y - b.y);
    return across + down - (diagonal ? (2 - Math.SQRT2) * Math.min(across, down) : 0);
  };
  const finderOf = (search: typeof ngraphPath.aStar): Finder => {
    let shut = -1;
    const finder = search(graph, {
      distance: apart,
      heuristic: apart,
      blocked: (a, b) => a.id === shut || b.id === shut,
    });
    return (from, to, blocked) => {
      shut = blocked ? id(blocked) : -1;
      return finder.find(id(from), id(to)).length > 0;
    };
  };
  return { 'ngraph.path A*': finderOf(ngraphPath.aStar), 'ngraph.path NBA*': finderOf(ngraphPath.nba) };
}

/** Other libraries, each set up for the scene beforehand. Diagonal steps cut no corners. */
export function peersOf(scene: Scene, diagonal: boolean): Record<string, Finder> {
  return {
    'pathfinding A*': withPathfinding(scene, diagonal, pathfinding.AStarFinder),
    'pathfinding JPS': withPathfinding(scene, diagonal, pathfinding.JumpPointFinder),
    easystarjs: withEasyStar(scene, diagonal),
    ...withNgraph(scene, diagonal),
  };
}

/** The name and time of the quickest peer. Each runs once, and those that are in the running run again. */
export function fastest(
  peers: Record<string, Finder>,
  measure: (finder: Finder) => number,
): [string, number] {
  const first = Object.entries(peers).map(([name, finder]) => ({ name, finder, time: measure(finder) }));
  const close = first.filter(({ time }) => time < 3 * Math.min(...first.map((peer) => peer.time)));
  const again = close.map(({ name, finder, time }): [string, number] => {
    const repeats = Array.from({ length: Math.max(1, Math.min(200, 200_000 / time)) }, () => measure(finder));
    return [name, median(repeats)];
  });
  return again.reduce((best, peer) => (peer[1] < best[1] ? peer : best));
}

export function found(isFound: boolean): true {
  if (!isFound) throw new Error('A search missed a path that exists.');
  return isFound;
}
