import type { Cell, Projection } from 'groundplan';
import type { Graphics } from 'pixi.js';

export function cellKey({ x, y }: Cell): string {
  return `${x},${y}`;
}

export function distinctCells(cells: readonly Cell[]): Cell[] {
  return [...new Map(cells.map((cell) => [cellKey(cell), cell])).values()];
}

/** Adds the shapes of some cells to a drawing, to be filled. */
export function traceCells(graphics: Graphics, projection: Projection, cells: readonly Cell[]): Graphics {
  for (const cell of cells) graphics.poly(projection.outline(cell));
  return graphics;
}

/** Adds the border round some cells to a drawing, to be stroked. */
export function traceBorder(graphics: Graphics, projection: Projection, cells: readonly Cell[]): Graphics {
  const inside = new Set(cells.map(cellKey));
  for (const cell of cells) {
    const corners = projection.outline(cell);
    projection.grid.sides(cell).forEach(({ x, y }, side) => {
      const [from, to] = [corners[side], corners[(side + 1) % corners.length]];
      const isEdge = !inside.has(cellKey({ x: cell.x + x, y: cell.y + y }));
      if (isEdge && from && to) graphics.moveTo(from.x, from.y).lineTo(to.x, to.y);
    });
  }
  return graphics;
}
