import type { Aura, Cell, Point } from '../../index.js';
import type { Style } from './feel.js';
import { baseOf } from './figure.js';
import { between, rimOf, stroke } from './lines.js';
import type { Patch } from './overlay.js';
import { raisePatches } from './raise.js';

/** A plus sign, whose arms are `size` long. */
function plusAt({ x, y }: Point, size: number, width: number, color: number): Patch[] {
  return [
    stroke(
      [
        { x: x - size, y },
        { x: x + size, y },
      ],
      width,
      color,
    ),
    stroke(
      [
        { x, y: y - size },
        { x, y: y + size },
      ],
      width,
      color,
    ),
  ];
}

/** A line round a building, and a plus in its corner, so that colour is not the only sign. */
function reachedPatches(cells: readonly Cell[], color: number, { projection, unit }: Style): Patch[] {
  const [first] = cells;
  if (!first) return [];
  const rim = rimOf(baseOf(cells), projection);
  const corner = between(projection.center(first), projection.outline(first)[1] as Point, 0.8);
  const patches = [
    ...rim.map((side) => stroke(side, 4 * unit, 0x000000, 0.35)),
    ...rim.map((side) => stroke(side, 2.2 * unit, color)),
    ...plusAt(corner, 5 * unit, 4.6 * unit, 0x10222c),
    ...plusAt(corner, 3.8 * unit, 2.2 * unit, color),
  ];
  return raisePatches(patches, first.z, projection);
}

/** The area of a ghost's modifiers, on the aimed storey, and the buildings that they would reach. */
export function auraPatches(aura: Aura | undefined, storey: number, style: Style): Patch[] {
  const { projection, unit, feel } = style;
  if (!aura || !feel.aura) return [];
  const { color, alpha } = feel.aura;
  const area = [
    ...aura.area.map((cell) => ({ points: projection.outline(cell), color, alpha })),
    ...rimOf(aura.area, projection).map((side) => stroke(side, 1.5 * unit, color, 0.8)),
  ];
  return [
    ...raisePatches(area, storey, projection),
    ...aura.reached.flatMap(({ cells }) => reachedPatches(cells, color, style)),
  ];
}
