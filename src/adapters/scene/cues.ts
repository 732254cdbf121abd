import type { Building, BuildingEvent, Point } from '../../index.js';

/** The moments that deserve a sound. */
export type Sound = 'place' | 'refuse' | 'complete' | 'upgrade' | 'repair' | 'destroy';

/** A sound for the game to play. A frame has at most one cue for each sound, however long the drag. */
export interface Cue<Kind extends string = string> {
  readonly sound: Sound;
  /** `undefined` for `refuse`. */
  readonly building?: Building<Kind>;
  /** Where it happened, in pixels. `undefined` for `refuse`. */
  readonly position?: Point;
}

const SOUNDS: Readonly<Record<string, Sound>> = {
  placed: 'place',
  moved: 'place',
  completed: 'complete',
  upgraded: 'upgrade',
  repaired: 'repair',
  destroyed: 'destroy',
  demolished: 'destroy',
};

export function soundOf({ cause }: BuildingEvent): Sound | undefined {
  return SOUNDS[cause];
}
