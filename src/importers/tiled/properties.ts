import { findJsonProblem, isRecord, type Json, type JsonObject } from '../../content/json.js';
import { LIMITS } from '../../content/limits.js';
import type { Fields } from '../text/fields.js';
import type { ProjectTypes } from './project.js';

/** Custom properties as plain values. Before Tiled 1.2 they were one JSON object, and since then a list. */
export function readProperties(owner: Fields, types: ProjectTypes, key = 'properties'): JsonObject {
  const raw = owner.raw(key);
  if (raw === undefined) return {};
  const properties = isRecord(raw)
    ? raw
    : Object.fromEntries(
        owner.children(key).map((property) => [property.text('name'), readValue(property, types)]),
      );
  const problem = findJsonProblem(properties, LIMITS.dataSize);
  return problem ? owner.fail(problem.message, key) : (properties as JsonObject);
}

function readValue(property: Fields, types: ProjectTypes): Json {
  const typeName = property.raw('propertytype');
  const value = readPlainValue(property, types);
  return typeof typeName === 'string' ? types.resolve(typeName, value) : value;
}

function readPlainValue(property: Fields, types: ProjectTypes): Json {
  const readItem = (item: Fields): Json => readValue(item, types);
  const type = property.text('type', 'string');
  const value = property.raw('value');
  if (type === 'list' && property.has('items')) return property.children('items').map(readItem);
  if (type === 'list' && Array.isArray(value)) {
    const problem = findJsonProblem(value, LIMITS.dataSize);
    return problem ? property.fail(problem.message) : property.children('value').map(readItem);
  }
  if (type === 'list') return [];
  if (type === 'class' && !isRecord(value)) return readProperties(property, types);
  if (type === 'bool') return property.flag('value');
  if (['int', 'float', 'object'].includes(type) && typeof value === 'string') {
    return Number.isFinite(Number(value)) ? Number(value) : value;
  }
  return (value ?? '') as Json;
}

/** Tiled 1.9 writes `class` where other versions write `type`. */
export function readClass(owner: Fields): string {
  return (owner.text('class', '') || owner.text('type', '')).trim();
}
