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
  /** How long it is a site, in units of game time. The default is 0: it is finished at once. */
  readonly buildTime?: number;
  /** Makes it need workers: it stands still with none, and `buildTime` is the time with one. */
  readonly workers?: Crew;
  /**
   * Makes every order for it join a queue, as `queue: true` in a command does. With `'city'`, a player's order must
   * name a `city`. The default is false.
   */
  readonly queued?: boolean | 'city';
  /**
   * Each name is a queue of its own, with its own `queueLimit`, for each player and city. With it, `queued` is true
   * by default.
   */
  readonly queueName?: string;
  /**
   * How building it, upgrading to it and its timed repairs are paid for. The default is `upfront`.
   *
   * `upfront` pays when the work is ordered. `delivered` makes a plan, whose work starts once `deliver` has brought
   * the whole cost.
   *
   * `gradual` draws 100 instalments, each before its hundredth of the work, with the running total rounded up, or all
   * at once if the work takes no time. An instalment takes all its resources or none, and only `advance` and
   * `add-work` draw it. The lowest id pays first, but a cheaper instalment may pass a dearer one that is stalled.
   * Undoing an order also returns its instalments and deliveries.
   */
  readonly payment?: 'upfront' | 'gradual' | 'delivered';
  /**
   * Walkers cross its site until the work is `ordered`, `started` or `finished`. The default is `ordered`.
   *
   * The site does not turn solid while a live unit stands on it or, with `keep-routes-open`, while it is the last way
   * out for a route's walker. The work waits, and each `set-units` looks again. `keep-routes-open` and `exits-open`
   * judge the site as if it stood, and `clear-of-units` lets it be placed under a unit.
   */
  readonly solidFrom?: 'ordered' | 'started' | 'finished';
  /**
   * Makes a player's `demolish` into work that takes this long. The default is 0: at once.
   *
   * The demolition cancels other work, is judged as a removal when it is ordered, and refunds at its end. It joins no
   * queue, and no modifier changes its speed. Once the building is down, undo gives `changed-since`, and earlier
   * steps can be undone only by their `group`. Building over, and demolishing from stock, still act at once.
   */
  readonly demolishTime?: number;
  /**
   * Makes a player's `repair` into work that takes this long from no health. The default is 0: at once.
   *
   * It mends the damage that there was when it was ordered, and health returns as it goes. Cancelling keeps the price
   * of the health that was given. It joins no queue, no modifier changes its speed, and during other work it is
   * `busy`.
   */
  readonly repairTime?: number;
}

/** The settings of construction. */
export interface ConstructionSettings {
  /** The most orders in one queue, up to 1,000. The default is 10. */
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
  /** Makes it an order in the player's queue. It is paid for and holds its cells at once, and waits its turn. */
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
