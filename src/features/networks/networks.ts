import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { Trail } from '../../kernel/tables.js';
import type { Worklist } from '../../kernel/worklist.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Row } from '../buildings/row.js';
import { economyFeature } from '../economy/index.js';
import type { Supply } from '../economy/supply.js';
import { type NetworkSettings, networkNames } from './fields.js';
import { countShed, isSupplied, type Totals } from './members.js';
import { type NetworkCheck, type SupplyCheck, UNSUPPLIED, Utility } from './utility.js';

/** How one network stands. */
export interface NetworkState {
  /** Its sort, such as `power`. */
  readonly network: string;
  /** How many buildings are in it. */
  readonly size: number;
  readonly supply: number;
  readonly demand: number;
  /** Whether supply meets demand. While it does not, the buildings of the lowest priorities are inactive. */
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
  private readonly supply: Supply;
  private readonly checks: Worklist<SupplyCheck>;
  /** The buildings that the running command has stopped or started. */
  private readonly switched: Trail<{ readonly id: number; readonly wasActive: boolean }>;

  constructor(private readonly core: Core) {
    const { playerWideNetworks = [] } = core.catalog.settings as NetworkSettings;
    const checks = core.tx.worklist<SupplyCheck>((items) => this.resolve(items));
    this.checks = checks;
    this.buildings = core.use(buildingsFeature);
    this.supply = core.use(economyFeature).supply;
    this.switched = new Trail(core.journal);
    this.utilities = networkNames(core.catalog).map(
      (name) => new Utility(core, name, playerWideNetworks.includes(name), checks),
    );
    for (const utility of this.utilities)
      this.buildings.reactions.push((before, after) => utility.follow(before, after));
    if (this.utilities.length === 0) return;
    const byName = new Map(this.utilities.map((utility) => [utility.name, utility]));
    this.supply.isShort = (network, owner, id) => byName.get(network)?.isShort(owner, id) ?? false;
    this.supply.loadChanged = (id) => checks.push(id);
    this.buildings.activity.reasonReactions.push((row, reason) => {
      if (reason !== UNSUPPLIED) checks.push(row.id);
    });
  }

  /** `toggled` are the ids of the buildings that the command switched on or off. */
  effects(toggled: readonly number[]): NetworkEffects {
    const { store, activity, changes } = this.buildings;
    const own = new Set([...changes.items.flatMap(({ after }) => after?.id ?? []), ...toggled]);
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
    return this.utilities.flatMap((utility) => {
      const totals = utility.totalsAt(id);
      if (!totals) return [];
      const neighbors = utility.neighboursOf(id);
      return [{ ...stateOf(utility.name, totals), building: id, neighbors }];
    });
  }

  /** Only the first check of a network or an owner says how it stood when it was last resolved. */
  private resolve(checks: readonly SupplyCheck[]): void {
    const ids = new Set<number>();
    const seen = new Map(this.utilities.map((utility) => [utility, new Set<number | string>()]));
    for (const check of checks) {
      if (typeof check === 'number') {
        ids.add(check);
        continue;
      }
      const { utility, label, owner } = check;
      const known = seen.get(utility) as Set<number | string>;
      if (known.has(label)) continue;
      for (const id of this.consumersAffected(check)) ids.add(id);
      if (!known.has(owner) && utility.membership.hasShortNetwork(owner) !== check.ownerWasShort)
        for (const react of this.supply.reactions) react(utility.name, owner || null);
      known.add(label).add(owner);
    }
    let isUnsettled = false;
    for (const id of [...ids].sort((a, b) => a - b)) {
      const row = this.buildings.store.rows.get(id);
      if (!row) continue;
      // A later load may cancel an earlier one out, and the next round would then see no change in the network.
      if (isUnsettled) this.checks.push(id);
      isUnsettled = this.updateLoads(row, this.judge(row)) || isUnsettled;
    }
  }

  /** Those whose tier was shed or restored or, if the network went short or came back, all that others ask about. */
  private consumersAffected({ utility: { membership }, label, shed: before }: NetworkCheck): number[] {
    const after = countShed(membership.totalsOf(label));
    if (before === after) return [];
    const [start, end] = [Math.min(before, after), Math.max(before, after)];
    const tellsAll = start === 0 && this.supply.watchesConsumers();
    return membership.consumersOf(label, start, tellsAll ? Number.POSITIVE_INFINITY : end);
  }

  /** Stops or starts a building, and gives the sorts of network that it is starved of. */
  private judge(row: Row): Utility[] {
    const { activity } = this.buildings;
    this.core.meter.add(WORK.visit);
    const starved = this.utilities.filter((utility) => utility.starves(row));
    const wasActive = activity.isActive(row);
    activity.setStopped(row, UNSUPPLIED, starved.length > 0);
    if (activity.isActive(row) !== wasActive) this.switched.push({ id: row.id, wasActive });
    return starved;
  }

  /** Says whether any changed. */
  private updateLoads(row: Row, starved: readonly Utility[]): boolean {
    let hasChanged = false;
    for (const utility of this.utilities) {
      const lacksOthers = starved.some((other) => other !== utility);
      if (utility.updateLoad(row, lacksOthers)) hasChanged = true;
      if (!utility.links.roleOf(row.kind)?.demand) continue;
      for (const react of this.supply.reactions) react(utility.name, row.owner, row.id);
    }
    return hasChanged;
  }
}
