import * as s from '../../content/schema.js';
import type { CommandBase } from '../../kernel/commands.js';
import type { Core } from '../../kernel/core.js';
import type { Amounts } from '../../kernel/report.js';
import { buildingsFeature } from '../buildings/index.js';
import { owedFor, withChangedWork } from '../buildings/row.js';
import { describeAmounts, isNothing, lessAmounts, sumAmounts } from '../economy/amounts.js';
import { amountsOf, economyFeature } from '../economy/index.js';
import type { Busy, Gate } from './gate.js';

/**
 * Moves materials from the owner's wallet into a plan: those of `resources` that `job.owed` still lists, and no more.
 * From `HOST` it is no undo step, and bars none. From a player it is a step, which is also taken back by undoing the
 * plan's `group`.
 */
export interface DeliverCommand<Resource extends string = string> extends CommandBase {
  readonly type: 'deliver';
  /** The building that receives them. */
  readonly id: number;
  /** What the hauler brings, in whole amounts. */
  readonly resources: Readonly<Partial<Record<Resource, number>>>;
}

/** `payment: 'delivered'`: work starts when nothing is owed. */
export const deliveredPayment: Gate = {
  limitOf: ({ work }) =>
    work.payment === 'delivered' && !isNothing(owedFor(work)) ? 0 : Number.POSITIVE_INFINITY,
};

function deliver(core: Core, { id, resources }: DeliverCommand): void {
  const { tx } = core;
  const buildings = core.use(buildingsFeature);
  const row = buildings.findOwn(id);
  if (!row) return;
  const { work, owner } = row;
  if (work?.payment !== 'delivered' || owner === null) {
    tx.raise({ code: 'not-owed', message: 'It takes no deliveries', params: { id, owed: {} } });
    return;
  }
  const owed = owedFor(work);
  const moved = lessAmounts(owed, lessAmounts(owed, resources as Amounts));
  if (isNothing(moved)) {
    const message = isNothing(owed) ? 'It needs nothing more' : `It needs only ${describeAmounts(owed)}`;
    tx.raise({ code: 'not-owed', message, params: { id, owed } });
    return;
  }
  const supplied = withChangedWork(row as Busy, { paid: sumAmounts(work.paid, moved) });
  buildings.write(row, supplied, 'delivered', true);
  core.use(economyFeature).wallets.charge(owner, moved, 'delivered');
}

export function defineDeliver(core: Core): void {
  core.commands.define<DeliverCommand>({
    type: 'deliver',
    fields: { id: s.id, resources: amountsOf(core.names) },
    handle: (command) => deliver(core, command),
  });
}
