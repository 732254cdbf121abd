import { OPEN_NAMES, VOID } from '../content/catalog.js';
import { parseMap } from '../content/map.js';
import type { Draft } from './draft.js';
import { openFields } from './open-content.js';
import { withPositions } from './text/locate.js';
import type { Source } from './text/source.js';
import { TileGrid } from './tile-grid.js';

/** Reads Groundplan's own JSON, taking each terrain for a tile. */
export function readOwnMap(value: unknown, source: Source): Draft {
  const { definition, terrain } = withPositions(source, () => parseMap(value, OPEN_NAMES, openFields()));
  const { rows: _rows, legend: _legend, ...fields } = definition;
  const grid = new TileGrid(source, terrain.width, terrain.height);
  const numbers = new Map([[VOID, 0]]);
  for (const name of terrain.palette)
    if (!numbers.has(name)) numbers.set(name, grid.add({ id: name, stated: name }));
  const renumbered = terrain.palette.map((name) => numbers.get(name) as number);
  grid.cells.set(terrain.cells.map((index) => renumbered[index] as number));
  return { format: 'groundplan', grid, fields, layers: [], levels: [] };
}
