import type { Projection } from '../../index.js';

/**
 * How building looks. Colours are numbers such as `0xff6464`, and times are seconds. Lengths are pixels at a
 * cell size of 32, and grow and shrink with the cells. A part that is `false` is not drawn.
 */
export interface Feel {
  /**
   * The ghost's opacity and tints. By default it is half transparent, and green or red. What is about to be removed
   * is amber.
   */
  readonly ghost: {
    readonly alpha: number;
    readonly valid: number;
    readonly invalid: number;
    readonly removing: number;
  };
  /**
   * The cells under the ghost: their opacity, the hatching of those at fault, and the white frame of those kept
   * clear.
   */
  readonly cells: false | { readonly alpha: number; readonly hatch: number; readonly clear: number };
  /** The line round the selected building, the aimed cell and a dragged area. It is white by default. */
  readonly selection: false | { readonly color: number; readonly width: number };
  /** A site fades in from `startAlpha`, which is 0.3 by default. */
  readonly construction: false | { readonly startAlpha: number };
  /**
   * Shown while a building has a job, unless that is a plan that still lacks something. By default it is blue, 32 by
   * 4, with a percentage. It turns grey while the work stands still.
   */
  readonly progressBar:
    | false
    | {
        readonly width: number;
        readonly height: number;
        readonly color: number;
        readonly percentage: boolean;
      };
  /**
   * Shown while a building is damaged, in the colour of the first step whose share of health it is above. By default
   * it is 32 by 4, and green above 50%, yellow above 25% and otherwise red.
   */
  readonly healthBar:
    | false
    | {
        readonly width: number;
        readonly height: number;
        readonly steps: readonly { readonly above: number; readonly color: number }[];
      };
  /**
   * The sign for a building's `getStatus`, of `size` 15 by default. With `lacks`, which is on by default, a plan that
   * is pointed at or selected lists what it is owed.
   */
  readonly status?: false | { readonly size: number; readonly lacks: boolean };
  /**
   * The tint on the area of a ghost's modifiers, and the line and plus on each building that they would reach. It is
   * light blue by default.
   */
  readonly aura?: false | { readonly color: number; readonly alpha: number };
  /** The tint of a building that was hit. The default is red, for 0.15 seconds. */
  readonly flash: false | { readonly color: number; readonly seconds: number };
  /** The damage, floating up from a building that was hit, for 0.8 seconds by default. */
  readonly hitNumber: false | { readonly color: number; readonly seconds: number; readonly rise: number };
  /** The burst when a building is destroyed, of 12 pieces by default. */
  readonly rubble: false | { readonly color: number; readonly seconds: number; readonly pieces: number };
  /** The dots of a path, which are yellow by default. */
  readonly path: false | { readonly color: number; readonly radius: number };
}

/** Changes to the default feel. Each part keeps the fields that are left out. */
export type FeelOptions = { readonly [Part in keyof Feel]?: Partial<Feel[Part]> };

/** The feel that a scene has unless told otherwise. */
export const DEFAULT_FEEL: Feel = {
  ghost: { alpha: 0.5, valid: 0x64ff64, invalid: 0xff6464, removing: 0xffb347 },
  cells: { alpha: 0.35, hatch: 0x8f1010, clear: 0xffffff },
  selection: { color: 0xffffff, width: 2 },
  construction: { startAlpha: 0.3 },
  progressBar: { width: 32, height: 4, color: 0x4a9eff, percentage: true },
  healthBar: {
    width: 32,
    height: 4,
    steps: [
      { above: 0.5, color: 0x4cd964 },
      { above: 0.25, color: 0xffd633 },
      { above: 0, color: 0xff453a },
    ],
  },
  status: { size: 15, lacks: true },
  aura: { color: 0x6fe3ff, alpha: 0.18 },
  flash: { color: 0xff4040, seconds: 0.15 },
  hitNumber: { color: 0xffe0d6, seconds: 0.8, rise: 24 },
  rubble: { color: 0x75685a, seconds: 0.7, pieces: 12 },
  path: { color: 0xffe14d, radius: 3 },
};

export function resolveFeel(options: FeelOptions = {}): Feel {
  const parts = Object.entries(DEFAULT_FEEL).map(([name, defaults]) => {
    const changes = options[name as keyof Feel];
    return [name, changes === false ? false : { ...defaults, ...changes }];
  });
  return Object.fromEntries(parts) as Feel;
}

/** What one of the feel's pixels measures in a projection. */
export function unitOf({ cellSize }: Projection): number {
  return Math.min(cellSize.width, cellSize.height) / 32;
}

/** What everything that draws needs to know. */
export interface Style {
  readonly projection: Projection;
  readonly feel: Feel;
  readonly unit: number;
}
