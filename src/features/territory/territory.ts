import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import { RunTable } from '../../kernel/run-table.js';
import { cellKeys, type ValueChange } from '../../kernel/state.js';
import { MOST_ID } from '../../kernel/tables.js';
import { type Box, boxAround, type Cell, cellsInBox, growBox } from '../../space/cell.js';
import { forEachRow } from '../../space/cell-runs.js';
import type { Hint } from '../buildings/buckets.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { type Kind, kindBit } from '../buildings/kinds.js';
import { countsAsFinished, type Row } from '../buildings/row.js';

/** What makes a kind a city. */
export interface CityFields {
  /** Once finished, it owns the cells within `radius` that no older city does, and has a queue of its own. */
  readonly city?: {
    /** In cells, up to 256. */
    readonly radius: number;
    /**
     * A resource. In a unit of time, each of the city's queues does as much `buildTime` as the city's buildings yield
     * of it, counted in whole hundredths. What is left of a turn goes to the next order. That yield reaches no
     * wallet, though `getIncome` and `report.yields` count it.
     */
    readonly buildsWith?: string;
  };
}

/** The game changed a city's cells. Territory also changes, with no such event, when a city comes, moves or goes. */
export interface TerritoryEvent {
  readonly type: 'territory';
  readonly city: number;
}

/** An assignment to nobody, which keeps a cell out of every city's radius. */
const NOBODY = 0;

/** Which city owns each cell. Only what the game assigned is stored; the rest follows from where cities stand. */
export class Territory {
  /** A city's id, or `NOBODY`, by cell number. An assignment to a city that is gone counts for nothing. */
  readonly assigned: RunTable<number>;
  /** Each hears of a block whose cells have been assigned. */
  readonly reactions: ((box: Box) => void)[] = [];
  readonly hasCityKinds: boolean;
  private readonly buildings: Buildings;
  private readonly radiusOf: (kind: Kind) => number | undefined;
  private readonly widestRadius: number;
  private readonly cityHint: Hint;

  constructor(private readonly core: Core) {
    this.buildings = core.use(buildingsFeature);
    this.assigned = new RunTable(core.journal, core.board.width);
    this.radiusOf = this.buildings.kinds.derive(({ city }: CityFields) => city?.radius);
    const cityKinds = this.buildings.kinds.all.filter((kind) => this.radiusOf(kind) !== undefined);
    this.hasCityKinds = cityKinds.length > 0;
    this.widestRadius = Math.max(0, ...cityKinds.map((kind) => this.radiusOf(kind) ?? 0));
    this.cityHint = { kinds: cityKinds.reduce((bits, kind) => bits | kindBit(kind), 0), owners: -1 };

    core.state.declare<number, number, number>({
      name: 'territory',
      table: this.assigned,
      keys: cellKeys(core.board),
      decoder: { schema: () => s.whole(0, MOST_ID) },
      undo: 'restore',
      restore: (index, city) => this.assign(boxAround([core.board.cellOf(index)]), city),
      announce: (changes, cause) => (cause === 'resynced' ? [] : this.eventsOf(changes)),
    });
  }

  isCity(row: Row | undefined): row is Row {
    return row !== undefined && countsAsFinished(row) && this.radiusOf(row.kind) !== undefined;
  }

  assign(box: Box, city: number | undefined): void {
    this.reassign(box, () => city);
  }

  /** Gives to nobody the cells of a block that a city owns, by its radius or by assignment. */
  release(box: Box, city: Row): void {
    const { board } = this.core;
    const reach = this.boxOf(city);
    const reached = cellsInBox({
      minX: Math.max(box.minX, reach.minX),
      minY: Math.max(box.minY, reach.minY),
      maxX: Math.min(box.maxX, reach.maxX),
      maxY: Math.min(box.maxY, reach.maxY),
    });
    for (const cell of reached)
      if (this.cityAt(cell)?.id === city.id) this.assigned.set(board.indexOf(cell), NOBODY);
    this.reassign(box, (owner) => (owner === city.id ? NOBODY : owner));
  }

  /** A box round the cells within a city's radius. */
  boxOf(city: Row): Box {
    return growBox(this.buildings.store.plotOf(city).box, this.radiusOf(city.kind) ?? 0);
  }

  /** `except` is the id of a building that does not count. */
  cityAt(cell: Cell, except = 0): Row | undefined {
    const { board } = this.core;
    const { view } = this.buildings;
    if (!board.contains(cell)) return undefined;
    const assigned = this.assigned.get(board.indexOf(cell));
    if (assigned === NOBODY) return undefined;
    const owner = view.get(assigned ?? 0);
    if (this.isCity(owner) && owner.id !== except) return owner;
    const around = growBox({ minX: cell.x, minY: cell.y, maxX: cell.x, maxY: cell.y }, this.widestRadius);
    return view.rowsNear(around, (row) => row.id !== except && this.reaches(row, cell), this.cityHint)[0];
  }

  /** Row by row. */
  cellsOf(city: Row): Cell[] {
    const { board } = this.core;
    const around = board.cellsWithin(this.buildings.store.plotOf(city).cells, this.radiusOf(city.kind) ?? 0);
    const indexes = new Set(around.map((cell) => board.indexOf(cell)));
    this.assigned.forEachRun((owner, start, end) => {
      if (owner === city.id) for (let index = start; index < end; index++) indexes.add(index);
    });
    const cells = [...indexes].sort((a, b) => a - b).map((index) => board.cellOf(index));
    return cells.filter((cell) => this.cityAt(cell)?.id === city.id);
  }

  /** An event for each city that had or has one of the cells. */
  private eventsOf(changes: readonly ValueChange<number, number>[]): TerritoryEvent[] {
    const ids = changes.flatMap(({ key, before }) => [before, this.cityAt(this.core.board.cellOf(key))?.id]);
    return [...new Set(ids)].flatMap((city): TerritoryEvent[] => (city ? [{ type: 'territory', city }] : []));
  }

  private reassign(box: Box, change: (city: number | undefined) => number | undefined): void {
    forEachRow(this.core.board, box, (start, end) => this.assigned.update(start, end, change));
    for (const react of this.reactions) react(box);
  }

  private reaches(row: Row, cell: Cell): boolean {
    if (!this.isCity(row)) return false;
    const radius = this.radiusOf(row.kind) ?? 0;
    return this.buildings.store
      .plotOf(row)
      .cells.some((own) => this.core.board.grid.distance(own, cell) <= radius);
  }
}
