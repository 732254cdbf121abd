import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Cell, createWorld, type Diagonals, type World } from 'groundplan';
import { importMap } from 'groundplan/importers';
import { Ground } from '../src/features/routes/ground.js';
import { Guard } from '../src/features/routes/guard.js';
import { Lattice } from '../src/features/routes/lattice.js';
import { Lockstep } from '../src/features/routes/lockstep.js';
import { Movement } from '../src/features/routes/movement.js';
import { CellOutline } from '../src/features/routes/outline.js';
import { Surface } from '../src/features/routes/surface.js';
import { Journal } from '../src/kernel/journal.js';
import { WorkMeter } from '../src/kernel/meter.js';
import { getGrid } from '../src/space/grids.js';
import { seededRandom } from './harness.js';

/** A map with one route. */
export interface Scene {
  readonly name: string;
  /** 1 for an obstacle and 0 for open ground. */
  readonly rows: number[][];
  readonly spawn: Cell;
  readonly goal: Cell;
  /** The ends of published path queries. */
  readonly queries?: readonly (readonly [Cell, Cell])[];
}

export const STYLES = ['open', 'serpentine', 'dense'] as const;

const OBSTACLE_SHARE = { open: 0.2, dense: 0.42 };
const LANE = 8;

/** The scene's cells as the route algorithms hold them. */
export function latticeOf({ rows }: Scene): { lattice: Lattice; costs: Uint8Array } {
  const lattice = new Lattice(getGrid('square'), rows[0]?.length ?? 0, rows.length);
  const costs = new Uint8Array(lattice.size);
  rows.forEach((row, y) => {
    costs.set(
      row.map((blocked) => 1 - blocked),
      lattice.index(0, y),
    );
  });
  return { lattice, costs };
}

/** Drops obstacles at random, but none that would close the route. */
function scatter(scene: Scene, share: number): void {
  const { rows, spawn, goal } = scene;
  const { lattice, costs } = latticeOf(scene);
  const journal = new Journal();
  const ground = new Ground(journal, new Surface(costs), { least: 1, most: 1 });
  const course = {
    name: '',
    spawns: [lattice.index(spawn.x, spawn.y)],
    legs: [[lattice.index(goal.x, goal.y)]],
  };
  const movement = new Movement(lattice, 'never');
  const lockstep = new Lockstep(lattice, () => undefined);
  const tools = { movement, lockstep, outline: new CellOutline(movement, lockstep) };
  const guard = new Guard(journal, new WorkMeter(), tools, ground, [course]);
  const random = seededRandom(1);
  journal.recording = true;
  for (let left = share * rows.length ** 2; left > 0; ) {
    const [x, y] = [Math.floor(random() * rows.length), Math.floor(random() * rows.length)];
    const row = rows[y] as number[];
    if (row[x]) continue;
    ground.set(lattice.index(x, y), 0);
    if (guard.judge(0, () => []).cutOff.length > 0) {
      journal.rollBack(0);
      continue;
    }
    journal.keep();
    row[x] = 1;
    left--;
  }
}

/** A route from corner to corner. It ends in a short lane, so that every map has footprints that block. */
export function generate(style: (typeof STYLES)[number], side: number): Scene {
  const isWall = (x: number, y: number): boolean => {
    if (y === side - 2 && x >= side - LANE) return true;
    if (style !== 'serpentine' || y % 4 !== 3 || y === side - 1) return false;
    return y % 8 === 3 ? x < side - 3 : x >= 3;
  };
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => Number(isWall(x, y))),
  );
  const scene = { name: style, rows, spawn: { x: 0, y: 0 }, goal: { x: side - 1, y: side - 1 } };
  if (style !== 'serpentine') scatter(scene, OBSTACLE_SHARE[style]);
  return scene;
}

/** The Moving AI maps below a folder that have scenarios. The route is the last scenario, which is the longest. */
export async function readScenes(folder: string): Promise<Scene[]> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path));
  const scenes: Scene[] = [];
  for (const file of files.filter((path) => path.endsWith('.map') && existsSync(`${path}.scen`)).sort()) {
    const { map } = await importMap(readFileSync(file), { file });
    const rows = map.rows.map((row) =>
      [...row].map((terrain) => Number(terrain !== 'ground' && terrain !== 'swamp')),
    );
    const lines = readFileSync(`${file}.scen`, 'utf8').trim().split('\n').slice(1);
    const queries = lines.map((line): [Cell, Cell] => {
      const [x = 0, y = 0, toX = 0, toY = 0] = line.trim().split(/\s+/).slice(4).map(Number);
      return [
        { x, y },
        { x: toX, y: toY },
      ];
    });
    const [spawn, goal] = queries.at(-1) as [Cell, Cell];
    scenes.push({ name: basename(file, '.map'), rows, spawn, goal, queries });
  }
  return scenes;
}

export function cellsOf({ rows }: Scene, blocked: 0 | 1): Cell[] {
  return rows.flatMap((row, y) => row.flatMap((value, x) => (value === blocked ? [{ x, y }] : [])));
}

export function worldOf(
  scene: Scene,
  obstacles: 'towers' | 'terrain',
  diagonals: Diagonals = 'never',
  create = createWorld,
): World {
  const standing = obstacles === 'towers' ? cellsOf(scene, 1) : [];
  const rules = [{ rule: 'keep-routes-open' }, { rule: 'clear-of-units' }] as const;
  return create({
    catalog: {
      resources: ['gold'],
      terrains: { grass: {}, rock: { walkable: false, buildable: false } },
      buildings: { tower: { cost: { gold: 50 }, rules } },
      settings: { diagonals },
    },
    map: {
      legend: { 0: 'grass', 1: obstacles === 'terrain' ? 'rock' : 'grass' },
      rows: scene.rows.map((row) => row.join('')),
      routes: { creeps: { from: [scene.spawn], to: [scene.goal] } },
      buildings: standing.map((at) => ({ kind: 'tower', at, player: 'red' })),
    },
    players: { red: { resources: { gold: 1_000_000 } } },
  });
}

export function towerAt(at: Cell): { readonly type: 'place'; readonly kind: 'tower'; readonly at: Cell } {
  return { type: 'place', kind: 'tower', at };
}

/** At most `count` items, evenly spaced. */
export function spread<T>(items: readonly T[], count: number): T[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, at) => items[Math.floor(((at + 0.5) * items.length) / length)] as T);
}

export function shuffled<T>(items: readonly T[]): T[] {
  const random = seededRandom(2);
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}
