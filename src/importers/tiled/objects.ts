import type { MapObject } from '../objects/map-object.js';
import type { Fields } from '../text/fields.js';
import { parseTiledDocument } from './document.js';
import { FLIPPED_ACROSS, FLIPPED_DOWN } from './layer-data.js';
import type { Layer } from './layers.js';
import type { ProjectTypes } from './project.js';
import { readClass, readProperties } from './properties.js';
import { coverShape, type FieldOwner, formOf, type Placing, pointsOf } from './shapes.js';
import { type FoundTile, findTile, readTilesets, type TiledFiles, type TilesetUse } from './tilesets.js';

interface Template {
  readonly object: Fields;
  /** A template numbers its tiles for itself. */
  readonly tilesets: readonly TilesetUse[];
}

export interface ObjectEntry {
  readonly layer: Layer;
  readonly object: Fields;
  readonly template: Template | undefined;
}

/** Every object in the layers, with its template. */
export async function listObjects(layers: readonly Layer[], shared: TiledFiles): Promise<ObjectEntry[]> {
  const entries: ObjectEntry[] = [];
  for (const layer of layers) {
    for (const object of layer.fields.children('objects')) {
      const template = object.has('template') ? await readTemplate(object, shared) : undefined;
      entries.push({ layer, object, template });
    }
  }
  return entries;
}

function readTemplate(object: Fields, shared: TiledFiles): Promise<Template | undefined> {
  return shared.files.read(object, 'template', 'template', async (source) => {
    const root = parseTiledDocument(source);
    if (root.text('type', '') !== 'template') source.fail('is not a template');
    const tilesets = await readTilesets(root.has('tileset') ? [root.child('tileset')] : [], shared);
    return { object: root.child('object'), tilesets };
  });
}

export function fieldOwner({ object, template }: ObjectEntry): FieldOwner {
  return (key) => (template && !object.mentions(key) ? template.object : object);
}

export function tileOf(entry: ObjectEntry, tilesets: readonly TilesetUse[]): FoundTile | undefined {
  const owner = fieldOwner(entry)('gid');
  return findTile(
    owner === entry.object ? tilesets : (entry.template?.tilesets ?? []),
    owner.number('gid', 0),
  );
}

/** An object takes what it does not say from its template, then its tile, then its class. Text is no object. */
export function readObject(
  entry: ObjectEntry,
  tilesets: readonly TilesetUse[],
  types: ProjectTypes,
  placing: Placing,
): MapObject | undefined {
  const { layer, object, template } = entry;
  const owner = fieldOwner(entry);
  if (owner('text').has('text')) return undefined;
  const gid = owner('gid').number('gid', 0);
  const tile = tileOf(entry, tilesets);
  const isFlippedDown = (gid & FLIPPED_DOWN) !== 0;
  const className = readClass(object) || (template && readClass(template.object)) || (tile?.className ?? '');
  return {
    name: (object.text('name', '') || (template?.object.text('name', '') ?? '')).trim(),
    className,
    layer,
    shape: tile ? 'picture' : formOf(owner),
    tags: [],
    properties: types.withDefaults(className, {
      ...tile?.properties,
      ...(template && readProperties(template.object, types)),
      ...readProperties(object, types),
    }),
    rotation: owner('rotation').number('rotation', 0) + (isFlippedDown ? 180 : 0),
    mirrored: ((gid & FLIPPED_ACROSS) !== 0) !== isFlippedDown,
    cover: () => coverShape(owner, tile, placing),
    points: () => pointsOf(owner, tile, placing),
  };
}
