import type { Catalog } from '../../content/catalog.js';
import type { Faults } from '../../content/faults.js';
import * as s from '../../content/schema.js';
import { forEachKind, type KindFields } from '../buildings/kind-fields.js';
import type { PlacementFields } from '../placement/fields.js';

/** How workers speed up a kind's construction. */
export interface Crew {
  /** The most that can work on it at once. With 0, only `add-work` moves its work, as for a game's own pawns. */
  readonly max: number;
  /** The speed with 1, 2, 3... workers, as whole percentages. The default is 100 for each worker. */
  readonly speeds?: readonly number[];
}

/** How a kind is built. */
export interface ConstructionFields {
  /** In units of game time. The default is 0: at once. */
  readonly buildTime?: number;
  /** Makes it need workers: it stands still with none, and `buildTime` is the time with one. */
  readonly workers?: Crew;
  /** Makes every order for it join a queue, as `queue: true` in a command does. With `'city'`, it must be a city's. */
  readonly queued?: boolean | 'city';
  /** Each name is a queue of its own, for each player and city. With it, `queued` is true by default. */
  readonly queueName?: string;
  /**
   * How building it, upgrading to it and its timed repairs are paid for: when ordered (the default), in 100
   * instalments as the work goes, or by `deliver` commands before the work starts.
   */
  readonly payment?: 'upfront' | 'gradual' | 'delivered';
  /** Walkers cross its site until then, and it then waits for live units to leave. The default is `ordered`. */
  readonly solidFrom?: 'ordered' | 'started' | 'finished';
  /**
   * Makes a player's `demolish` into work that takes this long. Once the building is down, that step gives `changed-since`,
   * and earlier ones can be undone only by their group. The default is 0: at once.
   */
  readonly demolishTime?: number;
  /** Makes a player's `repair` into work that takes this long from no health. The default is 0: at once. */
  readonly repairTime?: number;
}

/** The settings of construction. */
export interface ConstructionSettings {
  /** The most orders in one queue. The default is 10. */
  readonly queueLimit?: number;
  /** An upgrade takes its target's `buildTime` times this. The default is 1. */
  readonly upgradeTimeMultiplier?: number;
}

/** A player's workers. */
export interface WorkerFields {
  /** The size of the player's pool of workers. The default is 0. */
  readonly workers?: number;
}

/** What construction adds to `place` and `upgrade`. */
export interface QueueField {
  /** Makes it an order in the player's queue. It holds its cells at once, and waits its turn. */
  readonly queue?: boolean;
}

export const workerCount: s.Schema<number> = s.whole(0, 1_000_000);

const crew: s.Schema<Crew> = s.checked(
  s.object<Crew>({ max: s.whole(0, 1000), speeds: s.optional(s.list(s.whole(1, 100_000))) }),
  ({ max, speeds }) =>
    speeds && speeds.length !== max ? `needs ${max} speeds, one for each worker` : undefined,
);

export const constructionFields: s.Fields<ConstructionFields> = {
  buildTime: s.optional(s.duration),
  workers: s.optional(crew),
  queued: s.optional(s.orWord(s.flag, 'city')),
  queueName: s.optional(s.name),
  payment: s.optional(s.oneOf(['upfront', 'gradual', 'delivered'])),
  solidFrom: s.optional(s.oneOf(['ordered', 'started', 'finished'])),
  demolishTime: s.optional(s.duration),
  repairTime: s.optional(s.duration),
};

export const constructionSettings: s.Fields<ConstructionSettings> = {
  queueLimit: s.optional(s.whole(1, 1000)),
  upgradeTimeMultiplier: s.optional(s.number(0, 20)),
};

export function checkConstruction(catalog: Catalog, faults: Faults): void {
  type Fields = KindFields & PlacementFields & ConstructionFields & { readonly health?: number };
  forEachKind<Fields>(catalog, (fields, kind) => {
    const { health = -1, solidFrom = 'ordered' } = fields;
    const fault = (field: string, message: string): void => faults.add(['buildings', kind, field], message);
    if (fields.repairTime && health === -1)
      fault('repairTime', 'needs "health": what is indestructible is never repaired');
    if (fields.demolishTime && fields.demolishable === false)
      fault('demolishTime', 'contradicts "demolishable": false; remove one of them');
    if (solidFrom !== 'ordered' && fields.needsTile === false)
      fault('solidFrom', 'contradicts "needsTile": false, since it has no cells to block');
  });
}
