import * as s from '../../content/schema.js';

/** How workers speed up a kind's construction. */
export interface Crew {
  /** The most that can work on it at once. */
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
  /** Makes it an order in the player's queue. It holds its cells and money at once, and waits its turn. */
  readonly queue?: boolean;
}

export const workerCount: s.Schema<number> = s.whole(0, 1_000_000);

const crew: s.Schema<Crew> = s.checked(
  s.object<Crew>({ max: s.whole(1, 1000), speeds: s.optional(s.list(s.whole(1, 100_000))) }),
  ({ max, speeds }) =>
    speeds && speeds.length !== max ? `needs ${max} speeds, one for each worker` : undefined,
);

export const constructionFields: s.Fields<ConstructionFields> = {
  buildTime: s.optional(s.duration),
  workers: s.optional(crew),
  queued: s.optional(s.orWord(s.flag, 'city')),
};

export const constructionSettings: s.Fields<ConstructionSettings> = {
  queueLimit: s.optional(s.whole(1, 1000)),
  upgradeTimeMultiplier: s.optional(s.number(0, 20)),
};
