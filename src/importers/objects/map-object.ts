import type { Json, JsonObject } from '../../content/json.js';
import type { Rect } from '../../space/cell.js';

/** A Tiled object or an LDtk entity. */
export interface MapObject {
  readonly name: string;
  readonly className: string;
  readonly tags: readonly string[];
  readonly properties: JsonObject;
  readonly rotation: number;
  readonly mirrored: boolean;
  /** The cells that it covers, which are none when it lies off the map. */
  cover(): Rect[];
}

/** A property, whatever the letter case of its name. */
export function findProperty(properties: JsonObject, name: string): Json | undefined {
  const key = Object.keys(properties).find((candidate) => candidate.trim().toLowerCase() === name);
  return key === undefined ? undefined : properties[key];
}

/** A property that holds a name. A blank one counts as absent. */
export function nameProperty(properties: JsonObject, name: string): string | undefined {
  const value = findProperty(properties, name);
  return typeof value === 'string' || typeof value === 'number'
    ? String(value).trim() || undefined
    : undefined;
}
