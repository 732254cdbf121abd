import type { Point, Projection } from '../../index.js';
import { boxAround } from '../../space/cell.js';
import { unitOf } from './feel.js';
import { baseOf, type Figure, groundOutlines } from './figure.js';
import { between, sidesOf, stroke } from './lines.js';
import { edgesOf } from './marks.js';
import { type Label, type Patch, shade } from './overlay.js';
import { type Prism, prismsOf } from './prisms.js';

/** A stand-in for a picture. It is measured from the figure's `position`, and is already turned. */
export interface Tile {
  readonly patches: readonly Patch[];
  /** The initial of the kind's name. Its text is empty for an edge, a face or stairs. */
  readonly label: Label;
}

/** A block's sides that face down the screen, and then its top. */
function prismPatches(
  { outline, bottom, top, light }: Prism,
  color: number,
  projection: Projection,
): Patch[] {
  const { storeyHeight = 0 } = projection;
  const at = ({ x, y }: Point, level: number): Point => ({ x, y: y - level * storeyHeight });
  const sides = sidesOf(outline)
    .filter(([from, to]) => storeyHeight > 0 && to.x < from.x)
    .map(([from, to]) => ({
      points: [at(to, top), at(from, top), at(from, bottom), at(to, bottom)],
      color: shade(color, light * (to.y > from.y ? 0.68 : 0.85)),
      alpha: 1,
    }));
  const lid = { points: outline.map((corner) => at(corner, top)), color: shade(color, light), alpha: 1 };
  const line = unitOf(projection) * (storeyHeight > 0 ? 0.6 : 1);
  return [...sides, lid].flatMap((face) => [
    face,
    ...sidesOf(face.points).map((edge) => stroke(edge, line, shade(color, 0.5))),
  ]);
}

/** For one cell that `connects`: a band from its middle to each side that is joined. */
function jointPatches({ cells, mask = 0, color }: Figure, projection: Projection): Patch[] {
  const [cell, ...others] = baseOf(cells);
  if (!cell || others.length > 0) return [];
  const middle = projection.center(cell);
  return sidesOf(projection.outline(cell))
    .filter((_edge, side) => mask & (1 << side))
    .map(([from, to]) => {
      const [left, right] = [between(from, to, 1 / 3), between(from, to, 2 / 3)];
      const rim = between(from, to, 0.5);
      const shifted = ({ x, y }: Point): Point => ({ x: x + middle.x - rim.x, y: y + middle.y - rim.y });
      return { points: [left, right, shifted(right), shifted(left)], color: shade(color, 0.55), alpha: 1 };
    });
}

function groundPatches(figure: Figure, projection: Projection): Patch[] {
  const { color, side } = figure;
  const isUpright = Boolean(projection.storeyHeight);
  const prisms = prismsOf(figure, projection);
  if (prisms.length === 0 || (!isUpright && side === undefined && !figure.kind.definition.stairs)) {
    return [
      ...groundOutlines(figure, projection).map((points) => ({ points, color, alpha: 1 })),
      ...edgesOf(figure, { projection }).map((edge) =>
        stroke(edge, 1.5 * unitOf(projection), shade(color, 0.55)),
      ),
      ...jointPatches(figure, projection),
    ];
  }
  const nearness = ({ outline }: Prism): number =>
    outline.reduce((sum, { y }) => sum + y, 0) / outline.length;
  // From straight above, a lintel would hide its door.
  return prisms
    .filter(({ bottom }) => isUpright || bottom === 0 || prisms.length === 1)
    .sort((a, b) => Math.round((nearness(a) - nearness(b)) * 1e6) || a.bottom - b.bottom)
    .flatMap((prism) => prismPatches(prism, color, projection));
}

/** The coloured tile with an initial that the adapters draw for a kind without a picture. */
export function getTile(figure: Figure, projection: Projection): Tile {
  const { kind, position, z = 0, side } = figure;
  const cells = baseOf(figure.cells);
  const unit = unitOf(projection);
  const ground = position.y + z * (projection.storeyHeight ?? 0);
  const local = ({ x, y }: Point): Point => ({ x: x - position.x, y: y - ground });
  const gap = (point: Point): number => Math.hypot(point.x, point.y);
  const patches = groundPatches(figure, projection).map((patch) => ({
    ...patch,
    points: patch.points.map(local),
  }));

  // The middle of an L lies outside it or on its edge, so its initial goes on the nearest cell.
  const { minX, minY, maxX, maxY } = boxAround(cells);
  const isHollow = cells.length < (maxX - minX + 1) * (maxY - minY + 1);
  const nearest = cells.map((cell) => local(projection.center(cell))).sort((a, b) => gap(a) - gap(b))[0];
  const origin = { x: 0, y: 0 };
  const anchor = isHollow && !kind.freeForm && nearest ? nearest : origin;
  const text = side !== undefined || kind.definition.stairs ? '' : ([...kind.name][0] ?? '?').toUpperCase();
  return {
    patches,
    label: { anchor, offset: origin, text, height: 16 * unit, color: 0xffffff, alpha: 1 },
  };
}
