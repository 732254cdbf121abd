/** A route with its cells as indices of the lattice. */
export interface Course {
  readonly name: string;
  readonly spawns: readonly number[];
  /** Where each leg ends: a checkpoint for each but the last, which ends at any of the goals. */
  readonly legs: readonly (readonly number[])[];
}

/** A live unit on its way along a route. */
export interface Walker {
  readonly course: Course;
  readonly cell: number;
  readonly leg: number;
}

/**
 * Whether a walker can finish, given which cells it can reach. Steps go both ways, so the order of the
 * checkpoints makes no difference to that.
 */
export function canFinish({ legs }: Course, leg: number, reaches: (cell: number) => boolean): boolean {
  for (let at = Math.min(leg, legs.length - 1); at < legs.length; at++) {
    if (!(legs[at] as readonly number[]).some(reaches)) return false;
  }
  return true;
}
