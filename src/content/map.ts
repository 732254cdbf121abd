import type { Cell } from '../space/cell.js';
import { GRID_TYPES, type GridType } from '../space/grid.js';
import { type ContentFields, fieldsFor, type Names } from './catalog.js';
import { Faults } from './faults.js';
import { isRecord, type JsonObject } from './json.js';
import { LIMITS } from './limits.js';
import type { MapDefinition, MapTiles } from './map-definition.js';
import { readRows, type TerrainCells } from './map-rows.js';
import { parse } from './parse.js';
import * as s from './schema.js';

/** What a map says of itself, apart from its contents. It never changes. */
export interface MapHeader {
  readonly grid: GridType;
  readonly width: number;
  readonly height: number;
  /** The default is 1. */
  readonly storeys?: number;
  readonly name?: string;
  readonly origin?: Cell;
  readonly tiles?: MapTiles;
  readonly properties?: JsonObject;
}

/** A checked map. Each feature reads its own fields of `definition`. */
export interface CheckedMap {
  readonly header: MapHeader;
  readonly terrain: TerrainCells;
  readonly definition: MapDefinition;
}

const describingFields = {
  storeys: s.optional(s.whole(1, LIMITS.storeys)),
  name: s.optional(s.text),
  origin: s.optional(s.cell),
  tiles: s.optional(
    s.object<MapTiles>({
      orientation: s.oneOf(['orthogonal', 'isometric', 'staggered', 'hexagonal']),
      width: s.number(0.001, 1e6),
      height: s.number(0.001, 1e6),
      hexSide: s.optional(s.number(0, 1e6)),
      staggerAxis: s.optional(s.oneOf(['x', 'y'])),
      staggerIndex: s.optional(s.oneOf(['odd', 'even'])),
      editorRows: s.optional(s.whole(0, 1e6)),
    }),
  ),
  properties: s.optional(s.jsonObject),
};

export const mapHeaderSchema: s.Schema<MapHeader> = s.object<MapHeader>({
  grid: s.oneOf(GRID_TYPES),
  width: s.whole(1, LIMITS.mapSide),
  height: s.whole(1, LIMITS.mapSide),
  ...describingFields,
});

/** The cells of `rows` are left to `readRows`, which is far quicker on a large map. */
export function mapSchema(names: Names, fields: readonly ContentFields[]): s.Schema<MapDefinition> {
  const character = s.checked(s.text, (key) =>
    [...key].length === 1 ? undefined : 'a legend key is one character',
  );
  return s.object({
    $schema: s.optional(s.text),
    grid: s.optional(s.oneOf(GRID_TYPES)),
    legend: s.optional(s.record(character, names.terrain)),
    rows: s.filledList(s.anything),
    ...describingFields,
    ...fieldsFor('map', fields),
  }) as s.Schema as s.Schema<MapDefinition>;
}

/** Checks a map's shape and names, and throws a `ContentError` that lists every fault. */
export function parseMap(input: unknown, names: Names, fields: readonly ContentFields[]): CheckedMap {
  const faults = new Faults();
  const raw = isRecord(input) ? input : {};
  const parsed = parse(mapSchema(names, fields), input, faults);
  const cells = Array.isArray(raw.rows) ? readRows(raw.rows, raw.legend, names, faults) : undefined;
  faults.throwIfAny('map');

  const definition = parsed as MapDefinition;
  const terrain = cells as TerrainCells;
  const { grid = 'square', storeys, name, origin, tiles, properties } = definition;
  const header = { grid, width: terrain.width, height: terrain.height, name, origin, tiles, properties };
  return { header: storeys === undefined ? header : { ...header, storeys }, terrain, definition };
}
