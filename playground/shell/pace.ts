export const SPEEDS = [1, 2, 4];

/** How fast the player has set the game to run. */
export interface Pace {
  /** Game seconds to a real one. */
  readonly speed: number;
  readonly isPaused: boolean;
}

/** Reads a pace that was saved. Anything else gives the game's own. */
export function readPace(saved?: Partial<Pace> | null): Pace {
  return { speed: SPEEDS.find((speed) => speed === saved?.speed) ?? 1, isPaused: saved?.isPaused === true };
}
