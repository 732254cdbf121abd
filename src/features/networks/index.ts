import * as s from '../../content/schema.js';
import type { Core, Feature } from '../../kernel/core.js';
import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import type { BaseReport } from '../../kernel/report.js';
import type { Cell } from '../../space/cell.js';
import type { BuildingEvent } from '../buildings/building.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import { isLegal } from '../placement/survey.js';
import { checkNetworks, type NetworkFields, networkRoles } from './fields.js';
import { type NetworkEffects, type NetworkLink, type NetworkState, Networks, stateOf } from './networks.js';

/** A network with its members. */
export interface Network extends NetworkState {
  readonly owner: string | null;
  /** Their ids, in order. */
  readonly buildings: readonly number[];
}

/** A switch makes no piece, so only its event tells of it. A rival's networks are not the sender's to know. */
function toggledBy({ tx }: Core, report: BaseReport): number[] {
  const ids: number[] = [];
  for (const event of report.events) {
    const { type, cause, building } = event as BuildingEvent;
    const isToggle = type === 'changed' && (cause === 'enabled' || cause === 'disabled');
    if (isToggle && (tx.isHost || building.owner === tx.actor)) ids.push(building.id);
  }
  return ids;
}

export const networksFeature: Feature<Networks> = {
  name: 'networks',
  requires: ['buildings'],
  fields: () => ({
    kind: { networks: networkRoles },
    settings: { playerWideNetworks: s.optional(s.list(s.name)) },
  }),
  check: checkNetworks,
  install(core) {
    const networks = new Networks(core);
    const buildings = core.use(buildingsFeature);
    if (networks.utilities.length === 0) return networks;
    for (const kind of buildings.kinds.all) {
      if ((kind.fields as NetworkFields).networks) buildings.activity.influential.add(kind);
    }
    const matters = (kind: Kind): boolean => buildings.activity.influential.has(kind);
    buildings.outlooks.push((report: BaseReport & { networks?: NetworkEffects }) => {
      const toggled = toggledBy(core, report);
      if (report.pieces.length + toggled.length === 0 || !isLegal(report)) return undefined;
      const read = (): void => {
        report.networks = networks.effects(toggled);
      };
      return { matters, read };
    });
    return networks;
  },
};

/** A building's place in each network that it is in. It takes the same time however large they are. */
export function getNetworksOf(world: WorldHandle, id: number): NetworkLink[] {
  const core = coreOf(world);
  const { view } = core.use(buildingsFeature);
  const row = view.get(id);
  return row && view.knowsSecretsOf(row.owner) ? core.use(networksFeature).linksOf(id) : [];
}

/** The cells within a building's `range` for one sort of network, row by row: what a pylon covers. */
export function getNetworkRange(world: WorldHandle, id: number, network: string): Cell[] {
  const core = coreOf(world);
  const { view, store } = core.use(buildingsFeature);
  const row = view.get(id);
  const utility = core.use(networksFeature).utilities.find(({ name }) => name === network);
  const range = row && utility?.links.roleOf(row.kind)?.range;
  return row && range ? core.board.cellsWithin(store.plotOf(row).cells, range) : [];
}

/** Every network with its members, by sort and then by oldest member. It visits every member. */
export function getNetworks(world: WorldHandle): Network[] {
  const core = coreOf(world);
  const {
    store: { rows },
    view,
  } = core.use(buildingsFeature);
  return core.use(networksFeature).utilities.flatMap(({ name, membership }) => {
    const byLabel = new Map<number, Network & { buildings: number[] }>();
    membership.members.forEach(({ label }, id) => {
      const known = byLabel.get(label);
      if (known) known.buildings.push(id);
      else
        byLabel.set(label, {
          ...stateOf(name, membership.totalsOf(label)),
          owner: rows.get(id)?.owner ?? null,
          buildings: [id],
        });
    });
    return [...byLabel.values()].filter(({ owner }) => view.knowsSecretsOf(owner));
  });
}
