import type { Json, JsonObject } from '../../content/json.js';
import type { Cell, Rect } from '../../space/cell.js';
import type { Notes } from '../notes.js';
import type { ImportOptions } from '../options.js';
import type { TileGrid } from '../tile-grid.js';
import type { Raster } from './raster.js';

/** A layer of tiles or objects, in any editor. */
export interface LayerFacts {
  /** Its name after those of its groups, joined by `/`. */
  readonly path: string;
  readonly className: string;
  readonly properties: JsonObject;
  readonly isHidden: boolean;
  /** What the option `layers` makes of it. */
  readonly terrain: string | null | undefined;
}

/** A Tiled object or an LDtk entity. */
export interface MapObject {
  readonly name: string;
  readonly className: string;
  readonly layer: LayerFacts;
  /** A `trail` is an entity that has a list of points to walk. */
  readonly shape: 'point' | 'area' | 'line' | 'trail' | 'picture';
  readonly tags: readonly string[];
  readonly properties: JsonObject;
  readonly rotation: number;
  readonly mirrored: boolean;
  /** The cells that it covers, which are none when it lies off the map. */
  cover(): Rect[];
  /** The cells of a line's corners, or else the one at its middle. One off the map gives the nearest on it. */
  points(): Cell[];
}

/** The map that objects lie on. */
export interface ObjectContext {
  readonly grid: TileGrid;
  readonly raster: Raster;
  readonly isHex: boolean;
  readonly options: ImportOptions;
  readonly notes: Notes;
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
