import { createRequire } from 'node:module';
import EasyStar from 'easystarjs';
import type { Cell, Diagonals } from 'groundplan';
import createGraph, { type Graph } from 'ngraph.graph';
import ngraphPath from 'ngraph.path';
import { canStep, neighboursOf, openDistance } from './paths-shortest.js';
import { cellsOf, type Scene } from './routes-maps.js';

/** A cell of a path, as each library gives it. */
export type Step = Cell | [number, number] | { readonly data: Cell };

/** Gives a path, which is empty if there is none. One more cell may be blocked for this search alone. */
type Pathfinder = (from: Cell, to: Cell, blocked?: Cell) => readonly Step[];

export interface Peer {
  readonly name: string;
  readonly find: Pathfinder;
  /** Whether its paths are always the shortest. */
  readonly isExact: boolean;
}

export function cellOf(step: Step): Cell {
  if (Array.isArray(step)) return { x: step[0], y: step[1] };
  return 'data' in step ? step.data : step;
}

interface PathfindingGrid {
  clone(): PathfindingGrid;
  setWalkableAt(x: number, y: number, walkable: boolean): void;
}

type PathfindingFinder = new (options: {
  diagonalMovement: number;
  heuristic: unknown;
}) => { findPath(x: number, y: number, toX: number, toY: number, grid: PathfindingGrid): Step[] };

const pathfinding: {
  Grid: new (rows: number[][]) => PathfindingGrid;
  AStarFinder: PathfindingFinder;
  JumpPointFinder: PathfindingFinder;
  Heuristic: { manhattan: unknown; octile: unknown };
  DiagonalMovement: { Never: number; OnlyWhenNoObstacles: number; Always: number };
} = createRequire(import.meta.url)('pathfinding');

/** Its searches spoil the grid, so its manual asks for a clone each time. */
function withPathfinding(grid: PathfindingGrid, diagonals: Diagonals, Search: PathfindingFinder): Pathfinder {
  const { Never, OnlyWhenNoObstacles, Always } = pathfinding.DiagonalMovement;
  const diagonalMovement = { never: Never, 'no-corner-cutting': OnlyWhenNoObstacles, always: Always }[
    diagonals
  ];
  // Left to itself, its jump point search overestimates diagonal ways, and misses the shortest.
  const heuristic = pathfinding.Heuristic[diagonals === 'never' ? 'manhattan' : 'octile'];
  const finder = new Search({ diagonalMovement, heuristic });
  return (from, to, blocked) => {
    const copy = grid.clone();
    if (blocked) copy.setWalkableAt(blocked.x, blocked.y, false);
    return finder.findPath(from.x, from.y, to.x, to.y, copy);
  };
}

function withEasyStar({ rows }: Scene, diagonals: Diagonals): Pathfinder {
  const star = new EasyStar.js();
  star.setGrid(rows);
  star.setAcceptableTiles([0]);
  star.enableSync();
  if (diagonals !== 'never') star.enableDiagonals();
  if (diagonals !== 'always') star.disableCornerCutting();
  return (from, to, blocked) => {
    let steps: Step[] = [];
    if (blocked) rows[blocked.y]?.splice(blocked.x, 1, 1);
    star.findPath(from.x, from.y, to.x, to.y, (path) => {
      steps = path ?? [];
    });
    star.calculate();
    if (blocked) rows[blocked.y]?.splice(blocked.x, 1, 0);
    return steps;
  };
}

function nodeId({ x, y }: Cell): number {
  return y * 4096 + x;
}

function withNgraph(graph: Graph<Cell>, diagonals: Diagonals, search: typeof ngraphPath.aStar): Pathfinder {
  const apart = ({ data: a }: { data: Cell }, { data: b }: { data: Cell }): number =>
    openDistance(a, b, diagonals);
  let shut: Cell | undefined;
  const isShut = (x: number, y: number): boolean => shut?.x === x && shut.y === y;
  const finder = search(graph, {
    distance: apart,
    heuristic: apart,
    blocked: ({ data: a }, { data: b }) => {
      if (!shut) return false;
      if (isShut(a.x, a.y) || isShut(b.x, b.y)) return true;
      return diagonals === 'no-corner-cutting' && (isShut(a.x, b.y) || isShut(b.x, a.y));
    },
  });
  return (from, to, blocked) => {
    shut = blocked;
    return finder.find(nodeId(from), nodeId(to));
  };
}

/** Other libraries, each set up for a scene before any search is timed. */
export class Peers {
  private readonly grid: PathfindingGrid;
  private readonly graph = createGraph<Cell>();
  private readonly cells: Cell[];
  private linked: Diagonals | undefined;

  constructor(private readonly scene: Scene) {
    this.grid = new pathfinding.Grid(scene.rows);
    this.cells = cellsOf(scene, 0);
    for (const cell of this.cells) this.graph.addNode(nodeId(cell), cell);
  }

  /** A graph takes seconds to make, so one only gains links. Ask for the settings from the fewest steps to the most. */
  walking(diagonals: Diagonals): Peer[] {
    const { scene, graph, grid, linked } = this;
    for (const from of this.cells) {
      for (const to of neighboursOf(from)) {
        const isNew = nodeId(to) < nodeId(from) && !(linked && canStep(scene, from, to, linked));
        if (isNew && canStep(scene, from, to, diagonals)) graph.addLink(nodeId(to), nodeId(from));
      }
    }
    this.linked = diagonals;
    const exact = (name: string, find: Pathfinder): Peer => ({ name, find, isExact: true });
    return [
      // It overestimates diagonal ways, and has no option for that. So it searches far less, and misses the shortest.
      { name: 'easystarjs', find: withEasyStar(scene, diagonals), isExact: diagonals === 'never' },
      exact('pathfinding JPS', withPathfinding(grid, diagonals, pathfinding.JumpPointFinder)),
      exact('ngraph.path NBA*', withNgraph(graph, diagonals, ngraphPath.nba)),
      exact('pathfinding A*', withPathfinding(grid, diagonals, pathfinding.AStarFinder)),
      exact('ngraph.path A*', withNgraph(graph, diagonals, ngraphPath.aStar)),
    ];
  }
}
