import type { MapDefinition } from 'groundplan';
import type { ImportedMap, ImportedTile } from 'groundplan/importers';
import type { Art } from '../art/index.js';
import { openWithPictures } from './map-art-store.js';
import { inForce, readAsRemembered, rememberChoices } from './map-choices.js';
import { askForTerrains, type Reading } from './map-dialog.js';
import { checkbox } from './map-fields.js';
import { gatherFiles } from './map-files.js';
import { MapImages } from './map-images.js';
import { colourOf } from './map-preview.js';
import { dismissMapError, type MapOrigin, type MapSource, openSource, showMapError } from './map-source.js';
import { readPreference } from './preferences.js';
import { looksLikeWater, suggestTerrain } from './terrain-guess.js';
import { showMessage } from './toasts.js';

/** The pixels across of the picture by which a tile's colour is judged. */
const SAMPLE_SIZE = 4;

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

/** The map, with a name of one's choosing for each tile. */
function renamed({ map, tiles, art }: ImportedMap, nameOf: (tile: ImportedTile) => string): MapDefinition {
  const names = tiles.map(nameOf);
  const rows = map.rows.map((row, y) =>
    Array.from(row, (_, x) => names[art?.tileIndexes[y * row.length + x] ?? -1] ?? 'void'),
  );
  return { ...map, rows };
}

/** The game's terrain for each tile: what was chosen, else what its name or picture suggests, else the game's own guess. */
function terrainsOf(
  { imported, chosen }: Reading,
  source: MapSource,
  images: MapImages,
  taker: MapTaker,
): Map<ImportedTile, string> {
  const { game, terrains, guessTerrain } = taker;
  const { terrains: byId = {}, layers: byLayer = {} } = inForce(source, chosen);
  const isChosen = ({ id, layer = '', terrain }: ImportedTile): boolean =>
    [...terrains, 'void'].includes(terrain) && (Object.hasOwn(byId, id) || Object.hasOwn(byLayer, layer));
  // A game guesses from the look of a map whose tiles say nothing.
  const isSilent = imported.tiles.every(
    (tile) => isChosen(tile) || suggestTerrain(tile, terrains) === undefined,
  );
  const byName = isSilent && {
    ...imported,
    map: renamed(imported, ({ name }) => name),
    tiles: imported.tiles.map((tile) => ({ ...tile, terrain: tile.name })),
  };
  function terrainOf(tile: ImportedTile): string | undefined {
    if (isChosen(tile)) return tile.terrain;
    // Earlier versions kept a preference for each tile.
    const kept = readPreference(`tile/${game}/${source.name}/${tile.name}`);
    if (kept && [...terrains, 'void'].includes(kept)) return kept;
    const named = suggestTerrain(tile, terrains);
    if (named) return named;
    const isWater = tile.name === tile.id && looksLikeWater(images.thumbnail(tile.picture, SAMPLE_SIZE));
    if (isWater) return suggestTerrain({ ...tile, terrain: 'water' }, terrains);
    return byName ? guessTerrain?.(tile.name, byName) : undefined;
  }
  return new Map(imported.tiles.map((tile) => [tile, terrainOf(tile) ?? (terrains[0] as string)]));
}

async function askAndOpen(source: MapSource, taker: MapTaker): Promise<boolean> {
  const { game, art, kinds } = taker;
  const terrains = [...taker.terrains, 'void'];
  const first = await readAsRemembered(game, source, kinds);
  const { format, tiles, map } = first.imported;
  if (format === 'groundplan' && tiles.every(({ terrain }) => terrains.includes(terrain))) {
    taker.open(map);
    return true;
  }

  const images = new MapImages(source.readImage);
  await images.loadFor(first.imported);
  // These games look straight down, and would shear an isometric map's pictures.
  let showsArt = images.blobs.size > 0 && !['isometric', 'staggered'].includes(map.tiles?.orientation ?? '');
  const artSwitch = checkbox('Its own pictures', showsArt, (isOn) => {
    showsArt = isOn;
  });
  const colours = new Map(terrains.map((terrain) => [terrain, colourOf(art, terrain)]));
  function terrainsOfReading(reading: Reading): (tile: ImportedTile) => string {
    const found = terrainsOf(reading, source, images, taker);
    return (tile) => found.get(tile) as string;
  }
  const answer = await askForTerrains({
    ...first,
    ...{ source, images, kinds },
    title: `Open ${source.name}`,
    verb: 'Open map',
    extras: showsArt ? [artSwitch] : [],
    terrainsFor: () => terrains,
    terrainsOf: terrainsOfReading,
    colourOf: (terrain) => colours.get(terrain) ?? '#000',
    remember: (chosen) => rememberChoices(game, source, chosen),
  });
  if (!answer) return false;
  const drawing = showsArt ? answer.imported.art : undefined;
  openWithPictures(drawing && { drawing, images }, () =>
    taker.open(renamed(answer.imported, terrainsOfReading(answer))),
  );
  return true;
}

/** Reads a map from files or an address, asks about its tiles, and hands it to the game. It shows any failure. */
export async function openMap(from: MapOrigin, taker: MapTaker): Promise<void> {
  const origin = typeof from === 'string' ? from : await gatherFiles(from);
  try {
    const source = await openSource(origin);
    dismissMapError();
    if (await askAndOpen(source, taker)) showMessage(`Opened ${source.name}.`);
  } catch (error) {
    await showMapError(origin, error);
  }
}
