import { findJsonProblem, isRecord, type JsonObject } from '../../content/json.js';
import { LIMITS } from '../../content/limits.js';
import type { Cell, Point, Rect } from '../../space/cell.js';
import { type MapObject, nameProperty } from '../objects/map-object.js';
import { type Raster, rectangle } from '../objects/raster.js';
import type { Fields } from '../text/fields.js';
import { cellSizeOf, type Ground, type Layer } from './layers.js';

const TRAIL = /path|route|patrol|points|track/i;

export interface EntityPlacing {
  readonly raster: Raster;
  readonly layer: Layer;
  readonly ground: Ground;
}

/** The custom fields of an entity or level that have a value. */
export function readFieldValues(owner: Fields): JsonObject {
  const fields = owner.children('fieldInstances').filter((field) => field.has('__value'));
  const values = Object.fromEntries(
    fields.map((field) => [field.text('__identifier'), field.raw('__value')]),
  );
  const problem = findJsonProblem(values, LIMITS.dataSize);
  return problem ? owner.fail(problem.message, 'fieldInstances') : (values as JsonObject);
}

function readPair(owner: Fields, key: string): Point {
  const [x, y] = owner.items(key);
  return Number.isFinite(x) && Number.isFinite(y)
    ? ({ x, y } as Point)
    : owner.fail('expected two numbers', key);
}

/** An entity, and the level's pixels that it covers. Old files keep an entity's size and pivot only in its definition. */
export function readEntity(
  entity: Fields,
  definition: Fields | undefined,
  placing: EntityPlacing,
): { object: MapObject; box: Rect } {
  const { raster, layer, ground } = placing;
  const { offset, cellSize } = ground;
  const defined = (key: string, fallback: number): number => definition?.number(key, fallback) ?? fallback;
  const width = entity.number('width', defined('width', cellSize));
  const height = entity.number('height', defined('height', cellSize));
  const pivot = entity.has('__pivot')
    ? readPair(entity, '__pivot')
    : { x: defined('pivotX', 0), y: defined('pivotY', 0) };
  const at = readPair(entity, 'px');
  const box = {
    x: at.x + layer.offset.x - pivot.x * width,
    y: at.y + layer.offset.y - pivot.y * height,
    width,
    height,
  };
  const toCells = ({ x, y }: Point): Point => ({
    x: (x - offset.x) / cellSize,
    y: (y - offset.y) / cellSize,
  });
  const tags = entity.has('__tags') ? entity.items('__tags') : (definition?.items('tags') ?? []);
  const properties = readFieldValues(entity);
  const trail = readTrail(properties);
  function points(): Cell[] {
    const size = cellSizeOf(layer);
    const stops = trail.map(({ x, y }) => ({
      x: layer.offset.x + (x + 0.5) * size,
      y: layer.offset.y + (y + 0.5) * size,
    }));
    const middle = { x: box.x + width / 2, y: box.y + height / 2 };
    return [middle, ...stops].map((point) => raster.nearest(toCells(point)));
  }
  const object: MapObject = {
    name: nameProperty(properties, 'name') ?? '',
    className: entity.text('__identifier'),
    layer,
    shape: trail.length > 0 ? 'trail' : 'area',
    tags: tags.filter((tag) => typeof tag === 'string'),
    properties,
    rotation: 0,
    mirrored: false,
    cover: () => raster.area(rectangle(box.x, box.y, width, height).map(toCells)),
    points,
  };
  return { object, box };
}

/** The cells, in the entity's layer, of a list of points with a name such as `path`. */
function readTrail(properties: JsonObject): Cell[] {
  const [, points] =
    Object.entries(properties).find(([name, value]) => TRAIL.test(name) && Array.isArray(value)) ?? [];
  return ((points ?? []) as unknown[]).flatMap((point) => {
    const { cx: x, cy: y } = isRecord(point) ? point : { cx: undefined, cy: undefined };
    return typeof x === 'number' && typeof y === 'number' ? { x, y } : [];
  });
}
