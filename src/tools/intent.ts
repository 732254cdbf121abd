import { onStorey, storeyOf } from '../space/cell.js';
import type { Side } from '../space/sides.js';
import type { Blueprint, Cell, Command, Grid, KindInfo, Piece, Point, World } from '../world/index.js';
import type { Aim, DragShape, Hit, ToolMode } from './state.js';
import type { AimedCommand, BuildOptions, BuildToolOptions } from './types.js';

/** An aim with both its parts. */
export type Spot = Required<Aim> & Pick<Hit, 'building'>;

/** What stays the same through a tool's life. */
export interface ToolContext {
  readonly world: World;
  readonly player: string;
  readonly grid: Grid;
  readonly width: number;
  readonly height: number;
  readonly storeys: number;
  readonly options: BuildToolOptions;
}

/** What the player is in the middle of. Each entry to a mode starts a new one, so nothing is left over. */
export interface Intent {
  readonly mode: ToolMode;
  readonly options: BuildOptions;
  /** The part of `options` that the caller gave, which carries over to a variant. */
  readonly given?: BuildOptions;
  /** What is built or moved, or what an upgrade makes. */
  readonly info?: KindInfo | undefined;
  readonly moving?: number;
  /** From the aim to the middle of a lifted building, so that it neither jumps nor swings round the pointer. */
  readonly grip?: Point | undefined;
  readonly blueprint?: Blueprint;
  readonly aimed?: AimedCommand;
  rotation: number;
  mirrored: boolean;
  drag: DragShape;
  flipped?: boolean;
  fillEnclosure?: boolean;
  /** The side that the pointer was last nearest to. */
  faced?: Side;
  /** The enclosure that was last aimed at and the cells to fill in it, kept until the world changes. */
  filled?:
    | { readonly within: readonly Cell[]; readonly isOwn: boolean; readonly bare: readonly Cell[] }
    | undefined;
  /** A drag's commands with their supports first, kept until the drag or the world changes. */
  ordered?: { readonly given: readonly Command[]; readonly sorted: readonly Command[] } | undefined;
  /** Where a drag began and, if it is freehand, where it has been since. */
  trail?: Spot[] | undefined;
  /** The ghost as it would lie at 0,0, kept until it is turned. */
  sample?: readonly Piece[] | undefined;
}

/** The spot lies on storey `z`, whichever the hit names. */
export function spotOf(grid: Grid, { cell, point, building }: Hit, z = 0): Spot {
  const { x, y } = cell ?? grid.cellAt(point as Point);
  const exact = point ? { x: point.x, y: point.y } : grid.center({ x, y });
  const spot = { cell: onStorey({ x, y }, z), point: onStorey(exact, z) };
  return typeof building === 'number' ? { ...spot, building } : spot;
}

export function clampCell({ width, height }: ToolContext, cell: Cell): Cell {
  const [x, y] = [Math.max(0, Math.min(cell.x, width - 1)), Math.max(0, Math.min(cell.y, height - 1))];
  return onStorey({ x, y }, storeyOf(cell));
}

export function isAreaMode({ mode, aimed }: Intent): boolean {
  if (aimed) return aimed.target === 'area';
  return mode === 'demolish' || mode === 'upgrade' || mode === 'copy';
}
