import type { Cell } from '../../space/cell.js';
import type { Row } from '../buildings/row.js';

/**
 * How far a limit, a requirement or a modifier reaches. An enclosure or a city holds its buildings whoever owns them.
 * A building's enclosure is that of its first cell. Its city is the one that ordered it, or else the one that owns
 * its first cell, and a finished city is in its own.
 */
export type Scope = 'self' | 'enclosure' | 'city' | 'player' | 'team' | 'world';

/** A division of the buildings into cities, or into enclosures. It reads through the actor's view. */
export interface Regions {
  /** The key of the region that holds a building, which need not stand yet. */
  of(row: Row): number | undefined;
  /** The buildings in a region, in id order. */
  members(region: number): readonly Row[];
  /** Each hears of a standing building whose region may have changed though its own row has not. */
  readonly reactions: ((row: Row, earlier?: number) => void)[];
  /** Where an index had a building when the world last settled. */
  filedUnder?(id: number): number | undefined;
  /** Call it, at any time, before relying on `reactions`, or on `members` being quick. */
  track(): void;
  /** Takes back one call of `track`. Tracking is counted work, so it must end when a loaded world would not begin it. */
  untrack(): void;
}

/** The regions of cities, whose keys are the cities' ids. A finished city is in its own. */
export interface Cities extends Regions {
  isCity(row: Row | undefined): boolean;
  /** The city that owns a cell, as if the building `apartFrom` were not there. */
  at(cell: Cell, apartFrom: number): Row | undefined;
  /** The ids of a player's cities, in order, while tracked. */
  ownedBy(player: string | null): readonly number[];
}

/** Each is filled in by the feature that knows such regions. */
export interface RegionsByScope {
  city?: Cities;
  enclosure?: Regions;
}
