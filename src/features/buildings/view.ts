import type { Board } from '../../space/board.js';
import type { Box, Cell } from '../../space/cell.js';
import { type Body, bodiesOverlap, cellBody } from '../../space/shape.js';
import { cellAcross, oppositeSide, sideCount } from '../../space/sides.js';
import { type Land, NO_ZONES, type Terrain } from '../terrain/land.js';
import { ANYTHING, type Hint } from './buckets.js';
import type { Takes } from './kinds.js';
import { someBody } from './plot.js';
import { type Row, reachesStorey, standsOnStorey } from './row.js';
import type { Store } from './store.js';

/** What one player knows. */
export interface Veil {
  readonly player: string;
  isAlly(owner: string | null): boolean;
  knowsBuilding(row: Row): boolean;
  /** Whether the player knows the ground of a cell. */
  hasExplored(cell: Cell): boolean;
  /** Whether the player sees what moves on a cell. */
  sees(cell: Cell): boolean;
  /** Buildings as the player last saw them, which have changed or gone since. */
  readonly memory: Memory | undefined;
}

/** Rows that are in no index, since they no longer stand. */
export interface Memory {
  readonly rows: readonly Row[];
  get(id: number): Row | undefined;
  /** On every storey, with the edges and faces that the cell names. */
  at(cell: Cell): readonly Row[];
}

const NO_ROWS: readonly Row[] = [];

/** Stands in for ground that the player has not explored. It is no obstacle, and matches no name. */
const UNEXPLORED: Terrain = { id: '', label: '', index: -1, buildable: true, walkable: true, fields: {} };

/** How handlers, rules and reactions read the world. With a veil, what it hides is not there, and what it remembers is. */
export class View {
  veil: Veil | undefined = undefined;

  constructor(
    private readonly board: Board,
    private readonly store: Store,
    private readonly land: Land,
  ) {}

  get(id: number): Row | undefined {
    const row = id > 0 && id === (id | 0) ? this.store.rows.get(id) : undefined;
    return row && this.knows(row) ? row : this.veil?.memory?.get(id);
  }

  /** The buildings that are known only as they were last seen. */
  get remembered(): readonly Row[] {
    return this.veil?.memory?.rows ?? NO_ROWS;
  }

  private standing(id: number): Row | undefined {
    const row = id === 0 ? undefined : this.store.rows.get(id);
    return row && this.knows(row) ? row : undefined;
  }

  knows(row: Row): boolean {
    return this.veil === undefined || this.veil.knowsBuilding(row);
  }

  /** Whether the player may know what only a side knows of itself, such as its income. */
  knowsSecretsOf(owner: string | null): boolean {
    return this.veil === undefined || this.veil.isAlly(owner);
  }

  /** Every building that is known, in id order. */
  all(): Row[] {
    const rows = this.store.rows.values();
    if (!this.veil) return rows;
    return [...rows.filter((row) => this.knows(row)), ...this.remembered].sort((a, b) => a.id - b.id);
  }

  knowsGround(cell: Cell): boolean {
    return this.veil === undefined || !this.board.contains(cell) || this.veil.hasExplored(cell);
  }

  terrainAt(cell: Cell): Terrain {
    return this.knowsGround(cell) ? this.land.terrainAt(cell) : UNEXPLORED;
  }

  zonesAt(cell: Cell): readonly string[] {
    return this.knowsGround(cell) ? this.land.zonesAt(cell) : NO_ZONES;
  }

  /** The grid building that holds a cell on a layer, or has reserved it. */
  gridRowAt(cell: Cell, layer: number): Row | undefined {
    if (!this.board.contains(cell)) return undefined;
    const z = this.board.storeyOf(cell);
    const row = this.standing(this.store.occupancy.idAt(layer, this.board.indexOf(cell), z));
    if (row || !this.veil?.memory) return row;
    return this.rememberedAt(cell, 'cell', layer).find(({ kind }) => !kind.shape);
  }

  /** The building on one layer of an edge or a face. Either cell names an edge. */
  rowOnSide(takes: 'edge' | 'face', layer: number, cell: Cell, side: number): Row | undefined {
    const row = this.standing(this.store.occupancy.idOnSide(takes, layer, cell, side));
    if (row || !this.veil?.memory) return row;
    const own = this.rememberedOnSide(takes, layer, cell, side);
    if (own || takes === 'face') return own;
    const { grid } = this.board;
    return this.rememberedOnSide(takes, layer, cellAcross(grid, cell, side), oppositeSide(grid, side));
  }

  /** The buildings on an edge, topmost layer first. */
  rowsOnEdge(cell: Cell, side: number): Row[] {
    return this.rowsOnSide('edge', cell, side);
  }

  /** The buildings that hang on a cell's own side of an edge, topmost layer first. */
  rowsOnFace(cell: Cell, side: number): Row[] {
    return this.rowsOnSide('face', cell, side);
  }

