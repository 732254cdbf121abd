import { VOID } from '../../content/catalog.js';
import type { Faults } from '../../content/faults.js';
import { packRuns, unpackRuns } from '../../content/runs.js';
import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import type { Loader, Section, Setup } from '../../kernel/feature.js';
import type { Board } from '../../space/board.js';
import { forEachIndex, liesOnBoard, offMapMessage } from './areas.js';
import type { Land } from './land.js';

/** Cells are saved row by row, as pairs of a value and how many cells have it. */
interface SavedLand {
  readonly terrains: readonly string[];
  /** Indexes into `terrains`. */
  readonly cells: readonly number[];
  /** 1 inside the zone and 0 outside. */
  readonly zones: Readonly<Record<string, readonly number[]>>;
  readonly heights?: readonly number[];
}

export const RUNS_DAMAGED = 'does not cover the map; the save is damaged';

/** A list of numbers that may be millions long, so it is checked in one tight loop. */
export const numbers: s.Schema<readonly number[]> = s.checked(s.anything, (value) =>
  Array.isArray(value) && value.every(Number.isFinite) ? undefined : 'expected a list of numbers',
) as s.Schema<readonly number[]>;

/** Runs of 0 and 1 for the cells with these ascending numbers. */
function packMembers(indexes: readonly number[], size: number): number[] {
  const runs: number[] = [];
  let covered = 0;
  for (const index of indexes) {
    if (index > covered) runs.push(0, index - covered);
    if (runs.at(-2) === 1) runs[runs.length - 1] = (runs.at(-1) as number) + 1;
    else runs.push(1, 1);
    covered = index + 1;
  }
  if (covered < size) runs.push(0, size - covered);
  return runs;
}

function setHeights(land: Land, { grid, width, height }: Board, values: Float64Array): void {
  land.heights.set({ grid, width, height, values });
}

function startHeights(land: Land, board: Board, rows: readonly (readonly number[])[], faults: Faults): void {
  if (rows.length !== board.height || rows.some((row) => row.length !== board.width)) {
    faults.add(['heights'], `needs ${board.height} rows of ${board.width} numbers, like "rows"`);
    return;
  }
  const values = new Float64Array(board.size);
  rows.forEach((row, y) => {
    values.set(row, y * board.width);
  });
  setHeights(land, board, values);
}

function start(land: Land, board: Board, { map, faults }: Setup): void {
  const indexes = map.terrain.palette.map((id) => land.terrain(id).index);
  const { values } = land.cells;
  for (let at = 0; at < values.length; at++) values[at] = indexes[map.terrain.cells[at] as number] as number;

  for (const [zone, area] of Object.entries(map.definition.zones ?? {})) {
    area.forEach((part, at) => {
      if (!liesOnBoard(board, part)) faults.add(['zones', zone, at], offMapMessage(board));
    });
    forEachIndex(board, area, land.zonePainter(zone, true));
  }
  if (map.definition.heights) startHeights(land, board, map.definition.heights, faults);
}

function save(land: Land, board: Board): SavedLand {
  const zones = [...land.cellsByZone()].map(([zone, cells]) => [zone, packMembers(cells, board.size)]);
  const heights = land.heights.get();
  return {
    terrains: land.terrains.map(({ id }) => id),
    cells: packRuns(land.cells.values),
    zones: Object.fromEntries(zones),
    ...(heights && { heights: Array.from(heights.values, (value) => value + 0) }),
  };
}

function load(land: Land, board: Board, saved: SavedLand, loader: Loader): void {
  const indexes = new Map<number, number>();
  function indexOf(savedIndex: number): number {
    const name = saved.terrains[savedIndex];
    if (name === undefined) loader.faults.add(['land', 'cells'], `names no terrain by ${savedIndex}`);
    const { index } = land.terrain(loader.need('terrains', name ?? VOID, ['land', 'terrains']) ?? VOID);
    indexes.set(savedIndex, index);
    return index;
  }
  const whole = unpackRuns(saved.cells, board.size, (value, from, to) => {
    land.cells.values.fill(indexes.get(value) ?? indexOf(value), from, to);
  });
  if (!whole) loader.faults.add(['land', 'cells'], RUNS_DAMAGED);

  for (const [zone, runs] of Object.entries(saved.zones)) {
    const paint = land.zonePainter(zone, true);
    const covers = unpackRuns(runs, board.size, (inside, from, to) => {
      if (inside) for (let index = from; index < to; index++) paint(index);
    });
    if (!covers) loader.faults.add(['land', 'zones', zone], RUNS_DAMAGED);
  }

  if (saved.heights?.length === board.size) setHeights(land, board, Float64Array.from(saved.heights));
  else if (saved.heights) loader.faults.add(['land', 'heights'], RUNS_DAMAGED);
}

export function landSection({ board }: Core, land: Land): Section<SavedLand> {
  return {
    name: 'land',
    schema: () =>
      s.object<SavedLand>({
        terrains: s.list(s.text),
        cells: numbers,
        zones: s.record(s.name, numbers),
        heights: s.optional(numbers),
      }),
    start: (setup) => start(land, board, setup),
    save: () => save(land, board),
    load: (saved, loader) => load(land, board, saved, loader),
  };
}
