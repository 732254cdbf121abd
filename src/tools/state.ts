import type { Blueprint, Building, Cell, Command, Piece, Point, Rect, Report } from '../world/index.js';

/** What a click does. In `idle` it selects. */
export type ToolMode = 'idle' | 'build' | 'demolish' | 'move' | 'upgrade' | 'copy' | 'paste';

/**
 * What a drag builds. Edges and faces run from the grid's corner nearest the press to that nearest the pointer.
 *
 * - `none`: one piece.
 * - `line`: a straight run. Edges on hexes zigzag along the direct way.
 * - `corner`: an L. Edges on hexes zigzag as for `line`.
 * - `outline`: the rim of a block. Edges all face out.
 * - `fill`: a whole block. For edges it is `outline`.
 * - `freehand`: wherever the pointer has been.
 * - `routed`: a way round obstacles, or an L if there is none. For edges it is `corner`.
 *
 * A drag is one batch, and so one undo step. Large footprints step by their size. A drag stops at the map's edge and
 * at 10,000 pieces. The pieces of a `supported` kind are ordered so that each comes after those that hold it up.
 *
 * A run of edges or faces belongs to the cells on the side where it began, which is where faces hang. It passes over
 * edges that are taken, so a new room spares its neighbour's door. A click, or a drag wholly along other pieces,
 * replaces them if they share a `replaceGroup`.
 */
export type DragShape = 'none' | 'line' | 'corner' | 'outline' | 'fill' | 'freehand' | 'routed';

/** How to mark one cell. */
export interface CellVerdict extends Cell {
  /**
   * - `ok`: under a piece, or marked by a command, that will be carried out.
   * - `refused`: the same for one that will not, though this cell is not to blame.
   * - `fault`: named by an issue. Hatch it, so that colour is not the only sign.
   * - `clear`: kept clear by a piece.
   */
  readonly verdict: 'ok' | 'refused' | 'fault' | 'clear';
  /** For an edge or a face: the one side of the cell to mark, as an index into the grid's `sides`. */
  readonly side?: number;
}

/**
 * All that a renderer or panel needs. The state is replaced when anything in it changes. Parts that are equal keep
 * their identity, so `state.ghost !== last.ghost` says whether to redraw.
 */
export interface ToolState<Kind extends string = string> {
  readonly mode: ToolMode;
  /** Set while `aimCommand` is in charge. `mode` then reads `upgrade`, so test `aiming` first. */
  readonly aiming?: { readonly label: string; readonly target: 'cell' | 'building' | 'area' } | undefined;
  /** What is being built or moved, or what the upgrade mode makes. */
  readonly kind: Kind | undefined;
  readonly rotation: number;
  readonly mirrored: boolean;
  /** The storey that is aimed at. */
  readonly storey: number;
  /** The cell that is aimed at. It may be off the map. */
  readonly cell: Cell | undefined;
  /** Whether the aim is fixed to `cell`. */
  readonly pinned: boolean;
  /**
   * The building that was hit, else the topmost on `cell`. A pointer near a wall means that wall. It is never a
   * building that fog hides. Its `progress` is as of the last change of state.
   */
  readonly occupant: Building<Kind> | undefined;
  /** The selected building, which fog never hides. Its `progress` is as of the last change of state. */
  readonly selection: Building<Kind> | undefined;
  /** The id of the building that is picked up in move mode. */
  readonly moving: number | undefined;
  readonly drag: DragShape;
  /** Whether a click in an enclosure fills it. */
  readonly fillEnclosure: boolean;
  /** Whether a drag has begun and is not yet confirmed. */
  readonly dragging: boolean;
  /** The block that is being dragged out to demolish, upgrade, copy or aim a command at. */
  readonly area: Rect | undefined;
  /** What was last copied or given to `paste`. It outlasts the mode. */
  readonly blueprint: Blueprint | undefined;
  /** What `confirm` would execute. */
  readonly command: Command<Kind> | undefined;
  /** The preview of `command`. For a partial drag, its one `cannot-afford` is for all the pieces together. */
  readonly report: Report<Kind> | undefined;
  /** The report's pieces. Here a piece is `ok` only if confirming would carry it out. */
  readonly ghost: readonly Piece<Kind>[];
  /** One verdict for each cell that the ghost or an issue concerns. */
  readonly cells: readonly CellVerdict[];
}

/** Where the player points, in cells: a whole `cell`, an exact `point`, or both. It is taken to lie on the tool's storey. */
export type Aim =
  { readonly cell: Cell; readonly point?: Point } | { readonly cell?: Cell; readonly point: Point };

/**
 * What a picker finds under the pointer. `building` is the id of the one that is drawn there, which may be a tall
 * one that stands on other cells. It becomes the tool's `occupant`.
 */
export type Hit = Aim & { readonly building?: number };

/** What each event of a tool carries. */
export interface ToolEvents<Kind extends string = string> {
  /**
   * The state is different, as it can be when the world changes under a still pointer. Progress alone does not count.
   */
  readonly changed: ToolState<Kind>;
  /** A mode other than `idle` was entered, or its kind was switched. It comes before that mode's `committed`. */
  readonly started: ToolState<Kind>;
  /** A command of the tool's was accepted. It is told once for each click or drag: the place for a sound. */
  readonly committed: ToolOutcome<Kind>;
  /**
   * A click or key press was refused, and is told once. If it led to no command, `command` is an empty batch, and the
   * issue's code is `nothing-there`, with the `action`, or `nothing-copied`. The world's `messages` can word both.
   */
  readonly refused: ToolOutcome<Kind>;
  /** A click, tap or key confirmed a cell in `idle` mode, after selecting what is there: the place to order units about. */
  readonly picked: {
    readonly cell: Cell;
    readonly point: Point;
    readonly building: Building<Kind> | undefined;
  };
  /** A key or gamepad moved the cursor: the place to bring `cell` into view. */
  readonly nudged: { readonly cell: Cell };
  /** `cancel` dropped a drag, a lifted building or a mode. It carries the state from before. */
  readonly cancelled: ToolState<Kind>;
}

/** A command that the tool executed, and what came of it. */
export interface ToolOutcome<Kind extends string = string> {
  readonly command: Command<Kind>;
  readonly report: Report<Kind>;
}
