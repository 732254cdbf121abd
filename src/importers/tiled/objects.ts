import type { LinkedFiles } from '../linked-files.js';
import type { MapObject } from '../objects/map-object.js';
import type { Fields } from '../text/fields.js';
import { parseTiledDocument } from './document.js';
import type { Layer } from './layers.js';
import { readClass, readProperties } from './properties.js';
import { coverShape, type FieldOwner, type Placing } from './shapes.js';
import { findTile, readTilesets, type TilesetUse } from './tilesets.js';

const FLIPPED_ACROSS = 0x80000000;
const FLIPPED_DOWN = 0x40000000;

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
export async function listObjects(layers: readonly Layer[], files: LinkedFiles): Promise<ObjectEntry[]> {
  const entries: ObjectEntry[] = [];
  for (const layer of layers) {
    for (const object of layer.fields.children('objects')) {
      const template = object.has('template') ? await readTemplate(object, files) : undefined;
      entries.push({ layer, object, template });
    }
  }
  return entries;
}

function readTemplate(object: Fields, files: LinkedFiles): Promise<Template | undefined> {
  return files.read(object, 'template', 'template', async (source) => {
    const root = parseTiledDocument(source);
    if (root.text('type', '') !== 'template') source.fail('is not a template');
    const tilesets = await readTilesets(root.has('tileset') ? [root.child('tileset')] : [], files);
    return { object: root.child('object'), tilesets };
  });
}

/** An object takes what it does not say from its template, and then from its tile. Text is no object. */
export function readObject(
  { object, template }: ObjectEntry,
  tilesets: readonly TilesetUse[],
  placing: Placing,
): MapObject | undefined {
  const owner: FieldOwner = (key) => (template && !object.mentions(key) ? template.object : object);
  if (owner('text').has('text')) return undefined;
  const gid = owner('gid').number('gid', 0);
  const tile = findTile(owner('gid') === object ? tilesets : (template?.tilesets ?? []), gid);
  const isFlippedDown = (gid & FLIPPED_DOWN) !== 0;
  return {
    name: (object.text('name', '') || (template?.object.text('name', '') ?? '')).trim(),
    className: readClass(object) || (template && readClass(template.object)) || (tile?.className ?? ''),
    tags: [],
    properties: {
      ...tile?.properties,
      ...(template && readProperties(template.object)),
      ...readProperties(object),
    },
    rotation: owner('rotation').number('rotation', 0) + (isFlippedDown ? 180 : 0),
    mirrored: ((gid & FLIPPED_ACROSS) !== 0) !== isFlippedDown,
    cover: () => coverShape(owner, tile, placing),
  };
}
