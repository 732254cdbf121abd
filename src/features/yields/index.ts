import * as s from '../../content/schema.js';
import type { Core, Feature } from '../../kernel/core.js';
import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import type { Amounts, BaseReport } from '../../kernel/report.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { economyFeature } from '../economy/index.js';
import { isLegal } from '../placement/survey.js';
import { rulesFeature } from '../rules/index.js';
import { breakdown, toAmounts, type Yields } from './breakdown.js';
import { buildsWith, CityOutput } from './city-output.js';
import { rates, yieldFields } from './fields.js';
import { addRates, Incomes } from './incomes.js';
import { Payout } from './payout.js';

function noYields(): Yields {
  return { total: {}, lines: [] };
}

/** The player whose income a report tells of, if the running command can change any. */
function earnerOf(
  { tx }: Core,
  incomes: Incomes,
  buildings: Buildings,
  report: BaseReport,
): string | undefined {
  if (!(incomes.arePossible || incomes.changes.items.length > 0) || !isLegal(report)) return undefined;
  const first = buildings.changes.items[0];
  const concerned = report.pieces.length > 0 ? (first?.after ?? first?.before)?.owner : undefined;
  const player = tx.isHost ? concerned : tx.actor;
  return typeof player === 'string' ? player : undefined;
}

/** The change in a player's income so far, read off the very tables that pay it. */
function changeFor(core: Core, incomes: Incomes, player: string): Yields {
  const { items } = incomes.changes;
  return items.length > 0 ? breakdown(core, incomes, player, items) : noYields();
}

/** The change in income that the running command comes to. */
export function yieldsOfCommand(core: Core, report: BaseReport): Yields {
  const incomes = core.use(yieldsFeature);
  const buildings = core.use(buildingsFeature);
  const player = earnerOf(core, incomes, buildings, report);
  if (player === undefined) return noYields();
  return buildings.readOnceFinished(incomes.dependOn, () => changeFor(core, incomes, player));
}

export const yieldsFeature: Feature<Incomes> = {
  name: 'yields',
  requires: ['placement'],
  // Income is worked out once it is known what is active, and which modifiers are given.
  after: ['territory', 'networks', 'modifiers'],
  fields: (names) => ({ kind: yieldFields(names), terrain: { yields: s.optional(rates(names)) } }),
  install(core) {
    const incomes = new Incomes(core);
    new Payout(core, incomes);
    const { city } = core.use(rulesFeature).regions;
    const buildings = core.use(buildingsFeature);
    if (city && buildings.kinds.all.some(buildsWith)) new CityOutput(core, incomes, city);
    buildings.outlooks.push((report: BaseReport & { yields?: Yields }) => {
      const player = earnerOf(core, incomes, buildings, report);
      report.yields = noYields();
      if (player === undefined) return undefined;
      const read = (): void => {
        report.yields = changeFor(core, incomes, player);
      };
      return { matters: incomes.dependOn, read };
    });
    return incomes;
  },
};

/** Narrows a query to one city. */
export interface CityOption {
  /** The id of one of the player's cities. */
  readonly city?: number;
}

/**
 * What a player earns in each unit of time, upkeep included, or what its buildings in one city do. It includes what
 * cities build with, which reaches no wallet. It is the rate before any cap, so it stays the same while a store is full.
 */
export function getIncome(world: WorldHandle, player: string, { city }: CityOption = {}): Amounts {
  const core = coreOf(world);
  const { totals, withheld, ofBuildings, zero } = core.use(yieldsFeature);
  const { name } = core.use(economyFeature).players.require(player);
  if (!core.use(buildingsFeature).view.knowsSecretsOf(name)) return {};
  if (city === undefined)
    return toAmounts(core, addRates(totals.get(name) ?? zero, withheld.get(name) ?? zero, 1));
  const members = city > 0 && city === (city | 0) ? core.use(rulesFeature).regions.city?.members(city) : [];
  let sum = zero;
  for (const { id } of members ?? []) {
    const income = ofBuildings.get(id);
    if (income?.owner === name) sum = addRates(sum, income.rates, 1);
  }
  return toAmounts(core, sum);
}

/** What a building earns now, line by line. One that is gone, unowned or not active earns nothing. */
export function getYields(world: WorldHandle, id: number): Yields {
  const core = coreOf(world);
  const row = core.use(buildingsFeature).view.get(id);
  if (!row || row.owner === null || !core.use(buildingsFeature).view.knowsSecretsOf(row.owner))
    return noYields();
  return breakdown(core, core.use(yieldsFeature), row.owner, [{ row, before: undefined }]);
}
