import type { Core } from '../../kernel/core.js';
import { type Cell, compareCells } from '../../space/cell.js';
import { addRun, cellsOfRuns, countInRuns, defineCells, type Runs } from '../../space/cell-runs.js';
import type { Routes } from './routes.js';
import type { Walkway } from './walkways.js';

/**
 * Cells changed for some team's walkers: they opened or closed, or have a new cost. It also lists both cells of an
 * edge, and the cell of stairs. A step can have changed only if it starts or ends on a listed cell, or passes its
 * corner. It comes after a command's own events, and is in no report.
 */
export interface WalkabilityEvent {
  readonly type: 'walkability';
  /** Storey by storey, and row by row. */
  readonly cells: readonly Cell[];
}

function eventsOfCells({ board }: Core, changed: readonly Cell[]): WalkabilityEvent[] {
  if (changed.length === 0) return [];
  const byPlace = new Map(changed.map((cell) => [board.placeOf(cell), cell]));
  return [{ type: 'walkability', cells: [...byPlace.values()].sort(compareCells) }];
}

/** Compares every cell, for grounds that were read afresh. There may be millions, so they are kept as runs. */
function eventsOfScan({ board }: Core, { tools }: Routes, walkways: readonly Walkway[]): WalkabilityEvent[] {
  const pairs = walkways.map(({ ground, replaced }) => ({
    before: replaced ?? ground.committed,
    now: ground.now,
  }));
  for (const { before } of pairs) before.grow(tools.lattice.size);
  const differs = (cell: number): boolean =>
    pairs.some(({ before, now }) => before.get(cell) !== now.get(cell));
  const runs: Runs = [];
  for (let place = 0; place < board.storeys * board.size; place += board.width) {
    const first = tools.lattice.indexOf(board.cellOf(place));
    for (let x = 0; first >= 0 && x < board.width; x++)
      if (differs(first + x)) addRun(runs, place + x, place + x + 1);
  }
  const event = { type: 'walkability' } as WalkabilityEvent;
  defineCells(event, 'cells', countInRuns(runs), () => cellsOfRuns(board, runs));
  return runs.length > 0 ? [event] : [];
}

function eventsOfCommand(core: Core, routes: Routes, all: readonly Walkway[]): WalkabilityEvent[] {
  const { footing, lattice } = routes.tools;
  const walked = all.filter((walkway) => walkway.footing === footing);
  if (walked.some(({ replaced }) => replaced)) return eventsOfScan(core, routes, walked);
  const changed = walked.flatMap(({ ground }) =>
    ground.changedCells(0).filter((cell) => ground.get(cell) !== ground.committed.get(cell)),
  );
  return eventsOfCells(
    core,
    changed.map((cell) => lattice.cell(cell)),
  );
}

/** The cells of one world's storeys that differ in another, which may have added others, or in another order. */
function cellsUnlike(one: Routes, other: Routes, player: string | null): Cell[] {
  const [own, theirs] = [one.walkways.of(player).ground, other.walkways.of(player).ground];
  const { lattice } = one.tools;
  const cells: Cell[] = [];
  for (let index = 0; index < lattice.size; index++) {
    const value = own.get(index);
    if (value === 0) continue;
    const same = index < lattice.plane ? index : other.tools.lattice.indexOf(lattice.cell(index));
    if (same < 0 || theirs.get(same) !== value) cells.push(lattice.cell(index));
  }
  return cells;
}

/** The cells that differ for some walker in an earlier world. */
export function walkabilityDifferences(core: Core, routes: Routes, earlier: Routes): WalkabilityEvent[] {
  const changed = routes
    .everyWalker()
    .flatMap((player) => [...cellsUnlike(routes, earlier, player), ...cellsUnlike(earlier, routes, player)]);
  return eventsOfCells(core, changed);
}

export function announceWalkability(core: Core, routes: Routes): void {
  const { hooks, emitter } = core;
  let events: WalkabilityEvent[] = [];
  hooks.commit.push(() => {
    const { truth } = routes;
    if (truth && emitter.isHeard('walkability')) events = eventsOfCommand(core, routes, truth.all);
  });
  hooks.kept.push(() => {
    routes.truth?.forgetReplaced();
    if (events.length > 0) for (const event of events.splice(0)) emitter.enqueue(event);
  });
}
