import { findJsonProblem, type JsonObject } from '../../content/json.js';
import { LIMITS } from '../../content/limits.js';
import type { Point } from '../../space/cell.js';
import { type MapObject, nameProperty } from '../objects/map-object.js';
import { type Raster, rectangle } from '../objects/raster.js';
import type { Fields } from '../text/fields.js';

export interface EntityPlacing {
  readonly raster: Raster;
  /** Pixels from the entity's layer to the terrain. */
  readonly offset: Point;
  readonly cellSize: number;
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

/** Old files keep an entity's size and pivot only in its definition. */
export function readEntity(
  entity: Fields,
  definition: Fields | undefined,
  placing: EntityPlacing,
): MapObject {
  const { raster, offset, cellSize } = placing;
  const defined = (key: string, fallback: number): number => definition?.number(key, fallback) ?? fallback;
  const width = entity.number('width', defined('width', cellSize));
  const height = entity.number('height', defined('height', cellSize));
  const pivot = entity.has('__pivot')
    ? readPair(entity, '__pivot')
    : { x: defined('pivotX', 0), y: defined('pivotY', 0) };
  const at = readPair(entity, 'px');
  const corners = rectangle(
    at.x + offset.x - pivot.x * width,
    at.y + offset.y - pivot.y * height,
    width,
    height,
  );
  const tags = entity.has('__tags') ? entity.items('__tags') : (definition?.items('tags') ?? []);
  const properties = readFieldValues(entity);
  return {
    name: nameProperty(properties, 'name') ?? '',
    className: entity.text('__identifier'),
    tags: tags.filter((tag) => typeof tag === 'string'),
    properties,
    rotation: 0,
    mirrored: false,
    cover: () => raster.area(corners.map(({ x, y }) => ({ x: x / cellSize, y: y / cellSize }))),
  };
}
