import type { Point, Projection } from '../../index.js';
import { unitOf } from './feel.js';
import { type Figure, getOutlines } from './figure.js';
import { stroke } from './lines.js';
import { edgesOf } from './marks.js';
import { type Label, type Patch, shade } from './overlay.js';

const COLORS = [0xd9825b, 0x5b93d9, 0xa57fd6, 0x4fb0a1, 0xd6ad4a, 0xd470a0, 0x8f9bab, 0xb08a62];

/** A stand-in for a picture. It is measured from the figure's `position`, and is already turned. */
export interface Tile {
  /** The same for every figure of a kind. */
  readonly color: number;
  readonly patches: readonly Patch[];
  /** The initial of the kind's name. */
  readonly label: Label;
}

function colorOf(kind: string): number {
  let hash = 0;
  for (const letter of kind) hash = (hash * 31 + letter.charCodeAt(0)) % 1009;
  return COLORS[hash % COLORS.length] as number;
}

/** The coloured tile with an initial that the adapters draw for a kind without a picture. */
export function getTile(figure: Figure, projection: Projection): Tile {
  const { kind, position, cells } = figure;
  const color = colorOf(kind.kind);
  const unit = unitOf(projection);
  const local = ({ x, y }: Point): Point => ({ x: x - position.x, y: y - position.y });
  const gap = (point: Point): number => Math.hypot(point.x, point.y);
  const patches = [
    ...getOutlines(figure, projection).map((points) => ({ points, color, alpha: 1 })),
    ...edgesOf(figure, { projection }).map((edge) => stroke(edge, 1.5 * unit, shade(color, 0.55))),
  ].map((patch) => ({ ...patch, points: patch.points.map(local) }));

  // The middle of an L lies outside it, so the initial of such a footprint goes on the nearest cell.
  const middle = projection.grid.cellAt(figure.point);
  const isHollow = !cells.some(({ x, y }) => x === middle.x && y === middle.y) || cells.length === 3;
  const nearest = cells.map((cell) => local(projection.centre(cell))).sort((a, b) => gap(a) - gap(b))[0];
  const origin = { x: 0, y: 0 };
  const anchor = isHollow && !kind.freeForm && nearest ? nearest : origin;
  const text = ([...kind.name][0] ?? '?').toUpperCase();
  return {
    color,
    patches,
    label: { anchor, offset: origin, text, height: 16 * unit, color: 0xffffff, alpha: 1 },
  };
}
