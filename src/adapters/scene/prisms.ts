import type { Cell, Point, Projection } from '../../index.js';
import { edgeOf, normalOf } from '../../space/edge-paths.js';
import type { Side } from '../../space/sides.js';
import { baseOf, type Figure, groundOutlines } from './figure.js';
import { between, sidesOf } from './lines.js';
import { FACE, isFace, outlineOfStrip, type Strip, WALL } from './strips.js';

/** One block of a stand-in picture. */
export interface Prism {
  /** Convex and clockwise, in pixels on the ground. */
  readonly outline: readonly Point[];
  /** In storeys, above the figure's own. */
  readonly bottom: number;
  readonly top: number;
  /** The share of the figure's colour that it has. */
  readonly light: number;
}

/** The share of a storey that is left of a lowered wall. */
export const LOWERED = 0.15;

const DOOR = { post: 0.16, top: 0.76 };
const STEPS = 6;

function edgePrisms({ kind, lowered }: Figure, edge: Side, projection: Projection): Prism[] {
  const { storeys = 1, door, walkable } = kind.definition;
  const height = lowered ? LOWERED : storeys;
  function block(strip: Partial<Strip>, bottom: number, top: number, light = 1): Prism[] {
    const outline = outlineOfStrip(projection, edge, { ...WALL, ...strip });
    return bottom < height ? [{ outline, bottom, top: Math.min(top, height), light }] : [];
  }
  if (isFace(kind)) return block(FACE, 0.4, 0.75);
  if (!door && !walkable) return block({}, 0, height);
  const opening = [DOOR.post, 1 - DOOR.post] as const;
  return [
    ...block({ along: [WALL.along[0], DOOR.post] }, 0, height),
    ...(door ? block({ along: opening, inward: [-0.025, 0.025] }, 0, DOOR.top, 0.7) : []),
    ...block({ along: opening }, DOOR.top, height),
    ...block({ along: [1 - DOOR.post, WALL.along[1]] }, 0, height),
  ];
}

/** The part of a convex polygon where a linear measure is not negative. */
function clip(polygon: readonly Point[], measure: (point: Point) => number): Point[] {
  return sidesOf(polygon).flatMap(([from, to]) => {
    const [start, end] = [measure(from), measure(to)];
    const crossing = start * end < 0 ? [between(from, to, start / (start - end))] : [];
    return start >= 0 ? [from, ...crossing] : crossing;
  });
}

/** Slices the footprint across the way that it faces. The steps grow lighter as they rise. */
function stairPrisms(figure: Figure, projection: Projection): Prism[] {
  const { grid } = projection;
  const { cells, rotation, mirrored } = figure;
  const ahead = normalOf(grid, edgeOf(grid, { at: cells[0] as Cell, rotation, mirrored }));
  const reachOf = ({ x, y }: Point): number => x * ahead.x + y * ahead.y;
  const outlines = baseOf(cells).map((cell) => grid.outline(cell));
  const reaches = outlines.flat().map(reachOf);
  const start = Math.min(...reaches);
  const run = (Math.max(...reaches) - start) / STEPS;
  return Array.from({ length: STEPS }, (_, step) => step).flatMap((step) =>
    outlines
      .map((outline) => clip(outline, (point) => reachOf(point) - start - step * run))
      .map((outline) => clip(outline, (point) => start + (step + 1) * run - reachOf(point)))
      .filter(({ length }) => length >= 3)
      .map((outline) => ({
        outline: outline.map((point) => projection.toPixel(point)),
        bottom: 0,
        top: (step + 1) / STEPS,
        light: 0.7 + (0.3 * (step + 1)) / STEPS,
      })),
  );
}

/** The blocks that stand in for an edge, a face, stairs or a kind of several storeys. Other kinds have none. */
export function prismsOf(figure: Figure, projection: Projection): Prism[] {
  const { side, cells, kind } = figure;
  const { storeys = 1, stairs } = kind.definition;
  if (side !== undefined) return edgePrisms(figure, { cell: cells[0] as Cell, side }, projection);
  if (stairs) return stairPrisms(figure, projection);
  if (storeys === 1) return [];
  return groundOutlines(figure, projection).map((outline) => ({
    outline,
    bottom: 0,
    top: storeys - 0.1,
    light: 1,
  }));
}
