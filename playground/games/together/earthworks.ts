import { type Cell, defineFeature, getBuildingsIn, HOST, type WorldReader } from 'groundplan';

/** The price of one cell. */
const DIG_WOOD = 2;
const FILL_STONE = 3;

/** `set-terrain` leaves buildings standing, so the ground under them is left alone. */
function isBare(world: WorldReader, cell: Cell): boolean {
  return getBuildingsIn(world, { ...cell, width: 1, height: 1 }).length === 0;
}

/** Digging water and filling it in. The server and every tab run this same code. */
export const earthworks = defineFeature({
  name: 'together:earthworks',
  state: {
    /** What filling in brings back. The lake's own bed is sand. */
    bed: { per: 'cell', type: 'terrain', default: 'sand' },
  },
  commands: {
    'together:dig': {
      params: { area: 'area' },
      run(tx, { area }) {
        const cells = tx.cellsIn(area).filter((cell) => tx.terrainAt(cell) !== 'water' && isBare(tx, cell));
        if (cells.length === 0)
          return tx.refuse({ code: 'together:no-ground', message: 'No bare ground to dig' });
        tx.mark(cells);
        tx.charge(tx.actor, { wood: DIG_WOOD * cells.length });
        for (const at of cells) {
          tx.state.bed.set(at, tx.terrainAt(at));
          tx.execute(HOST, { type: 'set-terrain', at, terrain: 'water' });
        }
      },
    },
    'together:fill': {
      params: { area: 'area' },
      run(tx, { area }) {
        const cells = tx.cellsIn(area).filter((cell) => tx.terrainAt(cell) === 'water');
        if (cells.length === 0)
          return tx.refuse({ code: 'together:no-water', message: 'No water to fill in' });
        tx.mark(cells);
        tx.charge(tx.actor, { stone: FILL_STONE * cells.length });
        for (const at of cells) tx.execute(HOST, { type: 'set-terrain', at, terrain: tx.state.bed.get(at) });
      },
    },
  },
});
