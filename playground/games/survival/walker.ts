import type { Cell, Point } from 'groundplan';
import { distance } from '../../shell/distance.js';

/** Someone who goes from cell to cell. */
export class Walker {
  /** The cell that it is stepping onto. */
  next: Cell | undefined;
  /** The cells to take after that. */
  path: Cell[] = [];
  /** The seconds until it acts again. */
  rest = 0;
  #share = 0;

  constructor(public at: Cell) {}

  /** Where it is, in cells. */
  get point(): Point {
    const { at, next = at } = this;
    return { x: at.x + 0.5 + (next.x - at.x) * this.#share, y: at.y + 0.5 + (next.y - at.y) * this.#share };
  }

  /** Goes some way towards `next`, and says whether it got there. */
  stride(cells: number): boolean {
    if (!this.next) return false;
    this.#share += cells / distance(this.at, this.next);
    if (this.#share < 1) return false;
    this.at = this.next;
    this.next = undefined;
    this.#share = 0;
    return true;
  }
}
