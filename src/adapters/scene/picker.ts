import type { Hit, Point, Projection, ToolMode, ToolState } from '../../index.js';
import { sameCell } from '../../space/cell.js';
import type { Engine } from './engine.js';
import type { Figure } from './figure.js';

/** The modes in which a drag marks out an area of buildings. */
const AREA_MODES: readonly ToolMode[] = ['demolish', 'upgrade', 'copy'];

type Purpose = Pick<ToolState, 'mode' | 'aiming'>;

/** A command that is aimed at cells means the ground, even behind a tall building. */
function aimsAtFeet({ mode, aiming }: Purpose): boolean {
  return aiming ? aiming.target === 'building' : AREA_MODES.includes(mode);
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
): Picker {
  function footOf({ cells, point, building }: Figure): Hit {
    const middle = projection.grid.cellAt(point);
    // The middle of an L lies outside it.
    const cell = cells.find((own) => sameCell(own, middle)) ?? cells[0] ?? middle;
    return { cell, point: projection.grid.center(cell), building: building?.id };
  }

  function shareOf({ x, y }: Point): Point | undefined {
    const { width, height } = engine.canvas.getBoundingClientRect();
    return width > 0 && height > 0 ? { x: x / width, y: y / height } : undefined;
  }

  function groundAt(position: Point): Hit | undefined {
    const share = shareOf(position);
    const pixel = share && engine.pixelAt(share);
    return pixel && { cell: projection.cellAt(pixel), point: projection.pointAt(pixel) };
  }

  function figureAt(position: Point): Figure | undefined {
    // A view that has been disposed of has no buildings, and its engine cannot be asked.
    const share = buildings.size > 0 ? shareOf(position) : undefined;
    const object = share && engine.objectAt(share, (candidate) => buildings.has(candidate));
    return object && buildings.get(object);
  }

  function hitAt(position: Point, purpose: Purpose = { mode: 'idle' }): Hit | undefined {
    const ground = groundAt(position);
    const figure = figureAt(position);
    if (!figure) return ground;
    // The top of a tower may stand against the sky.
    if (!ground?.cell) return footOf(figure);
    const { cell } = ground;
    if (aimsAtFeet(purpose) && !figure.cells.some((own) => sameCell(own, cell))) return footOf(figure);
    return { ...ground, building: figure.building?.id };
  }

  return { groundAt, hitAt };
}
