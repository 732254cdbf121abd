import { quote } from '../../content/faults.js';
import { LIMITS } from '../../content/limits.js';
import type { Point } from '../../space/cell.js';
import { readColor } from '../art.js';
import { IMPORT_LIMITS } from '../limits.js';
import type { LayerFacts } from '../objects/map-object.js';
import type { Fields } from '../text/fields.js';
import { toNumber, toText } from '../text/loose-value.js';
import type { Patch } from './layer-data.js';
import type { ProjectTypes } from './project.js';
import { readProperties } from './properties.js';

const FARTHEST_CHUNK = 1_000_000_000;

export interface Layer extends LayerFacts {
  readonly fields: Fields;
  readonly type: string;
  /** In screen pixels, with those of its groups added. */
  readonly offset: Point;
  readonly opacity: number;
  readonly tint: string | undefined;
}

/** Every layer, bottom first, with groups flattened. Their properties are read only when `types` is given. */
export function listLayers(
  parent: Fields,
  types: ProjectTypes | undefined,
  group?: Layer,
  depth = 0,
): Layer[] {
  if (depth > LIMITS.nesting) parent.fail(`groups are nested more than ${LIMITS.nesting} deep`);
  return parent.children('layers').flatMap((fields) => {
    const { x, y } = group?.offset ?? { x: 0, y: 0 };
    const className = toText(fields.raw('class')).trim();
    const opacity = toNumber(fields.raw('opacity') ?? 1);
    const layer = {
      fields,
      type: fields.text('type'),
      path: (group ? `${group.path}/` : '') + fields.text('name', ''),
      className,
      properties: types?.withDefaults(className, readProperties(fields, types)) ?? {},
      isHidden: group?.isHidden || isSwitchedOff(fields),
      terrain: undefined,
      offset: { x: x + fields.number('offsetx', 0), y: y + fields.number('offsety', 0) },
      opacity: (group?.opacity ?? 1) * (opacity >= 0 ? opacity : 1),
      tint: readColor(fields, 'tintcolor') ?? group?.tint,
    };
    return layer.type === 'group' ? listLayers(fields, types, layer, depth + 1) : [layer];
  });
}

export function isSwitchedOff(owner: Fields): boolean {
  return owner.has('visible') && !owner.flag('visible');
}

export function checkLayerCells(map: Fields, patches: readonly Patch[]): void {
  if (patches.reduce((sum, { width, height }) => sum + width * height, 0) > IMPORT_LIMITS.layerCells) {
    map.source.fail(`its layers hold more than ${IMPORT_LIMITS.layerCells} cells; choose one layer`);
  }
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
