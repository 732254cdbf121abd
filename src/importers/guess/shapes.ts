import { quote } from '../../content/faults.js';
import { looseName } from '../loose-name.js';
import { counted } from '../notes.js';
import { type LayerFacts, type MapObject, nameProperty, type ObjectContext } from '../objects/map-object.js';
import { readMarkerName } from '../objects/routes.js';
import { isWholeMap, roleOf } from './layer-role.js';
import { obstructionIn } from './properties.js';
import { blocksBuilding, soleMeaningOf, toTerrainName } from './words.js';

/** Filling this many cells of a row is about as much work as one of a shape's corners. */
const CELLS_A_STEP = 64;

function isNameless({ name, className, properties }: MapObject): boolean {
  return !name && !className && !nameProperty(properties, 'zone') && !nameProperty(properties, 'building');
}

function countUp<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** Under `guess`, a nameless shape takes the name of its layer. A picture does only if that name means something. */
export function nameByLayer(
  objects: readonly MapObject[],
  kinds: ReadonlyMap<string, string>,
  { options, notes }: ObjectContext,
): MapObject[] {
  const named = new Map<LayerFacts, number>();
  const decoration = new Map<LayerFacts, number>();
  const result = objects.map((object) => {
    const { layer, shape } = object;
    if (!isNameless(object) || (layer.terrain && !options.guess)) return object;
    const name = layer.path.split('/').at(-1)?.trim() || 'objects';
    const renamed = { ...object, name, className: layer.className };
    const isMeant =
      shape !== 'picture' ||
      kinds.has(looseName(name)) ||
      readMarkerName(renamed) !== undefined ||
      (roleOf(layer).meaning !== 'decoration' && !['plain', undefined].includes(soleMeaningOf(name))) ||
      /^(start|end|finish|base)$/i.test(name);
    countUp(isMeant ? named : decoration, layer);
    return isMeant && options.guess ? renamed : object;
  });
  for (const [{ path }, count] of named) {
    const shapes = `${counted(count, 'nameless object')} on the layer ${quote(path)}`;
    if (options.guess) notes.guessed(`${shapes} took its name`);
    else notes.unread(`Left out: ${shapes}`, "gives them the layer's name");
  }
  for (const [{ path, terrain }, count] of decoration) {
    if (terrain) continue;
    notes.warn(`Left out as decoration: ${counted(count, 'nameless picture')} on the layer ${quote(path)}.`);
  }
  return result;
}

/** The terrain of a shape whose name, layer or properties say that it is in the way. */
export function obstacleOf({ name, className, layer, shape, properties }: MapObject): string | undefined {
  const obstruction = obstructionIn(properties);
  if (shape === 'point' || shape === 'trail' || obstruction === 'none') return undefined;
  // A shape called "Forest" is as likely a region as a thicket.
  const isInTheWay = (label: string): boolean => {
    const meaning = soleMeaningOf(label);
    return blocksBuilding(meaning) && (meaning !== 'obstacle' || shape === 'picture');
  };
  const label = [className, name].find((text) => text !== '' && isInTheWay(text));
  if (label) return toTerrainName(label);
  const role = roleOf(layer);
  return (
    obstruction ?? (blocksBuilding(role.meaning) && role.meaning !== 'obstacle' ? role.terrain : undefined)
  );
}

/** Paints the shapes that `layers` gives a terrain, and under `guess` those that are in the way. */
export function paintShapes(objects: readonly MapObject[], context: ObjectContext): void {
  const { grid, raster, options, notes } = context;
  const numbers = new Map<string, number>();
  const guesses = new Map<string, number>();
  for (const object of objects) {
    const { path, terrain: chosen } = object.layer;
    const terrain = chosen ?? (options.guess ? obstacleOf(object) : undefined);
    if (!terrain) continue;
    const blocks = object.cover();
    const area = blocks.reduce((sum, { width, height }) => sum + width * height, 0);
    if (!chosen && isWholeMap(area, grid)) {
      notes.guessed(`a shape on the layer ${quote(path)} is the map's outline, and no obstacle`);
      continue;
    }
    const id = `${path}:${terrain}`;
    const tile = { id, layer: path, ...(chosen ? { chosen } : { guessed: terrain }) };
    const number = numbers.get(id) ?? grid.add(tile);
    numbers.set(id, number);
    if (!chosen) countUp(guesses, `on the layer ${quote(path)} became ${quote(terrain)}`);
    for (const { x, y, width, height } of blocks) {
      raster.spend(height * Math.ceil(width / CELLS_A_STEP), 0);
      for (let row = y; row < y + height; row++) {
        grid.cells.fill(number, row * grid.width + x, row * grid.width + x + width);
      }
    }
  }
  for (const [outcome, count] of guesses)
    notes.guessed(`the ground under ${counted(count, 'shape')} ${outcome}`);
}
