import type {
  Blueprint,
  Building,
  Cell,
  Command,
  Feature,
  PlacementOptions,
  Point,
  Projection,
  Rect,
  Report,
  World,
} from '../world/index.js';
import type { Aim, DragShape, Hit, ToolEvents, ToolState } from './state.js';

/** How drags behave. Each can be set for the tool, and again for one `build`. */
export interface DragOptions {
  /** The default is `corner` for a kind that `connects`, and `none` for the rest. */
  readonly drag?: DragShape;
  /** Turns each piece to face the next, as belts do. An unturned piece faces north. The default is false. */
  readonly follow?: boolean;
  /**
   * If true, a drag, an area or a paste carries out as much as fits. If false, it is all or nothing. The default is
   * true, but false for a paste.
   */
  readonly partial?: boolean;
}

/** How a build tool finds cells, and its defaults. */
export interface BuildToolOptions<Kind extends string = string> extends DragOptions {
  /** Turns the pixels given to `hover` into cells. Without it or `pick`, a pixel is a point in cells. */
  readonly projection?: Projection;
  /** The game's own picker, used in place of `projection`. It gives `undefined` where there is no ground. */
  readonly pick?: (pointer: Point) => Hit | undefined;
  /** The degrees in one turn of a free-form building, which is placed singly and never dragged. The default is 15. */
  readonly freeFormStep?: number;
  /** How near, in cells, a free-form building's socket snaps to another. The default is 0.5, and 0 is never. */
  readonly snapRadius?: number;
  /** A kind's own defaults for `build`, however it is chosen: by a call, a menu, the pipette or as a variant. */
  readonly buildOptions?: (kind: Kind) => BuildOptions | undefined;
}

/** How to build. Fields of `place`, such as `city`, `queue`, `group` and `data`, go into every command. */
export interface BuildOptions extends DragOptions, Omit<PlacementOptions, 'kind'> {
  /** Fixes the aim to one cell, such as a worker's, until the player confirms or cancels. */
  readonly pin?: Cell;
  /**
   * Makes a click fill the enclosure that it is in, for a kind of one cell. Upstairs and outside any enclosure, it
   * fills the cells over the enclosure below. Outdoors it places one piece. The default is false.
   */
  readonly fillEnclosure?: boolean;
  /** Returns to `idle` after one placement. The default is false, or true with `pin`. */
  readonly once?: boolean;
}

interface AimedAt<Name, Target, Made> {
  /** What the tooltip calls it. */
  readonly label: string;
  /** What the player points at. An `area` is dragged out, and a click gives one of a single cell. */
  readonly target: Name;
  /** Makes the command, again whenever the aim or the world changes. `undefined` is for "nothing to do here". */
  command(target: Target): Made | undefined;
  /** Returns to `idle` once a command is accepted. The default is false. */
  readonly once?: boolean;
}

/**
 * A command that is made from where the player points: a `cell` on the map, a `building` that the player knows of, or
 * a dragged `area`. Confirming sends the command that was last previewed. The ghost shows the cells that the command
 * marked, or else the aimed cells, and the buildings that it adds or removes.
 */
export type AimedCommand<Kind extends string = string, Game extends Feature = never> =
  | AimedAt<'cell', Cell, Command<Kind, string, Game>>
  | AimedAt<'building', Building<Kind>, Command<Kind, string, Game>>
  | AimedAt<'area', Rect, Command<Kind, string, Game>>;

/**
 * One player's pointer, mode and ghost. Entering a mode or switching kind drops the ghost, its turn and any drag, and
 * keeps the aim. The tool holds nothing that is saved, and its functions need no `this`.
 */
export interface BuildTool<Kind extends string = string> {
  readonly world: World<Kind>;
  readonly player: string;
  readonly state: ToolState<Kind>;
  /** Listens for one type of event, and gives the function that unsubscribes. */
  on<Type extends keyof ToolEvents>(
    type: Type,
    listener: (event: ToolEvents<Kind>[Type]) => void,
  ): () => void;
  /** Calls the listener with the state now and after each change. Gives the function that unsubscribes. */
  subscribe(listener: (state: ToolState<Kind>) => void): () => void;

