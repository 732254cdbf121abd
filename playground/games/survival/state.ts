import type { Cell } from 'groundplan';

const DAY_SECONDS = 100;
const NIGHT_SECONDS = 40;
const TWILIGHT_SECONDS = 6;
const CYCLE = DAY_SECONDS + NIGHT_SECONDS;

/** What the game saves beside the world. */
export interface State {
  /** Seconds since the first dawn. */
  readonly clock: number;
  /** Whether there was no supper at the last dusk. */
  readonly isHungry: boolean;
  /** Whether a dawn has found no fire burning, or a night no camp, which ends the game. */
  readonly isLost: boolean;
  readonly raiders: readonly { readonly at: Cell; readonly health: number }[];
}

/** Reads what was saved. A new game, or a bare world, has nothing saved. */
export function readState(saved: unknown): State {
  const { clock = 0, isHungry = false, isLost = false, raiders = [] } = (saved ?? {}) as Partial<State>;
  const isRaider = (raider: State['raiders'][number] | null): boolean =>
    Number.isInteger(raider?.at?.x) && Number.isInteger(raider?.at?.y) && Number.isFinite(raider?.health);
  if (!(Number.isFinite(clock) && clock >= 0)) throw new Error('The time of day in this save is damaged.');
  if (!(Array.isArray(raiders) && raiders.every(isRaider)))
    throw new Error('The raiders in this save are damaged.');
  return { clock, isHungry: isHungry === true, isLost: isLost === true, raiders };
}

export interface TimeOfDay {
  /** Counts from 1. A night has the number of the day before it. */
  readonly day: number;
  readonly isNight: boolean;
  /** The seconds until dusk, or at night until dawn. */
  readonly left: number;
  /** From 0 by day to 1 at night. */
  readonly darkness: number;
}

export function timeOfDay(clock: number): TimeOfDay {
  const sinceDawn = clock % CYCLE;
  const isNight = sinceDawn >= DAY_SECONDS;
  const left = (isNight ? CYCLE : DAY_SECONDS) - sinceDawn;
  const light = Math.min(1, left / TWILIGHT_SECONDS);
  return { day: Math.floor(clock / CYCLE) + 1, isNight, left, darkness: isNight ? light : 1 - light };
}
