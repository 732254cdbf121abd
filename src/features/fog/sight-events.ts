import type { Core } from '../../kernel/core.js';
import type { Board } from '../../space/board.js';
import type { Cell } from '../../space/cell.js';
import { addRun, countInRuns, defineCells, forEachInRuns, type Runs } from '../../space/cell-runs.js';
import type { Veil } from '../buildings/view.js';
import { economyFeature } from '../economy/index.js';
import type { VeilOf } from './censor.js';
import type { SightChange, Vision } from './vision.js';

/** What a player knows of these cells may have changed. It is in no report. */
export interface SightEvent {
  readonly type: 'sight';
  readonly player: string;
  readonly cells: readonly Cell[];
}

/** It lists each cell once, in the order in which they first changed. */
function sightEvent(board: Board, player: string, changes: readonly Runs[]): SightEvent {
  const event = { type: 'sight', player } as SightEvent;
  const count = changes.reduce((sum, runs) => sum + countInRuns(runs), 0);
  defineCells(event, 'cells', count, () => {
    const indexes = new Set<number>();
    for (const runs of changes) forEachInRuns(runs, (index) => indexes.add(index));
    return [...indexes].map((index) => board.cellOf(index));
  });
  return event;
}

export function announceSight(core: Core, vision: Vision): void {
  const { players } = core.use(economyFeature);
  let kept: readonly SightChange[] = [];
  core.hooks.commit.push(() => {
    kept = core.emitter.isHeard('sight') ? [...vision.changes.items] : [];
  });
  core.hooks.kept.push(() => {
    if (kept.length === 0) return;
    for (const player of players.rows.names()) {
      const shared = kept.filter((change) => players.areAllies(player, change.player));
      if (shared.length > 0)
        core.emitter.enqueue(
          sightEvent(
            core.board,
            player,
            shared.map(({ runs }) => runs),
          ),
        );
    }
    kept = [];
  });
}

/** An event for each player who knows other cells in this world than in an earlier one. */
export function sightDifferences(core: Core, earlier: VeilOf, current: VeilOf): SightEvent[] {
  const { board } = core;
  const sightOf = (veil: Veil | undefined, cell: Cell): number =>
    veil ? Number(veil.hasExplored(cell)) + Number(veil.sees(cell)) : 0;
  return core
    .use(economyFeature)
    .players.rows.names()
    .flatMap((player): SightEvent[] => {
      const [old, now] = [earlier(player), current(player)];
      const runs: Runs = [];
      for (let index = 0; index < board.size; index++) {
        const cell = board.cellOf(index);
        if (sightOf(old, cell) !== sightOf(now, cell)) addRun(runs, index, index + 1);
      }
      return runs.length > 0 ? [sightEvent(board, player, [runs])] : [];
    });
}
