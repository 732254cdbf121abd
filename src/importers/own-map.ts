import { namesIn } from '../content/catalog.js';
import { Faults } from '../content/faults.js';
import type { MapDefinition } from '../content/map-definition.js';
import { readRows, type TerrainCells } from '../content/map-rows.js';
import * as s from '../content/schema.js';
import type { Draft } from './draft.js';
import { parseTypedJson } from './text/json.js';
import { withPositions } from './text/locate.js';
import type { Source } from './text/source.js';
import { TileGrid } from './tile-grid.js';

/** Reads Groundplan's own JSON, taking each terrain for a tile. */
export function readOwnMap(source: Source): Draft {
  const { rows, legend, ...fields } = parseTypedJson(source) as MapDefinition;
  const { width, height, palette, cells } = withPositions(source, () => {
    const faults = new Faults();
    const terrain = readRows(rows, legend, { ...namesIn({}), terrain: s.name }, faults);
    if (!terrain) faults.add(['rows'], 'needs at least one row');
    faults.throwIfAny('map');
    return terrain as TerrainCells;
  });
  const grid = new TileGrid(source, width, height);
  const numbers = new Map(
    [...new Set(palette)].map((name) => [name, name === 'void' ? 0 : grid.add({ id: name, name })]),
  );
  const renumbered = palette.map((name) => numbers.get(name) as number);
  for (let index = 0; index < cells.length; index++)
    grid.cells[index] = renumbered[cells[index] as number] as number;
  return { format: 'groundplan', grid, fields, layers: [], levels: [], warnings: [] };
}
