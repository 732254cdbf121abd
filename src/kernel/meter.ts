import { LIMITS } from '../content/limits.js';
import type { Problem } from './report.js';

/** What each thing that a command does counts as. A unit is about 20 ns, and holds at most a few bytes. */
export const WORK = {
  command: 80,
  /** A value of JSON that is checked, copied or saved. */
  value: 12,
  issue: 120,
  /** A building that is written, with its indexes, its event and its place in an undo step. */
  building: 400,
  /** A cell that is copied into a report, an index or a table of sight. */
  cell: 14,
  /** A rule that is judged, a building that is copied, or a member of a network that is visited. */
  visit: 60,
  /** A cell that a flood reaches. */
  flood: 8,
  /** A cell or an entry that is only looked at. */
  glance: 1,
} as const;

/** Unwinds a command that has passed the limit. */
export class TooMuchWork extends Error {
  readonly problem: Problem = {
    code: 'too-much-work',
    message: 'Too much at once; do it in smaller parts',
    params: { limit: LIMITS.work },
  };
}

/**
 * Counts work from the world's state and the command alone, never from a clock or a cache, so that every machine
 * gives one verdict. The limit is checked only between a command's parts: one change to one building always runs.
 */
export class WorkMeter {
  /** All that was ever counted, rolled back or not. Rooms meter connections by it. */
  total = 0;
  private limit: number = LIMITS.work;
  private ceiling = Number.POSITIVE_INFINITY;
  private backstop = Number.POSITIVE_INFINITY;

  add(units: number): void {
    this.total += units;
  }

  /** For work that depends on a cache's past. It stays out of the count, and has a limit of its own as a backstop. */
  addUnsteady(units: number): void {
    this.backstop -= units;
  }

  /** As `addUnsteady`, for all that `work` adds. */
  unsteadily<T>(work: () => T): T {
    const { total } = this;
    const result = work();
    this.addUnsteady(this.total - total);
    this.total = total;
    return result;
  }

  /** For filling a cache that only some worlds keep. Whatever `work` would add is left out. */
  uncounted<T>(work: () => T): T {
    const { total } = this;
    const result = work();
    this.total = total;
    return result;
  }

  /** Adds the work of a part that is about to begin, and throws `TooMuchWork` if that passes the limit. */
  spend(units: number): void {
    this.total += units;
    if (this.total > this.ceiling || this.backstop < 0) throw new TooMuchWork();
  }

  /** Runs `work` under a limit of its own. What it counts is not held against the running command. */
  apart<T>(work: () => T, limit: number = this.limit): T {
    const left = this.ceiling - this.total;
    const { backstop } = this;
    this.ceiling = this.total + limit;
    this.backstop = limit;
    try {
      return work();
    } finally {
      this.ceiling = this.total + left;
      this.backstop = backstop;
    }
  }

  /** Lifts the limit from every command that `work` runs. It is for a log, whose commands were judged already. */
  unlimited<T>(work: () => T): T {
    const { limit } = this;
    this.limit = Number.POSITIVE_INFINITY;
    try {
      return work();
    } finally {
      this.limit = limit;
    }
  }

  /** As `apart`, but past the limit it gives `undefined`. The work must roll its own writes back. */
  tryApart<T>(work: () => T): T | undefined {
    try {
      return this.apart(work, LIMITS.work);
    } catch (error) {
      if (error instanceof TooMuchWork) return undefined;
      throw error;
    }
  }
}
