import type { MapDefinition } from '../content/map-definition.js';
import type { FileData } from './text/source.js';

/** The kinds of file that `importMap` reads. */
export type MapFormat = 'tiled' | 'ldtk' | 'moving-ai' | 'groundplan';

/** How to read a map. */
export interface ImportOptions {
  /** The map's own path. Faults name it, and the paths that the map names are resolved against it. */
  readonly file?: string;
  /**
   * Gives a tileset, template or level that the map names, or `undefined` when there is none. The path uses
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
}

/** A tile that shows somewhere on an imported map. */
export interface ImportedTile {
  /** `TILESET:LOCAL_ID` in Tiled, the IntGrid value in LDtk, the character in a Moving AI map. */
  readonly id: string;
  /** What the file calls it, which is its id when it has no name. */
  readonly name: string;
  /** The terrain that it became. */
  readonly terrain: string;
  /** The cells that show it. */
  readonly count: number;
  /** Its colour in the editor, when it has one. */
  readonly color?: string;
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
}
