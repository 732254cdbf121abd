import * as s from '../../content/schema.js';
import type { Core, Feature } from '../../kernel/core.js';
import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import type { Amounts, BaseReport } from '../../kernel/report.js';
import { buildingsFeature } from '../buildings/index.js';
import { economyFeature } from '../economy/index.js';
import { isLegal } from '../placement/survey.js';
import { breakdown, toAmounts, type Yields } from './breakdown.js';
import { rates, yieldFields } from './fields.js';
import { Incomes } from './incomes.js';
import { Payout } from './payout.js';

function noYields(): Yields {
  return { total: {}, lines: [] };
}

/** The change in income that the running command comes to, read off the very tables that pay it. */
export function yieldsOfCommand(core: Core, report: BaseReport): Yields {
  const incomes = core.use(yieldsFeature);
  if (incomes.sources.isEmpty || !isLegal(report)) return noYields();
  const buildings = core.use(buildingsFeature);
  const first = buildings.changes.items[0];
  const concerned = report.pieces.length > 0 ? (first?.after ?? first?.before)?.owner : undefined;
  const player = core.tx.isHost ? concerned : core.tx.actor;
  if (typeof player !== 'string') return noYields();
  const { items } = incomes.changes;
  return buildings.readOnceFinished(incomes.dependOn, () =>
    items.length > 0 ? breakdown(core, incomes, player, items) : noYields(),
  );
}

export const yieldsFeature: Feature<Incomes> = {
  name: 'yields',
  requires: ['rules'],
  // Income is worked out once it is known what is active.
  after: ['networks'],
  fields: (names) => ({ kind: yieldFields(names), terrain: { yields: s.optional(rates(names)) } }),
  install(core) {
    const incomes = new Incomes(core);
    new Payout(core, incomes);
    core.hooks.describe.push((report: BaseReport & { yields?: Yields }) => {
      report.yields = yieldsOfCommand(core, report);
    });
    return incomes;
  },
};

/** What a player earns in each unit of time, upkeep included. */
export function getIncome(world: WorldHandle, player: string): Amounts {
  const core = coreOf(world);
  const { totals, zero } = core.use(yieldsFeature);
  const { name } = core.use(economyFeature).players.require(player);
  return toAmounts(core, (core.use(buildingsFeature).view.knowsSecretsOf(name) && totals.get(name)) || zero);
}

/** What a building earns now, line by line. One that is gone, unowned or not active earns nothing. */
export function getYields(world: WorldHandle, id: number): Yields {
  const core = coreOf(world);
  const row = core.use(buildingsFeature).view.get(id);
  if (!row || row.owner === null || !core.use(buildingsFeature).view.knowsSecretsOf(row.owner))
    return noYields();
  return breakdown(core, core.use(yieldsFeature), row.owner, [{ row, before: undefined }]);
}
