import type { Json } from '../../content/json.js';
import type { Amounts } from '../../kernel/report.js';
import type { Cell, Point } from '../../space/cell.js';

/** A copy of a building as it was when it was asked for. Altering it changes nothing. */
export interface Building<Kind extends string = string> {
  /** Counts from 1, and is never used again for another building. */
  readonly id: number;
  readonly kind: Kind;
  readonly owner: string | null;
  readonly layer: string;
  readonly at: Point;
  /** Degrees clockwise, from 0 up to 360. */
  readonly rotation: number;
  readonly mirrored: boolean;
  /** The cells that it takes, row by row and storey by storey. For a free-form building, those that its shape overlaps. */
  readonly cells: readonly Cell[];
  /** `null` for the indestructible. */
  readonly health: number | null;
  /** How many times it has been upgraded. */
  readonly level: number;
  readonly work: 'build' | 'upgrade' | null;
  /** From 0 to 1, and `null` when there is no `job`. */
  readonly progress: number | null;
  /** False while it is a site, in stock or stopped, as when it is off or lacks a supply. */
  readonly active: boolean;
  /** The game's own data, frozen. Change it with `set-data`. */
  readonly data: Json;
  /** For a footprint with `+` cells: where they lie, row by row. */
  readonly clear?: readonly Cell[];
  /** Present while there is `work`, or a repair or demolition that takes time. */
  readonly job?: Job<Kind>;
  /**
   * For a kind that `connects`: a bit for each side that has a neighbour in its group, clockwise from north. An edge
   * has a bit for each edge that meets it, from its left end to its right.
   */
  readonly mask?: number;
  /** For a kind that `connects`: its sprite key with the mask, such as `wall_5`. */
  readonly sprite?: string;
  /** For a `switchable` kind, or a building that the game has switched off: whether it is on. */
  readonly enabled?: boolean;
  /** Present while it is in its owner's stock, or being built into it. It then has no `cells`, and `at` means nothing. */
  readonly stocked?: true;
  /** The id of the city that ordered it. */
  readonly city?: number;
}

/** The details of a building's work. */
export interface Job<Kind extends string = string> {
  /** What it will be when the work is finished. */
  readonly kind: Kind;
  readonly paused: boolean;
  /** True while it waits behind another order in a queue. */
  readonly waiting: boolean;
  readonly workers: number;
  /** The most workers that it can use, or 0 if it takes none from the player's pool. */
  readonly maxWorkers: number;
  /** The time that it still needs at its present speed, or at normal speed while it stands still. */
  readonly timeLeft: number;
  /** Present for a repair or a demolition. The building's `work` is then `null`. */
  readonly task?: 'demolish' | 'repair';
  /** Present, with `owed`, for work that was not paid for when it was ordered. */
  readonly payment?: 'gradual' | 'delivered';
  /** What is still to be paid or delivered. */
  readonly owed?: Amounts;
  /** Present while it waits for the money for an instalment, or creeps on with none in hand for the next. */
  readonly stalled?: true;
  /** Present while it waits for a live unit to leave its cells. */
  readonly blocked?: true;
  /** Present while a broken rule, a modifier or its city leaves it no speed. */
  readonly stopped?: true;
}

/** A building came, changed or went. For `removed`, `building` is as it last stood. */
export interface BuildingEvent<Kind extends string = string, Type = 'added' | 'changed' | 'removed'> {
  readonly type: Type;
  readonly building: Building<Kind>;
  /** Such as `placed`, `completed`, `upgraded`, `moved`, `damaged` or `undone`. The set is open. */
  readonly cause: string;
}

/** One building that a command puts down, changes or takes away, or would if it were accepted. */
export interface Piece<Kind extends string = string> {
  readonly action: 'place' | 'move' | 'upgrade' | 'remove';
  /** Whether this piece is free of errors. */
  readonly ok: boolean;
  readonly kind: Kind;
  readonly at: Point;
  readonly rotation: number;
  readonly mirrored: boolean;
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
