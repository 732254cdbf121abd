import type { Point, Projection } from '../../index.js';
import { boxAround } from '../../space/cell.js';
import { unitOf } from './feel.js';
import { type Figure, getOutlines } from './figure.js';
import { stroke } from './lines.js';
import { edgesOf } from './marks.js';
import { type Label, type Patch, shade } from './overlay.js';

/** A stand-in for a picture. It is measured from the figure's `position`, and is already turned. */
export interface Tile {
  readonly patches: readonly Patch[];
  /** The initial of the kind's name. */
  readonly label: Label;
}

/** The coloured tile with an initial that the adapters draw for a kind without a picture. */
export function getTile(figure: Figure, projection: Projection): Tile {
  const { kind, position, cells, color } = figure;
  const unit = unitOf(projection);
  const local = ({ x, y }: Point): Point => ({ x: x - position.x, y: y - position.y });
  const gap = (point: Point): number => Math.hypot(point.x, point.y);
  const patches = [
    ...getOutlines(figure, projection).map((points) => ({ points, color, alpha: 1 })),
    ...edgesOf(figure, { projection }).map((edge) => stroke(edge, 1.5 * unit, shade(color, 0.55))),
  ].map((patch) => ({ ...patch, points: patch.points.map(local) }));

  // The middle of an L lies outside it or on its edge, so its initial goes on the nearest cell.
  const { minX, minY, maxX, maxY } = boxAround(cells);
  const isHollow = cells.length < (maxX - minX + 1) * (maxY - minY + 1);
  const nearest = cells.map((cell) => local(projection.center(cell))).sort((a, b) => gap(a) - gap(b))[0];
  const origin = { x: 0, y: 0 };
  const anchor = isHollow && !kind.freeForm && nearest ? nearest : origin;
  const text = ([...kind.name][0] ?? '?').toUpperCase();
  return {
    patches,
    label: { anchor, offset: origin, text, height: 16 * unit, color: 0xffffff, alpha: 1 },
  };
}
