import type { Core } from '../../kernel/core.js';
import type { BaseReport } from '../../kernel/report.js';
import { type Cell, onStorey } from '../../space/cell.js';
import type { Writable } from '../buildings/building.js';
import { buildingsFeature } from '../buildings/index.js';
import type { PlaceFields } from './place.js';

/** Whether an issue is only a lack of money or of stock, and so says nothing against the place. */
export function isLack(code: string): boolean {
  return code === 'cannot-afford' || code === 'not-in-stock';
}

/** Whether nothing but money or stock stands in a command's way. */
export function isLegal({ issues }: BaseReport): boolean {
  return issues.every(({ code, severity }) => severity === 'warning' || isLack(code));
}

/** Previews a placement at one cell, and gives what `read` makes of it, or `undefined` where it is illegal. */
export type TryCell = <T>(cell: Cell, read: (report: BaseReport) => T) => T | undefined;

/**
 * Lets `search` try one placement at many cells. Each try is a true preview, but the command is parsed once
 * and no events are made unless effects need them.
 * Throws if the command is malformed or names no kind, since no cell could then be legal.
 */
export function survey<T>(core: Core, actor: string, placement: object, search: (tryCell: TryCell) => T): T {
  const { commands, tx, board, meter } = core;
  let command: PlaceFields | undefined;
  const parse = (): void => {
    command = commands.parse({ ...placement, type: 'place' }) as PlaceFields | undefined;
  };
  return core.simulate(actor, parse, ({ issues }) => {
    if (!command) throw new RangeError(issues.map(({ message }) => message).join('\n'));
    const parsed: Writable<PlaceFields> = command;
    const { kinds } = core.use(buildingsFeature);
    const isFreeForm = kinds.require(parsed.kind).shape !== undefined;
    const work = (): void => {
      commands.dispatch(parsed);
      if (!core.isInGameCode) tx.judgeLast(core.follow);
    };
    const tryCell: TryCell = (cell, read) => {
      parsed.at = isFreeForm ? onStorey(board.grid.center(cell), cell.z) : cell;
      return meter.tryApart(() => tx.probe(work, (report) => (isLegal(report) ? read(report) : undefined)));
    };
    return tx.hear ? search(tryCell) : tx.mute(() => search(tryCell));
  });
}
