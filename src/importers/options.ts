import type { MapDefinition } from '../content/map-definition.js';
import type { MapArt, TilePicture } from './art.js';
import type { FileData } from './text/source.js';

/** The kinds of file that `importMap` reads. */
export type MapFormat = 'tiled' | 'ldtk' | 'moving-ai' | 'groundplan';

/** How to read a map. */
export interface ImportOptions {
  /** The map's own path. Faults name it, and the paths that the map names are resolved against it. */
  readonly file?: string;
  /**
   * Gives a tileset, template, level or other file that is named, or `undefined` when there is none. The path uses
   * `/` and is already joined to the folder of `file`. Images and URLs are never asked for.
   */
  readonly readFile?: (path: string) => FileData | undefined | Promise<FileData | undefined>;
  /**
   * Reads the terrain from one layer, `Group/Layer` or group. By default every layer counts, hidden ones too, and the
   * topmost tile wins.
   */
  readonly layer?: string;
  /** The LDtk level, as `Level` or `World/Level`. The default is the first. */
  readonly level?: string;
  /** Names every tile by its id, whatever the file calls it. */
  readonly tileIds?: boolean;
  /**
   * The terrain for a tile's id or name. `*` stands for every other tile. A tile's id here comes first, then
   * `layers`, then its name here, then `*`, and last what the file calls it.
   */
  readonly terrains?: Readonly<Record<string, string>>;
  /** Kinds of building. An object with one of them as its class or name, in any case, becomes that building. */
  readonly kinds?: readonly string[];
  /** The terrain of empty cells inside the map. They are `void` without it, unless `guess` takes them for the floor. */
  readonly empty?: string;
  /** The terrain of every tile or shape on a layer or group, or `null` to leave it out. */
  readonly layers?: Readonly<Record<string, string | null>>;
  /**
   * Also reads what the file only implies. `warnings` lists each guess. What an option or a tile's own name states
   * always stands. Names are understood in English, and the commonest also in several other languages. Colours and
   * images are not looked at.
   *
   * A nameless tile takes the first of these as its terrain:
   *
   * - The name of a collision layer: one called "Collision", "Solid", "No build" or the like, or with a property such
   *   as `solid: true`. It counts even when it is hidden or lies under other layers, unless it fills the map.
   * - A `type` or `kind` property; the terrain that takes most of the tile in a Tiled terrain set; an LDtk enum tag
   *   or IntGrid group; or an image or tileset with a name such as `water`.
   * - `solid` or `no-build`, for a tile with collision shapes, or with a property such as `collides` or
   *   `buildable: false`.
   * - Its layer's name in lower case, or `ground` for a name that says nothing.
   *
   * Guessing also does these things:
   *
   * - Hidden layers are left out. Nameless tiles do not cover named ground unless their layer says what they are, as
   *   "Bridges" does. Layers such as "Decor" cover nothing.
   * - Empty cells become `ground` in LDtk, and in a Tiled map that has an image layer or no ground. `empty: 'void'`
   *   prevents that.
   * - LDtk's tile and auto layers are read, and never cover an IntGrid value. Layers with an offset or another cell
   *   size are read where they are drawn.
   * - A nameless shape takes its layer's name. A shape that is called water, wall or collision, or lies on such a
   *   layer, also sets the terrain under it.
   * - A polyline, an LDtk entity's list of points, or a row of waypoints (`waypoint_1`, `wp2`, or points on a layer
   *   called "Path") becomes a route of at most 64 points. A lone row joins the map's spawns to its goals.
   * - The `tiles` whose names or collision say so get `buildable: false` and `walkable: false`.
   */
  readonly guess?: boolean;
  /**
   * The path of the map's `.tiled-project`, from which `guess` reads class defaults, and names for enums that are
   * stored as numbers. The command line and `importFiles` find it themselves.
   */
  readonly project?: string;
  /**
   * Also gives `art`, and each tile's `picture`, to draw the map as its editor does. No image is read. Objects that
   * became buildings are left out, and so are animation, parallax, blend modes, repeating image layers and text.
   */
  readonly art?: boolean;
}

/**
 * What a settings file holds: a map's path, and how to read it. Paths are relative to the file. Options that are
 * given with the file win over it, entry by entry.
 */
export interface ImportSettings extends Omit<ImportOptions, 'file' | 'readFile' | 'kinds' | 'art'> {
  readonly map: string;
}

/** A tile that shows somewhere on an imported map. */
export interface ImportedTile {
  /**
   * `TILESET:LOCAL_ID` in Tiled, where the second of two tilesets with one name is `TILESET (2)`. The IntGrid value
   * in LDtk, or `LAYER:VALUE` for a value that means different things on two layers. The character in a Moving AI
   * map.
   */
  readonly id: string;
  /** What the file calls it, which is its id when it has no name. */
  readonly name: string;
  /** The terrain that it became. */
  readonly terrain: string;
  /** The cells that show it. */
  readonly count: number;
  /** Its colour in the editor, when it has one. */
  readonly color?: string;
  /** With `guess`, `art` or `layers`, its layer. A tile is then listed once for each layer that shows it. */
  readonly layer?: string;
  /** With `guess`, false when its name or collision says that nothing is built on it. */
  readonly buildable?: false;
  /** Likewise, for walking. */
  readonly walkable?: false;
  readonly picture?: TilePicture;
}

/** A map, and what else was found in its file. */
export interface ImportedMap {
  /** Ready for `createWorld`, with rows of terrain names. */
  readonly map: MapDefinition;
  readonly format: MapFormat;
  /** The tiles in use, commonest first. */
  readonly tiles: readonly ImportedTile[];
  /** The values that the `layer` option takes, bottom first. */
  readonly layers: readonly string[];
  /** The values that the `level` option takes. */
  readonly levels: readonly string[];
  /** What was left out or assumed, in sentences for the user. */
  readonly warnings: readonly string[];
  readonly art?: MapArt;
}
