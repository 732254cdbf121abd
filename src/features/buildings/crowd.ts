import type { Row } from './row.js';

/** The game's live units, as far as a site that waits for them needs to know. The routes feature fills it. */
export class Crowd {
  /** Each hears, inside the command, that the units have moved. It may not write rows itself: use a worklist. */
  readonly moved: (() => void)[] = [];
  /** Whether a unit stands on a cell that a building would close to it, or would be shut in by it. */
  isInTheWay: (row: Row) => boolean = () => false;
}
