import { quote } from '../../content/faults.js';
import { imagePath, readColor, type TilePicture } from '../art.js';
import type { Notes } from '../notes.js';
import type { Fields } from '../text/fields.js';
import type { FoundTile } from './tilesets.js';

/** The whole image that a tileset, tile or image layer names. */
export function imageOf(owner: Fields, notes: Notes): TilePicture | undefined {
  const image = imagePath(owner, 'image', notes);
  const transparent = readColor(owner, 'transparentcolor');
  return image === undefined ? undefined : { image, ...(transparent && { transparent }) };
}

/** A tile's own image, or its part of the tileset's. */
export function pictureOf({ tileset, localId, fields }: FoundTile, notes: Notes): TilePicture | undefined {
  const { x: width, y: height } = tileset.tileSize;
  const own = fields && imageOf(fields, notes);
  if (own) {
    const frame = {
      x: fields.number('x', 0),
      y: fields.number('y', 0),
      width: fields.number('width', fields.number('imagewidth', width)),
      height: fields.number('height', fields.number('imageheight', height)),
    };
    return { ...own, frame };
  }
  const sheet = imageOf(tileset.fields, notes);
  if (!sheet) return undefined;
  const number = (key: string): number => tileset.fields.number(key, 0);
  const [margin, spacing] = [number('margin'), number('spacing')];
  const columns =
    number('columns') || Math.floor((number('imagewidth') - margin + spacing) / (width + spacing));
  if (!(columns >= 1)) {
    notes.warn(
      `The tileset ${quote(tileset.name)} is not drawn, as it states no width; save it again in Tiled.`,
    );
    return undefined;
  }
  const x = margin + (localId % columns) * (width + spacing);
  const y = margin + Math.floor(localId / columns) * (height + spacing);
  return { ...sheet, frame: { x, y, width, height } };
}
