import type { MapTiles } from '../../content/map-definition.js';
import type { Cell, Point } from '../../space/cell.js';
import type { GridType } from '../../space/grid.js';
import { squareToStaggered, staggeredToSquare } from '../../space/staggered.js';
import type { HexLines } from '../objects/raster.js';
import type { Fields } from '../text/fields.js';

const ORIENTATIONS = ['orthogonal', 'isometric', 'staggered', 'hexagonal'] as const;
const LARGEST_TILE = 1_000_000;

/** How a map's orientation relates pixels, the editor's cells and grid cells. Only staggered cells differ. */
export class Layout {
  readonly orientation: MapTiles['orientation'];
  readonly width: number;
  readonly height: number;
  private readonly hexSide: number;
  private readonly stagger: { staggerAxis: 'x' | 'y'; staggerIndex: 'odd' | 'even' };

  constructor(map: Fields) {
    this.orientation = map.choice('orientation', ORIENTATIONS, 'orthogonal');
    this.width = map.integer('tilewidth', 1, LARGEST_TILE);
    this.height = map.integer('tileheight', 1, LARGEST_TILE);
    this.hexSide = map.integer('hexsidelength', 0, LARGEST_TILE, 0);
    this.stagger = {
      staggerAxis: map.choice('staggeraxis', ['x', 'y'], 'y'),
      staggerIndex: map.choice('staggerindex', ['odd', 'even'], 'odd'),
    };
  }

  get tiles(): MapTiles {
    const { orientation, width, height, hexSide } = this;
    if (orientation === 'hexagonal') return { orientation, width, height, hexSide };
    return { orientation, width, height, ...(orientation === 'staggered' && this.stagger) };
  }

  toGrid(cell: Cell): Cell {
    return this.orientation === 'staggered' ? staggeredToSquare(cell, this.stagger) : cell;
  }

  toEditor(cell: Cell): Cell {
    return this.orientation === 'staggered' ? squareToStaggered(cell, this.stagger) : cell;
  }

  /** The shifted lines of a hex map whose first cell is `corner`: starting on an odd line swaps them. */
  hexLines(corner: Cell): HexLines | undefined {
    if (this.orientation !== 'hexagonal') return undefined;
    const { staggerAxis: axis, staggerIndex } = this.stagger;
    const across = axis === 'y' ? this.height : this.width;
    const tip = Math.max(across - this.hexSide, 1e-6) / (across + this.hexSide);
    const shifted = (corner[axis] + (staggerIndex === 'odd' ? 1 : 0)) & 1;
    return { axis, shifted, spacing: 0.5 / Math.sqrt(tip) };
  }

  gridType(corner: Cell): GridType {
    const lines = this.hexLines(corner);
    if (!lines) return 'square';
    return `hex-${lines.shifted ? 'odd' : 'even'}-${lines.axis === 'y' ? 'r' : 'q'}`;
  }

  /** Where a tile object's anchor lies in its picture, from 0 to 1, unless its tileset says otherwise. */
  get objectAlignment(): Point {
    return { x: this.orientation === 'isometric' ? 0.5 : 0, y: 1 };
  }

  /** The screen pixel at the middle of one of the editor's cells. */
  center({ x, y }: Cell): Point {
    const { orientation, width, height } = this;
    if (orientation === 'orthogonal') return { x: (x + 0.5) * width, y: (y + 0.5) * height };
    if (orientation === 'isometric') return { x: ((x - y) * width) / 2, y: ((x + y + 1) * height) / 2 };
    const { size, pitch } = this.lines();
    return this.stagger.staggerAxis === 'y'
      ? { x: (x + 0.5 + this.shiftOf(y)) * size.x, y: y * pitch + size.y / 2 }
      : { x: x * pitch + size.x / 2, y: (y + 0.5 + this.shiftOf(x)) * size.y };
  }

  /** The editor's cell that a tile lies on when it is moved by some pixels. Half a cell moves nothing. */
  shifted(cell: Cell, offset: Point): Cell {
    const nearest = (cells: number): number => Math.sign(cells) * Math.ceil(Math.abs(cells) - 0.5) + 0;
    if (this.orientation !== 'hexagonal') {
      const [from, to] = [this.screenToGrid({ x: 0, y: 0 }), this.screenToGrid(offset)];
      const { x, y } = this.toGrid(cell);
      return this.toEditor({ x: x + nearest(to.x - from.x), y: y + nearest(to.y - from.y) });
    }
    const { size, pitch } = this.lines();
    const [across, along] = this.stagger.staggerAxis === 'y' ? (['y', 'x'] as const) : (['x', 'y'] as const);
    const line = cell[across] + nearest(offset[across] / pitch);
    const place =
      cell[along] + nearest(offset[along] / size[along] + this.shiftOf(cell[across]) - this.shiftOf(line));
    return across === 'y' ? { x: place, y: line } : { x: line, y: place };
  }

  private shiftOf(line: number): number {
    return (line & 1) === (this.stagger.staggerIndex === 'odd' ? 1 : 0) ? 0.5 : 0;
  }

  /** The size at which Tiled draws the tiles of shifted lines, and the pixels from one line to the next. */
  private lines(): { size: Point; pitch: number } {
    const size = { x: Math.max(this.width & ~1, 2), y: Math.max(this.height & ~1, 2) };
    const side = this.orientation === 'hexagonal' ? this.hexSide : 0;
    const tip = Math.max(Math.floor((size[this.stagger.staggerAxis] - side) / 2), 0);
    return { size, pitch: Math.max(side + tip, 1) };
  }

  /** An isometric map measures objects along its own axes, in tile heights. */
  objectToScreen({ x, y }: Point): Point {
    if (this.orientation !== 'isometric') return { x, y };
    return { x: ((x - y) * this.width) / (2 * this.height), y: (x + y) / 2 };
  }

  /** Screen pixels as a position in grid cells. */
  screenToGrid({ x, y }: Point): Point {
    const { orientation, hexSide } = this;
    const { staggerAxis, staggerIndex } = this.stagger;
    // Tiled rounds the tiles of shifted lines down to an even size.
    const isShifted = orientation === 'staggered' || orientation === 'hexagonal';
    const drawn = (size: number): number => (isShifted ? Math.max(size & ~1, 2) : size);
    const [width, height] = [drawn(this.width), drawn(this.height)];
    if (orientation === 'orthogonal') return { x: x / width, y: y / height };
    if (orientation === 'isometric') return { x: y / height + x / width, y: y / height - x / width };
    if (orientation === 'hexagonal') {
      const line = (pixels: number, size: number): number => {
        const tip = Math.max(Math.floor((size - hexSide) / 2), 0);
        return (pixels - tip / 2) / Math.max(hexSide + tip, 1);
      };
      return staggerAxis === 'y'
        ? { x: x / width, y: line(y, height) }
        : { x: line(x, width), y: y / height };
    }
    // Measured from the top corner of the editor's first cell, a staggered map is isometric.
    const shift = staggerIndex === 'even' ? 0.5 : 0;
    const across = x / width - 0.5 - (staggerAxis === 'y' ? shift : 0);
    const down = y / height - (staggerAxis === 'x' ? shift : 0);
    const first = this.toGrid({ x: 0, y: 0 });
    return { x: first.x + down + across, y: first.y + down - across };
  }
}
