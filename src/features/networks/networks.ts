import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { Trail } from '../../kernel/tables.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Row } from '../buildings/row.js';
import { type NetworkSettings, networkNames } from './fields.js';
import { isSupplied, type Totals } from './members.js';
import { type SupplyCheck, Utility } from './utility.js';

/** How one network stands. */
export interface NetworkState {
  /** Its sort, such as `power`. */
  readonly network: string;
  /** How many buildings are in it. */
  readonly size: number;
  readonly supply: number;
  readonly demand: number;
  /** Whether supply meets demand. While it does not, every building that demands is inactive. */
  readonly supplied: boolean;
}

/** One building's place in a network. */
export interface NetworkLink extends NetworkState {
  readonly building: number;
  /** The ids of the buildings that it is joined to directly. */
  readonly neighbors: readonly number[];
}

/** What a command does to networks, once its work is finished. */
export interface NetworkEffects {
  /** One for each network of each building that the command puts down or changes. */
  readonly links: readonly NetworkLink[];
  /** The ids of other buildings that start to work. */
  readonly activated: readonly number[];
  /** The ids of other buildings that are cut off, or left short. */
  readonly deactivated: readonly number[];
  /** How many fewer separate networks there would be for having been joined. */
  readonly joined: number;
  /** How many more separate networks there would be for having been split. */
  readonly split: number;
}

export function stateOf(network: string, totals: Totals): NetworkState {
  const { size, supply, demand } = totals;
  return { network, size, supply, demand, supplied: isSupplied(totals) };
}

/** Every sort of network, and the one place where they stop and start buildings. */
export class Networks {
  readonly utilities: readonly Utility[];
  private readonly buildings: Buildings;
  /** The buildings that the running command has stopped or started. */
  private readonly switched: Trail<{ readonly id: number; readonly wasActive: boolean }>;

  constructor(private readonly core: Core) {
    const { playerWideNetworks = [] } = core.catalog.settings as NetworkSettings;
    const checks = core.tx.worklist<SupplyCheck>((items) => this.resolve(items));
    this.buildings = core.use(buildingsFeature);
    this.switched = new Trail(core.journal);
    this.utilities = networkNames(core.catalog).map(
      (name) => new Utility(core, name, playerWideNetworks.includes(name), checks),
    );
    for (const utility of this.utilities)
      this.buildings.reactions.push((before, after) => utility.follow(before, after));
  }

  effects(): NetworkEffects {
    const { store, activity, changes } = this.buildings;
    const own = new Set(changes.items.flatMap(({ after }) => after?.id ?? []));
    const wasActive = new Map(
      this.switched.items.toReversed().map((change) => [change.id, change.wasActive]),
    );
    const switchedTo = (active: boolean): number[] =>
      [...wasActive.keys()]
        .filter((id) => {
          const row = store.rows.get(id);
          return row && !own.has(id) && wasActive.get(id) !== active && activity.isActive(row) === active;
        })
        .sort((a, b) => a - b);
    const growths = this.utilities.map(({ regroupings }) =>
      regroupings.items.reduce<number>((sum, step) => sum + step, 0),
    );
    return {
      links: [...own].flatMap((id) => this.linksOf(id)),
      activated: switchedTo(true),
      deactivated: switchedTo(false),
      joined: growths.reduce((sum, growth) => sum + Math.max(0, -growth), 0),
      split: growths.reduce((sum, growth) => sum + Math.max(0, growth), 0),
    };
  }

  linksOf(id: number): NetworkLink[] {
    const { store } = this.buildings;
    return this.utilities.flatMap((utility) => {
      const totals = utility.totalsAt(id);
      if (!totals) return [];
      const neighbors = utility.links.of(store.rows.get(id) as Row);
      return [{ ...stateOf(utility.name, totals), building: id, neighbors }];
    });
  }

  /** A network's consumers are looked at only if it went from supplied to short, or back. */
  private resolve(checks: readonly SupplyCheck[]): void {
    const ids = new Set<number>();
    const seen = new Map(this.utilities.map((utility) => [utility, new Set<number>()]));
    for (const check of checks) {
      const { membership } = check.utility;
      const labels = seen.get(check.utility) as Set<number>;
      if ('id' in check) {
        ids.add(check.id);
      } else if (!labels.has(check.label)) {
        labels.add(check.label);
        if (isSupplied(membership.totalsOf(check.label)) === check.wasSupplied) continue;
        for (const id of membership.consumersOf(check.label)) ids.add(id);
      }
    }
    for (const id of [...ids].sort((a, b) => a - b)) this.update(id);
  }

  private update(id: number): void {
    const { store, activity } = this.buildings;
    const row = store.rows.get(id);
    if (!row) return;
    this.core.meter.add(WORK.visit);
    const starved = this.utilities.filter((utility) => utility.starves(id));
    const wasActive = activity.isActive(row);
    activity.setStopped(row, 'unsupplied', starved.length > 0);
    if (activity.isActive(row) !== wasActive) this.switched.push({ id, wasActive });
    for (const utility of this.utilities) {
      utility.setSupplying(
        row,
        starved.every((other) => other === utility),
      );
    }
  }
}
