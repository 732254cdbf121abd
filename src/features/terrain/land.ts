import { VOID } from '../../content/catalog.js';
import type { JsonObject } from '../../content/json.js';
import { asWritten } from '../../content/terrain-groups.js';
import { CellTable } from '../../kernel/cell-table.js';
import type { Core } from '../../kernel/core.js';
import { RunTable } from '../../kernel/run-table.js';
import { ValueTable } from '../../kernel/tables.js';
import type { Box, Cell } from '../../space/cell.js';
import { addRun, forEachRow, type Runs } from '../../space/cell-runs.js';
import type { HeightMap } from '../../space/heights.js';

/** A terrain in the catalog. */
export interface TerrainFields {
  /** What players call it. The default is its key. */
  readonly name?: string;
  /**
   * Whether buildings can stand on it. The default is true. A kind that names it in `on-terrain` may stand on it even
   * when this is false.
   */
  readonly buildable?: boolean;
  /** Whether walkers can cross it. The default is true. */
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
  readonly zones: RunTable<readonly string[]>;
  readonly heights: ValueTable<HeightMap | undefined>;
  /** Each hears of a block just before it gets the terrain with this index. */
  readonly beforeWrite: ((box: Box, index: number) => void)[] = [];
  /** Each hears of a block in which a command has changed the terrain or the zones of some cells. */
  readonly blockReactions: ((box: Box, what: 'terrain' | 'zones') => void)[] = [];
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
    this.zones = new RunTable(core.journal, core.board.width);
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

  /** Whether the terrain index of any cell in a box on the board passes a test. */
  hasTerrain(box: Box, test: (index: number) => boolean): boolean {
    const { values } = this.cells;
    let found = false;
    forEachRow(this.core.board, box, (start, end) => {
      for (let at = start; at < end && !found; at++) found = test(values[at] as number);
    });
    return found;
  }

  setTerrain(box: Box, index: number): void {
    const { board } = this.core;
    if (!this.hasTerrain(box, (other) => other !== index)) return;
    for (const react of this.beforeWrite) react(box, index);
    forEachRow(board, box, (start, end) => this.cells.fill(start, end, index));
    for (const react of this.blockReactions) react(box, 'terrain');
  }

  zonesAt(cell: Cell): readonly string[] {
    const { board } = this.core;
    return (board.contains(cell) && this.zones.get(board.indexOf(cell))) || NO_ZONES;
  }

  /** Gives a function that puts a run of cells in a zone or out of it, and tells `changed` of those that this changes. */
  zonePainter(
    zone: string,
    inside: boolean,
    changed?: (start: number, end: number) => void,
  ): (start: number, end: number) => void {
    // Cells that had the same list share the new one.
    const repainted = new Map<readonly string[], readonly string[]>();
    return (first, last) =>
      this.zones.update(first, last, (zones, start, end) => {
        const before = zones ?? NO_ZONES;
        if (before.includes(zone) === inside) return zones;
        const after =
          repainted.get(before) ??
          (inside ? [...before, zone].sort() : before.filter((name) => name !== zone));
        repainted.set(before, after);
        changed?.(start, end);
        return after.length > 0 ? after : undefined;
      });
  }

  /** Each zone's cells, in order, by sorted zone name. */
  runsByZone(): Map<string, Runs> {
    const byZone = new Map<string, Runs>();
    this.zones.forEachRun((zones, start, end) => {
      for (const zone of zones) {
        if (!byZone.has(zone)) byZone.set(zone, []);
        addRun(byZone.get(zone) as Runs, start, end);
      }
    });
    return new Map([...byZone].sort(([a], [b]) => (a < b ? -1 : 1)));
  }
}
