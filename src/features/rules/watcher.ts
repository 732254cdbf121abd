import type { Box } from '../../space/cell.js';
import type { Kind } from '../buildings/kinds.js';
import type { Row } from '../buildings/row.js';
import type { Regions } from './scopes.js';

/** Narrows the changes to buildings that a rule is judged again for. */
export interface Interest {
  /** Which buildings count. Changes that leave this, their room and their owner alone are then passed over. */
  matters(other: Row): boolean;
  /** One more of them can mend the rule, but never break it. */
  readonly helps?: boolean;
  /** Only holders whose lowest storey is one of theirs, or at most this far above, can depend on them. */
  readonly above?: number;
}

/**
 * How a standing rule says what its verdict depends on. The buildings that have the rule are its holders. To wake one
 * is to have it judged again when the command ends. A holder always wakes when it is written itself.
 */
export interface Watcher {
  /** The kinds that have the rule. */
  readonly kinds: readonly Kind[];
  /** Watches the buildings within `reach` cells of a holder's cells and exits. */
  buildings(reach: number, interest?: Interest): void;
  /** Watches the terrain and zones within `reach` cells. */
  ground(reach: number): void;
  /** Watches which region a holder is in. It gives the regions, if the world has any of that sort. */
  region(scope: 'city' | 'enclosure'): Regions | undefined;
  /** Watches whatever rules inside this one do. `negated` says that this one holds when they do not. */
  nested(entries: readonly { readonly rule: string }[], negated?: boolean): void;
  wakeIn(box: Box): void;
  wakeRegion(regions: Regions, region: number | undefined): void;
  /** Wakes the holders that pass a test, among those that count as one of `kinds`. */
  wakeAll(test?: (holder: Row) => boolean, kinds?: readonly Kind[]): void;
}
