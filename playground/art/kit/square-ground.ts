import type { Blend } from './art.js';
import { PALETTE } from './palette.js';
import type { Pen } from './pen.js';
import type { Design, Designs, Painter } from './sprite.js';
import type { Surface } from './surfaces.js';

/** Clockwise from north, so that sides are even and corners odd. */
const NEIGHBOURS = [0, 1, 1, 1, 0, -1, -1, -1].map((x, index, all) => ({ x, y: all[(index + 6) % 8] ?? 0 }));

const SIDE = 'M-18 -18H18V-13H16Q12 -10.5 8 -12.5T0 -12.5T-8 -12.5Q-12 -14.5 -16 -13H-18Z';
const OUTER_CORNER = 'M18 -18H13V-16Q13 -13 16 -13H18Z';
const INNER_CORNER = 'M3 -13Q12 -12 13 -3H18V-18H3Z';

/** The shapes in which one neighbouring terrain overlaps a cell's north side and north-east corner. */
function fringe(touches: boolean[], quarter: number): string[] {
  const [side, corner, nextSide] = [0, 1, 2].map((step) => touches[(quarter * 2 + step) % 8]);
  if (side) return nextSide ? [SIDE, INNER_CORNER] : [SIDE];
  return corner && !nextSide ? [OUTER_CORNER] : [];
}

function paintFringe(pen: Pen, touches: boolean[], { colour, cliff }: Surface, rim: string): void {
  const stroke = (ink: string, width: number): void => {
    pen.around(4, (quarter) => pen.line(fringe(touches, quarter).join(''), ink, width));
  };
  stroke(rim, cliff ? 7 : 2.4);
  if (cliff) stroke(cliff, 4.6);
  pen.around(4, (quarter) => {
    for (const shape of fringe(touches, quarter)) pen.flat.path(shape, colour);
  });
}

/**
 * The terrain of a square grid. Each surface overlaps the edges of those listed before it. `project` makes
 * the design of a cell from the painter of a square 32 px wide.
 */
export function squareGround(
  surfaces: Record<string, Surface>,
  project: (paint: Painter, terrain: string) => Design,
): { designs: Designs; blend: Blend } {
  const layers = Object.entries(surfaces);
  const names = Object.keys(surfaces);

  function design(terrain: string, surface: Surface, overlapping: number[]): Design {
    return project((pen, look) => {
      pen.flat.box(-18, -18, 36, 36, surface.colour);
      surface.details(pen, look);
      layers.forEach(([, above], layer) => {
        const touches = overlapping.map((other) => other === layer);
        if (touches.includes(true)) paintFringe(pen, touches, above, surface.rim ?? PALETTE.shadow);
      });
    }, terrain);
  }

  return {
    designs: Object.fromEntries(layers.map(([name, surface]) => [name, design(name, surface, [])])),
    blend(cell, terrainAt): ReturnType<Blend> {
      const own = names.indexOf(terrainAt(cell));
      const layer = layers[own];
      if (!layer) return undefined;
      const overlapping = NEIGHBOURS.map(({ x, y }) => {
        const other = names.indexOf(terrainAt({ x: cell.x + x, y: cell.y + y }));
        return other > own ? other : -1;
      });
      return { surroundings: overlapping.join(), design: design(...layer, overlapping) };
    },
  };
}
