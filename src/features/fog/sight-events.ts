import type { Core } from '../../kernel/core.js';
import type { Cell } from '../../space/cell.js';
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
      const cells = [...new Set(shared.map(({ index }) => index))].map((index) => core.board.cellOf(index));
      if (cells.length > 0) core.emitter.enqueue<SightEvent>({ type: 'sight', player, cells });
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
      const cells: Cell[] = [];
      for (let index = 0; index < board.size; index++) {
        const cell = board.cellOf(index);
        if (sightOf(old, cell) !== sightOf(now, cell)) cells.push(cell);
      }
      return cells.length > 0 ? [{ type: 'sight', player, cells }] : [];
    });
}
