import type { Cell, Point, Rect } from '../space/cell.js';
import type { GridType } from '../space/grid.js';
import type { Json, JsonObject } from './json.js';

/** A building that stands on a map from the start. It is placed as `HOST` would place it. */
export interface MapBuilding {
  /** A kind of building in the catalog. */
  readonly kind: string;
  /** Where it stands, as in `place`. */
  readonly at: Point;
  /** Degrees clockwise. The default is 0. */
  readonly rotation?: number;
  /** Mirrors it left to right before it is turned. The default is false. */
  readonly mirrored?: boolean;
  /** Its owner. Without one it belongs to nobody. */
  readonly player?: string;
  /** The game's own JSON for it. The default is its kind's `data`. */
  readonly data?: Json;
}

/** A way that walkers must be able to go. */
export interface RouteDefinition {
  /** The spawns. Each must keep a way through. */
  readonly from: readonly Cell[];
  /** Checkpoints, passed in order. */
  readonly via?: readonly Cell[];
  /** The goals. Any one of them will do, and walkers go to the nearest. */
  readonly to: readonly Cell[];
  /** Whose walkers these are: doors of this player's team let them through. Without one, every door is shut. */
  readonly player?: string;
}

/** How the editor drew the map. The world does not read it; projections do. */
export interface MapTiles {
  /** The editor's orientation. */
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
  /** Where an editor finds the JSON Schema. The world ignores it. */
  readonly $schema?: string;
  /** What players call the map. */
  readonly name?: string;
  /**
   * How its cells fit together. The default is `square`. The `-r` hex grids have pointy tops, and shift their odd or
   * even rows right. The `-q` grids have flat tops, and shift their odd or even columns down.
   */
  readonly grid?: GridType;
  /** How many storeys can be built on, the ground included, up to 16. The default is 1. */
  readonly storeys?: number;
  /** The terrain that each character of `rows` stands for. */
  readonly legend?: Readonly<Record<string, string>>;
  /** Strings with a `legend`, or lists of terrain names without one. All have the same length. */
  readonly rows: readonly string[] | readonly (readonly string[])[];
  /** The editor's coordinates of cell 0,0. The default is 0,0. */
  readonly origin?: Cell;
  /** Named sets of cells, each a list of cells and blocks. */
  readonly zones?: Readonly<Record<string, readonly (Cell | Rect)[]>>;
  /** The ways that walkers must be able to go, by name. */
  readonly routes?: Readonly<Record<string, RouteDefinition>>;
  /** What stands there from the start, placed as `HOST` would place it. */
  readonly buildings?: readonly MapBuilding[];
  /**
   * The height of the ground at each cell's centre, in cells, row by row, for the rule `max-slope` and for
   * `getGroundAt`. Without it the map is flat.
   */
  readonly heights?: readonly (readonly number[])[];
  /** How the editor drew the map, for `mapProjection`. */
  readonly tiles?: MapTiles;
  /** The game's own fields. */
  readonly properties?: JsonObject;
}
