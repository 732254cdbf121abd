import * as s from '../../content/schema.js';
import { forbidden, invalidCommand } from '../../kernel/commands.js';
import type { Core } from '../../kernel/core.js';
import { type Row, withChangedWork } from '../buildings/row.js';
import { placementFeature } from '../placement/index.js';
import type { Busy } from './gate.js';

/** What the game itself can add to `place`. */
export interface GiftFields {
  /** `HOST` only: places a site with this much of its work done, from 0 to below 1. It is still free. */
  readonly progress?: number;
  /** `HOST` only: it sells, and cancels, as if its owner had paid its price. */
  readonly asBought?: boolean;
}

function amend(core: Core, row: Busy, { progress, asBought }: GiftFields): Row {
  const { tx } = core;
  if (progress === undefined && !asBought) return row;
  if (!tx.isHost) {
    tx.raise(forbidden('host-only', 'Only the game may set "progress" or "asBought"'));
    return row;
  }
  const { cost, effort } = core.use(placementFeature).pricing.of({ action: 'place', kind: row.kind, row });
  const given = asBought ? withChangedWork(row, { paid: cost }) : row;
  if (progress === undefined) return given;
  if (effort === 0)
    tx.raise(invalidCommand('progress', `"${row.kind.id}" has no buildTime, so it is never a site`));
  return withChangedWork(given, { effort, done: Math.floor(effort * progress) });
}

/** Call it before any amendment that reads the effort. */
export function defineGifts(core: Core): void {
  const progress = s.checked(s.number(0, 1), (share) =>
    share === 1 ? 'must be below 1; leave it out for a finished building' : undefined,
  );
  core.commands.extend<GiftFields>('place', { progress: s.optional(progress), asBought: s.optional(s.flag) });
  core
    .use(placementFeature)
    .amendments.push((row, command) => amend(core, row as Busy, command as GiftFields));
}
