import type { Cell, MapHeader, Projection, Rect } from '../../index.js';
import { boxAround } from '../../space/cell.js';

/** The side of a chunk, in cells. */
const SIDE = 8;

/** Keeps track of which squares of the map are in view. */
export class Chunks {
  private inView = new Set<number>();
  private readonly columns: number;

  constructor(
    private readonly map: MapHeader,
    private readonly projection: Projection,
    private readonly margin: number,
  ) {
    this.columns = Math.ceil(map.width / SIDE);
  }

  get visible(): ReadonlySet<number> {
    return this.inView;
  }

  of({ x, y }: Cell): number {
    return Math.floor(y / SIDE) * this.columns + Math.floor(x / SIDE);
  }

  showsAny(cells: readonly Cell[]): boolean {
    return cells.some((cell) => this.inView.has(this.of(cell)));
  }

  areaOf(chunk: number): Rect {
    const column = chunk % this.columns;
    return { x: column * SIDE, y: ((chunk - column) / this.columns) * SIDE, width: SIDE, height: SIDE };
  }

  /** Moves the view. Gives the chunks that came into it, and whether any left. */
  look(viewport: Rect): { entered: number[]; someLeft: boolean } {
    const before = this.inView;
    this.inView = this.within(viewport);
    const entered = [...this.inView].filter((chunk) => !before.has(chunk));
    return { entered, someLeft: this.inView.size - entered.length < before.size };
  }

  private within(viewport: Rect): Set<number> {
    const { map, projection } = this;
    const reach = this.margin * Math.max(projection.cellSize.width, projection.cellSize.height);
    const seen = {
      x: viewport.x - reach,
      y: viewport.y - reach,
      width: viewport.width + 2 * reach,
      // An upper storey rises into view from below the screen.
      height: viewport.height + 2 * reach + ((map.storeys ?? 1) - 1) * (projection.storeyHeight ?? 0),
    };
    const { x, y, width, height } = projection.cellsIn(seen);
    const first = (start: number): number => Math.max(0, Math.floor(start / SIDE) * SIDE);
    const found = new Set<number>();
    for (let top = first(y); top < Math.min(map.height, y + height); top += SIDE) {
      for (let left = first(x); left < Math.min(map.width, x + width); left += SIDE) {
        if (!projection.isometric || this.meets(left, top, seen)) found.add(this.of({ x: left, y: top }));
      }
    }
    return found;
  }

  /** Half of the block round an isometric viewport is off the screen. */
  private meets(left: number, top: number, seen: Rect): boolean {
    const corners = [left, left + SIDE].flatMap((x) => [top, top + SIDE].map((y) => ({ x, y })));
    const { minX, minY, maxX, maxY } = boxAround(corners.map((corner) => this.projection.toPixel(corner)));
    return maxX > seen.x && minX < seen.x + seen.width && maxY > seen.y && minY < seen.y + seen.height;
  }
}
