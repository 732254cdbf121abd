import type { Save } from 'groundplan';

const FORMAT = 'groundplan-playground';

/** A world's save, with the game's own state beside it. */
export function writeSaveFile(game: string, world: Save, state: unknown): string {
  return JSON.stringify({ format: FORMAT, game, state, world });
}

/** Takes a save file apart. Anything else is handed on as a bare world, for `loadWorld` to open or refuse. */
export function readSaveFile(game: string, text: string): { world: unknown; state?: unknown } {
  let file: Record<string, unknown> | null;
  try {
    file = JSON.parse(text);
  } catch {
    return { world: text };
  }
  if (file?.format !== FORMAT) return { world: text };
  if (file.game !== game)
    throw new Error(`This save is from the game "${String(file.game)}", not "${game}".`);
  return { world: file.world, state: file.state };
}

/** Whether the start of a dropped file is that of a save, and not of a map. */
export function looksLikeSave(start: string): boolean {
  return /^\s*\{\s*"format"\s*:\s*"groundplan/.test(start);
}
