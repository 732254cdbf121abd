import type { Cell, Point, Rect } from '../space/cell.js';
import type { GridType } from '../space/grid.js';
import type { Json, JsonObject } from './json.js';

/** A building that stands on a map from the start. It is placed as `HOST` would place it. */
export interface MapBuilding {
  readonly kind: string;
  readonly at: Point;
  readonly rotation?: number;
  readonly mirrored?: boolean;
  /** Its owner. Without one it belongs to nobody. */
  readonly player?: string;
  readonly data?: Json;
}

/** A way that walkers must be able to go. */
export interface RouteDefinition {
  /** The spawns. Each must keep a way through. */
  readonly from: readonly Cell[];
  /** Checkpoints, passed in order. */
  readonly via?: readonly Cell[];
  /** The goals. Any one of them will do. */
  readonly to: readonly Cell[];
  /** Whose walkers these are: doors of this player's team let them through. */
  readonly player?: string;
}

/** How the editor drew the map. The world does not read it; projections do. */
export interface MapTiles {
  readonly orientation: 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal';
  /** A tile's width in pixels. */
  readonly width: number;
  /** A tile's height in pixels. */
  readonly height: number;
  /** The length in pixels of a hexagon's two upright (or level) sides. */
  readonly hexSide?: number;
  /** Which way a staggered map's editor shifted every other line. */
  readonly staggerAxis?: 'x' | 'y';
  /** Which lines a staggered map's editor shifted. */
  readonly staggerIndex?: 'odd' | 'even';
  /** The height in an infinite isometric map's file, by which Tiled shifts it right. The default is the number of rows. */
  readonly editorRows?: number;
}

/** A map as plain JSON. */
export interface MapDefinition {
  readonly $schema?: string;
  readonly name?: string;
  /** The default is `square`. */
  readonly grid?: GridType;
  /** How many storeys can be built on, the ground included. The default is 1. */
  readonly storeys?: number;
  /** The terrain that each character of `rows` stands for. */
  readonly legend?: Readonly<Record<string, string>>;
  /** Strings with a `legend`, or lists of terrain names without one. All have the same length. */
  readonly rows: readonly string[] | readonly (readonly string[])[];
  /** The editor's coordinates of cell 0,0. */
  readonly origin?: Cell;
  /** Named sets of cells, each a list of cells and blocks. */
  readonly zones?: Readonly<Record<string, readonly (Cell | Rect)[]>>;
  readonly routes?: Readonly<Record<string, RouteDefinition>>;
  readonly buildings?: readonly MapBuilding[];
  /** The height of the ground at each cell's centre, in cells, row by row. Without it the map is flat. */
  readonly heights?: readonly (readonly number[])[];
  readonly tiles?: MapTiles;
  /** The game's own fields. */
  readonly properties?: JsonObject;
}
