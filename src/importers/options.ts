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
  /** The layer or group that holds the terrain. By default all layers do, and the topmost tile wins. */
  readonly layer?: string;
  /** The LDtk level, as `Level` or `World/Level`. The default is the first. */
  readonly level?: string;
  /** Names every tile by its id, whatever the file calls it. */
  readonly tileIds?: boolean;
  /** The terrain for a tile's id or name. `*` stands for every other tile. */
  readonly terrains?: Readonly<Record<string, string>>;
  /** Kinds of building. An object with one of them as its class or name, in any case, becomes that building. */
  readonly kinds?: readonly string[];
  /** The terrain of empty cells inside the map. They are `void` without it, unless `guess` takes them for the floor. */
  readonly empty?: string;
  /** The terrain of every tile or shape on a layer or group, or `null` to leave it out. */
  readonly layers?: Readonly<Record<string, string | null>>;
  /** Also reads what the file only implies, such as terrain sets, layer names and paths. `warnings` lists each guess. */
  readonly guess?: boolean;
  /** The path of the map's `.tiled-project`, whose class defaults and enums `guess` reads. */
  readonly project?: string;
  /** Also gives `art`, and each tile's `picture`. No image is read. */
  readonly art?: boolean;
}

/** What a settings file holds: a map's path, and how to read it. */
export interface ImportSettings extends Omit<ImportOptions, 'file' | 'readFile' | 'kinds' | 'art'> {
  readonly map: string;
}

/** A tile that shows somewhere on an imported map. */
export interface ImportedTile {
  /** `TILESET:LOCAL_ID` in Tiled, the IntGrid value in LDtk (`LAYER:VALUE` where layers share one), the character in a Moving AI map. */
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
