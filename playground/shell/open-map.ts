import type { MapDefinition } from 'groundplan';
import type { ImportedMap } from 'groundplan/importers';
import type { Art } from '../art/index.js';
import { askForTerrains } from './map-dialog.js';
import type { MapPart } from './map-fields.js';
import { fromAddress, fromFiles } from './map-source.js';
import { readPreference, writePreference } from './preferences.js';
import { guessTerrain } from './terrain-guess.js';
import { showError, showMessage } from './toasts.js';

/** What opening a map needs of a game. */
export interface MapTaker {
  readonly game: string;
  readonly art: Art;
  /** The catalog's terrains, plain ground first. */
  readonly terrains: readonly string[];
  readonly kinds: readonly string[];
  guessTerrain?(name: string, imported: ImportedMap): string | undefined;
  /** Throws for a map that the game cannot play, and leaves the open game alone. */
  open(map: MapDefinition): void;
}

/** Reads a map from files or an address, asks about its tiles, and hands it to the game. It shows any failure. */
export async function openMap(from: readonly File[] | string, taker: MapTaker): Promise<void> {
  const source = typeof from === 'string' ? fromAddress(from) : fromFiles(from);
  const { game, art, kinds } = taker;
  const terrains = [...taker.terrains, 'void'];
  const memoryOf = (tile: string): string => `tile/${game}/${source.name}/${tile}`;

  function choicesFor(imported: ImportedMap): Map<string, string> {
    const hintFor = (name: string): string =>
      readPreference(memoryOf(name)) ?? taker.guessTerrain?.(name, imported) ?? name;
    return new Map(imported.tiles.map(({ terrain: name }) => [name, guessTerrain(hintFor(name), terrains)]));
  }

  async function ask(part: MapPart): Promise<MapDefinition | undefined> {
    const imported = await source.read({ ...part, kinds });
    if (
      imported.format === 'groundplan' &&
      imported.tiles.every(({ terrain }) => terrains.includes(terrain))
    ) {
      return imported.map;
    }
    const choices = choicesFor(imported);
    const guesses = new Map(choices);
    const answer = await askForTerrains({ name: source.name, imported, part, art, terrains, choices });
    if (answer !== 'open') return answer === 'cancel' ? undefined : ask(answer);
    for (const [name, terrain] of choices)
      if (terrain !== guesses.get(name)) writePreference(memoryOf(name), terrain);
    const byTile = imported.tiles.map(({ id, terrain }) => [id, choices.get(terrain)]);
    return (await source.read({ ...part, kinds, terrains: Object.fromEntries(byTile) })).map;
  }

  try {
    const map = await ask({});
    if (!map) return;
    taker.open(map);
    showMessage(`Opened ${source.name}.`);
  } catch (error) {
    showError(`${source.name} could not be opened.`, error);
  }
}
