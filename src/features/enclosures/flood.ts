import { VOID } from '../../content/catalog.js';
import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import type { Board } from '../../space/board.js';
import type { Cell } from '../../space/cell.js';
import { cellAcross, sideCount } from '../../space/sides.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import { isBuilt, type Row, standsOnStorey } from '../buildings/row.js';
import { DEFAULT_LIMIT, type EnclosureFields, type EnclosureSettings } from './fields.js';

/** The cells of one enclosure, and what bounds them. */
export interface Space {
  /** The lowest of its places, which tells it from every other enclosure. */
  readonly key: number;
  /** The numbers that `board.placeOf` gives its cells. */
  readonly places: ReadonlySet<number>;
  /** The ids of the buildings that bound it. */
  readonly boundary: ReadonlySet<number>;
}

export interface FloodOptions {
  /** The id of a building that bounds nothing, as when its own rule is judged. */
  readonly except?: number;
  /** Places that are known to be outdoors. A flood that ends outdoors adds its own. */
  readonly outdoors?: Set<number>;
}

/** Finds enclosures by flood fill, through the actor's view. */
export class Flood {
  readonly encloses: (kind: Kind) => boolean;
  /** Whether any kind encloses. */
  readonly isUsed: boolean;
  /** The most cells in an enclosure. */
  readonly limit: number;
  private readonly board: Board;
  private readonly buildings: Buildings;
  private readonly edgeLayers: readonly number[];
  private readonly hasEnclosingCells: boolean;

  constructor(private readonly core: Core) {
    this.board = core.board;
    this.buildings = core.use(buildingsFeature);
    this.limit = (core.catalog.settings as EnclosureSettings).enclosureLimit ?? DEFAULT_LIMIT;
    this.encloses = this.buildings.kinds.derive(({ encloses = false }: EnclosureFields) => encloses);
    const enclosing = this.buildings.kinds.all.filter(this.encloses);
    this.isUsed = enclosing.length > 0;
    this.edgeLayers = [
      ...new Set(enclosing.filter(({ takes }) => takes === 'edge').map(({ layer }) => layer)),
    ];
    this.hasEnclosingCells = enclosing.some(({ takes }) => takes === 'cell');
  }

  bounds(row: Row | undefined): row is Row {
    return row !== undefined && this.encloses(row.kind) && isBuilt(row);
  }

  isVoid(cell: Cell): boolean {
    return this.buildings.view.terrainAt(cell).id === VOID;
  }

  /** Whether enclosing buildings stand on an edge. It adds their ids to `boundary`, if that is given. */
  isEdgeClosed(cell: Cell, side: number, except = 0, boundary?: Set<number>): boolean {
    let isClosed = false;
    for (const layer of this.edgeLayers) {
      const row = this.buildings.view.rowOnSide('edge', layer, cell, side);
      if (!this.bounds(row) || row.id === except || !standsOnStorey(row, this.board.storeyOf(cell))) continue;
      boundary?.add(row.id);
      isClosed = true;
    }
    return isClosed;
  }

  /** As `isEdgeClosed`, for the buildings on a cell. */
  isCellClosed(cell: Cell, except = 0, boundary?: Set<number>): boolean {
    if (!this.hasEnclosingCells) return false;
    let isClosed = false;
    this.buildings.view.findAt(cell, (row) => {
      if (!this.bounds(row) || row.id === except || !this.buildings.takes(row, cell)) return false;
      boundary?.add(row.id);
      isClosed = true;
      return false;
    });
    return isClosed;
  }

  /** The enclosure that holds a cell, or `undefined` outdoors and on a cell that itself encloses. */
  from(start: Cell, { except = 0, outdoors }: FloodOptions = {}): Space | undefined {
    const { board, meter } = this.core;
    if (!this.isUsed || this.isVoid(start)) return undefined;
    // Only its cells are counted. Reading one costs more beside furniture, whose coming ends no remembered flood.
    if (meter.unsteadily(() => this.isCellClosed(start, except))) return undefined;
    const places = new Set([board.placeOf(start)]);
    const boundary = new Set<number>();
    const isEnclosed = meter.unsteadily(() => this.spread(start, places, boundary, except, outdoors));
    meter.add(places.size * WORK.cell);
    if (!isEnclosed) {
      for (const place of outdoors ? places : []) outdoors?.add(place);
      return undefined;
    }
    let key = Number.POSITIVE_INFINITY;
    for (const place of places) key = Math.min(key, place);
    return { key, places, boundary };
  }

  /** Goes depth first towards the nearest rim of the map, so that open land is told in one straight run. */
  private spread(
    start: Cell,
    places: Set<number>,
    boundary: Set<number>,
    except: number,
    outdoors: ReadonlySet<number> | undefined,
  ): boolean {
    const { board } = this;
    const sides = this.sidesTowardsRim(start);
    const waiting = [start];
    for (let cell = waiting.pop(); cell; cell = waiting.pop()) {
      if (outdoors?.has(board.placeOf(cell))) return false;
      for (const side of sides) {
        if (this.isEdgeClosed(cell, side, except, boundary)) continue;
        const next = cellAcross(board.grid, cell, side);
        if (this.isCellClosed(next, except, boundary)) continue;
        if (this.isVoid(next)) return false;
        const place = board.placeOf(next);
        if (places.has(place)) continue;
        if (places.size === this.limit) return false;
        places.add(place);
        waiting.push(next);
      }
    }
    return true;
  }

  /** The sides of a cell, with the one that leads most quickly off the map last. */
  private sidesTowardsRim(cell: Cell): number[] {
    const { grid, width, height } = this.board;
    const gapAfter = (side: number): number => {
      const { x, y } = cellAcross(grid, cell, side);
      return Math.min(x, y, width - 1 - x, height - 1 - y);
    };
    const sides = Array.from({ length: sideCount(grid) }, (_unused, side) => side);
    return sides.sort((a, b) => gapAfter(b) - gapAfter(a) || a - b);
  }
}
