import { quote } from '../../content/faults.js';
import { LIMITS } from '../../content/limits.js';
import type { Point } from '../../space/cell.js';
import type { Fields } from '../text/fields.js';
import type { Patch } from './layer-data.js';

const FARTHEST_CHUNK = 1_000_000_000;

export interface Layer {
  readonly fields: Fields;
  readonly type: string;
  /** Its name after those of its groups, joined by `/`. */
  readonly path: string;
  /** In screen pixels, with those of its groups added. */
  readonly offset: Point;
}

/** Every layer, bottom first, with groups flattened. */
export function listLayers(parent: Fields, prefix = '', base: Point = { x: 0, y: 0 }, depth = 0): Layer[] {
  if (depth > LIMITS.nesting) parent.fail(`groups are nested more than ${LIMITS.nesting} deep`);
  return parent.children('layers').flatMap((fields) => {
    const type = fields.text('type');
    const path = prefix + fields.text('name', '');
    const offset = { x: base.x + fields.number('offsetx', 0), y: base.y + fields.number('offsety', 0) };
    return type === 'group'
      ? listLayers(fields, `${path}/`, offset, depth + 1)
      : [{ fields, type, path, offset }];
  });
}

export function listPatches({ fields: layer, path }: Layer, map: Fields): Patch[] {
  const side = (holder: Fields, key: string, fallback?: number): number =>
    holder.integer(key, 1, LIMITS.mapSide, fallback);
  if (layer.has('chunks')) {
    return layer.children('chunks').map((holder) => ({
      layer,
      holder,
      x: holder.integer('x', -FARTHEST_CHUNK, FARTHEST_CHUNK),
      y: holder.integer('y', -FARTHEST_CHUNK, FARTHEST_CHUNK),
      width: side(holder, 'width'),
      height: side(holder, 'height'),
    }));
  }
  const data = layer.raw('data') ?? '';
  if (
    map.flag('infinite') &&
    (Array.isArray(data) ? data.length === 0 : layer.text('data', '').trim() === '')
  ) {
    return [];
  }
  const [mapWidth, mapHeight] = [map.number('width'), map.number('height')];
  const [width, height] = [side(layer, 'width', mapWidth), side(layer, 'height', mapHeight)];
  if (!map.flag('infinite') && (width !== mapWidth || height !== mapHeight)) {
    layer.fail(`the layer ${quote(path)} is ${width}x${height}, but the map is ${mapWidth}x${mapHeight}`);
  }
  return [{ layer, holder: layer, x: 0, y: 0, width, height }];
}
