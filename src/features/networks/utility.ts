import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { NameTable, Trail } from '../../kernel/tables.js';
import type { Worklist } from '../../kernel/transaction.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { isSite, type Row, samePose } from '../buildings/row.js';
import { isSupplied, Ledger, type Member, type Totals } from './ledger.js';
import { Links, type Role } from './links.js';
import { partsCutOff } from './split.js';

/** Something whose supply must be looked at again: a network, with how it stood before, or one building. */
export type Doubt =
  | { readonly utility: Utility; readonly label: number; readonly wasSupplied: boolean }
  | { readonly utility: Utility; readonly id: number };

/** All the networks of one sort, such as power, kept in step with the buildings. */
export class Utility {
  readonly ledger: Ledger;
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
    private readonly doubts: Worklist<Doubt>,
  ) {
    this.buildings = core.use(buildingsFeature);
    this.ledger = new Ledger(core.journal, (label, before) => {
      doubts.push({ utility: this, label, wasSupplied: isSupplied(before) });
    });
    this.links = new Links(core, name, (id) => !playerWide && this.ledger.members.get(id) !== undefined);
    this.regroupings = new Trail(core.journal);
    this.wideLabels = playerWide ? new NameTable(core.journal) : undefined;
  }

  totalsAt(id: number): Totals | undefined {
    const member = this.ledger.members.get(id);
    return member && this.ledger.totalsOf(member.label);
  }

  /** Whether a building demands more than its network has. */
  starves(id: number): boolean {
    const member = this.ledger.members.get(id);
    return member !== undefined && member.demand > 0 && !isSupplied(this.ledger.totalsOf(member.label));
  }

  follow(before: Row | undefined, after: Row | undefined): void {
    const leaver = this.takesPart(before) ? before : undefined;
    const joiner = this.takesPart(after) ? after : undefined;
    const isAlike = leaver && joiner && leaver.kind === joiner.kind && leaver.owner === joiner.owner;
    if (isAlike && samePose(leaver, joiner)) return;
    if (leaver) this.leave(leaver);
    if (joiner) this.join(joiner);
    if (after && (leaver ?? joiner)) this.doubts.push({ utility: this, id: after.id });
  }

  setSupplying(row: Row, supplying: boolean): void {
    const member = this.ledger.members.get(row.id);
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
    return (this.ledger.members.get(id) as Member).label;
  }

  /** The smaller networks that it touches are relabelled into the largest. */
  private join(row: Row): void {
    const { ledger } = this;
    const { supply, demand } = this.links.roleOf(row.kind) as Role;
    const neighbours = this.links.of(row);
    const sizeAt = (id: number): number => ledger.totalsOf(this.labelOf(id)).size;
    const largest = neighbours.toSorted((a, b) => sizeAt(b) - sizeAt(a))[0];
    const label = largest === undefined ? this.freshLabel(row.owner ?? '') : this.labelOf(largest);
    for (const id of neighbours) if (this.labelOf(id) !== label) this.absorb(id, label);
    ledger.add(row.id, { label, supply, demand });
  }

  private freshLabel(owner: string): number {
    const label = this.wideLabels?.get(owner) ?? this.ledger.newLabel();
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
    this.ledger.remove(row.id);
    for (const part of partsCutOff(this.links.of(row), (id) => this.neighboursOf(id))) {
      const label = this.ledger.newLabel();
      for (const id of part) this.relabel(id, label);
      this.regroupings.push(1);
    }
  }

  private relabel(id: number, label: number): void {
    this.replace(id, { ...(this.ledger.members.get(id) as Member), label });
  }

  private replace(id: number, member: Member): void {
    this.core.meter.add(WORK.visit);
    this.ledger.remove(id);
    this.ledger.add(id, member);
    if (member.demand > 0) this.doubts.push({ utility: this, id });
  }
}
