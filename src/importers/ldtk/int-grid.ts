import { quote } from '../../content/faults.js';
import type { Fields } from '../text/fields.js';
import type { Tile, TileGrid } from '../tile-grid.js';

const LARGEST_VALUE = 2 ** 31;

/** Paints an IntGrid layer over what is there. `definition` names its values. */
export function paintIntGrid(grid: TileGrid, layer: Fields, definition: Fields | undefined): void {
  const tiles = new Map<number, Tile>();
  definition?.children('intGridValues').forEach((entry, index) => {
    const value = entry.number('value', index + 1);
    const color = entry.text('color', '');
    const id = String(value);
    tiles.set(value, {
      id,
      name: entry.text('identifier', '') || id,
      ...(/^#[\da-f]{6}$/i.test(color) && { color }),
    });
  });
  const numbers = new Map<number, number>();
  const paint = (index: number, value: number): void => {
    let number = numbers.get(value);
    if (number === undefined) {
      number = grid.add(tiles.get(value) ?? { id: String(value), name: String(value) });
      numbers.set(value, number);
    }
    grid.cells[index] = number;
  };

  const size = grid.cells.length;
  if (!layer.has('intGridCsv') && layer.has('intGrid')) {
    // Before 0.8 only filled cells were listed, and values counted from 0.
    for (const cell of layer.children('intGrid')) {
      const value = cell.integer('v', -1, LARGEST_VALUE) + 1;
      if (value > 0) paint(cell.integer('coordId', 0, size - 1), value);
    }
    return;
  }
  const values = layer.items('intGridCsv');
  const fail = (problem: string): never =>
    layer.fail(`the layer ${quote(layer.text('__identifier'))} ${problem}`, 'intGridCsv');
  if (values.length !== size) {
    fail(`holds ${values.length} values, but ${grid.width}x${grid.height} cells need ${size}`);
  }
  for (let index = 0; index < size; index++) {
    const value = values[index] as number;
    if (!Number.isInteger(value) || value < 0)
      fail(`holds something other than a value at position ${index + 1}`);
    if (value > 0) paint(index, value);
  }
}
