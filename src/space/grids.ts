import { GRID_TYPES, type Grid, type GridType } from './grid.js';
import { createHexGrid } from './hex-grid.js';
import { squareGrid } from './square-grid.js';

const GRIDS = GRID_TYPES.map((type) => (type === 'square' ? squareGrid : createHexGrid(type)));

/** The geometry of a type of grid: neighbours, distance, lines, rings and picking. */
export function getGrid(type: GridType): Grid {
  const grid = GRIDS[GRID_TYPES.indexOf(type)];
  if (!grid) throw new Error(`No grid "${type}"; use one of ${GRID_TYPES.join(', ')}.`);
  return grid;
}
