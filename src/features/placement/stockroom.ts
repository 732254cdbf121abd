import type { Kind } from '../buildings/kinds.js';
import type { Row } from '../buildings/row.js';

/** What stock adds to `place`. */
export interface StockField {
  /**
   * The building to take from stock. For a player, the default is the oldest of the kind. `HOST` takes from stock
   * only by `id`.
   */
  readonly id?: number;
}

/** What `place` and quotes ask of the running actor's stock. */
export interface Stockroom {
  /** How many of a kind are ready. */
  count(kind: Kind): number;
  /** The one that `place` would take. */
  next(kind: Kind): Row | undefined;
  /** Carries out a `place` from stock, or gives false if the kind is to be bought. */
  place(planned: Row, command: StockField & { readonly data?: unknown }): boolean;
}
