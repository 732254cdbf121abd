import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { IdTable, NameTable, Trail } from '../../kernel/tables.js';
import type { Worklist } from '../../kernel/worklist.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import { countsAsFinished, type Row, samePose } from '../buildings/row.js';
import { economyFeature } from '../economy/index.js';
import type { Load, Supply } from '../economy/supply.js';
import { Links, type Role } from './links.js';
import { countShed, isSupplied, type Member, Membership, type Totals } from './members.js';
import { partsCutOff } from './split.js';

/** A network whose supply must be looked at again, with how it and its owner stood before. */
export interface NetworkCheck {
  readonly utility: Utility;
  readonly label: number;
  readonly owner: string;
  readonly shed: number;
  readonly ownerWasShort: boolean;
}

/** A network, or the id of one building. */
export type SupplyCheck = NetworkCheck | number;

/** The reason for which networks stop a building. Any other reason takes its whole load off them. */
export const UNSUPPLIED = 'unsupplied';

/** What never stops is served before all else. */
function rankOf({ whenShort, priority }: Role): number {
  return whenShort === 'work' ? Number.MAX_SAFE_INTEGER : priority;
}

/** All the networks of one sort, such as power, kept in step with the buildings. */
export class Utility {
  readonly membership: Membership;
  readonly links: Links;
  /** For the running command: -1 for each time that two networks became one, 1 for each that broke away. */
  readonly regroupings: Trail<1 | -1>;
  private readonly buildings: Buildings;
  private readonly supply: Supply;
  private readonly tierOf: (kind: Kind) => number;
  /** For each member that does not relay: the one member that it is joined to, or 0. */
  private readonly feeders: IdTable<number>;
  /** Each player's one network, when the sort needs no wires. */
  private readonly wideLabels: NameTable<number> | undefined;

  constructor(
    private readonly core: Core,
    readonly name: string,
    playerWide: boolean,
    private readonly checks: Worklist<SupplyCheck>,
  ) {
    this.buildings = core.use(buildingsFeature);
    this.supply = core.use(economyFeature).supply;
    this.links = new Links(core, name, (id) => !playerWide && this.membership.members.get(id) !== undefined);
    const { kinds } = this.buildings;
    const roles = kinds.all.flatMap((kind) => this.links.roleOf(kind) ?? []);
    const ranks = [...new Set(roles.filter(({ demand }) => demand > 0).map(rankOf))].sort((a, b) => a - b);
    this.tierOf = kinds.derive((_fields, kind) => {
      const role = this.links.roleOf(kind);
      return role?.demand ? ranks.indexOf(rankOf(role)) : 0;
    });
    this.membership = new Membership(core.journal, ranks.length, ({ label, owner }, before) => {
      const ownerWasShort = this.membership.hasShortNetwork(owner);
      checks.push({ utility: this, label, owner, shed: countShed(before), ownerWasShort });
    });
    this.feeders = new IdTable(core.journal);
    this.regroupings = new Trail(core.journal);
    this.wideLabels = playerWide ? new NameTable(core.journal) : undefined;
  }

  totalsAt(id: number): Totals | undefined {
    const member = this.membership.members.get(id);
    return member && this.membership.totalsOf(member.label);
  }

  /** Whether a building must stop for lack of what it demands. */
  starves({ id, kind }: Row): boolean {
    const member = this.membership.members.get(id);
    if (!member?.demand || this.links.roleOf(kind)?.whenShort === 'work') return false;
    return member.tier < countShed(this.membership.totalsOf(member.label));
  }

  /** As `Supply.isShort`. */
  isShort(owner: string | null, id = 0): boolean {
    const member = this.membership.members.get(id);
    if (member?.demand) return !isSupplied(this.membership.totalsOf(member.label));
    return this.membership.hasShortNetwork(owner ?? '');
  }

  /** The ids of the members that one is joined to directly, in order. */
  neighboursOf(id: number): number[] {
    const feeder = this.feeders.get(id);
    if (feeder !== undefined) return feeder === 0 ? [] : [feeder];
    return this.joinedTo(id, this.links.of(this.rowOf(id)));
  }

  follow(before: Row | undefined, after: Row | undefined): void {
    const leaver = this.takesPart(before) ? before : undefined;
    const joiner = this.takesPart(after) ? after : undefined;
    const isAlike = leaver && joiner && leaver.kind === joiner.kind && leaver.owner === joiner.owner;
    if (isAlike && samePose(leaver, joiner)) return;
    if (leaver) this.leave(leaver);
    if (joiner) this.join(joiner);
    if (after && (leaver ?? joiner)) this.checks.push(after.id);
  }

  /** Brings a member's load up to date, and says whether it changed. One that is starved of another sort supplies nothing. */
  updateLoad(row: Row, isStarved: boolean): boolean {
    const member = this.membership.members.get(row.id);
    if (!member) return false;
    const load = this.loadOf(row);
    if (isStarved) load.supply = 0;
    if (member.supply === load.supply && member.demand === load.demand) return false;
    this.replace(row.id, { ...member, ...load });
    return true;
  }