  /**
   * Enters build mode, or switches kind. The kind stays chosen after a placement. Throws for a kind that the catalog
   * lacks.
   */
  build(kind: Kind, options?: BuildOptions): void;
  /**
   * Enters demolish mode. A click takes the topmost building, and a drag takes the player's own in an area, on every
   * layer. The ghost shows all that would fall, on every storey.
   */
  demolish(): void;
  /** Enters upgrade mode, by click or area. Without `to`, each building takes its first upgrade. */
  upgrade(to?: Kind): void;
  /**
   * Enters move mode, where a click picks a building up and the next puts it down. The lifted building keeps its
   * place under the pointer, and turns about its middle. With an id, that building is picked up at once, and putting
   * it down ends the mode.
   */
  move(id?: number): void;
  /**
   * Enters copy mode. A click copies a cell and a drag an area, with the storeys above. The tool goes on to paste it.
   */
  copy(): void;
  /** Enters paste mode with a blueprint, or with the last one. With neither, it tells `refused`. */
  paste(blueprint?: Blueprint): void;
  /** Enters a mode that aims any command, such as a game's own. `state.aiming` is set while it lasts. */
  aimCommand(aimed: AimedCommand<Kind>): void;
  /** Returns to `idle` with a building selected, or none. */
  select(id?: number): void;
  /** Steps back once: drops the drag, else the lifted building, else the mode, else the selection. */
  cancel(): void;

  /** What the picker or projection finds under a pointer. It changes nothing. */
  locate(pointer: Point): Required<Aim> | undefined;
  /** Aims through the picker or projection. With no pointer, it aims at nothing. */
  hover(pointer?: Point): void;
  /** Aims at a cell or point, or at nothing. `pickNear` answers `locateNear` until the next aim. */
  aim(aim?: Hit, pickNear?: (offset: Point) => Aim | undefined): void;
  /**
   * What lies some pixels from the pointer, so that a tooltip can keep off the ghost under any camera. It gives
   * `undefined` if no pointer gave the aim.
   */
  locateNear(offset: Point): Required<Aim> | undefined;
  /** Moves the aim by columns and rows, staying on the map: the cursor of a keyboard or gamepad. */
  nudge(dx: number, dy: number): void;
  /**
   * Chooses the storey of every aim, area and paste. The aim, a drag and a lifted building go along. A projection
   * aims `storeyHeight` pixels higher for each storey. A number off the map means the nearest storey.
   */
  setStorey(z: number): void;
  /** Begins a drag at the aim, if the mode has drags. `confirm` ends it. */
  startDrag(): void;
  /** Does what a click does. Gives the report, if that was a command or a refusal. */
  confirm(): Report<Kind> | undefined;

  /**
   * Turns the ghost clockwise by a number of steps, 1 by default. With a key's or gamepad's cursor, that chooses the
   * side for an edge or a face. With no ghost to turn, it steps the `occupant` through all that is on a cell with
   * edges or faces.
   */
  rotate(steps?: number): void;
  /** Mirrors the ghost left to right, as it lies now. */
  mirror(): void;
  /** Bends an L-shaped drag the other way. */
  flipCorner(): void;
  /** Sets what a drag builds, until another kind is chosen. */
  setDrag(shape: DragShape): void;
  /** Sets whether a click fills an enclosure, until another kind is chosen. */
  setFillEnclosure(on: boolean): void;
  /** Starts building what is aimed at, if it is placeable: turned alike, and with its `data` if `configurable`. */
  pipette(): void;
  /** Switches to the next kind of the `variantGroup`, or an earlier one for a negative number. */
  cycleVariant(steps?: number): void;

  /** Executes `undo` as the player. */
  undo(): Report<Kind>;
  /** Executes `redo` as the player. */
  redo(): Report<Kind>;
  /** Executes any command as the player, and tells `committed` or `refused`. */
  execute(command: Command<Kind>): Report<Kind>;
  /** Stops listening to the world and drops all listeners. */
  dispose(): void;
}
