import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { NameTable, Trail } from '../../kernel/tables.js';
import type { Worklist } from '../../kernel/worklist.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { isSite, type Row, samePose } from '../buildings/row.js';
import { Links, type Role } from './links.js';
import { isSupplied, type Member, Membership, type Totals } from './members.js';
import { partsCutOff } from './split.js';

/** Something whose supply must be looked at again: a network, with how it stood before, or one building. */
export type SupplyCheck =
  | { readonly utility: Utility; readonly label: number; readonly wasSupplied: boolean }
  | { readonly utility: Utility; readonly id: number };

/** All the networks of one sort, such as power, kept in step with the buildings. */
export class Utility {
  readonly membership: Membership;
  readonly links: Links;
  /** For the running command: -1 for each time that two networks became one, 1 for each that broke away. */
  readonly regroupings: Trail<1 | -1>;
  private readonly buildings: Buildings;
  /** Each player's one network, when the sort needs no wires. */
  private readonly wideLabels: NameTable<number> | undefined;

  constructor(
    private readonly core: Core,
    readonly name: string,
    playerWide: boolean,
    private readonly checks: Worklist<SupplyCheck>,
  ) {
    this.buildings = core.use(buildingsFeature);
    this.membership = new Membership(core.journal, (label, before) => {
      checks.push({ utility: this, label, wasSupplied: isSupplied(before) });
    });
    this.links = new Links(core, name, (id) => !playerWide && this.membership.members.get(id) !== undefined);
    this.regroupings = new Trail(core.journal);
    this.wideLabels = playerWide ? new NameTable(core.journal) : undefined;
  }

  totalsAt(id: number): Totals | undefined {
    const member = this.membership.members.get(id);
    return member && this.membership.totalsOf(member.label);
  }

  /** Whether a building demands more than its network has. */
  starves(id: number): boolean {
    const member = this.membership.members.get(id);
    return member !== undefined && member.demand > 0 && !isSupplied(this.membership.totalsOf(member.label));
  }

  follow(before: Row | undefined, after: Row | undefined): void {
    const leaver = this.takesPart(before) ? before : undefined;
    const joiner = this.takesPart(after) ? after : undefined;
    const isAlike = leaver && joiner && leaver.kind === joiner.kind && leaver.owner === joiner.owner;
    if (isAlike && samePose(leaver, joiner)) return;
    if (leaver) this.leave(leaver);
    if (joiner) this.join(joiner);
    if (after && (leaver ?? joiner)) this.checks.push({ utility: this, id: after.id });
  }

  setSupplying(row: Row, supplying: boolean): void {
    const member = this.membership.members.get(row.id);
    const supply = supplying ? (this.links.roleOf(row.kind)?.supply ?? 0) : 0;
    if (member && member.supply !== supply) this.replace(row.id, { ...member, supply });
  }

  private takesPart(row: Row | undefined): row is Row {
    return row !== undefined && !isSite(row) && this.links.roleOf(row.kind) !== undefined;
  }

  private neighboursOf(id: number): number[] {
    return this.links.of(this.buildings.store.rows.get(id) as Row);
  }

  private labelOf(id: number): number {
    return (this.membership.members.get(id) as Member).label;
  }

  /** The smaller networks that it touches are relabelled into the largest. */
  private join(row: Row): void {
    const { membership } = this;
    const { supply, demand } = this.links.roleOf(row.kind) as Role;
    const neighbours = this.links.of(row);
    const sizeAt = (id: number): number => membership.totalsOf(this.labelOf(id)).size;
    const largest = neighbours.toSorted((a, b) => sizeAt(b) - sizeAt(a))[0];
    const label = largest === undefined ? this.freshLabel(row.owner ?? '') : this.labelOf(largest);
    for (const id of neighbours) if (this.labelOf(id) !== label) this.absorb(id, label);
    membership.add(row.id, { label, supply, demand });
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
      for (const next of this.neighboursOf(id)) {
        if (this.labelOf(next) === label) continue;
        this.relabel(next, label);
        frontier.push(next);
      }
    }
    this.regroupings.push(-1);
  }

  private leave(row: Row): void {
    this.membership.remove(row.id);
    for (const part of partsCutOff(this.links.of(row), (id) => this.neighboursOf(id))) {
      const label = this.membership.newLabel();
      for (const id of part) this.relabel(id, label);
      this.regroupings.push(1);
    }
  }

  private relabel(id: number, label: number): void {
    this.replace(id, { ...(this.membership.members.get(id) as Member), label });
  }

  private replace(id: number, member: Member): void {
    this.core.meter.add(WORK.visit);
    this.membership.remove(id);
    this.membership.add(id, member);
    if (member.demand > 0) this.checks.push({ utility: this, id });
  }
}
