import type { Kit } from './kit.js';

/** What makes two pieces of one kind look different. */
export interface Look {
  /** An edge's connection mask. */
  readonly mask: number;
  /** Whether a wall is cut down, to show the room behind it. */
  readonly lowered: boolean;
  /** 0 or 1, so that neighbours differ. */
  readonly variant: number;
}

/**
 * Draws a kind about the middle of its foot, facing -z. An edge lies along x, and a face hangs on its +z side.
 */
export type Painter = (kit: Kit, look: Look) => void;

export const SIDES = [-1, 1] as const;
