import type { Hit, Point, Projection, ToolMode } from '../../index.js';
import { sameCell } from '../../space/cell.js';
import type { Engine } from './engine.js';
import type { Figure } from './figure.js';

/** The modes in which a drag marks out an area of buildings. */
const AREA_MODES: readonly ToolMode[] = ['demolish', 'upgrade', 'copy'];

interface Picker {
  pick(position: Point): Hit | undefined;
  /** In an area mode, it aims at the foot of the building that is drawn there, so that the area holds it. */
  pickForTool(position: Point, mode: ToolMode): Hit | undefined;
}

/** Finds what lies under a position on the canvas, in CSS pixels. `buildings` has the figure of each object. */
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

  function pick(position: Point, atFoot = false): Hit | undefined {
    const { width, height } = engine.canvas.getBoundingClientRect();
    if (width === 0 || height === 0) return undefined;
    const share = { x: position.x / width, y: position.y / height };
    const pixel = engine.pixelAt(share);
    const ground = pixel && { cell: projection.cellAt(pixel), point: projection.pointAt(pixel) };
    const object = engine.objectAt(share, (candidate) => buildings.has(candidate));
    const figure = object && buildings.get(object);
    if (!figure) return ground;
    // The top of a tower may stand against the sky.
    if (!ground) return footOf(figure);
    if (atFoot && !figure.cells.some((cell) => sameCell(cell, ground.cell))) return footOf(figure);
    return { ...ground, building: figure.building?.id };
  }

  return {
    pick: (position) => pick(position),
    pickForTool: (position, mode) => pick(position, AREA_MODES.includes(mode)),
  };
}
