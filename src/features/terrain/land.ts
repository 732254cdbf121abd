import { VOID } from '../../content/catalog.js';
import type { JsonObject } from '../../content/json.js';
import { asWritten } from '../../content/terrain-groups.js';
import { CellTable } from '../../kernel/cell-table.js';
import type { Core } from '../../kernel/core.js';
import { IdTable, ValueTable } from '../../kernel/tables.js';
import type { Cell } from '../../space/cell.js';
import type { HeightMap } from '../../space/heights.js';

/** A terrain in the catalog. */
export interface TerrainFields {
  /** What players call it. The default is its key. */
  readonly name?: string;
  /** The default is true. A kind that names it in `on-terrain` may stand on it even so. */
  readonly buildable?: boolean;
  /** The default is true. */
  readonly walkable?: boolean;
  /** The game's own fields. */
  readonly properties?: JsonObject;
}

export interface Terrain {
  readonly id: string;
  readonly label: string;
  /** Its place in `Land.terrains`. */
  readonly index: number;
  readonly buildable: boolean;
  readonly walkable: boolean;
  /** Its entry in the catalog, where features find their own fields. */
  readonly fields: object;
}

export const NO_ZONES: readonly string[] = Object.freeze([]);

/** The ground as it truly is: terrain, zones and heights. */
export class Land {
  /** `void` comes first. */
  readonly terrains: readonly Terrain[];
  /** An index into `terrains` for each cell. */
  readonly cells: CellTable<Uint16Array>;
  /** The sorted names of the zones that each cell is in. */
  readonly zones: IdTable<readonly string[]>;
  readonly heights: ValueTable<HeightMap | undefined>;
  /** Each hears of a cell just before it gets the terrain with this index. */
  readonly beforeWrite: ((cell: Cell, index: number) => void)[] = [];
  /** Each hears of a cell whose terrain or zones a command has changed. */
  readonly reactions: ((cell: Cell, what: 'terrain' | 'zones') => void)[] = [];
  private readonly byId: ReadonlyMap<string, Terrain>;

  constructor(private readonly core: Core) {
    const defined = Object.entries(core.catalog.terrains) as [string, TerrainFields][];
    defined.unshift([VOID, { buildable: false, walkable: false }]);
    this.terrains = defined.map(([id, fields], index) => ({
      id,
      label: fields.name ?? id,
      index,
      buildable: fields.buildable ?? true,
      walkable: fields.walkable ?? true,
      fields,
    }));
    this.byId = new Map(this.terrains.map((terrain) => [terrain.id, terrain]));
    this.cells = new CellTable(core.journal, new Uint16Array(core.board.size));
    this.zones = new IdTable(core.journal);
    this.heights = new ValueTable<HeightMap | undefined>(core.journal, undefined);
  }

  /** The name must be one that the catalog's checks have passed. */
  terrain(id: string): Terrain {
    return this.byId.get(id) as Terrain;
  }

  /** What to call a catalog's list of terrains. A group goes by its own name. */
  labelsOf(terrains: readonly string[]): string[] {
    return asWritten(terrains).map((name) => this.byId.get(name)?.label ?? name);
  }

  terrainAt(cell: Cell): Terrain {
    const { board } = this.core;
    return this.terrains[
      board.contains(cell) ? (this.cells.values[board.indexOf(cell)] as number) : 0
    ] as Terrain;
  }

  setTerrain(cell: Cell, index: number): void {
    for (const react of this.beforeWrite) react(cell, index);
    this.cells.set(this.core.board.indexOf(cell), index);
    for (const react of this.reactions) react(cell, 'terrain');
  }

  zonesAt(cell: Cell): readonly string[] {
    const { board } = this.core;
    return (board.contains(cell) && this.zones.get(board.indexOf(cell))) || NO_ZONES;
  }

  /** Gives a function that puts a cell in a zone or out of it, and says whether that changed anything. */
  zonePainter(zone: string, inside: boolean): (index: number) => boolean {
    // Cells that had the same list share the new one.
    const repainted = new Map<readonly string[], readonly string[]>();
    return (index) => {
      const before = this.zones.get(index) ?? NO_ZONES;
      if (before.includes(zone) === inside) return false;
      const after =
        repainted.get(before) ?? (inside ? [...before, zone].sort() : before.filter((name) => name !== zone));
      repainted.set(before, after);
      this.zones.set(index, after.length > 0 ? after : undefined);
      return true;
    };
  }

  /** The numbers of each zone's cells, in order, by sorted zone name. */
  cellsByZone(): Map<string, number[]> {
    const byZone = new Map<string, number[]>();
    this.zones.forEach((zones, index) => {
      for (const zone of zones) {
        const cells = byZone.get(zone);
        if (cells) cells.push(index);
        else byZone.set(zone, [index]);
      }
    });
    return new Map([...byZone].sort(([a], [b]) => (a < b ? -1 : 1)));
  }
}
