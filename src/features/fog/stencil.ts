import type { Board } from '../../space/board.js';
import { type Box, type Cell, growBox, type Rect } from '../../space/cell.js';
import { addRun, type Runs } from '../../space/cell-runs.js';
import { boxOnBoard } from '../terrain/areas.js';

/** The cells within a distance of one cell. */
export interface Disc extends Cell {
  readonly radius: number;
}

export type Part = Cell | Rect | Disc;

export function samePart(a: Partial<Rect & Disc>, b: Partial<Rect & Disc>): boolean {
  const sameSize = a.radius === b.radius && a.width === b.width && a.height === b.height;
  return sameSize && a.x === b.x && a.y === b.y && a.z === b.z;
}

/** A box round what lies on the board of a part. */
export function boxOfPart(board: Board, part: Part): Box {
  if (!('radius' in part)) return boxOnBoard(board, part);
  const { x, y, radius } = part;
  return board.clip(growBox({ minX: x, minY: y, maxX: x, maxY: y }, radius));
}

/** The cell that a stencil is asking about. */
const probe = { x: 0, y: 0 };

/** Reads a part row by row. On every grid, its cells in one row are a single run. */
class Stencil {
  readonly box: Box;
  /** The run of the row that was read last. */
  start = 0;
  end = 0;
  private readonly disc: Disc | undefined;

  constructor(
    private readonly board: Board,
    part: Part,
  ) {
    this.box = boxOfPart(board, part);
    this.disc = 'radius' in part ? { x: part.x, y: part.y, radius: part.radius } : undefined;
  }

  readRow(y: number): void {
    let { minX, maxX } = this.box;
    if (y < this.box.minY || y > this.box.maxY) maxX = minX - 1;
    while (minX <= maxX && this.isOutside(minX, y)) minX++;
    while (minX < maxX && this.isOutside(maxX, y)) maxX--;
    this.start = y * this.board.width + minX;
    this.end = this.start + Math.max(0, maxX + 1 - minX);
  }

  private isOutside(x: number, y: number): boolean {
    const { disc } = this;
    probe.x = x;
    probe.y = y;
    return disc !== undefined && this.board.grid.distance(disc, probe) > disc.radius;
  }
}

/** Appends what lies in the row of one stencil, and not in that of the other. */
function addLess(runs: Runs, own: Stencil, other: Stencil): void {
  addRun(runs, own.start, Math.min(own.end, other.start));
  addRun(runs, Math.max(own.start, other.end), own.end);
}

/** Appends the cells of a part, row by row. */
export function addPart(runs: Runs, board: Board, part: Part): void {
  const stencil = new Stencil(board, part);
  for (let y = stencil.box.minY; y <= stencil.box.maxY; y++) {
    stencil.readRow(y);
    addRun(runs, stencil.start, stencil.end);
  }
}

/** Appends, row by row, the cells that are gained and those that are lost when one part takes the place of another. */
export function addDifference(gained: Runs, lost: Runs, board: Board, before: Part, after: Part): void {
  const old = new Stencil(board, before);
  const now = new Stencil(board, after);
  if (old.box.minY > now.box.maxY || now.box.minY > old.box.maxY) {
    addPart(gained, board, after);
    addPart(lost, board, before);
    return;
  }
  for (let y = Math.min(old.box.minY, now.box.minY); y <= Math.max(old.box.maxY, now.box.maxY); y++) {
    old.readRow(y);
    now.readRow(y);
    addLess(gained, now, old);
    addLess(lost, old, now);
  }
}