  /** The buildings that stand on the edges and faces of a cell. */
  rowsAround(cell: Cell): readonly Row[] {
    if (!this.store.hasSideKinds) return NO_ROWS;
    const rows: Row[] = [];
    for (let side = 0; side < sideCount(this.board.grid); side++)
      rows.push(...this.rowsOnEdge(cell, side), ...this.rowsOnFace(cell, side));
    return rows.filter((row) => standsOnStorey(row, this.board.storeyOf(cell)));
  }

  private rowsOnSide(takes: 'edge' | 'face', cell: Cell, side: number): Row[] {
    const rows: Row[] = [];
    for (const layer of this.store.layersOf[takes]) {
      const row = this.rowOnSide(takes, layer, cell, side);
      if (row) rows.push(row);
    }
    return rows;
  }

  private rememberedOnSide(takes: Takes, layer: number, cell: Cell, side: number): Row | undefined {
    return this.rememberedAt(cell, takes, layer).find((row) => this.store.plotOf(row).side === side);
  }

  private rememberedAt(cell: Cell, takes: Takes, layer: number): Row[] {
    const rows = this.board.contains(cell) ? (this.veil?.memory?.at(cell) ?? NO_ROWS) : NO_ROWS;
    const z = this.board.storeyOf(cell);
    return rows.filter(
      (row) => row.kind.takes === takes && row.kind.layer === layer && reachesStorey(row, z),
    );
  }

  /** Tries the buildings on a cell until one passes: topmost layer first, and within a layer newest first. */
  findAt(cell: Cell, test: (row: Row) => boolean): Row | undefined {
    if (!this.board.contains(cell)) return undefined;
    const { occupancy, layerCount } = this.store;
    if (occupancy.hasLoose || this.veil?.memory) return this.rowsAt(cell).find(test);
    const index = this.board.indexOf(cell);
    const z = this.board.storeyOf(cell);
    for (let layer = layerCount - 1; layer >= 0; layer--) {
      const row = this.standing(occupancy.idAt(layer, index, z));
      if (row && test(row)) return row;
    }
    return undefined;
  }

  /** Every building on a cell, in the order of `findAt`. */
  rowsAt(cell: Cell): Row[] {
    if (!this.board.contains(cell)) return [];
    const { layerCount } = this.store;
    const rows: Row[] = [];
    for (let layer = 0; layer < layerCount; layer++) {
      const row = this.gridRowAt(cell, layer);
      if (row) rows.push(row);
    }
    if (this.mayHaveLoose)
      rows.push(...this.looseOverlapping(cellBody(this.board.grid, cell), this.board.storeyOf(cell)));
    return rows.sort((a, b) => b.kind.layer - a.kind.layer || b.id - a.id);
  }

  get mayHaveLoose(): boolean {
    return this.store.occupancy.hasLoose || this.veil?.memory !== undefined;
  }

  /** The free-form buildings that may reach into a box, on any storey, in no set order. */
  looseNear(box: Box): Row[] {
    const rows = this.remembered.filter(({ kind }) => kind.shape);
    for (const id of this.store.occupancy.loose.near(box)) {
      const row = this.standing(id);
      if (row) rows.push(row);
    }
    return rows;
  }

  /** The free-form buildings that overlap a shape that is `storeys` tall, on any layer, in no set order. */
  looseOverlapping(body: Body, z: number, storeys = 1): Row[] {
    const overlaps = (other: Body): boolean => bodiesOverlap(body, other);
    const rows = this.veil?.memory ? this.remembered.filter((row) => someBody(row, overlaps)) : [];
    for (const id of this.store.occupancy.loose.near(body)) {
      const row = this.store.rows.get(id) as Row;
      if (someBody(row, overlaps) && this.knows(row)) rows.push(row);
    }
    return this.board.storeys === 1 ? rows : rows.filter((row) => reachesStorey(row, z, storeys));
  }

  /** Tries buildings that may touch a box, in no set order and some more than once, until one passes. */
  someNear(box: Box, hint: Hint, test: (row: Row) => boolean): boolean {
    if (!this.veil) return this.store.buckets.some(box, hint, test);
    return (
      this.store.buckets.some(box, hint, (row) => this.knows(row) && test(row)) || this.remembered.some(test)
    );
  }

  /** The buildings that may touch a box and pass a test, in id order. */
  rowsNear(box: Box, test: (row: Row) => boolean, hint: Hint = ANYTHING): Row[] {
    const found = new Set<Row>();
    this.someNear(box, hint, (row) => {
      if (!found.has(row) && test(row)) found.add(row);
      return false;
    });
    return [...found].sort((a, b) => a.id - b.id);
  }

  /** The buildings with a cell in a box, on one storey or on all, in id order. Either cell holds an edge. */
  rowsIn(box: Box, z?: number): Row[] {
    const inside = ({ x, y }: Cell): boolean =>
      x >= box.minX && x <= box.maxX && y >= box.minY && y <= box.maxY;
    return this.rowsNear(box, (row) => {
      if (z !== undefined && !standsOnStorey(row, z)) return false;
      const plot = this.store.plotOf(row);
      return plot.cells.some(inside) || (row.kind.takes === 'edge' && inside(plot.across));
    });
  }
}
