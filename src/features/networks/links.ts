import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { type Cell, growBox, includesCell, storeyOf } from '../../space/cell.js';
import { cellAcross, edgesMeeting } from '../../space/sides.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { type Kind, kindBit } from '../buildings/kinds.js';
import type { Plot } from '../buildings/plot.js';
import { type Row, standsOnStorey } from '../buildings/row.js';
import type { NetworkFields, NetworkRole } from './fields.js';

export type Role = Required<NetworkRole>;

const DEFAULT_ROLE = {
  supply: 0,
  demand: 0,
  range: 0,
  priority: 0,
  whenShort: 'stop',
  relays: true,
} as const;

const CROWD = 64;

/** Which members of one sort of network are within reach of one another. It is read off the map, and not stored. */
export class Links {
  readonly roleOf: (kind: Kind) => Role | undefined;
  private readonly buildings: Buildings;
  private readonly longestRange: number;
  private readonly hasConduits: boolean;
  private readonly hasSideMembers: boolean;
  private readonly memberBits: number;
  private readonly rangedBits: number;

  constructor(
    private readonly core: Core,
    name: string,
    private readonly isMember: (id: number) => boolean,
  ) {
    this.buildings = core.use(buildingsFeature);
    const { kinds } = this.buildings;
    this.roleOf = kinds.derive(({ networks, connects }: NetworkFields & { connects?: string }) => {
      const role = networks?.[name];
      return role && { ...DEFAULT_ROLE, conduit: connects !== undefined, ...role };
    });
    const bitsOf = (test: (role: Role | undefined) => unknown): number =>
      kinds.all.reduce((bits, kind) => (test(this.roleOf(kind)) ? bits | kindBit(kind) : bits), 0);
    this.longestRange = Math.max(0, ...kinds.all.map((kind) => this.roleOf(kind)?.range ?? 0));
    this.hasConduits = bitsOf((role) => role?.conduit) !== 0;
    this.hasSideMembers = kinds.all.some((kind) => kind.takes !== 'cell' && this.roleOf(kind));
    this.memberBits = bitsOf((role) => role);
    this.rangedBits = bitsOf((role) => role?.range);
  }

  /** The ids of the members that are within a row's reach, or were before it went, in order. */
  of(row: Row): number[] {
    const { truth, store } = this.buildings;
    const role = this.roleOf(row.kind) as Role;
    const plot = store.plotOf(row);
    const ids = new Set<number>();
    const isCandidate = (other: Row): boolean =>
      other.id !== row.id && other.owner === row.owner && this.isMember(other.id) && !ids.has(other.id);

    if (this.hasConduits) {
      this.forEachTouching(plot, (other) => {
        if ((role.conduit || this.roleOf(other.kind)?.conduit) && isCandidate(other)) ids.add(other.id);
      });
    }
    if (this.longestRange > 0 && plot.cells.length > 0) {
      const hint = {
        kinds: role.range > 0 ? this.memberBits : this.rangedBits,
        owners: store.ownerBit(row.owner),
      };
      truth.someNear(growBox(plot.box, this.longestRange), hint, (other) => {
        const range = Math.max(role.range, this.roleOf(other.kind)?.range ?? 0);
        if (range > 0 && isCandidate(other) && this.isWithin(plot, store.plotOf(other), range))
          ids.add(other.id);
        return false;
      });
    }
    const work = WORK.visit + (plot.cells.length + ids.size) * WORK.cell;
    // A flood through members that all reach one another is quadratic, so even one change is limited there.
    if (ids.size > CROWD) this.core.meter.spend(work);
    else this.core.meter.add(work);
    return [...ids].sort((a, b) => a - b);
  }

  /** A face touches what its cell does. An edge touches what is on either of its cells, and the edges that meet it. */
  private forEachTouching(plot: Plot, visit: (other: Row) => void): void {
    const { truth } = this.buildings;
    const { grid } = this.core.board;
    const isEdge = plot.kind.takes === 'edge';
    const around: readonly Cell[] = isEdge
      ? plot.cells.map((cell) => cellAcross(grid, cell, plot.side))
      : plot.border(false);
    for (const cell of [...plot.cells, ...around]) {
      truth.findAt(cell, (other) => {
        if (this.buildings.takes(other, cell)) visit(other);
        return false;
      });
      if (!this.hasSideMembers || !this.core.board.contains(cell)) continue;
      const touchesEdges = !isEdge && includesCell(plot.cells, cell);
      for (const other of truth.rowsAround(cell)) {
        if (touchesEdges || other.kind.takes === 'face') visit(other);
      }
    }
    for (const cell of isEdge ? plot.cells : []) {
      for (const edge of [{ cell, side: plot.side }, ...edgesMeeting(grid, cell, plot.side)])
        for (const other of truth.rowsOnEdge(edge.cell, edge.side))
          if (standsOnStorey(other, storeyOf(cell))) visit(other);
    }
  }

  private isWithin(a: Plot, b: Plot, range: number): boolean {
    const { grid } = this.core.board;
    const gapX = Math.max(a.box.minX - b.box.maxX, b.box.minX - a.box.maxX);
    const gapY = Math.max(a.box.minY - b.box.maxY, b.box.minY - a.box.maxY);
    if (Math.max(gapX, gapY) > range) return false;
    return a.cells.some((ours) => b.cells.some((theirs) => grid.distance(ours, theirs) <= range));
  }
}
