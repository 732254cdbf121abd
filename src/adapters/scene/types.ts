import type { BuildTool, Cell, Piece, Point, Projection, Rect, World } from '../../index.js';
import type { Cue } from './cues.js';
import type { Cutaway } from './cutaway.js';
import type { FeelOptions } from './feel.js';
import type { Factory } from './figure.js';
import type { GhostOptions } from './ghosts.js';
import type { Overlay } from './overlay.js';

/** What to show, and how. */
export interface SceneOptions<Display, Kind extends string = string> {
  readonly world: World<Kind>;
  /** Whose ghost, verdicts and selection to show. Without one, the scene shows buildings only. */
  readonly tool?: BuildTool<Kind>;
  /** Where the cells are drawn. */
  readonly projection: Projection;
  readonly factory: Factory<Display, Kind>;
  /**
   * Under fog, shows only the buildings that this player knows of. The game draws the fog itself. The default is all
   * buildings.
   */
  readonly viewer?: string;
  /** Changes the colours, bars and effects. `DEFAULT_FEEL` holds every default. */
  readonly feel?: FeelOptions;
  /** Which storeys are hidden, and which walls lowered. */
  readonly cutaway?: Cutaway;
  /** How many cells a picture may reach beyond its footprint without popping in at the screen's edge. The default is 3. */
  readonly margin?: number;
  /** The place to play sounds. It hears of what happens in view, and to the buildings of the tool's player anywhere. */
  readonly onCue?: (cue: Cue<Kind>) => void;
}

/** What a scene and each engine's view have in common. Changes show in the next frame. */
export interface SceneControls<Display, Kind extends string = string> {
  readonly projection: Projection;
  /** The display object of a building, while it is in view. */
  objectOf(id: number): Display | undefined;
  /**
   * Shows a named set of ghosts besides the tool's, from a report's `pieces`: another player's, or a replica's
   * pending ones. An empty list removes the set. Pieces of a kind that the catalog lacks are left out.
   */
  setGhosts(name: string, pieces: readonly Piece<Kind>[], options?: GhostOptions): void;
  /** Shows a named path as dots, such as one from `previewRoutes`. An empty list removes it. */
  setPath(name: string, cells: readonly Cell[]): void;
  /** Changes whose knowledge is shown. */
  setViewer(viewer: string | undefined): void;
  /** Changes the fields of the cutaway that it is given. */
  setCutaway(changes: Cutaway): void;
  /**
   * The depth that sorts a unit among the buildings. Its feet are at a point in cells, with the storey as `z`. In
   * Pixi and Phaser, also draw the unit `z * projection.storeyHeight` pixels higher.
   */
  depthAt(point: Point): number;
  /** Makes every display object anew, as after the game's pictures have changed. */
  refresh(): void;
  /** Destroys every display object and stops listening. The world and the tool live on. */
  dispose(): void;
}

/** Keeps display objects in step with a world and a tool, for any renderer. */
export interface Scene<Display, Kind extends string = string> extends SceneControls<Display, Kind> {
  /**
   * Call it once a frame, with the seconds since the last and the pixels in view (by default, the whole map).
   * It calls the factory for what has changed, and gives what else to draw. A camera that turns also gives its
   * `heading`: the way that it looks across the map, which decides the walls in front.
   */
  update(seconds: number, viewport?: Rect, heading?: Point): Overlay;
}
