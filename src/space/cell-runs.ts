import type { Board } from './board.js';
import type { Box, Cell } from './cell.js';

/** Cells by their numbers on a board, as pairs: the first of a run, and the one after its last. */
export type Runs = number[];

/** An event lists more cells than this only once somebody reads them. */
const MOST_LISTED = 65_536;

/** Appends a run, unless it is empty. One that carries on the last is joined to it. */
export function addRun(runs: Runs, start: number, end: number): void {
  if (end <= start) return;
  const last = runs.length - 1;
  if (last > 0 && runs[last] === start) runs[last] = end;
  else runs.push(start, end);
}

export function forEachRun(runs: Readonly<Runs>, visit: (start: number, end: number) => void): void {
  for (let at = 0; at < runs.length; at += 2) visit(runs[at] as number, runs[at + 1] as number);
}

export function forEachInRuns(runs: Readonly<Runs>, visit: (index: number) => void): void {
  for (let at = 0; at < runs.length; at += 2)
    for (let index = runs[at] as number; index < (runs[at + 1] as number); index++) visit(index);
}

export function countInRuns(runs: Readonly<Runs>): number {
  let count = 0;
  for (let at = 0; at < runs.length; at += 2) count += (runs[at + 1] as number) - (runs[at] as number);
  return count;
}

/** Visits the rows of a box that lies on the board, as runs. */
export function forEachRow({ width }: Board, box: Box, visit: (start: number, end: number) => void): void {
  for (let y = box.minY; y <= box.maxY; y++) visit(y * width + box.minX, y * width + box.maxX + 1);
}

/** In order. */
export function cellsOfRuns(board: Board, runs: Readonly<Runs>): Cell[] {
  const cells: Cell[] = [];
  forEachInRuns(runs, (index) => cells.push(board.cellOf(index)));
  return cells;
}

/** Gives an event a field with about `count` cells. Many are listed by a getter, on the first reading. */
export function defineCells(event: object, field: string, count: number, list: () => Cell[]): void {
  let cells: Cell[] | undefined;
  const get = (): Cell[] => {
    cells ??= list();
    return cells;
  };
  if (count <= MOST_LISTED) Object.assign(event, { [field]: list() });
  else Object.defineProperty(event, field, { get, enumerable: true, configurable: true });
}

/** Copies each field of an event with `copy`. Cells that are not listed yet are copied only when they are read. */
export function copyFields<Event extends object>(event: Event, copy: (value: unknown) => unknown): Event {
  const result: Record<string, unknown> = {};
  for (const [field, { get, value }] of Object.entries(Object.getOwnPropertyDescriptors(event))) {
    if (get) defineCells(result, field, Number.POSITIVE_INFINITY, () => copy(get()) as Cell[]);
    else result[field] = copy(value);
  }
  return result as Event;
}
