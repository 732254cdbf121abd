import {
  type BuildTool,
  type Cell,
  getKind,
  type Hit,
  type Point,
  type Projection,
  type ToolMode,
  type ToolState,
} from '../../index.js';
import { onStorey, sameCell } from '../../space/cell.js';
import { depthInside, flipEdge, normalOf } from '../../space/edge-paths.js';
import type { Side } from '../../space/sides.js';
import { headingOf } from './cutaway.js';
import type { Engine } from './engine.js';
import type { Figure } from './figure.js';
import { isFace, pointBeside, takesSide } from './strips.js';

/** The modes in which a drag marks out an area of buildings. */
const AREA_MODES: readonly ToolMode[] = ['demolish', 'upgrade', 'copy'];

type Purpose = Pick<ToolState, 'mode' | 'aiming'>;

/** A command that is aimed at cells means the ground, even behind a tall building. */
function aimsAtFeet({ mode, aiming }: Purpose): boolean {
  return aiming ? aiming.target === 'building' : AREA_MODES.includes(mode);
}

/** A door or a picture goes on the wall that is pointed at. A wall that is dragged follows the ground. */
function aimsAtWalls({ world, state }: Pick<BuildTool, 'world' | 'state'>): boolean {
  const { mode, kind, drag, dragging } = state;
  if (kind === undefined || mode === 'upgrade' || dragging) return false;
  const info = getKind(world, kind);
  return isFace(info) || (takesSide(info) && (drag === 'none' || mode === 'move'));
}

/** A position is on the canvas, in CSS pixels. */
interface Picker {
  groundAt(position: Point): Hit | undefined;
  /** In an area mode, it aims at the foot of the building that is drawn there, so that the area holds it. */
  hitAt(position: Point, purpose?: Purpose): Hit | undefined;
}

/** Finds what lies under the pointer. `buildings` has the figure of each object. */
export function createPicker<Display>(
  engine: Engine<Display>,
  projection: Projection,
  buildings: ReadonlyMap<Display, Figure>,
  tool: Pick<BuildTool, 'world' | 'state'> | undefined,
): Picker {
  const { grid, storeyHeight = 0 } = projection;

  function footOf({ cells, point, building, z }: Figure): Hit {
    const middle = onStorey(grid.cellAt(point), z);
    // The middle of an L lies outside it.
    const cell = cells.find((own) => sameCell(own, middle)) ?? cells[0] ?? middle;
    return { cell, point: onStorey(grid.center(cell), z), building: building?.id };
  }

  /** The foot of a wall, on the side that the camera sees. The line of sight meets the ground on its other side. */
  function footOfWall(edge: Side, heading: Point, ground: Point | undefined): Hit {
    const normal = normalOf(grid, edge);
    const isSeenFromInside = ground
      ? depthInside(grid, edge, ground) < 0
      : normal.x * heading.x + normal.y * heading.y > 0;
    const seen = isSeenFromInside ? edge : flipEdge(grid, edge);
    return { cell: seen.cell, point: onStorey(pointBeside(projection, seen, 0.5, 0.1), seen.cell.z) };
  }

  function shareOf({ x, y }: Point): Point | undefined {
    const { width, height } = engine.canvas.getBoundingClientRect();
    return width > 0 && height > 0 ? { x: x / width, y: y / height } : undefined;
  }

  function groundAt(position: Point): Hit | undefined {
    const share = shareOf(position);
    const z = tool?.state.storey ?? 0;
    const seen = share && engine.pixelAt(share, z);
    const pixel = seen && { x: seen.x, y: seen.y + z * storeyHeight };
    return (
      pixel && { cell: onStorey(projection.cellAt(pixel), z), point: onStorey(projection.pointAt(pixel), z) }
    );
  }

  /** A mode works on the tool's storey alone. Selecting takes whatever shows. */
  function figureAt(position: Point, { mode }: Purpose): Figure | undefined {
    const isOnStorey = ({ z, kind }: Figure, storey = tool?.state.storey ?? 0): boolean =>
      z <= storey && storey < z + (kind.definition.storeys ?? 1);
    const counts = (figure: Figure | undefined): boolean =>
      !!figure && (mode === 'idle' || isOnStorey(figure));
    // A view that has been disposed of has no buildings, and its engine cannot be asked.
    const share = buildings.size > 0 ? shareOf(position) : undefined;
    const object = share && engine.objectAt(share, (candidate) => counts(buildings.get(candidate)));
    return object && buildings.get(object);
  }

  function hitAt(position: Point, purpose: Purpose = { mode: 'idle' }): Hit | undefined {
    const ground = groundAt(position);
    const figure = figureAt(position, purpose);
    if (!figure) return ground;
    const heading = figure.side === undefined ? undefined : (engine.heading?.() ?? headingOf(projection));
    if (heading && figure.side !== undefined && purpose.mode !== 'idle' && tool && aimsAtWalls(tool)) {
      const foot = footOfWall({ cell: figure.cells[0] as Cell, side: figure.side }, heading, ground?.point);
      return { ...foot, building: figure.building?.id };
    }
    // The top of a tower may stand against the sky.
    if (!ground?.cell) return footOf(figure);
    const { cell } = ground;
    if (aimsAtFeet(purpose) && !figure.cells.some((own) => sameCell(own, cell))) return footOf(figure);
    return { ...ground, building: figure.building?.id };
  }

  return { groundAt, hitAt };
}
