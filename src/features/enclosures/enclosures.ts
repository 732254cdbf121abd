import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { ValueTable } from '../../kernel/tables.js';
import { type Cell, onStorey } from '../../space/cell.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { isBuilt, type Row } from '../buildings/row.js';
import { Flood, type Space } from './flood.js';

/** A flood's result, with the work that it counted, so that a remembered one counts the same. */
interface Found {
  readonly space: Space | undefined;
  readonly work: number;
}

const MOST_REMEMBERED = 200_000;

/** Reads enclosures off the map when they are asked for, and remembers them until a wall changes. */
export class Enclosures {
  readonly flood: Flood;
  /** Stands for the present walls and ground. A rollback brings the earlier one back. During a write there is none. */
  private readonly layout: ValueTable<object | undefined>;
  /** The floods of the last two layouts: the world's own, and a preview's. */
  private remembered: { readonly layout: object; readonly found: Map<number, Found> }[] = [];
  private readonly buildings: Buildings;

  constructor(private readonly core: Core) {
    this.buildings = core.use(buildingsFeature);
    this.flood = new Flood(core);
    this.layout = new ValueTable<object | undefined>(core.journal, {});
  }

  /** Call it before walls or ground change. Nothing is remembered until `endChange`. */
  beginChange(): void {
    this.layout.set(undefined);
  }

  /** Starts a new layout. It is false if no change was under way, as after a rollback. */
  endChange(): boolean {
    if (this.layout.get()) return false;
    this.layout.set({});
    return true;
  }

  spaceAt(cell: Cell): Space | undefined {
    const { board, meter } = this.core;
    if (!board.contains(cell) || !board.hasStorey(board.storeyOf(cell))) return undefined;
    const floods = this.floodsOfLayout();
    const known = floods?.get(board.placeOf(cell));
    if (known) {
      meter.add(known.work);
      return known.space;
    }
    const counted = meter.total;
    const space = this.flood.from(cell);
    const found = { space, work: meter.total - counted };
    for (const place of space?.places ?? [board.placeOf(cell)]) floods?.set(place, found);
    return space;
  }

  /** Behind a veil each player has a layout of its own, so nothing is remembered. */
  private floodsOfLayout(): Map<number, Found> | undefined {
    const layout = this.layout.get();
    if (!layout || this.buildings.view.veil) return undefined;
    const [latest, other] = this.remembered;
    if (latest?.layout !== layout || latest.found.size > MOST_REMEMBERED) {
      const entry = other?.layout === layout ? other : { layout, found: new Map<number, Found>() };
      this.remembered = latest && latest.layout !== layout ? [entry, latest] : [entry];
    }
    return this.remembered[0]?.found;
  }

  /** Row by row. */
  cellsOf({ places }: Space): Cell[] {
    return [...places].sort((a, b) => a - b).map((place) => this.core.board.cellOf(place));
  }

  /** Whether every cell has a finished building, other than `except`, somewhere above. */
  isRoofed(space: Space, except = 0): boolean {
    const { board, meter } = this.core;
    const { view } = this.buildings;
    const isCovered = (cell: Cell): boolean => {
      for (let z = board.storeyOf(cell) + 1; z < board.storeys; z++) {
        const above = onStorey(cell, z);
        const covers = (row: Row): boolean =>
          row.id !== except && isBuilt(row) && this.buildings.takes(row, above);
        if (view.findAt(above, covers)) return true;
      }
      return false;
    };
    meter.add(space.places.size * WORK.cell);
    for (const place of space.places) if (!isCovered(board.cellOf(place))) return false;
    return true;
  }

  /** The buildings on an enclosure's cells, and on their edges and faces, in id order. */
  rowsIn(space: Space): Row[] {
    const { board, meter } = this.core;
    const { view } = this.buildings;
    const rows = new Set<Row>();
    meter.add(space.places.size * WORK.cell);
    for (const place of space.places) {
      const cell = board.cellOf(place);
      for (const row of view.rowsAt(cell)) if (this.buildings.takes(row, cell)) rows.add(row);
      for (const row of view.rowsAround(cell)) rows.add(row);
    }
    return [...rows].sort((a, b) => a.id - b.id);
  }
}
