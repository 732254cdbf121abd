import type { ImportedMap } from 'groundplan/importers';
import type { MapPart } from '../../shell/map-fields.js';

const EMPTY = 'empty';

/** How the player wants a file to be read. */
export interface Reading extends MapPart {
  /** Whether cells without a tile become ground. */
  readonly fillsVoid?: boolean;
}

export function countVoid({ map: { rows }, tiles }: ImportedMap): number {
  return tiles.reduce((left, { count }) => left - count, rows.length * (rows[0]?.length ?? 0));
}

/** In an LDtk level, the floor is usually what has no value. A map with no tiles has nothing else to build on. */
export function wantsFilling({ format, tiles }: ImportedMap): boolean {
  return format === 'ldtk' || tiles.length === 0;
}

/** The map, with a terrain of its own where it had `void`. */
export function fillVoid(imported: ImportedMap): ImportedMap {
  const count = countVoid(imported);
  if (count === 0) return imported;
  const rows = imported.map.rows.map((row) => [...row].map((name) => (name === 'void' ? EMPTY : name)));
  const tile = { id: EMPTY, name: EMPTY, terrain: EMPTY, count, color: '#6f8f7a' };
  return { ...imported, map: { ...imported.map, rows }, tiles: [...imported.tiles, tile] };
}
