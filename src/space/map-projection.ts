import type { Cell } from './cell.js';
import type { GridType } from './grid.js';
import { isFlatTopped } from './hex-layout.js';
import { createProjection, type Projection } from './projection.js';
import { staggeredToSquare } from './staggered.js';

/** The parts of a map that say how its editor drew it. A map definition will do, and so will `getMap`'s result. */
export interface DrawnMap {
  readonly grid?: GridType;
  readonly rows?: readonly unknown[];
  readonly height?: number;
  /** The editor's coordinates of cell 0,0. */
  readonly origin?: Cell;
  readonly tiles?: {
    readonly orientation: 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal';
    readonly width: number;
    readonly height: number;
    readonly hexSide?: number;
    readonly staggerAxis?: 'x' | 'y';
    readonly staggerIndex?: 'odd' | 'even';
    readonly editorRows?: number;
  };
}

/** The projection that puts each cell of an imported map on the pixels where Tiled draws it. */
export function mapProjection(map: DrawnMap): Projection {
  const { grid = 'square', tiles, origin: first = { x: 0, y: 0 } } = map;
  if (!tiles) throw new Error('This map has no "tiles" to say how it is drawn; use createProjection.');
  const staggered = tiles.orientation === 'staggered';
  // Tiled rounds the tiles of shifted lines down to an even size.
  const even = (size: number): number => (staggered || grid !== 'square' ? size & ~1 : size);
  let width = even(tiles.width);
  let height = even(tiles.height);

  if (grid !== 'square') {
    const flat = isFlatTopped(grid);
    const length = flat ? width : height;
    const hexSide = tiles.hexSide ?? length / 2;
    const tip = Math.floor((length - hexSide) / 2);
    if (flat) width = hexSide + 2 * tip;
    else height = hexSide + 2 * tip;
    const origin = { x: first.x * (flat ? width - tip : width), y: first.y * (flat ? height : height - tip) };
    return createProjection({ grid, cellSize: { width, height }, hexSide, origin });
  }

  const cellSize = { width, height };
  if (!staggered && tiles.orientation !== 'isometric') {
    return createProjection({ cellSize, origin: { x: first.x * width, y: first.y * height } });
  }

  // The top tip of the editor's tile 0,0, in half tiles.
  let across = staggered ? 1 : (tiles.editorRows ?? map.rows?.length ?? map.height ?? 0);
  let down = 0;
  if (staggered && tiles.staggerIndex === 'even') {
    if (tiles.staggerAxis === 'x') down++;
    else across++;
  }
  const { x, y } = staggered ? staggeredToSquare(first, tiles) : first;
  const origin = { x: ((across + x - y) * width) / 2, y: ((down + x + y) * height) / 2 };
  return createProjection({ cellSize, isometric: true, origin });
}
