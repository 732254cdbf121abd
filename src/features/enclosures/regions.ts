import type { Core } from '../../kernel/core.js';
import { ValueTable } from '../../kernel/tables.js';
import { type Box, type Cell, cellsInBox, growBox, onStorey } from '../../space/cell.js';
import { cellAcross, edgesMeeting } from '../../space/sides.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { type Row, samePose } from '../buildings/row.js';
import type { Regions } from '../rules/scopes.js';
import { terrainFeature } from '../terrain/index.js';
import type { Enclosures } from './enclosures.js';
import type { Space } from './flood.js';

/** What was there just before a write that may join or split enclosures. */
interface Earlier {
  readonly seeds: readonly Cell[];
  readonly spaces: readonly Space[];
}

/** Enclosures as the scope of limits, requirements and modifiers. A building is in that of its first cell. */
export class EnclosureRegions implements Regions {
  readonly reactions: ((row: Row, earlier?: number) => void)[] = [];
  private readonly buildings: Buildings;
  private readonly trackers: ValueTable<number>;
  private earlier: Earlier | undefined;

  constructor(
    private readonly core: Core,
    private readonly enclosures: Enclosures,
  ) {
    this.buildings = core.use(buildingsFeature);
    this.trackers = new ValueTable(core.journal, 0);
    if (!enclosures.flood.isUsed) return;

    this.buildings.beforeWrite.push((before, after) => {
      if (this.changesBounds(before, after)) this.open(() => this.seedsOf(before, after));
    });
    this.buildings.reactions.push(() => this.close());
    const land = core.use(terrainFeature);
    land.beforeWrite.push((box, index) => {
      const changesVoid = land.hasTerrain(box, (other) => (index === 0) !== (other === 0));
      if (changesVoid) this.open(() => this.seedsAround(box));
    });
    land.blockReactions.push(() => this.close());
  }

  track(): void {
    this.trackers.set(this.trackers.get() + 1);
  }

  untrack(): void {
    this.trackers.set(this.trackers.get() - 1);
  }

  of(row: Row): number | undefined {
    const first = this.buildings.store.plotOf(row).cells[0];
    return first && this.enclosures.spaceAt(first)?.key;
  }

  members(region: number): Row[] {
    const space = this.enclosures.spaceAt(this.core.board.cellOf(region));
    if (space?.key !== region) return [];
    return this.enclosures.rowsIn(space).filter((row) => space.places.has(this.firstPlace(row)));
  }

  private changesBounds(before: Row | undefined, after: Row | undefined): boolean {
    const { flood } = this.enclosures;
    const [was, is] = [flood.bounds(before), flood.bounds(after)];
    return before && after && was && is ? before.kind !== after.kind || !samePose(before, after) : was || is;
  }

  private open(findSeeds: () => Cell[]): void {
    this.enclosures.beginChange();
    const seeds = this.trackers.get() === 0 || this.core.tx.loading ? [] : findSeeds();
    this.earlier = { seeds, spaces: this.spacesAt(seeds) };
  }

  /** Tells of every building in an enclosure that the write has made, altered or ended. */
  private close(): void {
    const { earlier } = this;
    if (!earlier || !this.enclosures.endChange()) return;
    this.earlier = undefined;
    const spaces = [...earlier.spaces, ...this.spacesAt(earlier.seeds)];
    for (const row of new Set(spaces.flatMap((space) => this.enclosures.rowsIn(space)))) {
      const place = this.firstPlace(row);
      const holder = earlier.spaces.find(({ places }) => places.has(place));
      const isAffected = spaces.some(({ places }) => places.has(place));
      const earlierKey = isAffected ? holder?.key : this.of(row);
      for (const react of this.reactions) react(row, earlierKey);
    }
  }

  private spacesAt(seeds: readonly Cell[]): Space[] {
    const { board } = this.core;
    const spaces: Space[] = [];
    const outdoors = new Set<number>();
    for (const seed of seeds) {
      if (!board.contains(seed) || spaces.some(({ places }) => places.has(board.placeOf(seed)))) continue;
      const space = this.enclosures.flood.from(seed, { outdoors });
      if (space) spaces.push(space);
    }
    return spaces;
  }

  /** The cells on which a building's coming or going may change an enclosure. */
  private seedsOf(before: Row | undefined, after: Row | undefined): Cell[] {
    const { board } = this.core;
    const rows = [before, after].filter((row) => this.enclosures.flood.bounds(row));
    return rows.flatMap((row) => {
      const plot = this.buildings.store.plotOf(row);
      if (row.kind.takes === 'cell') return [...plot.cells, ...plot.border(false)];
      return plot.cells.flatMap((cell) =>
        this.hasFreeEnd(cell, plot.side, row.id) ? [] : [cell, cellAcross(board.grid, cell, plot.side)],
      );
    });
  }

  /** Whether the two cells of an edge are joined round one of its ends, so that the edge parts nothing. */
  private hasFreeEnd(cell: Cell, side: number, id: number): boolean {
    const { flood } = this.enclosures;
    const { grid } = this.core.board;
    const isOpen = (around: Cell): boolean => !flood.isVoid(around) && !flood.isCellClosed(around);
    const passes = edgesMeeting(grid, cell, side).map(
      (edge) =>
        !flood.isEdgeClosed(edge.cell, edge.side, id) &&
        isOpen(edge.cell) &&
        isOpen(cellAcross(grid, edge.cell, edge.side)),
    );
    const half = passes.length / 2;
    return passes.slice(0, half).every(Boolean) || passes.slice(half).every(Boolean);
  }

  /** An enclosure that a block can change either crosses the ring round it, or has its walls within that ring. */
  private seedsAround(box: Box): Cell[] {
    const outer = growBox(box, 1);
    const ring = [
      { ...outer, maxY: outer.minY },
      { ...outer, minY: outer.maxY },
      { ...outer, maxX: outer.minX },
      { ...outer, minX: outer.maxX },
    ].flatMap(cellsInBox);
    const cells = this.buildings.view.rowsIn(outer).flatMap((row) => this.seedsOf(row, undefined));
    for (let z = 0; z < this.core.board.storeys; z++) for (const flat of ring) cells.push(onStorey(flat, z));
    return cells;
  }

  private firstPlace(row: Row): number {
    return this.core.board.placeOf(this.buildings.store.plotOf(row).cells[0] as Cell);
  }
}
