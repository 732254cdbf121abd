import type { Grid, GridType } from './grid.js';
import { squareGrid } from './square-grid.js';

/** The geometry of a type of grid: neighbours, distance, lines, rings and picking. */
export function getGrid(type: GridType): Grid {
  if (type !== 'square') throw new Error(`No grid "${type}".`);
  return squareGrid;
}
