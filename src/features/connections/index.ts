import type { Catalog } from '../../content/catalog.js';
import type { Faults } from '../../content/faults.js';
import * as s from '../../content/schema.js';
import type { Core, Feature } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import type { BaseReport } from '../../kernel/report.js';
import type { Worklist } from '../../kernel/worklist.js';
import { type Cell, includesCell, onStorey, storeyOf } from '../../space/cell.js';
import { type Side, sideFaced } from '../../space/sides.js';
import type { Piece, Writable } from '../buildings/building.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { forEachKind, type KindFields } from '../buildings/kind-fields.js';
import type { Kind } from '../buildings/kinds.js';
import { firstForEachRow, type Row, samePose, standsOnStorey } from '../buildings/row.js';

/** How a kind joins its neighbours. */
export interface ConnectionFields {
  /**
   * The name of a group, such as `wall`. Its buildings and sites join up, whoever owns them. Each carries a `mask` of
   * the sides on which it touches another, and a `sprite`.
   */
  readonly connects?: string;
}

interface Group {
  /** The layers that its kinds stand on. */
  readonly layers: number[];
}

/** What a mask is read from: a building, or a piece of a report. */
type Joiner = Pick<Piece, 'cells' | 'rotation' | 'mirrored'>;

interface EarlierMask {
  readonly row: Row;
  readonly mask: number | undefined;
}

/** Masks are read off the map when they are asked for, so there is none to go stale. */
class Connections {
  private readonly buildings: Buildings;
  private readonly groupOf: (kind: Kind) => Group | undefined;
  private readonly earlierMasks: Worklist<EarlierMask>;

  constructor(private readonly core: Core) {
    const groups = new Map<string, Group>();
    this.buildings = core.use(buildingsFeature);
    this.groupOf = this.buildings.kinds.derive(({ connects }: ConnectionFields, kind) => {
      if (connects === undefined) return undefined;
      const group = groups.get(connects) ?? { layers: [] };
      if (!group.layers.includes(kind.layer)) group.layers.push(kind.layer);
      groups.set(connects, group);
      return group;
    });
    this.earlierMasks = core.tx.worklist((items) => this.announceChanges(items));
    if (groups.size === 0) return;

    this.buildings.beforeWrite.push((before, after) => {
      if (
        !this.buildings.announcer.isHeard ||
        (before && after && before.kind === after.kind && samePose(before, after))
      )
        return;
      if (before) this.noteNeighbours(before);
      if (after) this.noteNeighbours(after);
    });
    this.buildings.announcer.decorators.push((building, row) => {
      if (!this.groupOf(row.kind)) return;
      building.mask = this.maskOf(row.kind, building, row.id);
      building.sprite = `${row.kind.sprite}_${building.mask}`;
    });
    core.hooks.describe.push((report) => this.describePieces(report));
  }

  /** Adds each building that it joins to `joined`, if that is given. */
  private maskOf(kind: Kind, shape: Joiner, self: number, joined?: Row[]): number {
    if (kind.takes === 'edge') return this.edgeMaskOf(kind, shape, self, joined);
    const { cells } = shape;
    const group = this.groupOf(kind) as Group;
    const { board } = this.core;
    const { view } = this.buildings;
    this.core.meter.add(cells.length * (WORK.cell + (cells.length >> 2)));
    let mask = 0;
    for (const cell of cells) {
      const sides = board.sides(cell);
      for (let side = 0; side < sides.length; side++) {
        const step = sides[side] as Cell;
        const next = onStorey({ x: cell.x + step.x, y: cell.y + step.y }, cell.z);
        for (const layer of group.layers) {
          const row = view.gridRowAt(next, layer);
          if (!row || row.id === self || this.groupOf(row.kind) !== group) continue;
          if (!this.buildings.takes(row, next) || includesCell(cells, next)) continue;
          mask |= 1 << side;
          joined?.push(row);
        }
      }
    }
    return mask;
  }

  private edgeMaskOf(
    kind: Kind,
    { cells, rotation, mirrored }: Joiner,
    self: number,
    joined?: Row[],
  ): number {
    const group = this.groupOf(kind) as Group;
    const { board, meter } = this.core;
    const side = sideFaced(board.grid, rotation, mirrored);
    meter.add(cells.length * WORK.cell);
    let mask = 0;
    for (const cell of cells) {
      const edges = board.edgesMeeting(cell, side);
      for (let bit = 0; bit < edges.length; bit++) {
        const { cell: step, side: theirs } = edges[bit] as Side;
        const next = { x: cell.x + step.x, y: cell.y + step.y, z: storeyOf(cell) };
        for (const layer of group.layers) {
          const row = this.buildings.view.rowOnSide('edge', layer, next, theirs);
          if (!row || row.id === self || this.groupOf(row.kind) !== group) continue;
          if (!standsOnStorey(row, next.z)) continue;
          mask |= 1 << bit;
          joined?.push(row);
        }
      }
    }
    return mask;
  }

  private currentMask(row: Row, joined?: Row[]): number | undefined {
    if (!this.groupOf(row.kind)) return undefined;
    const { cells } = this.buildings.store.plotOf(row);
    return this.maskOf(row.kind, { cells, rotation: row.rotation, mirrored: row.mirrored }, row.id, joined);
  }

  private noteNeighbours(row: Row): void {
    const joined: Row[] = [];
    this.currentMask(row, joined);
    for (const neighbour of joined)
      this.earlierMasks.push({ row: neighbour, mask: this.currentMask(neighbour) });
  }

  /** Compares each neighbour's mask from before the first write with its mask after the last. */
  private announceChanges(items: readonly EarlierMask[]): void {
    for (const { row, mask } of firstForEachRow(items)) {
      const current = this.buildings.view.get(row.id);
      if (current && this.currentMask(current) !== mask)
        this.buildings.announcer.touched(current, 'connected');
    }
  }

  private describePieces(report: BaseReport): void {
    for (const piece of report.pieces as Writable<Piece>[]) {
      const kind = this.buildings.kinds.require(piece.kind);
      if (piece.action === 'remove' || !this.groupOf(kind)) continue;
      piece.mask = this.maskOf(kind, piece, piece.id ?? 0);
      piece.sprite = `${(kind.fields as KindFields).ghostSprite ?? kind.sprite}_${piece.mask}`;
    }
  }
}

function checkConnections(catalog: Catalog, faults: Faults): void {
  forEachKind<KindFields & ConnectionFields>(catalog, ({ connects, shape, takes }, kind) => {
    if (connects === undefined) return;
    const path = ['buildings', kind, 'connects'];
    if (shape) faults.add(path, 'is for kinds on the grid; give a free-form kind "sockets"');
    else if (takes === 'face') faults.add(path, 'is for kinds that take cells or edges, not a face');
  });
}

export const connectionsFeature: Feature<unknown> = {
  name: 'connections',
  requires: ['buildings'],
  fields: () => ({ kind: { connects: s.optional(s.name) } }),
  check: checkConnections,
  install: (core) => new Connections(core),
};
