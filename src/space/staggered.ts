import type { Cell } from './cell.js';

/** How an editor lays out a staggered isometric map. The defaults are `y` and `odd`, as in Tiled. */
export interface Stagger {
  /** `y` shifts every other row to the right, and `x` shifts every other column down. */
  readonly staggerAxis?: 'x' | 'y' | undefined;
  /** Which rows or columns are shifted. */
  readonly staggerIndex?: 'odd' | 'even' | undefined;
}

function drift(line: number, { staggerIndex }: Stagger): number {
  return staggerIndex === 'even' ? Math.floor(line / 2) : Math.ceil(line / 2);
}

/**
 * The square cell that an isometric view draws where the editor draws this staggered one: x runs down to the
 * right and y down to the left. Cell 0,0 stays 0,0, so a result may be negative.
 */
export function staggeredToSquare({ x, y }: Cell, stagger: Stagger): Cell {
  const columns = stagger.staggerAxis === 'x';
  const squareX = (columns ? y + drift(x, stagger) : x + drift(y, stagger)) + 0;
  return { x: squareX, y: columns ? squareX - x : y - squareX + 0 };
}

/** The editor's staggered cell for a square one. It undoes `staggeredToSquare`. */
export function squareToStaggered({ x, y }: Cell, stagger: Stagger): Cell {
  const columns = stagger.staggerAxis === 'x';
  const line = (columns ? x - y : x + y) + 0;
  const along = x - drift(line, stagger) + 0;
  return columns ? { x: line, y: along } : { x: along, y: line };
}
