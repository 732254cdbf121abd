import type { Json } from '../../content/json.js';
import type { Amounts } from '../../kernel/report.js';
import type { Cell, Point } from '../../space/cell.js';

/** A copy of a building as it was when it was asked for. Altering it changes nothing. */
export interface Building<Kind extends string = string> {
  /** Counts from 1, and is never used again for another building. */
  readonly id: number;
  /** Its key in the catalog. */
  readonly kind: Kind;
  /** The player's name, or `null` if it belongs to nobody. */
  readonly owner: string | null;
  /** Its kind's layer. */
  readonly layer: string;
  /** Where it stands, as in `place`. */
  readonly at: Point;
  /** Degrees clockwise, from 0 up to 360. */
  readonly rotation: number;
  /** Whether it was mirrored left to right before it was turned. */
  readonly mirrored: boolean;
  /**
   * The cells that it takes, row by row and storey by storey. For a free-form building, they are those that its shape
   * overlaps. For an edge or a face, the only cell is `at`.
   */
  readonly cells: readonly Cell[];
  /** What is left of its kind's `health`, or `null` if it is indestructible. */
  readonly health: number | null;
  /** How many times it has been upgraded. */
  readonly level: number;
  /** `build` while it is a site, `upgrade` during an upgrade, and otherwise `null`. */
  readonly work: 'build' | 'upgrade' | null;
  /** How much of its `job` is done, from 0 to 1, or `null` without one. Progress emits no event. */
  readonly progress: number | null;
  /**
   * Whether it works. It is false for a site, in stock, when switched off, when it lacks a network's supply, and
   * while a standing rule stops it.
   */
  readonly active: boolean;
  /** The game's own JSON, which is saved with it. It is frozen: change it with `set-data`. */
  readonly data: Json;
  /** For a footprint with `+` cells: where they lie, row by row. */
  readonly clear?: readonly Cell[];
  /** Present while there is `work`, or a repair or demolition that takes time. */
  readonly job?: Job<Kind>;
  /**
   * For a kind that `connects`: a bit for each side that has a neighbour in its group, clockwise from 1 for north, or
   * for north-east among pointy-topped hexes.
   *
   * An edge has a bit for each edge that meets it, as seen from `at`. On squares, 1, 2 and 4 are at its left end, and
   * run towards `at`, straight on and away. 8, 16 and 32 are the same at its right end. On hexes, 1 and 2 run towards
   * and away at the left, and 4 and 8 at the right.
   */
  readonly mask?: number;
  /** For a kind that `connects`: its sprite key with the mask, such as `wall_5`. */
  readonly sprite?: string;
  /** For a `switchable` kind, or a building that the game has switched off: whether it is on. */
  readonly enabled?: boolean;
  /**
   * Present while it is in its owner's stock, or being built into it. It then has no `cells`, and `at` means nothing.
   *
   * It keeps its id, level, health, data, switch, price and a feature's state, and its timers wait. It counts for
   * `limit` and for modifiers with `sites`, but not for `requires`, yields, networks, caps, sight, territory or
   * blueprints. It can be repaired, captured, or demolished at once. Moving, upgrading or storing it gives
   * `in-stock`.
   */
  readonly stocked?: true;
  /** The id of the city that ordered it. */
  readonly city?: number;
}

/** The details of a building's work. */
export interface Job<Kind extends string = string> {
  /** What it will be when the work is finished. */
  readonly kind: Kind;
  /** True from `pause` until `resume`. */
  readonly paused: boolean;
  /** True while it waits behind another order in a queue. */
  readonly waiting: boolean;
  /** How many workers are assigned to it. */
  readonly workers: number;
  /** The most workers that it can use, or 0 if it takes none from the player's pool. */
  readonly maxWorkers: number;
  /**
   * The time that it still needs at its present speed, or at normal speed while it stands still. At a crew's speed
   * the work can end between two ticks, so advance by `timeLeft + 1e-6` to be sure of finishing it.
   */
  readonly timeLeft: number;
  /** Present for a repair or a demolition. The building's `work` is then `null`. */
  readonly task?: 'demolish' | 'repair';
  /** Present, with `owed`, for work that was not paid for when it was ordered. */
  readonly payment?: 'gradual' | 'delivered';
  /** What is still to be paid or delivered. */
  readonly owed?: Amounts;
  /**
   * Present while it waits for the money for an instalment. It stays while a thin income moves the work on in fits,
   * and goes once the next instalment is in hand.
   */
  readonly stalled?: true;
  /** Present while it waits for a live unit to leave its cells. */
  readonly blocked?: true;
  /** Present while a broken rule, a modifier or its city leaves it no speed. */
  readonly stopped?: true;
}

/**
 * A building came, changed or went. Progress emits nothing, and nor do the instalments and the health of a timed
 * repair that follow it. A new or loaded world does not announce what it starts with.
 */
export interface BuildingEvent<Kind extends string = string, Type = 'added' | 'changed' | 'removed'> {
  readonly type: Type;
  /** The building as the command leaves it or, for `removed`, as it last stood. */
  readonly building: Building<Kind>;
  /** Why, such as `placed`, `completed`, `upgraded`, `moved`, `damaged` or `undone`. The set is open. */
  readonly cause: string;
}

/** One building that a command puts down, changes or takes away, or would if it were accepted. */
export interface Piece<Kind extends string = string> {
  /** What the command does to it. */
  readonly action: 'place' | 'move' | 'upgrade' | 'remove';
  /** Whether this piece is free of errors. */
  readonly ok: boolean;
  readonly kind: Kind;
  readonly at: Point;
  readonly rotation: number;
  readonly mirrored: boolean;
  /** The cells that it takes. */
  readonly cells: readonly Cell[];
  /** The cells that it keeps clear. */
  readonly clear: readonly Cell[];
  /** The building that it concerns, unless it is new. */
  readonly id?: number;
  /** For a kind that `connects`: how it would join its neighbours. */
  readonly mask?: number;
  /** For a kind that `connects`: its ghost's sprite key with the mask. */
  readonly sprite?: string;
}

export type Writable<T> = { -readonly [Key in keyof T]: T[Key] };