  private loadOf(row: Row): Load {
    const role = this.links.roleOf(row.kind) as Role;
    const load = { supply: role.supply, demand: role.demand };
    if (load.supply + load.demand === 0) return load;
    if (this.buildings.activity.isStoppedApartFrom(row.id, UNSUPPLIED)) return { supply: 0, demand: 0 };
    for (const adjust of this.supply.adjusters) adjust(load, row.id, this.name);
    // The catalog was checked for sorts that need each other, so nothing may begin to supply or demand.
    return { supply: role.supply && load.supply, demand: role.demand && load.demand };
  }

  private takesPart(row: Row | undefined): row is Row {
    return row !== undefined && countsAsFinished(row) && this.links.roleOf(row.kind) !== undefined;
  }

  private rowOf(id: number): Row {
    return this.buildings.store.rows.get(id) as Row;
  }

  /** Of the members within a relay's reach: the other relays, and those that it feeds. */
  private joinedTo(relay: number, near: number[]): number[] {
    return this.feeders.size === 0 ? near : near.filter((id) => (this.feeders.get(id) ?? relay) === relay);
  }

  /** The oldest relay within reach, which depends on no order of events. */
  private findFeeder(row: Row): number {
    return this.links.of(row).find((id) => this.feeders.get(id) === undefined) ?? 0;
  }

  private labelOf(id: number): number {
    return (this.membership.members.get(id) as Member).label;
  }

  /** The smaller networks that it touches are relabelled into the largest. */
  private join(row: Row): void {
    const { membership } = this;
    const { relays } = this.links.roleOf(row.kind) as Role;
    if (!relays) this.feeders.set(row.id, this.findFeeder(row));
    const neighbours = relays ? this.takeOverFeeding(row) : this.neighboursOf(row.id);
    const owner = row.owner ?? '';
    const sizeAt = (id: number): number => membership.totalsOf(this.labelOf(id)).size;
    const largest = neighbours.toSorted((a, b) => sizeAt(b) - sizeAt(a))[0];
    const label = largest === undefined ? this.freshLabel(owner) : this.labelOf(largest);
    for (const id of neighbours) if (this.labelOf(id) !== label) this.absorb(id, label);
    const { supply, demand } = this.loadOf(row);
    membership.add(row.id, { label, owner, supply, demand, tier: this.tierOf(row.kind) });
  }

  /** Has a joining relay feed all within its reach that have no older feeder, and gives its neighbours. */
  private takeOverFeeding(relay: Row): number[] {
    const near = this.links.of(relay);
    for (const id of near) {
      const feeder = this.feeders.get(id);
      if (feeder === undefined || (feeder !== 0 && feeder < relay.id)) continue;
      if (feeder !== 0) this.breakAway([id]);
      this.feeders.set(id, relay.id);
    }
    return this.joinedTo(relay.id, near);
  }

  private freshLabel(owner: string): number {
    const label = this.wideLabels?.get(owner) ?? this.membership.newLabel();
    this.wideLabels?.set(owner, label);
    return label;
  }

  private absorb(start: number, label: number): void {
    const frontier = [start];
    this.relabel(start, label);
    for (const id of frontier) {
      if (this.feeders.get(id) !== undefined) continue;
      for (const next of this.neighboursOf(id)) {
        if (this.labelOf(next) === label) continue;
        this.relabel(next, label);
        frontier.push(next);
      }
    }
    this.regroupings.push(-1);
  }

  private leave(row: Row): void {
    const { feeders } = this;
    this.membership.remove(row.id);
    if (feeders.get(row.id) !== undefined) {
      feeders.set(row.id, undefined);
      return;
    }
    const neighbours = this.joinedTo(row.id, this.links.of(row));
    const fed = neighbours.filter((id) => feeders.get(id) !== undefined);
    for (const id of fed) feeders.set(id, 0);
    for (const part of partsCutOff(neighbours, (id) => this.neighboursOf(id))) this.breakAway(part);
    for (const id of fed) {
      const feeder = this.findFeeder(this.rowOf(id));
      if (feeder === 0) continue;
      this.absorb(id, this.labelOf(feeder));
      feeders.set(id, feeder);
    }
  }

  private breakAway(part: readonly number[]): void {
    const label = this.membership.newLabel();
    for (const id of part) this.relabel(id, label);
    this.regroupings.push(1);
  }

  private relabel(id: number, label: number): void {
    this.replace(id, { ...(this.membership.members.get(id) as Member), label });
  }

  private replace(id: number, member: Member): void {
    this.core.meter.add(WORK.visit);
    const demanded = this.membership.members.get(id)?.demand;
    this.membership.remove(id);
    this.membership.add(id, member);
    if (member.demand > 0 || demanded) this.checks.push(id);
  }
}
