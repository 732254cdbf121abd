import { VOID } from '../../content/catalog.js';
import type { Faults } from '../../content/faults.js';
import { packRuns, unpackRuns } from '../../content/runs.js';
import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import type { Loader, Section, Setup } from '../../kernel/feature.js';
import type { Board } from '../../space/board.js';
import { forEachRow, forEachRun, type Runs } from '../../space/cell-runs.js';
import { boxOnBoard, liesOnBoard, offMapMessage } from './areas.js';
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

/** Pairs of 0 or 1 and a count, for the cells of some ascending runs. */
function packMembers(members: Runs, size: number): number[] {
  const packed: number[] = [];
  let covered = 0;
  forEachRun(members, (start, end) => {
    if (start > covered) packed.push(0, start - covered);
    packed.push(1, end - start);
    covered = end;
  });
  if (covered < size) packed.push(0, size - covered);
  return packed;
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
    const paint = land.zonePainter(zone, true);
    area.forEach((part, at) => {
      if (liesOnBoard(board, part)) forEachRow(board, boxOnBoard(board, part), paint);
      else faults.add(['zones', zone, at], offMapMessage(board));
    });
  }
  if (map.definition.heights) startHeights(land, board, map.definition.heights, faults);
}

function save(land: Land, board: Board): SavedLand {
  const zones = [...land.runsByZone()].map(([zone, runs]) => [zone, packMembers(runs, board.size)]);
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
      if (inside) paint(from, to);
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
