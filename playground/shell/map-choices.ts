import type { ImportedMap } from 'groundplan/importers';
import type { MapChoices, MapSource } from './map-source.js';
import { readPreference, writePreference } from './preferences.js';

/** The player's choices over the map's own settings, entry by entry. */
export function inForce({ settings }: MapSource, chosen: MapChoices): MapChoices {
  return {
    ...settings,
    ...chosen,
    layers: { ...settings.layers, ...chosen.layers },
    terrains: { ...settings.terrains, ...chosen.terrains },
  };
}

export function readWith(
  source: MapSource,
  chosen: MapChoices,
  kinds: readonly string[],
): Promise<ImportedMap> {
  const { layer, ...choices } = inForce(source, chosen);
  // An empty name stands for every layer, over a settings file's one.
  return source.read({ ...choices, layer: layer || undefined, kinds, art: true });
}

function keyOf(game: string, { name }: MapSource): string {
  return `choices/${game}/${name}`;
}

export function rememberChoices(game: string, source: MapSource, chosen: MapChoices): void {
  writePreference(keyOf(game, source), JSON.stringify(chosen));
}

/** Reads a map as it was last chosen. A level or layer that has gone since is let go. */
export async function readAsRemembered(
  game: string,
  source: MapSource,
  kinds: readonly string[],
): Promise<{ chosen: MapChoices; imported: ImportedMap }> {
  let chosen: MapChoices = {};
  try {
    chosen = JSON.parse(readPreference(keyOf(game, source)) ?? '{}') ?? {};
    return { chosen, imported: await readWith(source, chosen, kinds) };
  } catch {
    const { level: _level, layer: _layer, ...rest } = chosen;
    return { chosen: rest, imported: await readWith(source, rest, kinds) };
  }
}
