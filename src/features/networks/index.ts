import * as s from '../../content/schema.js';
import type { Feature } from '../../kernel/core.js';
import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import type { BaseReport } from '../../kernel/report.js';
import { buildingsFeature } from '../buildings/index.js';
import { isLegal } from '../placement/survey.js';
import { checkNetworks, networkRoles } from './fields.js';
import { type NetworkEffects, type NetworkState, Networks, stateOf } from './networks.js';

/** A network with its members. */
export interface Network extends NetworkState {
  readonly owner: string | null;
  /** Their ids, in order. */
  readonly buildings: readonly number[];
}

export const networksFeature: Feature<Networks> = {
  name: 'networks',
  fields: () => ({
    kind: { networks: networkRoles },
    settings: { playerWideNetworks: s.optional(s.list(s.name)) },
  }),
  check: checkNetworks,
  install(core) {
    const networks = new Networks(core);
    const buildings = core.use(buildingsFeature);
    if (networks.utilities.length === 0) return networks;
    core.hooks.describe.push((report: BaseReport & { networks?: NetworkEffects }) => {
      if (report.pieces.length > 0 && isLegal(report)) {
        report.networks = buildings.readOnceFinished(() => networks.effects());
      }
    });
    return networks;
  },
};

/** How each network that a building is in stands. It takes the same time however large they are. */
export function getNetworksOf(world: WorldHandle, id: number): NetworkState[] {
  const core = coreOf(world);
  if (!core.use(buildingsFeature).truth.get(id)) return [];
  return core.use(networksFeature).utilities.flatMap((utility) => {
    const totals = utility.totalsAt(id);
    return totals ? [stateOf(utility.name, totals)] : [];
  });
}

/** Every network with its members, by sort and then by oldest member. It visits every member. */
export function getNetworks(world: WorldHandle): Network[] {
  const core = coreOf(world);
  const { rows } = core.use(buildingsFeature).store;
  return core.use(networksFeature).utilities.flatMap(({ name, ledger }) => {
    const byLabel = new Map<number, Network & { buildings: number[] }>();
    ledger.members.forEach(({ label }, id) => {
      const known = byLabel.get(label);
      if (known) known.buildings.push(id);
      else
        byLabel.set(label, {
          ...stateOf(name, ledger.totalsOf(label)),
          owner: rows.get(id)?.owner ?? null,
          buildings: [id],
        });
    });
    return [...byLabel.values()];
  });
}
