import { VOID } from '../../content/catalog.js';
import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import { cellKeys, type ValueChange } from '../../kernel/state.js';
import { type Box, boxAround, type Cell, type Rect } from '../../space/cell.js';
import type { HeightMap } from '../../space/heights.js';
import type { Land } from './land.js';

/** A cell's terrain changed, or a block's was set. */
export interface TerrainEvent {
  readonly type: 'terrain';
  readonly at: Cell | Rect;
  readonly terrain: string;
}

/** Cells left a zone, and then others joined it. */
export interface ZoneEvent {
  readonly type: 'zone';
  readonly zone: string;
  readonly added: readonly Cell[];
  readonly removed: readonly Cell[];
}

function zoneEvents(
  { board }: Core,
  changes: readonly ValueChange<number, readonly string[]>[],
): ZoneEvent[] {
  const byZone = new Map<string, { added: Cell[]; removed: Cell[] }>();
  function note(zone: string, list: 'added' | 'removed', index: number): void {
    const cells = byZone.get(zone) ?? { added: [], removed: [] };
    cells[list].push(board.cellOf(index));
    byZone.set(zone, cells);
  }
  for (const { key, before = [], after = [] } of changes.toSorted((a, b) => a.key - b.key)) {
    for (const zone of before) if (!after.includes(zone)) note(zone, 'removed', key);
    for (const zone of after) if (!before.includes(zone)) note(zone, 'added', key);
  }
  return [...byZone].map(([zone, cells]) => ({ type: 'zone', zone, ...cells }));
}

export function declareLand(core: Core, land: Land): void {
  const { board, state } = core;
  const nameOf = (index = 0): string => land.terrains[index]?.id ?? VOID;
  const boxOf = (index: number): Box => boxAround([board.cellOf(index)]);
  state.declare<number, number, string>({
    name: 'terrain',
    table: land.cells,
    encode: nameOf,
    keys: cellKeys(board),
    decoder: {
      schema: () => s.text,
      rename: (name, loader, path) => loader.need('terrains', name, path),
      decode: (name = VOID) => land.terrain(name).index,
    },
    undo: 'restore',
    restore: (index, terrain = 0) => land.setTerrain(boxOf(index), terrain),
    announce: (changes) =>
      changes.map(
        ({ key, after }): TerrainEvent => ({
          type: 'terrain',
          at: board.cellOf(key),
          terrain: nameOf(after),
        }),
      ),
  });
  state.declare<number, readonly string[], string[]>({
    name: 'zones',
    table: land.zones,
    keys: cellKeys(board),
    decoder: { schema: () => s.filledList(s.name) },
    undo: 'restore',
    restore(index, zones) {
      land.zones.set(index, zones);
      for (const react of land.blockReactions) react(boxOf(index), 'zones');
    },
    announce: (changes) => zoneEvents(core, changes),
  });
  state.declare<number, HeightMap | undefined>({
    name: 'heights',
    table: land.heights,
    encode: (heights) => heights && Array.from(heights.values),
    undo: 'none',
  });
}
