import { type Feature, type LoadOptions, loadWorld, type WithFeatures, type World } from 'groundplan';
import type { Pace } from './pace.js';

const FORMAT = 'groundplan-playground';

/** What is saved beside a world. It comes back unchecked. */
export interface Extras {
  /** The game's own JSON. It is `undefined` for a new game. */
  readonly state?: unknown;
  readonly pace?: Pace;
}

/** A game as it is played, saved and opened. */
export interface Playthrough<Own extends Feature = never> extends Extras {
  readonly world: WithFeatures<World, Own>;
}

export function writeSaveFile<Own extends Feature>(
  game: string,
  { world, state, pace }: Playthrough<Own>,
): string {
  return JSON.stringify({ format: FORMAT, game, state, pace, world: world.save() });
}

function parseFile(text: string): Record<string, unknown> | undefined {
  try {
    const file = JSON.parse(text);
    return file?.format === FORMAT ? file : undefined;
  } catch {
    return undefined;
  }
}

/** Opens a save file, or throws. Anything else is taken for a bare world, for `loadWorld` to open or refuse. */
export function readSaveFile<Own extends Feature = never>(
  game: string,
  text: string,
  options: LoadOptions<string, string, Own>,
): Playthrough<Own> {
  const file = parseFile(text);
  if (!file) return { world: loadWorld(text, options) };
  if (file.game !== game) {
    throw new Error(`This save is from the game "${String(file.game)}", not "${game}".`);
  }
  return { world: loadWorld(file.world, options), state: file.state, pace: file.pace as Pace | undefined };
}

/** Whether the start of a dropped file is that of a save, and not of a map. */
export function looksLikeSave(start: string): boolean {
  return /^\s*\{\s*"format"\s*:\s*"groundplan/.test(start);
}
